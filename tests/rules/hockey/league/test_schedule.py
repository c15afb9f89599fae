from collections import Counter

import pytest

from rules.season.facts import ClubMoved, TablePublished
from rules.season.shape.membership import ArrivalAnnounced, DepartureAnnounced
from tests.rules.hockey.league.rink import ONE, Rink, season_of


def league_games(season):
    return [each for each in season.fixtures.values() if each.competition == "league"]


def series(season, phase):
    ties = season.competitions["play_offs"].ties[phase]
    return sorted(tie.clubs for tie in ties)


def last_table(rink, division=1):
    return [table for table in rink.noted(TablePublished) if table.division == division][-1]


def test_two_teams_meet_four_times_twice_at_each_rink_in_three_rounds_a_week():
    games = league_games(Rink(season_of(4), sizes=(4,), mode="draft").league.season)

    assert set(Counter(game.clubs for game in games).values()) == {2}
    assert Counter(game.week for game in games) == {1: 6, 2: 6, 3: 6, 4: 6}


@pytest.mark.parametrize(("teams", "games"), [(4, 20), (5, 26), (3, 15)])
def test_a_replay_goes_on_until_the_average_team_has_had_the_real_ten_games(teams, games):
    assert len(league_games(Rink(season_of(teams), sizes=(teams,)).league.season)) == games


def test_a_league_may_set_the_length_of_its_season():
    assert len(league_games(Rink(season_of(2), season_games=3).league.season)) == 3


@pytest.mark.parametrize(
    ("ending", "points"),
    [
        ({"score": (3, 2)}, [2, 0]),
        ({"score": (3, 2), "overtime": True}, [2, 1]),
        ({"score": (3, 2), "overtime": True, "shootout": (2, 1)}, [2, 1]),
        ({"score": (2, 2)}, [1, 1]),
    ],
)
def test_a_win_is_two_points_and_a_tie_or_an_overtime_loss_is_one(ending, points):
    rink = Rink(season_of(2), rounds_per_week=1)
    rink.result = lambda fixture: ending
    rink.play_week()

    assert [row.points for row in last_table(rink).rows] == points


def test_wins_without_shootouts_come_before_goal_difference():
    rink = Rink(season_of(2), season_games=3)
    endings = iter([(1, 0, False, None), (0, 1, True, (0, 1)), (5, 6, True, (0, 1))])

    def result(fixture):
        one, two, overtime, shootout = next(endings)
        step = 1 if fixture.home == ONE else -1
        score, shootout = (one, two)[::step], shootout and shootout[::step]
        return {"score": score, "overtime": overtime, "shootout": shootout}

    rink.result = result
    rink.play_week()

    first, second = last_table(rink).rows
    assert (first.club, first.points, second.points) == (ONE, 4, 4)
    assert first.goal_difference < second.goal_difference


def test_teams_play_across_divisions_each_has_a_table_and_nobody_is_promoted():
    rink = Rink(season_of(4), sizes=(2, 2), season_games=3, promoted=1, playoff_teams=0)
    rink.result = lambda fixture: {"score": tuple(int(club[-1]) for club in fixture.clubs)}
    rink.play_week()
    upper, lower = last_table(rink, 1), last_table(rink, 2)

    assert [(row.club, row.points) for row in upper.rows] == [("club-2", 2), ("club-1", 0)]
    assert [(row.club, row.points) for row in lower.rows] == [("club-4", 6), ("club-3", 4)]
    assert (upper.overall, lower.overall) == ((3, 4), (1, 2))
    rink.play_season()
    assert rink.noted(ClubMoved) == []


def test_a_new_team_joins_the_smallest_division_and_the_others_stay():
    rink = Rink(season_of(6), sizes=(3, 3), season_games=1, playoff_teams=0)
    rink.enter(DepartureAnnounced(by="test", club=ONE))
    rink.enter(ArrivalAnnounced(by="test", club="club-7", name="Newcomers"))
    rink.play_season()

    assert rink.league.division(1) == ["club-2", "club-3", "club-7"]
    assert len(rink.league.squad("club-7")) == 25


def test_a_division_that_is_left_with_one_team_is_lent_another():
    rink = Rink(season_of(5), sizes=(2, 3), season_games=1, playoff_teams=0)
    rink.enter(DepartureAnnounced(by="test", club=ONE))
    rink.play_season()

    assert rink.league.division(1) == ["club-2", "club-5"]


def test_the_best_team_left_meets_the_worst_whatever_their_divisions():
    rink = Rink(season_of(8), sizes=(4, 4), season_games=7, series_wins=1)
    in_order = rink.result

    def result(fixture):
        upset = fixture.phase and "club-7" in fixture.clubs
        return {"score": in_order(fixture)["score"][:: -1 if upset else 1]}

    rink.result = result
    season = rink.play_season()

    assert series(season, "quarter_final") == [(f"club-{n}", f"club-{9 - n}") for n in (1, 2, 3, 4)]
    assert series(season, "semi_final") == [("club-1", "club-7"), ("club-3", "club-4")]


def test_the_better_team_is_at_home_in_games_one_two_five_and_seven():
    rink = Rink(season_of(2), season_games=1)
    in_order = rink.result
    rink.result = lambda fixture: {"score": (1, 0)} if fixture.phase else in_order(fixture)
    season = rink.play_season()

    final = [each for each in season.fixtures.values() if each.phase]
    assert [number for number, game in enumerate(final, 1) if game.home == ONE] == [1, 2, 5, 7]
    assert all(game.stage == "played" for game in final)
    assert rink.games[final[0].game][0].context["winner_needed"]


def test_a_series_stops_at_four_wins():
    season = Rink(season_of(2), season_games=1).play_season()

    stages = [each.stage for each in season.fixtures.values() if each.phase]
    assert stages == ["played"] * 4 + ["cancelled"] * 3


def test_the_play_offs_are_halved_until_they_fit_the_league():
    play_offs = Rink(season_of(7), sizes=(7,)).league.season.competitions["play_offs"]

    assert [phase.name for phase in play_offs.phases] == ["semi_final", "final"]
