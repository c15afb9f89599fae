import msgspec
import pytest
from msgspec.structs import replace

from rules.core.errors import Refused
from rules.hockey.lineup import fill_orders
from rules.hockey.orders import Orders, order_faults
from rules.hockey.sheet import TeamSheet
from tests.rules.hockey.rink import HOCKEY, LINES, UNITS, edited, opening, sheet

NO_UNITS = dict.fromkeys(UNITS)


def team(**changes):
    return msgspec.convert(sheet(**changes), TeamSheet)


def filled(**changes):
    return fill_orders(team(**changes))


def test_default_lines_go_by_ice_time_with_the_best_faceoff_man_at_center():
    players = {14: {"toi": 1200}, 9: {"toi": 1100, "faceoff": 1}, 7: {"toi": 1000, "faceoff": 4}}
    orders = filled(players=players | {18: {"toi": 1500}}, **NO_UNITS)
    assert (orders.lines[0], orders.pairs[0]) == ((14, 7, 9), (18, 4))


def test_the_default_power_play_goes_by_scoring_and_the_kill_rests_the_top_line():
    players = {
        12: {"goals": 10, "games": 5},
        13: {"power_play_goals": 3, "goals": 3, "assists": 2, "games": 5},
        17: {"assists": 1, "pk_defense": 4},
        1: {"pk_defense": 5},
        10: {"pk_defense": 4},
        11: {"pk_breakaway": 4},
    }
    orders = filled(players=players, **NO_UNITS)
    assert (orders.power_play[0], orders.penalty_kill[0]) == ((12, 13, 1, 17, 4), (10, 11, 17, 4))


def test_a_listed_player_who_is_not_dressed_gives_way_to_the_spare_with_most_ice_time():
    lines = [[77, 2, 3], *LINES[1:3], [12, 13, 78]]
    units = [[77, 2, 3, 79, 5], *UNITS["power_play"][1:]]
    orders = filled(players={14: {"toi": 900}}, lines=lines, power_play=units)
    assert (orders.lines[0], orders.lines[3]) == ((14, 2, 3), (12, 13, 1))
    assert orders.power_play[0] == (14, 2, 3, 4, 5)


@pytest.mark.parametrize(
    ("named", "goalies"),
    [
        ({}, (20, 19)),
        ({"goalie": 19}, (19, 20)),
        ({"backup": 20}, (19, 20)),
        ({"goalie": 77, "backup": 19}, (19, 20)),
    ],
)
def test_which_goalie_starts(named, goalies):
    orders = filled(players={20: {"minutes": 3000}}, **named)
    assert (orders.goalie, orders.backup) == goalies


def test_filled_orders_are_legal_and_fill_to_themselves():
    plain = team(**NO_UNITS, shootout=[77, 9], extra_attacker=4)
    orders = fill_orders(plain)
    assert (orders.shootout[:2], orders.extra_attacker) == ((9, 1), None)
    assert not list(order_faults(orders, plain.groups, {}))
    assert fill_orders(replace(plain, orders=orders)) == orders


@pytest.mark.parametrize(
    ("orders", "fault"),
    [
        ({"lines": [[77, 2, 3], *LINES[1:]]}, "lines[0][0]: Player 77 is not on this team."),
        ({"lines": [[4, 2, 3], *LINES[1:]]}, "lines[0][0]: It takes a forward, not a defenseman."),
        ({"lines": [[6, 2, 3], *LINES[1:]]}, "lines[1][0]: Fay is already at lines[0][0]."),
        ({"goalie": 19, "backup": 19}, "backup: Gil is already at goalie."),
        ({"shootout": [19]}, "shootout[0]: It takes a forward or a defenseman, not a goalie."),
        (
            {"lines": LINES, "overtime": {"lines": [[12, 2, 3], *LINES[1:3]]}},
            "overtime.lines[0][0]: Nobody moves up from the fourth line or the third pair.",
        ),
    ],
)
def test_faults_in_orders_are_named_by_field(orders, fault):
    found = order_faults(msgspec.convert(orders, Orders), team().groups, {6: "Fay", 19: "Gil"})
    assert [str(each) for each in found] == [fault]


def refused(opened, charts=None):
    with pytest.raises(Refused) as refusal:
        HOCKEY.prepare(opened, charts or HOCKEY.charts())
    return [fault.place for fault in refusal.value.faults]


def test_every_fault_of_an_opening_is_reported():
    opened = opening(
        {"numbering": {"top": 2}},
        players={1: {"offense": 5}, 101: {"position": "D"}},
        options={"overtime_cards": 0},
        context={"pace": "fast", "playoffs": True},
    )
    assert refused(opened) == [
        "context.pace",
        "context.playoffs",
        "options.overtime_cards",
        "seats[0].sheet.skaters[0].card.offense",
        "seats[0].sheet.orders.numbering",
        "seats[1].sheet.skaters",
        "seats[1].sheet.skaters",
    ]


def test_a_game_needs_two_different_teams_and_the_charts_that_it_names():
    opened = opening()
    home, away = opened.seats
    assert refused(replace(opened, seats=(home,))) == ["seats"]
    assert refused(replace(opened, seats=(home, replace(away, club="home")))) == ["seats"]
    assert refused(replace(opened, seats=(home, replace(home, club="away")))) == ["seats"] * 20
    other = edited("shots.toml", "rounds = 3", "rounds = 5")
    assert refused(replace(opened, charts=HOCKEY.charts().digest), other) == ["charts"]
