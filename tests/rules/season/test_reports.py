import pytest

from rules.core.errors import Conflict, Refused
from rules.season import entries, facts, inputs
from rules.season.week import move_on
from tests.rules.season.paper_league import PaperLeague


def result(home, away, score, **when):
    return inputs.Report(place="row", home=f"club-{home}", away=f"club-{away}", score=score, **when)


def report(paper, *results):
    paper.enter(inputs.ResultsImported(by="test", results=results))


def points(paper):
    return {
        row.club: row.points for row in paper.noted(facts.TablePublished)[-1].rows if row.played
    }


def test_results_make_the_fixtures_of_a_season_that_has_no_draw():
    paper = PaperLeague(drawn=False)

    report(paper, result(1, 2, (2, 0)), result(3, 4, (1, 1)), result(2, 3, (0, 1)))

    assert [each.week for each in paper.league.season.fixtures.values()] == [1, 1, 2]
    assert points(paper) == {"club-3": 4, "club-1": 3, "club-4": 1, "club-2": 0}
    assert all(each.reported for each in paper.noted(entries.ResultEntered))


def test_a_result_takes_the_place_of_a_drawn_game_which_is_then_never_rolled():
    paper = PaperLeague(sizes=(2,))
    report(paper, result(1, 2, (9, 0)))

    season = paper.play_season()

    by_home = {each.home: each for each in season.fixtures.values()}
    assert (by_home["club-1"].score, by_home["club-1"].reported) == ((9, 0), True)
    assert [each.game for each in paper.noted(inputs.GameFinished)] == [by_home["club-2"].game]


@pytest.mark.parametrize("when", [{}, {"date": "2025-08-16"}])
def test_a_longer_copy_of_a_file_adds_only_what_is_new(when):
    paper = PaperLeague(drawn=False)
    report(paper, result(1, 2, (2, 0), **when))

    report(paper, result(1, 2, (2, 0), **when), result(2, 1, (1, 1)))

    assert points(paper) == {"club-1": 4, "club-2": 1}


def test_the_same_score_on_another_day_is_another_game():
    paper = PaperLeague(drawn=False)
    report(paper, result(1, 2, (2, 0), date="2025-08-16"))

    report(paper, result(1, 2, (2, 0), date="2025-11-01"))

    assert points(paper) == {"club-1": 6, "club-2": 0}


@pytest.mark.parametrize("when", [{}, {"date": "2025-08-16"}])
def test_another_score_for_a_game_that_the_league_has_is_refused(when):
    paper = PaperLeague(drawn=False)
    report(paper, result(1, 2, (2, 0), **when))

    with pytest.raises(Refused, match="has this game already, as 2-0"):
        report(paper, result(1, 2, (3, 0), **when))


def test_every_result_that_the_draw_has_no_game_for_is_listed():
    paper = PaperLeague(sizes=(2, 2))

    with pytest.raises(Refused) as refusal:
        report(paper, result(1, 2, (1, 0)), result(1, 2, (2, 0)), result(1, 3, (0, 0)))

    assert [fault.message for fault in refusal.value.faults] == [
        "Club 1 has no home game left against Club 2.",
        "Club 1 has no home game left against Club 3.",
    ]


def test_results_wait_while_a_week_is_being_played():
    paper = PaperLeague()
    move_on(paper.clerk)

    with pytest.raises(Conflict, match="being played"):
        report(paper, result(1, 2, (1, 0)))
