import pytest

from rules.core.events import Roll
from rules.football.business import affairs
from rules.football.business.careers import age_players, ageing_week
from rules.football.business.market import draw_transfer_list
from rules.season.business.players import PlayerRenamed
from rules.season.state import Season
from tests.rules.season.business.town import FOOTBALL, FREE, Town, refused

CURVE = "4 5 6 7 7 8 8 9 9 9 9 9 8.75 8.5 8.25 8 7 6 5 4 3"
"""NSL from 18 to 38."""

MIDDLING = dict.fromkeys(
    ("freak", "peak_age", "start", "leadership", "determination", "ethic", "discipline"), 3
) | {"peak": 5, "nation": 1, "surname": 1, "initial": 1, "position": 1}
"""Two fives make a peak of 8, which he reaches at the usual age from half of it at 18."""


def aged(age, roll=None, position="MF", curve=CURVE):
    town = Town()
    player = town.add("ayr", position, age=age, curve=curve)
    office, table = town.scripted([("retirement", player, roll)] if roll else [])
    age_players(office)
    assert not table.unused
    return town.players[player].card


def intake(town, club, script=(), **dice):
    before = town.league.players_made
    affairs.retire_and_recruit(town.scripted(script, **MIDDLING | dice)[0])
    return [player for player in town.league.squad(club) if player.id > before]


def peak(player):
    return max(map(float, player.hidden["curve"].split()))


def test_players_age_after_round_eleven_and_at_no_other_time():
    town = Town(**FREE)
    ages = []
    for _ in range(24):
        town.end_week()
        ages.append(town.players[1].card["age"])

    assert ages == [25] * 10 + [26] * 14


@pytest.mark.parametrize(("weeks", "week"), [(range(4, 26), 14), (range(1, 4), 2), ((), None)])
def test_the_midpoint_follows_the_league_rounds(weeks, week):
    assert ageing_week(Season(number=1, league_weeks=tuple(weeks))) == week


def test_a_player_takes_the_nsl_of_his_new_age_and_under_32_rolls_nothing():
    assert aged(30) == {"age": 31, "nsl": "8.5"}


def test_at_32_a_one_on_a_d2_announces_retirement_and_adds_one_and_a_half():
    assert aged(31, roll=1) == {"age": 32, "nsl": "9.75", "retiring": True}
    assert aged(31, roll=2) == {"age": 32, "nsl": "8.25"}


@pytest.mark.parametrize(("position", "nsl", "most"), [("GK", "9", "10"), ("S", "11.5", "12.5")])
def test_a_retiring_player_stops_at_twelve_and_a_half_or_a_keeper_at_ten(position, nsl, most):
    assert aged(33, 1, position, curve=" ".join([nsl] * 21))["nsl"] == most


def test_at_38_he_retires_without_a_roll():
    assert aged(37) == {"age": 38, "nsl": "4.5", "retiring": True}


def test_those_who_announced_it_leave_and_the_intake_brings_the_squad_to_21():
    town = Town()
    for player in (2, 3, 4):
        town.players[player].card["retiring"] = True

    youngsters = intake(town, "ayr")

    assert not {2, 3, 4} & town.players.keys()
    assert [player.card["age"] for player in youngsters] == [18] * 4
    assert [len(club.squad) for club in town.clubs.values()] == [21, 22, 22, 22]


def test_the_intake_fills_no_squad_beyond_the_largest_allowed():
    town = Town(most_players=18)
    town.resize("ayr", 14)

    intake(town, "ayr")

    assert len(town.clubs["ayr"].squad) == 18


def test_the_intake_fills_the_thinnest_line_and_the_earlier_on_a_tie():
    # Without two keepers and a winger Ayr have 1 of 2, 6 of 7, 7 of 8 and 3 of 4.
    town = Town()
    town.release(12, 18, 16)

    assert [each.position for each in intake(town, "ayr")] == ["GK", "W", "DS", "DM"]
    assert [each.position for each in intake(town, "ayr")] == ["GK", "DS"]


