from collections import Counter

import pytest

from rules.core.errors import Conflict
from rules.season import entries, inputs
from rules.season.week import move_on
from tests.rules.season.paper_league import PaperLeague


def test_only_this_weeks_games_take_orders():
    paper = PaperLeague()
    paper.play_week()

    stages = {(each.week, each.stage) for each in paper.league.season.fixtures.values()}

    assert stages == {(1, "played"), (2, "open"), *((week, "scheduled") for week in range(3, 7))}


def test_a_week_locks_orders_plays_its_round_and_promises_the_next_weeks_secrets():
    paper = PaperLeague(economy=False)
    before = len(paper.events)

    paper.play_week()

    assert [type(each) for each in paper.events[before:] if isinstance(each, inputs.Input)] == [
        inputs.OrdersLocked,
        inputs.RoundOpened,
        inputs.GameFinished,
        inputs.GameFinished,
        inputs.WeekEnded,
        inputs.GamesCommitted,
    ]


@pytest.mark.parametrize(
    "step",
    [
        inputs.OrdersLocked(week=2, revision=1),
        inputs.RoundOpened(round=1, revision=1),
        inputs.WeekEnded(week=1, revision=1),
        inputs.SeasonEnded(season=1, revision=1),
        inputs.SeasonOpened(season=2, drawn=True, revision=1),
    ],
)
def test_a_step_out_of_turn_is_refused(step):
    with pytest.raises(Conflict, match="not the time"):
        PaperLeague().enter(step)


def test_a_week_cannot_end_while_its_games_are_being_played():
    paper = PaperLeague()
    move_on(paper.clerk)

    with pytest.raises(Conflict, match="not the time"):
        paper.enter(inputs.WeekEnded(week=1, revision=1))


def test_results_enter_in_fixture_order():
    ahead, paper = PaperLeague(), PaperLeague()
    ahead.play_week()
    move_on(paper.clerk)

    with pytest.raises(Conflict, match=r"not the time for the result of paper\.1\.2"):
        paper.enter(ahead.noted(inputs.GameFinished)[1])


def test_a_result_points_at_the_end_of_its_game():
    paper = PaperLeague()
    paper.play_week()

    result = paper.noted(entries.ResultEntered)[0]
    game, _, seq = result.cause.partition("#")

    assert paper.games[game][int(seq) - 1].outcome.score == result.score


def test_a_division_needs_two_clubs():
    with pytest.raises(Conflict, match=r"Division 2 .* needs at least two clubs"):
        PaperLeague(sizes=(2, 1))


def test_in_an_odd_division_each_club_sits_out_one_week_of_a_cycle():
    paper = PaperLeague(sizes=(3,), meetings=1)

    season = paper.play_season()

    assert [each.week for each in season.fixtures.values()] == [1, 2, 3]
    games = Counter(club for each in season.fixtures.values() for club in each.clubs)
    assert games == dict.fromkeys(paper.league.clubs, 2)


def test_the_final_tables_send_clubs_up_and_down_for_the_next_season():
    paper = PaperLeague(sizes=(3, 3), meetings=1, promoted=1)

    paper.play_season()

    upper, lower = paper.league.season.last_places.values()
    assert set(paper.league.division(1)) == {*upper[:2], lower[0]}
    assert (paper.league.season.number, paper.league.season.week) == (2, 1)
