"""How two histories are summed up."""

from msgspec.structs import replace

from league.commands.advancing import advance
from league.whatif.forks.batch import what_if
from league.whatif.forks.comparison import OtherOutcome
from league.whatif.supposing import NewRuling, Supposition
from tests.league.world import found


def test_the_histories_part_in_the_first_week_whose_results_differ(db):
    clubs = [("Ash", "Elm", "Fir", "Oak"), ("Bay", "Box", "Lime", "Yew")]
    viewer = found(divisions=clubs, meetings=2, cups=True)
    advance(viewer, weeks=2)

    both = what_if(viewer, Supposition(options={"meetings": 1}))

    assert both.parting.week == min(game.week for game in both.games)


def test_a_game_that_is_yet_to_be_played_has_no_other_winner(db):
    viewer = found(divisions=[("Ash", "Elm")], meetings=4)
    advance(viewer, weeks=1)
    postponed = NewRuling(kind="postpone", terms={"game": "harbour.1.1", "week": 3})

    both = what_if(viewer, Supposition(rulings=(postponed,), week=1))

    assert [(game.fork, game.other_winner) for game in both.games] == [("not yet played", False)]


def test_something_came_of_a_change_that_only_altered_a_tie(db):
    viewer = found(divisions=[("Ash", "Elm")])
    advance(viewer, weeks=1)
    same = what_if(viewer, Supposition(options={"points_for_win": 3}))
    tie = OtherOutcome(season=1, name="Final", real="Ash v Elm", fork=None)

    assert same.headline == "Nothing would have come of it."
    assert replace(same, brackets=[tie]).headline == "No result would differ."
