import pytest
from django.apps import apps
from django.db import IntegrityError, connection, transaction
from django.utils import timezone

from games import log
from games.models import Block, Erasure
from league.access.models import Account
from league.commands.archives import rebuild
from league.commands.deleting import delete_league
from league.commands.signing_in import request_sign_in
from league.hosting import HostedLeague
from tests.league.access.cast import (
    cast_of,
    done,
    joined,
    mail_to,
    mark,
    news,
    path_of,
    refusal,
    roles,
    works,
)
from tests.league.world import Api, found


@pytest.fixture
def cast(harbour):
    return cast_of(harbour)


def rows_of(slug):
    """Count a league's rows in every table that has a column for one."""
    tables = [model for model in apps.get_models() if hasattr(model, "league")]
    counts = {model.__name__: model.objects.filter(league=slug).count() for model in tables}
    return {name: rows for name, rows in counts.items() if rows}


def test_a_deleted_account_leaves_each_league_by_an_event_and_the_logs_stay_whole(
    harbour, cast, settings
):
    settings.COMMISH_SENDS_MAIL = True
    request_sign_in("mo@example.org", client="test", now=timezone.now())
    joined(found("cove", divisions=()), cast.manager, "auditor")
    since = mark()

    done(cast.manager, "DELETE", "/me/")

    assert news(since) == [
        {"type": "role_revoked", "by": "member 2", "member": 2, "role": "manager"}
    ]
    assert (roles("cove"), works(cast.manager), mail_to("mo@example.org")) == ({}, False, [])
    assert not Account.objects.filter(name="Mo").exists()
    assert b"example.org" not in b"".join(log.read("harbour"))
    assert rebuild(harbour, check=True).ok


def test_an_account_that_cannot_go_names_each_league_and_leaves_none(cast):
    joined(found("bay", divisions=()), cast.commissioner, "auditor")
    joined(found("cove", divisions=()), cast.commissioner, "commissioner")

    problem = cast.commissioner.send("DELETE", "/me/").json()

    assert [each["field"] for each in problem["errors"]] == ["cove", "harbour"]
    assert roles("bay") == {1: ["auditor"]}


@pytest.mark.parametrize("query", ["", "?confirm=Harbour", "?confirm=cove"])
def test_a_league_is_not_deleted_unless_its_slug_is_typed(cast, query):
    assert refusal(cast.commissioner, "DELETE", query) == (400, "not_confirmed")
    assert cast.public.get("")["slug"] == "harbour"


def test_a_deleted_league_leaves_no_row_and_takes_none_of_anothers(harbour, cast, commish):
    neighbour = found("harbour-2")
    joined(neighbour, cast.manager, "manager", "united")
    Api.with_role(harbour, "manager", "united")
    done(cast.commissioner, "POST", "invitations/", {"role": "auditor"})
    commish.json("advance", "harbour")
    others = rows_of("harbour-2")
    assert {"Block", "VaultItem", "Token", "Invitation", "GameRow"} <= rows_of("harbour").keys()

    done(cast.commissioner, "DELETE", "?confirm=harbour")

    assert (rows_of("harbour"), rows_of("harbour-2")) == ({}, others)
    assert sorted(Account.objects.values_list("name", flat=True)) == ["Carla", "Mo", "Otto"]
    assert rebuild(neighbour, check=True).ok


def test_nothing_from_a_deleted_league_works_in_a_new_one_with_its_slug(harbour, cast):
    issued = Api.with_role(harbour, "commissioner")
    link = done(cast.commissioner, "POST", "invitations/", {"role": "commissioner"})["link"]
    done(issued, "DELETE", "?confirm=harbour")

    reborn = found(public=False)
    for _ in range(3):
        Api.with_role(reborn, "commissioner")

    assert [refusal(each, "GET", "")[0] for each in (issued, *cast)] == [401, 404, 404, 404, 401]
    assert refusal(cast.outsider, "POST", path_of(link)) == (404, "dead_link")


def test_a_game_that_lands_after_its_league_was_deleted_is_no_part_of_the_next(harbour, commish):
    delete_league(harbour, "harbour")
    late = log.Appender("harbour")
    late.add_lines(log.Tip("harbour.1.1", 1, bytes(32)), [b"{}"])
    late.save()

    found()
    commish.json("advance", "harbour")

    assert commish.json("audit", "harbour.1.1")["ok"]


def test_a_deletion_that_is_cut_short_deletes_nothing(harbour):
    before = rows_of("harbour")

    def fail_at_the_last_row(execute, sql, params, many, context):
        if sql.startswith(f'DELETE FROM "{HostedLeague._meta.db_table}"'):
            raise ConnectionError
        return execute(sql, params, many, context)

    with connection.execute_wrapper(fail_at_the_last_row), pytest.raises(ConnectionError):
        delete_league(harbour, "harbour")

    assert rows_of("harbour") == before


def test_the_log_refuses_every_other_deletion_before_during_and_after(harbour):
    def check_refused(change):
        with pytest.raises(IntegrityError, match="append-only"), transaction.atomic():
            change()

    cove = found("cove", divisions=())
    blocks = Block.objects.filter(league="harbour")
    check_refused(blocks.delete)

    leave = Erasure.objects.create(league="cove")
    check_refused(blocks.delete)
    check_refused(lambda: Block.objects.filter(league="cove").update(last=9))
    leave.delete()

    delete_league(cove, "cove")
    found("cove", divisions=())
    check_refused(Block.objects.filter(league="cove").delete)
