"""Two seasons of 36 clubs, the second with a World Cup. The lower number always wins."""

from collections import Counter

import pytest

from rules.football.competitions.calendar import lay_out
from rules.football.competitions.cup import shape_for
from rules.season.competitions.sides import ClubsLinked
from tests.rules.season.form_book import FormBook, clubs, fixtures, pairs
from tests.rules.season.paper_league import PaperLeague

MIDWEEK, WEEKEND = 0, 1


@pytest.fixture(scope="module")
def book():
    book = FormBook(sizes=(12, 12, 12), cups=True, world_cup_first_season=2, economy=False)
    book.usual, book.world = book.play_season(), book.play_season()
    return book


def dates(season, competition):
    return Counter((each.week, each.round) for each in fixtures(season, competition))


def midweeks(matches):
    return {(week, MIDWEEK): count for week, count in matches.items()}


def test_a_usual_season_has_25_weeks_with_the_cup_in_midweek(book):
    season = book.usual

    assert (season.weeks, season.league_weeks) == (25, tuple(range(1, 23)))
    assert dates(season, "league") == {(week, WEEKEND): 18 for week in range(1, 23)}
    assert dates(season, "cup") == midweeks(
        {2: 18, 4: 18, 6: 18, 9: 8, 10: 8, 13: 4, 14: 4, 17: 2, 18: 2, 21: 1}
    )
    for competition in ("play_offs_2", "play_offs_3", "inter_league_qualifier"):
        assert dates(season, competition) == {(23, MIDWEEK): 2, (23, WEEKEND): 1}
    assert dates(season, "inter_league") == {(24, MIDWEEK): 4, (24, WEEKEND): 2, (25, WEEKEND): 1}
    assert "world_cup" not in season.competitions


def test_a_world_cup_season_opens_with_three_weekends_of_cup_groups(book):
    season = book.world

    assert (season.weeks, season.league_weeks) == (28, tuple(range(4, 26)))
    assert dates(season, "cup") == {(week, WEEKEND): 18 for week in (1, 2, 3)} | midweeks(
        {12: 8, 13: 8, 16: 4, 17: 4, 20: 2, 21: 2, 24: 1}
    )
    assert dates(season, "world_cup") == midweeks({4: 4, 6: 4, 8: 4, 10: 4, 14: 4, 18: 2, 22: 1})
    assert "world_cup" not in book.league.season.competitions


def test_only_the_league_and_two_legged_ties_have_a_home_side(book):
    hosted = {
        (each.competition, each.phase) for each in book.world.fixtures.values() if not each.neutral
    }

    assert hosted == {
        ("league", ""),
        ("cup", "last_16"),
        ("cup", "quarter_final"),
        ("cup", "semi_final"),
    }


def test_each_of_nine_cup_groups_has_a_club_from_every_division(book):
    groups = book.usual.competitions["cup"].groups

    assert "".join(groups) == "ABCDEFGHI"
    for group in groups.values():
        assert [(int(club[5:]) + 11) // 12 for club in group.clubs[:3]] == [1, 2, 3]
        games = [book.usual.fixtures[game] for game in group.games]
        seats = ["".join(str(group.clubs.index(club) + 1) for club in each.clubs) for each in games]
        assert seats == ["12", "34", "13", "24", "14", "23"]


def test_the_nine_group_winners_and_the_seven_best_others_go_through(book):
    cup = book.usual.competitions["cup"]

    points = Counter(
        row.points
        for group in cup.groups.values()
        for row in group.rows
        if row.club in cup.entrants
    )

    assert points == {9: 9, 6: 7}
    assert sorted(Counter(cup.placings.values()).items()) == [
        (1, 1),
        (2, 1),
        (3, 2),
        (5, 4),
        (9, 8),
    ]
    assert cup.placed(1) == clubs(1)


def test_two_go_up_with_the_play_off_winner_and_three_go_down(book):
    season = book.usual

    assert pairs(season, "play_offs_2", "semi_final") == [clubs(15, 18), clubs(16, 17)]
    assert pairs(season, "play_offs_3", "final") == [clubs(27, 28)]
    assert season.moves == (
        dict.fromkeys(clubs(13, 14, 15), 1)
        | dict.fromkeys(clubs(10, 11, 12, 25, 26, 27), 2)
        | dict.fromkeys(clubs(22, 23, 24), 3)
    )


def test_the_clubs_are_dealt_once_to_ten_nations(book):
    links = [each.clubs for each in book.noted(ClubsLinked)]

    assert [len(each) for each in links] == [4] * 6 + [3] * 4
    assert len(set().union(*links)) == 36


def test_each_world_cup_group_winner_meets_the_other_runner_up(book):
    one, other = (
        [row.club for row in group.rows]
        for group in book.world.competitions["world_cup"].groups.values()
    )

    assert pairs(book.world, "world_cup", "semi_final") == [[one[0], other[1]], [other[0], one[1]]]


@pytest.mark.parametrize(
    ("clubs", "groups", "rounds"),
    [(2, 0, 1), (5, 0, 3), (6, 2, 1), (8, 2, 2), (15, 4, 2), (16, 4, 3), (100, 25, 5)],
)
def test_the_cup_fits_itself_to_the_number_of_clubs(clubs, groups, rounds):
    shape = shape_for(clubs)

    assert (shape.groups, len(shape.rounds)) == (groups, rounds)


def laid_out(rounds, cup, world_cup=()):
    calendar = lay_out(rounds, cup=cup, world_cup=world_cup, opening_weeks=0)
    weeks = ([(date.week, date.round) for date in each] for each in calendar.dates.values())
    return calendar.first_league_week, *weeks


def test_a_league_twice_as_long_spreads_the_cup_twice_as_wide():
    assert laid_out(44, [2, 9, 21]) == (1, [(4, MIDWEEK), (18, MIDWEEK), (42, MIDWEEK)], [])


def test_dates_that_a_short_league_has_no_room_for_are_played_before_it():
    assert laid_out(2, [17, 18, 21], [19]) == (
        3,
        [(1, WEEKEND), (2, WEEKEND), (4, MIDWEEK)],
        [(3, MIDWEEK)],
    )


@pytest.mark.parametrize(
    ("option", "competitions", "weeks"),
    [
        ("cup", ["cup"], 11),
        ("play_offs", ["play_offs_2"], 11),
        ("inter_league", ["inter_league_qualifier", "inter_league"], 13),
        ("world_cup", ["world_cup"], 11),
    ],
)
def test_each_competition_can_be_played_without_the_others(option, competitions, weeks):
    season = PaperLeague(sizes=(6, 6), world_cup_first_season=1, **{option: True}).league.season

    assert (list(season.competitions), season.weeks) == (competitions, weeks)


def test_a_season_of_reported_results_has_only_its_league():
    league = PaperLeague(cups=True, drawn=False).league

    assert (league.season.competitions, len(league.clubs)) == ({}, 4)


def test_a_league_too_small_to_fill_six_nations_has_no_world_cup():
    season = PaperLeague(cups=True, world_cup_first_season=1).league.season

    assert "world_cup" not in season.competitions
