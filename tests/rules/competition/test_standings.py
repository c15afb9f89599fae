import csv
import re
from itertools import pairwise, permutations
from typing import get_args

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.competition.standings import Result, Row, TableRules, rank
from rules.competition.tie_breaks import Criterion
from rules.core.dice import KeyedDice
from rules.core.errors import Refused
from rules.core.live import LiveTable
from rules.core.options import group_of, resolve
from rules.core.visibility import Sight, redact
from tests.rules.competition.scores import SPAIN, notes, table
from tests.shared_data import shared_file

SCORES = "a 3-1 b, c 2-2 a, a 0-1 d"


def test_a_row_adds_up_a_clubs_home_and_away_games():
    assert table("abcd", SCORES)[0] == Row(
        club="a",
        played=3,
        won=1,
        drawn=1,
        lost=1,
        goals_for=5,
        goals_against=4,
        points=4,
        adjustment=0,
    )


def test_a_league_sets_its_own_points():
    rows = table("abcd", SCORES, points_for_win=10, points_for_draw=4, points_for_loss=1)

    assert [(row.club, row.points) for row in rows] == [("a", 15), ("d", 10), ("c", 4), ("b", 1)]


def test_a_deduction_moves_a_club_down_and_can_leave_it_below_zero():
    last = table("abcd", SCORES, adjustments={"a": -6})[-1]

    assert (last.club, last.points, last.adjustment) == ("a", -2, -6)


def test_a_deduction_that_was_given_back_leaves_no_mark():
    assert table("abcd", SCORES, adjustments={"a": -6 + 6}) == table("abcd", SCORES)


def test_clubs_of_other_divisions_count_for_nothing():
    assert table("abcd", f"{SCORES}, b 9-0 z", adjustments={"z": 3}) == table("abcd", SCORES)


def test_an_empty_division_has_an_empty_table():
    assert table("", "") == ()


def test_a_tied_row_is_public_in_full_and_survives_the_log():
    row = table("abcd", "a 2-0 c, b 1-0 d")[0]

    seen = redact(row, Sight())

    assert seen == redact(row, Sight(books=True))
    assert seen["decided_by"] == [{"criterion": "goal_difference", "value": 2}]
    assert msgspec.json.decode(msgspec.json.encode(row), type=Row) == row


def test_tie_breaks_are_set_as_a_commissioner_types_them():
    typed = "Head-to-head, head to head goal difference,goal_difference, goals_scored"

    values = resolve([TableRules], {"tie_breaks": typed})

    assert group_of(TableRules, values).tie_breaks == SPAIN


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("wins,goals_scored,wins", "lists wins more than once"),
        ("lots,wins", "must come last"),
        ("lots,wins,wins", "lists wins more than once.*must come last"),
        ("away_goals", "each one of .*goal_difference"),
    ],
)
def test_tie_breaks_that_make_no_sense_are_refused(typed, reason):
    with pytest.raises(Refused, match=f'tie_breaks: "{typed}" will not do.*{reason}'):
        resolve([TableRules], {"tie_breaks": typed})


CLUBS = list("abcdef")
seasons = st.lists(
    st.builds(
        lambda pair, goals: Result(*pair, *goals),
        st.sampled_from(list(permutations(CLUBS, 2))),
        st.tuples(st.integers(0, 2), st.integers(0, 2)),
    ),
    max_size=15,
)
rulesets = st.builds(
    lambda criteria, restart: TableRules(
        tie_breaks=tuple(sorted(criteria, key="lots".__eq__)), restart_tie_breaks=restart
    ),
    st.lists(st.sampled_from(get_args(Criterion)), unique=True),
    st.booleans(),
)
seeded = settings(derandomize=True, max_examples=60, deadline=None)


def final_table(results, rules):
    return rank(CLUBS, results, rules, adjustments={}, lots=LiveTable(KeyedDice(bytes(32))))


@seeded
@given(seasons, rulesets, st.data())
def test_the_order_of_results_never_matters(results, rules, data):
    reordered = data.draw(st.permutations(results))

    assert final_table(reordered, rules) == final_table(results, rules)


@seeded
@given(seasons, rulesets)
def test_every_club_game_and_goal_is_counted_once(results, rules):
    rows = final_table(results, rules)
    goals = sum(result.home_goals + result.away_goals for result in results)
    draws = sum(result.home_goals == result.away_goals for result in results)

    assert sorted(row.club for row in rows) == CLUBS
    assert sum(row.played for row in rows) == 2 * len(results)
    assert sum(row.goals_for for row in rows) == sum(row.goals_against for row in rows) == goals
    assert sum(row.points for row in rows) == 3 * len(results) - draws


@seeded
@given(seasons, rulesets)
def test_any_two_neighbours_can_be_put_in_order_from_their_rows_alone(results, rules):
    for upper, lower in pairwise(final_table(results, rules)):
        assert upper.points >= lower.points
        if upper.points == lower.points:
            steps = zip(upper.decided_by, lower.decided_by, strict=False)
            above, below = next(pair for pair in steps if pair[0] != pair[1])
            assert above.criterion == below.criterion
            assert (above.value < below.value) == (above.criterion == "club_number")


def real_rows(name):
    with shared_file(f"data/football/{name}.csv").open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def real_result(line):
    if "FT" in line:
        return Result(line["Team 1"], line["Team 2"], *map(int, re.findall(r"\d+", line["FT"])))
    return Result(line["HomeTeam"], line["AwayTeam"], int(line["FTHG"]), int(line["FTAG"]))


def real_table(season, **options):
    published = real_rows(f"{season}-table")
    adjustments = {line["club"]: int(line["point_adjustment"]) for line in published}
    results = [real_result(line) for line in real_rows(season)]
    rules = TableRules(**options)
    return rank(sorted(adjustments), results, rules, adjustments=adjustments, lots=None)


@pytest.mark.parametrize(
    ("season", "options"),
    [
        ("eng1-1996-97", {}),
        ("eng1-2011-12", {}),
        ("eng1-2020-21", {}),
        ("esp1-2006-07", {"tie_breaks": SPAIN}),
    ],
)
def test_a_real_season_gives_its_published_table(season, options):
    columns = ["club", "played", "won", "drawn", "lost", "goals_for", "goals_against", "points"]

    rows = real_table(season, **options)

    assert [[str(getattr(row, column)) for column in columns] for row in rows] == [
        [line[column] for column in columns] for line in real_rows(f"{season}-table")
    ]


def test_the_spanish_title_of_2007_changes_hands_on_goal_difference():
    assert notes(real_table("esp1-2006-07", tie_breaks=SPAIN))[:2] == [
        ("Real Madrid", "head-to-head points 4"),
        ("Barcelona", "head-to-head points 1"),
    ]
    assert notes(real_table("esp1-2006-07"))[:2] == [
        ("Barcelona", "goal difference +45"),
        ("Real Madrid", "goal difference +26"),
    ]
