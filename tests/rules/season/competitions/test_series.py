"""A sport of another kind: several rounds a week, and play-offs in series that are reseeded."""

from itertools import count

import pytest

from rules.competition.ties import best_of
from rules.core.game import Outcome
from rules.football.sport import Football
from rules.season.competitions.facts import CompetitionPlanned
from rules.season.competitions.knockouts import enter_knockout, plan_phases
from rules.season.competitions.state import Date
from rules.season.divisions import draw_league_fixtures
from rules.season.inputs import TurnOpened
from tests.rules.season.form_book import FormBook, clubs, fixtures, pairs, won_by

A_WEEK = 4


class Series(Football):
    def open_season(self, office):
        draw_league_fixtures(office, rounds_a_week=A_WEEK, rule="")
        weeks = count(office.league.season.league_weeks[-1] + 1)
        dates = (Date(week=week, round=day) for week in weeks for day in range(1, A_WEEK + 1))
        phases = plan_phases([best_of(3, at_home=(1, 3))] * 3, dates)
        office.note(
            CompetitionPlanned(competition="series", title="Series", draw="reseeded", phases=phases)
        )

    def qualify(self, office, competition):
        if office.league.season.tables_final:
            enter_knockout(office, competition, office.league.season.places[1][:7])


def seventh_wins_its_first_series(fixture):
    if fixture.phase == "quarter_final" and fixture.round > 1:
        return won_by("club-7", fixture)
    if fixture.competition == "league" and set(fixture.clubs) == set(clubs(1, 8)):
        return Outcome(score=won_by("club-1", fixture).score, overtime=True)
    return None


@pytest.fixture(scope="module")
def played():
    book = FormBook(
        sizes=(8,), upset=seventh_wins_its_first_series, meetings=1, points_for_overtime_loss=1
    )
    book.clerk.revisions = {book.league.revision: Series()}
    book.play_season()
    return book, book.play_season()


def test_seven_league_rounds_fill_two_weeks_of_four(played):
    _, season = played

    assert season.league_weeks == (1, 1, 1, 1, 2, 2, 2)
    assert {each.round for each in fixtures(season, "league") if each.week == 2} == {1, 2, 3}


def test_a_game_lost_in_overtime_reaches_the_table(played):
    book, _ = played
    last = [event for event in book.events if getattr(event, "final", False)][-1].rows[-1]

    assert (last.club, last.won, last.lost_in_overtime, last.points) == ("club-8", 0, 1, 1)


def test_each_round_sets_the_best_left_against_the_worst(played):
    _, season = played

    assert pairs(season, "series", "quarter_final") == [
        clubs(1),
        clubs(4, 5),
        clubs(2, 7),
        clubs(3, 6),
    ]
    assert pairs(season, "series", "semi_final") == [clubs(1, 7), clubs(3, 4)]
    places = (
        {"club-1": 1, "club-3": 2}
        | dict.fromkeys(clubs(4, 7), 3)
        | dict.fromkeys(clubs(2, 5, 6), 5)
    )
    assert season.competitions["series"].placings == places


def test_the_games_that_a_series_does_not_need_are_cancelled(played):
    _, season = played
    _, swept, long, _ = season.competitions["series"].ties["quarter_final"]

    assert [season.fixtures[game].stage for game in swept.games] == [
        "played",
        "played",
        "cancelled",
    ]
    assert [season.fixtures[game].home for game in long.games] == clubs(2, 7, 2)
    assert long.verdict.totals == (1, 2)


def test_a_round_that_is_drawn_in_midweek_gets_a_deadline_of_its_own(played):
    book, _ = played

    assert [(turn.week, turn.after_round) for turn in book.noted(TurnOpened)] == [(3, 3), (4, 2)]