def test_a_manager_names_his_intake_weeks_ahead_and_for_one_season():
    town = Town(**FREE)
    town.order("ayr", intake_positions=["CF"])
    town.end_week()
    town.end_week()

    assert [each.position for each in intake(town, "ayr")] == ["CF", "DS"]
    assert [each.position for each in intake(town, "ayr")] == ["DM", "DS"]


@pytest.mark.parametrize(
    ("club", "die", "best"), [("ayr", 5, 8.75), ("cork", 5, 8.25), ("ayr", 9, 10)]
)
def test_a_higher_division_gets_better_youngsters_up_to_ten(club, die, best):
    assert {peak(player) for player in intake(Town(), club, peak=die)} == {best}


def test_a_manager_may_name_the_positions_of_his_founding_squad():
    town = Town()
    town.resize("ayr", 0)
    wanted = ["GK"] * 3 + ["S"] * 18
    with refused("bad_orders") as faults:
        town.order("ayr", founding_positions=["GK"])
    town.order("ayr", founding_positions=wanted)
    town.lock()

    FOOTBALL.found_squad(town.office, town.clubs["ayr"])

    assert "Name 21 positions, not 1" in faults["founding_positions"]
    assert [player.position for player in town.league.squad("ayr")] == wanted


@pytest.mark.parametrize(
    ("age_roll", "peak_die", "reserve"),
    # At 27 he is at his peak of 8, and at 30 a centre back has lost 0.36, so is at 7.75.
    # At 21, with a peak of 6, he is at 6 - 3 x (6/9)^2 = 4.75, which counts as 5.
    [(7, 5, 64_000), (10, 5, 28_125), (1, 1, 4_000)],
)
def test_a_new_players_reserve_is_4000_times_the_square_of_his_nsl_above_four(
    age_roll, peak_die, reserve
):
    town = Town()
    office, table = town.scripted(**MIDDLING | {"position": 3, "age": age_roll, "peak": peak_die})

    draw_transfer_list(office, week=2)

    assert [lot.reserve for lot in town.business.lots.values()] == [reserve] * 6
    assert [(roll.purpose, roll.sides) for roll in table.noted(Roll)[:2]] == [
        ("position", 13),
        ("age", 10),
    ]


def test_a_league_sets_the_nsl_and_the_age_that_a_reserve_turns_on():
    town = Town(reserve_above_nsl=6, half_price_age=27)
    office, _ = town.scripted(**MIDDLING | {"position": 3, "age": 7, "peak": 5})

    draw_transfer_list(office, week=2)

    assert {lot.reserve for lot in town.business.lots.values()} == {4_000 * (8 - 6) ** 2 // 2}


def test_listed_players_follow_the_new_ones_and_wait_for_a_week_with_a_round():
    town = Town()
    town.season.week = 22
    town.order("ayr", listings=[{"player": 20, "reserve": 1}])
    town.end_week()
    assert town.business.lots == {}

    affairs.open_season(town.office)

    assert [lot.seller for lot in town.business.lots.values()] == [None] * 6 + ["ayr"]


def rename(name):
    town = Town()
    town.add("deal", name="Peter Babcock")
    town.clerk.enter(PlayerRenamed(by="test", club="ayr", player=1, name=name))
    return town.players[1].name


@pytest.mark.parametrize("name", ["Q. Babcock", "J.P. van der Merwe", "É. O'Neill", "A. ABEL"])
def test_a_player_may_take_any_initials_and_surname_that_are_free(name):
    assert rename(name) == name


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("d.todd", "has D. Todd already"),
        ("P. Babcock", "has Peter Babcock already"),
        ("Pele", "initials and a surname"),
        ("P. B.", "initials and a surname"),
        ("", "It is empty"),
    ],
)
def test_a_name_must_be_initials_and_a_surname_that_nobody_in_the_league_has(name, fault):
    with refused("bad_name") as faults:
        rename(name)

    assert fault in faults["name"]
