import pytest

from league.commands.desk import rehearsal
from tests.league.commands.interruptions import cut_short
from tests.league.world import Api, found


@pytest.mark.parametrize("played", [0, 1, 2])
def test_a_week_that_was_cut_short_ends_as_it_would_have(harbour, commish, played):
    with rehearsal(dry_run=True):
        commish("advance", "harbour")
        undisturbed = commish.json("leagues")
    cut_short("harbour", played=played)
    assert {game["status"] for game in commish.json("games", "harbour", "--week", 1)} == {"locked"}
    assert commish.json("rebuild", "harbour", "--check")["games"] == played

    assert commish.json("advance", "harbour")["games"] == 2
    assert commish.json("leagues") == undisturbed


def test_a_club_with_a_bye_has_no_game_to_order_and_nothing_to_be_fined_for(commish):
    harbour = found(divisions=[("Ayr", "Bray", "Cork")])
    (game,) = commish.json("games", "harbour", "--week", 1)
    (resting,) = {"ayr", "bray", "cork"} - {game["home"], game["away"]}
    manager = Api.with_role(harbour, "manager", resting)
    assert manager.results(f"games/?club={resting}&status=open") == []

    assert commish.json("advance", "harbour")["games"] == 1

    rows = {row["slug"]: row for row in commish.json("standings", "harbour")[0]["rows"]}
    assert (rows[resting]["played"], rows[resting]["points"]) == (0, 0)
    assert commish.json("fines", "harbour", "--club", resting) == []
