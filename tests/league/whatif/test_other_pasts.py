"""Forks of leagues whose games were not all rolled here."""

import pytest

from league.access.viewer import operator
from league.commands.advancing import advance
from league.commands.desk import rehearsal
from league.tasks.runner import run_queued
from tests.league.samples import CHECKOUT
from tests.league.waiting.tables import answer
from tests.league.waiting.test_real_dice import move, typed_game
from tests.league.whatif.test_any_history import differences, run
from tests.league.world import found

SAMPLES = CHECKOUT / "fixtures" / "samples"

pytestmark = pytest.mark.slow


def test_typed_rolls_are_lent_but_not_those_that_were_taken_back(db):
    commissioner, _ = typed_game()
    move(commissioner, "rolls/", rolls=[1])
    move(commissioner, "rolls/take-back/")
    ended = move(commissioner, "rolls/", rolls=[100, "auto-rest"])["next"]
    answer(commissioner, ended, answer="confirm")
    run_queued()

    # Nobody used a boost, so the game is played again to no effect.
    fork = run(operator("harbour"), season=1, options={"boost_percent": 6})

    assert (fork.games.played, differences(fork)) == ({"harbour.1.1"}, {})


def test_imported_results_are_counted_by_other_points(commish):
    commish.json("import", "results", SAMPLES / "results.csv", "--league", "old")
    (table,) = commish.json("standings", "old")

    both = commish.json("what-if", "old", "--set", "points_for_win=2", "--set", "points_for_draw=0")

    points = {row["club"]: row["fork"]["points"] for row in both["tables"][0]["rows"]}
    assert points == {row["club"]: 2 * row["won"] for row in table["rows"]}
    assert (both["games"], both["lapsed"], both["stopped"]) == ([], [], None)


def test_a_league_that_moved_in_is_forked_from_its_move_or_before(commish):
    commish.json("import", "league", SAMPLES / "estuary", "--league", "estuary")
    commish.json("advance", "estuary")
    viewer = operator("estuary")

    assert differences(run(viewer, event=1)) == differences(run(viewer)) == {}
    assert "tables" in differences(run(viewer, options={"points_for_draw": 2, "points_for_win": 9}))


def test_a_fork_passes_through_a_restoring(commish, tmp_path):
    with rehearsal(dry_run=True):
        advance(found(divisions=[("Rovers", "United")]), weeks=1)
        commish.json("export", "harbour", tmp_path / "archive")
    commish.json("restore", tmp_path / "archive")
    commish.json("advance", "harbour")

    assert differences(run(operator("harbour"), season=1)) == {}
