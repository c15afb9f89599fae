"""Clubs that withdraw, join and leave, and leagues of every size."""

import pytest

from games.models import VaultItem
from league.commands.advancing import advance
from league.commands.archives import rebuild
from league.commands.deleting import delete_league
from rules.core import limits
from tests.league.samples import SQUADS
from tests.league.world import CLUBS, Api, found


@pytest.mark.parametrize(("policy", "fate"), [("forfeit", "awarded"), ("expunge", "cancelled")])
def test_a_withdrawn_clubs_games_are_called_off_and_the_history_stays_sound(
    commish, tmp_path, policy, fate
):
    viewer = found(withdrawal=policy, meetings=1)
    boss, manager = (
        Api.with_role(viewer, "commissioner"),
        Api.with_role(viewer, "manager", "rovers"),
    )
    game = manager.open_game("rovers")
    orders = f"games/{game}/orders/rovers/"
    manager.send("PUT", orders, manager.get(f"{orders}draft/"))
    reason = {"reason": "Folded"}
    assert manager.send("POST", "clubs/rovers/withdrawal/", reason).status_code == 403

    assert boss.send("POST", "clubs/rovers/withdrawal/", reason).json()["policy"] == policy

    assert boss.get(f"games/{game}/")["status"] == fate
    assert not VaultItem.objects.filter(name__contains=game).exists()
    assert game not in {row["game"] for row in boss.results("orders/")}
    assert manager.send("GET", "").status_code == 401
    assert fate in commish("audit", game).err
    assert "Rovers has withdrawn" in commish("club-changes", "leave", "harbour", "Rovers").err
    advance(viewer, weeks=1)
    commish.json("export", "harbour", tmp_path / "harbour.jsonl")
    delete_league(viewer, "harbour")
    commish.json("restore", tmp_path / "harbour.jsonl")
    advance(viewer, seasons=1)
    assert {each["name"] for each in commish.json("clubs", "harbour")} == {*CLUBS} - {"Rovers"}
    assert rebuild(viewer, check=True).ok


def test_arrivals_and_departures_wait_for_the_next_season_and_can_be_taken_back(db):
    viewer = found(meetings=1)
    boss = Api.with_role(viewer, "commissioner")
    for change, club in (("joining", "New Town"), ("leaving", "Rovers"), ("leaving", "United")):
        assert (
            boss.send("POST", "club-changes/", {"change": change, "club": club}).status_code == 201
        )

    assert boss.send("DELETE", "club-changes/united/").status_code == 204

    assert boss.send("DELETE", "club-changes/united/").status_code == 404
    changes = [(each["club"], each["change"]) for each in Api("harbour").results("club-changes/")]
    assert changes == [("new-town", "joining"), ("rovers", "leaving")]
    advance(viewer, seasons=1)
    assert [each["name"] for each in boss.results("clubs/")] == [*CLUBS[1:], "New Town"]
    assert boss.results("club-changes/") == []


def test_a_division_that_shrinks_keeps_the_club_that_has_just_come_up(commish):
    viewer = found(divisions=[CLUBS[:3], ("City", "Albion")], meetings=1)
    commish.json("club-changes", "leave", "harbour", "Rovers")
    commish.json("deduct", "harbour", "City", 9, "--reason", "To settle who goes up")
    commish.json("deduct", "harbour", "Rovers", 9, "--reason", "To settle who goes down")

    advance(viewer, seasons=1)

    top = [each["name"] for each in commish.json("clubs", "harbour") if each["division"] == 1]
    assert ("Albion" in top, len(top)) == (True, 2)


def test_a_league_founded_from_a_small_file_keeps_just_those_players(commish, tmp_path):
    heading, *rows = SQUADS.read_text(encoding="utf-8").splitlines()
    (tmp_path / "few.csv").write_text("\n".join([heading, *rows[::6]]), encoding="utf-8")

    commish.json("import", "players", tmp_path / "few.csv", "--league", "few")
    commish.json("advance", "few")

    assert [each["players"] for each in commish.json("clubs", "few")] == [3] * 6


@pytest.mark.parametrize("limit", ["MOST_CLUBS", "LARGEST_DIVISION"])
def test_clubs_cannot_pass_a_limit_by_joining_one_at_a_time(commish, monkeypatch, limit):
    found(divisions=[("Ayr", "Bray")])
    monkeypatch.setattr(limits, limit, 3)
    commish.json("club-changes", "join", "harbour", "Cork")

    refusal = commish.json("club-changes", "join", "harbour", "Deal", status=2)
    assert "at most 3 clubs, and this would have 4" in refusal["detail"]

    commish.json("club-changes", "leave", "harbour", "Ayr")
    commish.json("club-changes", "join", "harbour", "Deal")
    refusal = commish.json("club-changes", "cancel", "harbour", "Ayr", status=2)
    assert refusal["code"] == "league_too_large"
    assert len(commish.json("club-changes", "list", "harbour")) == 3
