from datetime import UTC, datetime

import pytest

from games.models import VaultItem
from league.commands.rollbacks import record_rollback
from tests.league.access.cast import cast_of
from tests.league.notices.post import Inbox, send_draft, sweep
from tests.league.world import Api, found

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)
GAME = "harbour.1.1"


def vault(kind):
    return set(VaultItem.objects.filter(name__startswith=kind).values_list("value", flat=True))


def verified(commish, what, tmp_path):
    commish.json("export", what, tmp_path / "archive")
    return [each["code"] for each in commish.json("verify", tmp_path / "archive")["unchecked"]]


@pytest.fixture
def cast(db):
    return cast_of(found(divisions=[("Rovers", "United")], seed=None))


def test_open_games_get_new_dice_and_keep_their_sealed_orders(cast, commish, tmp_path):
    send_draft(cast.manager, "rovers", nonce="before")
    secrets, orders = vault("secret"), vault("orders")
    promised = cast.public.get(f"games/{GAME}/")["commitment"]

    record_rollback("harbour", to=NOON)

    assert (len(secrets), len(vault("secret")), secrets & vault("secret")) == (2, 2, set())
    assert vault("orders") == orders
    assert cast.public.get(f"games/{GAME}/")["commitment"] != promised
    commish.json("advance", "harbour")
    assert cast.manager.get(f"games/{GAME}/orders/rovers/")["nonce"] == "before"
    assert "commitment" not in verified(commish, GAME, tmp_path)
    assert commish.json("rebuild", "harbour", "--check")["ok"]


def test_everyone_is_told_and_the_league_pauses(cast, commish, settings, mailoutbox):
    sweep()
    settings.COMMISH_SENDS_MAIL = True

    record_rollback("harbour", to=NOON)

    event = cast.public.results("events/?limit=1000")[-1]
    assert (event["type"], event["to"]) == ("league_rolled_back", "2026-03-01T12:00:00+00:00")
    assert "back to a backup of 2026-03-01" in commish("why", f"harbour#{event['seq']}").out
    assert "backup" in cast.public.get("timetable/")["paused"]
    [deed] = cast.public.get("interventions/")["interventions"]
    assert (deed["kind"], deed["deed"], deed["by"]) == ("restore", "league_rolled_back", "operator")
    mail = {name: letter.body for name, [letter] in Inbox(mailoutbox).take().items()}
    assert ["14:00" in mail[name] for name in ("carla", "mo")] == [True, True]
    assert ["commish resume" in mail[name] for name in ("carla", "mo")] == [True, False]


def test_a_game_that_waits_goes_on_with_dice_that_nobody_has_seen(commish, tmp_path):
    (tmp_path / "pond.toml").write_text('name = "Pond"\nsport = "slapshot"\nclubs = ["Ash", "Elm"]')
    commish.json("create", tmp_path / "pond.toml")
    manager = Api("pond", commish.json("token", "pond", "--role=manager", "--club=ash")["token"])
    commish.json("advance", "pond")
    [asked], secrets = manager.results("questions/"), vault("secret")

    record_rollback("pond", to=NOON)

    [again] = manager.results("questions/")
    assert (again["options"], secrets & vault("secret")) == (asked["options"], set())
    commish.json("advance", "pond", "--take-defaults")
    assert "restored" in verified(commish, "pond.1.1", tmp_path)
    assert "restored" in verified(commish, "pond", tmp_path)
