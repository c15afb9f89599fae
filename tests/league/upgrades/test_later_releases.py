"""What a later release may add or reword, and what an earlier one makes of it."""

from io import BytesIO, TextIOWrapper
from typing import Annotated

import msgspec
import pytest
from msgspec import Meta, defstruct

from games.rulebooks import rulebook
from league import release
from league.commands import founding
from league.config.database import prepare_database
from league.installation import Installation
from league.projections.models import CheckpointRow, ClubRow, Snapshot
from league.projections.snapshots import state_shape
from league.workbook import edition
from rules.season import entrants
from rules.season.entries import Paid
from tests.league.upgrades.leagues import found_pair
from tests.league.walk import walk_commands, walk_routes
from tests.league.world import Api


def test_a_game_option_can_be_added_under_a_running_league(commish, install):
    sport = rulebook("football")
    found_pair("football")
    commish.json("advance", "pair")
    floodlights = ("floodlights", Annotated[bool, Meta(description="Whether they are on.")], False)
    options = defstruct("Options", [floodlights], bases=(sport.game_options,), kw_only=True)

    install(type("Later", (type(sport),), {"game_options": options})())
    Installation.objects.update(release="0.0.1")

    listed = {each["name"]: each["value"] for each in commish.json("options", "pair")}
    assert listed["floodlights"] is False
    commish.json("advance", "pair")
    assert commish.json("rebuild", "pair", "--check")["games"] == 2
    changed = commish("options", "pair", "--set", "floodlights=yes")
    assert "floodlights: was no; becomes yes" in changed.out


@pytest.mark.slow
@pytest.mark.parametrize("sport", ["football", "hockey", "slapshot"])
def test_a_league_that_is_older_than_every_option_still_works(
    commish, sport, monkeypatch, tmp_path
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", TextIOWrapper(BytesIO()))
    monkeypatch.setattr(founding, "founding_options", lambda sport, given: {})
    boss = Api.with_role(found_pair(sport), "commissioner")

    assert commish.json("advance", "pair", "--seasons", 1)["season"] == 2

    runs = walk_commands(commish, "pair", game="pair.1.1", club="ash")
    assert [runs[name].status for name in ("standings", "rebuild")] == [0, 0]
    assert commish.json("options", "pair")
    walk_routes(boss, game="pair.1.1", club="ash")


def test_a_reworded_reason_still_replays_and_the_auditor_is_told(commish, monkeypatch, tmp_path):
    def caveats(**changes):
        monkeypatch.setattr(entrants, "Paid", lambda **fields: Paid(**fields | changes))
        ran = commish("verify", tmp_path / "archive")
        return ran.status, "wording" in ran.out

    found_pair("football")
    commish.json("export", "pair", tmp_path / "archive")

    assert caveats() == (0, False)
    assert caveats(reason="Opening balance") == (0, True)
    assert caveats(reason="Opening balance", amount=1)[0] == 1


def test_a_new_release_remakes_the_read_models_and_snapshots_by_itself(commish):
    prepare_database()
    found_pair("football")
    ClubRow.objects.update(balance=0)
    Snapshot.objects.update(state=b"of another release")
    assert [club["balance"] for club in commish.json("clubs", "pair")] == [0, 0]

    Installation.objects.update(release="0.0.1")

    assert [club["balance"] for club in commish.json("clubs", "pair")] == [500_000] * 2
    assert Installation.objects.get().release == release.VERSION
    assert commish.json("rebuild", "pair", "--check")["ok"]


def test_a_state_of_another_shape_is_remade_within_one_release(commish, monkeypatch):
    """As when a newer msgspec describes the same classes in other words."""
    with monkeypatch.context() as older:
        older.setattr(msgspec.json, "schema", lambda _: {"title": "An older description"})
        state_shape.cache_clear()
        try:
            prepare_database()
            found_pair("football")
            commish.json("advance", "pair")
        finally:
            state_shape.cache_clear()
    assert CheckpointRow.objects.exclude(shape=state_shape()).exists()

    assert commish.json("rebuild", "pair", "--check")["ok"]

    assert set(CheckpointRow.objects.values_list("shape", flat=True)) == {state_shape()}


def test_a_league_that_cannot_be_remade_keeps_its_rows_and_stops_no_other(commish, install, caplog):
    prepare_database()
    found_pair("football")
    install(rulebook("hockey"))
    Installation.objects.update(release="0.0.1")

    prepare_database()

    assert "The tables of pair could not be made again" in caplog.text
    assert ClubRow.objects.count() == 2


def test_a_database_that_a_later_release_has_used_is_refused(commish):
    prepare_database()
    Installation.objects.update(release="10.0.0")
    assert commish.json("leagues", status=2)["code"] == "newer_database"


def test_a_workbook_of_a_later_release_is_refused(commish, monkeypatch, tmp_path):
    found_pair("football")
    with monkeypatch.context() as later:
        later.setattr(edition, "EDITION", edition.EDITION + 1)
        commish.json("workbook", "pair", tmp_path / "pair.xlsx")

    refusal = commish.json("import", "league", tmp_path / "pair.xlsx", "--league=new", status=2)

    assert refusal["code"] == "newer_workbook"
