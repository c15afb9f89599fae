from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest

from rules.core.rulebook import TeamFile
from rules.football.positions import OUTFIELD, STYLES, TACTICS
from tests.rules.football.matches import (
    FOOTBALL,
    away,
    decimals,
    home,
    opening,
    worksheets,
    worth,
)
from tests.shared_data import shared_file

# The share that goes to attack (rules 10.3 to 10.13). A dash is a position that may not play.
ATTACK_SHARES = {
    #      DS CB  FB  AS  DM  CM  MF  WH  AM   W S   CF
    "UB": "0  1/8 1/8 1/3 1/2 3/4 5/8 2/3 3/4  1 7/8 1",
    "AA": "0  1/8 1/4 1/3 1/2 4/5 3/4 5/6 7/8  1 1   1",
    "TR": "0  1/4 3/8 3/5 2/3 7/8 5/6 7/8 9/10 1 1   1",
    "CA": "0  1/8 3/8 2/3 1/2 3/4 5/8 2/3 3/4  - 7/8 1",
    "RG": "0  1/8 1/8 1/3 1/2 3/4 3/4 1/2 7/8  1 7/8 1",
    "AD": "0  0   1/8 1/4 1/4 1/2 1/3 -   5/8  - 7/8 1",
    "FL": "0  1/8 1/3 2/3 2/3 3/4 5/8 2/3 3/4  1 7/8 1",
    "ST": "0  1/8 1/8 1/4 1/6 1/2 5/8 2/3 3/4  1 7/8 1",
    "MC": "0  1/8 1/8 1/2 1/4 1/2 1/2 2/3 3/4  1 7/8 1",
    "MI": "0  1/8 1/8 1/3 1/2 4/5 5/8 2/3 5/6  1 7/8 1",
    "MD": "0  1/8 1/8 2/4 3/8 1/2 6/10 6/8 9/10 1 5/8 1",
}

# Percent on its own side's attack, its own defence, and the other attack (rules 11.2 to 11.15).
TACTIC_EFFECTS = {
    "OFF": ({}, {}, {"S": -25, "CF": -37.5, "W": -20, "WH AM": 15}),
    "ZD": ({}, {"FB AS DM CM MF": 25}, {"W S CF": 15}),
    "MM": (
        {"FB DM CM MF WH": -15},
        {},
        {"S CF": -8, "AM": -27, "CM MF WH": -20, "DM": -10, "AS": 20},
    ),
    "LB": ({"S": 30, "CF": 25, "AS": 23, "W WH": -25, "DM CM MF AM": -17.5}, {}, {}),
    "ONE": ({"AM": 30, "WH": 23.5, "CM MF": 21.5, "AS": 18}, {}, {}),
    "WP": ({"CF": 42.5, "S": 30, "W": 10, "AM CM DM AS": -20}, {}, {}),
    "WH": ({"CF": 18, "S": 20, "AM": 30, "WH": 23, "CM DM": -15}, {"WH": 4}, {}),
    "ENF": ({"FB CB": -75, "DM": -12.5}, {"CB": 25, "DS": 15, "FB DM": 10}, {}),
    "TC": ({}, {"FB": 25, "CB DS": 17.5}, {}),
    "TS": ({"CB FB": -25}, {"DS": 22.5, "CB FB": 17.5}, {}),
    "SM": ({}, {}, {}),
    "CP": ({"FB AS": 25, "DM CM MF": 17}, {}, {"WH AM S CF": -12.5, "AS CM": 15}),
    "BC": ({"AS": 10, "CM MF": 15}, {"AS DM": 20, "CM MF": 15}, {}),
    "OL": ({"CB": 32.5, "DM": 20, "WH": 25, "W": 20}, {"DS": 7.5, "WH": 5}, {}),
}

# Legal formations. Between them they try each position with each style and tactic that allows it.
FORMATIONS = (
    "GK DS CB FB AS DM CM MF AM S CF",
    "GK DS CB FB FB AS DM WH AM W CF",
    "GK DS CB CB FB CM MF WH AM S CF",
    "GK CB CB FB AS DM CM MF WH S CF",
    "GK CB CB FB AS CM MF AM WH W S",
    "GK DS CB FB AS DM MF W W S CF",
    "GK DS CB FB CM WH AM W S S CF",
    "GK DS CB FB CM MF AM W W S CF",
    "GK DS CB FB AS DM WH WH AM S CF",
    "GK DS CB FB CM MF WH WH AM S CF",
)


def rounded(exact):
    return (Decimal(exact.numerator) / exact.denominator).quantize(Decimal("0.01"), ROUND_HALF_UP)


def split(style, plays):
    share = Fraction(ATTACK_SHARES[style].split()[OUTFIELD.index(plays)])
    return 8 * share, 8 * (1 - share)


def factor(effects, plays):
    percents = [percent for positions, percent in effects.items() if plays in positions.split()]
    return 1 + Fraction(sum(percents)) / 100


def pre_emps(sheet, **terms):
    return [player["pre_emp"] for player in worksheets(sheet, **terms)[0]["players"]]


def test_the_worked_example_of_rule_20():
    sweeper = {"nsl": "10", "determination": 1, "ethic": 3, "caps": 15}
    sheet = home(
        "GK CB CB FB AS CM MF W S S CF",
        players={2: {"leadership": 4}, 5: sweeper},
        style="TR",
        tactic="LB",
        physio=3,
        scout=10,
        morale=1,
        cma="19",
    )

    ours, _ = worksheets(sheet, away(tactic="SM"), neutral=False)

    attack, defence = worth(ours, 4)
    assert (ours["players"][4]["pre_emp"], defence, attack + defence) == decimals(
        "11.84 4.73 13.47"
    )


def test_the_reference_teams_give_their_known_figures():
    files = [shared_file(f"spec/football/{name}.json") for name in ("home", "away")]
    seats = FOOTBALL.seat_teams([TeamFile(file.name, file.read_text()) for file in files])

    sides = worksheets(*(seat.sheet for seat in seats), neutral=False)

    players = {
        player["name"]: (player["pre_emp"], player["attack"], player["defence"])
        for side in sides
        for player in side["players"]
    }
    assert players["E. Khumalo"] == decimals("11.84 8.74 4.73")
    assert players["G. Pillay"] == decimals("6.44 3.54 2.15")
    assert players["I. Mokoena"] == decimals("12.00 13.11 0.00")
    assert players["Q. Joubert"] == decimals("10.40 1.18 9.73")
    figures = ("attack", "defence", "keeper", "base_shots", "smoother_shots", "shots")
    assert [tuple(side[name] for name in figures) for side in sides] == [
        decimals("72.98 29.30 10.02 13 0 13"),
        decimals("46.83 52.13 10.24 11 0 11"),
    ]


@pytest.mark.parametrize("style", STYLES)
def test_a_style_splits_each_position_as_printed(style):
    sides = [worksheets(home(plays, style=style))[0] for plays in FORMATIONS]

    found = {
        (player["plays"], player["attack"], player["defence"])
        for side in sides
        if side["style"] == style
        for player in side["players"][1:]
    }

    shares = zip(OUTFIELD, ATTACK_SHARES[style].split(), strict=True)
    allowed = [plays for plays, share in shares if share != "-"]
    assert found == {(plays, *map(rounded, split(style, plays))) for plays in allowed}


@pytest.mark.parametrize("tactic", TACTICS)
def test_a_tactic_changes_its_own_side_as_printed(tactic):
    on_attack, on_defence, _ = TACTIC_EFFECTS[tactic]
    barred = {"OFF": "DS", "WP": "WH", "WH": "W"}.get(tactic)
    sides = [worksheets(home(plays, tactic=tactic))[0] for plays in FORMATIONS]

    found = {
        (player["plays"], player["attack"], player["defence"])
        for side in sides
        if side["tactic"] == tactic
        for player in side["players"][1:]
    }

    assert found == {
        (
            plays,
            rounded(split("UB", plays)[0] * factor(on_attack, plays)),
            rounded(split("UB", plays)[1] * factor(on_defence, plays)),
        )
        for plays in OUTFIELD
        if plays != barred
    }


@pytest.mark.parametrize("tactic", TACTICS)
def test_a_tactic_changes_the_other_side_as_printed(tactic):
    shapes = {"WP": FORMATIONS[5], "WH": FORMATIONS[8]}
    theirs = away(shapes[tactic], tactic=tactic) if tactic in shapes else away(tactic=tactic)

    found = {
        (player["plays"], player["attack"], player["defence"])
        for plays in FORMATIONS
        for player in worksheets(home(plays), theirs)[0]["players"][1:]
    }

    assert found == {
        (
            plays,
            rounded(split("UB", plays)[0] * factor(TACTIC_EFFECTS[tactic][2], plays)),
            rounded(split("UB", plays)[1]),
        )
        for plays in OUTFIELD
    }


def test_two_tactics_on_one_player_are_added_and_not_compounded():
    ours, _ = worksheets(home(tactic="LB"), away(tactic="OFF"))

    assert worth(ours, 10) == decimals("7.00 0")  # 8 with +25% and -37.5%


@pytest.mark.parametrize(
    ("rating", "captain", "others"),
    [(1, "7.6", "7.8"), (2, "8", "8"), (3, "8.4", "8.2"), (4, "8.64", "8.32"), (5, "8.8", "8.4")],
)
def test_a_captain_gains_his_leadership_and_the_others_half(rating, captain, others):
    sheet = home(players={2: {"leadership": rating}, 3: {"leadership": 5}})

    assert pre_emps(sheet) == [Decimal(others), Decimal(captain), *[Decimal(others)] * 9]


@pytest.mark.parametrize(
    ("changes", "keeper", "outfielder"),
    [
        ({"everyone": {"determination": 5}}, "8", "8.8"),
        ({"everyone": {"ethic": 1}}, "8", "7.6"),
        ({"everyone": {"caps": 10}}, "8", "8.32"),
        ({"morale": -2}, "8", "7.84"),
        ({"morale": 5}, "8", "8.4"),
        ({"cma": "25"}, "8.13", "8.13"),
        ({"cma": "400"}, "8.8", "8.8"),
        ({"physio": 10, "scout": 4}, "8.24", "8.24"),
        ({"grudge": True}, "8.8", "8.8"),
        ({"grudge": True, "boost": True}, "9.2", "9.2"),
    ],
)
def test_each_bonus_reaches_the_players_that_it_should(changes, keeper, outfielder):
    assert pre_emps(home(**changes)) == [Decimal(keeper), *[Decimal(outfielder)] * 10]


@pytest.mark.parametrize(
    ("terms", "keepers"),
    [
        ({"neutral": True}, "8 8"),
        ({"neutral": False}, "8.24 8"),
        ({"neutral": False, "options": {"home_bonus_percent": "0.3"}}, "8.02 8"),
    ],
)
def test_only_a_side_at_its_own_ground_has_the_home_bonus(terms, keepers):
    assert tuple(side["keeper"] for side in worksheets(**terms)) == decimals(keepers)


def test_playing_out_of_position_cuts_nsl_before_any_bonus():
    sheet = home(players={1: {"position": "S"}, 11: {"position": "AM"}}, grudge=True)

    emps = pre_emps(sheet)

    assert (emps[0], emps[10]) == decimals("1.76 4.84")  # 20% and 55% of 8, then +10%


def test_totals_add_exact_values_and_then_round_half_up():
    thirds, _ = worksheets(home("GK DS DS DS AS AS AS DM DM DM CF"))
    halves, _ = worksheets(home(players={11: {"nsl": "8.005"}}))

    assert thirds["attack"] == 28  # Three times 2.67 would make 28.01.
    assert halves["attack"] == Decimal("40.01")


@pytest.mark.parametrize(
    ("tactic", "marker", "target"),
    [
        ("TC", "0.91 7.48", "6.72"),
        ("TS", "0.69 7.57", "6.80"),
        ("MM", "0.92 6.44", "6.48"),
        ("OFF", "0.93 6.51", "4.50"),
        ("ENF", "0.24 8.23", "7.36"),
    ],
)
def test_marking_costs_the_marker_and_his_target_as_printed(tactic, marker, target):
    ours, theirs = worksheets(home(tactic=tactic, markers=[{"marker": 2, "target": 31}]))

    assert worth(ours, 1) == decimals(marker)
    assert worth(theirs, 10) == decimals(f"{target} 0")


def test_a_player_can_mark_and_be_marked():
    ours, _ = worksheets(
        home(tactic="TC", markers=[{"marker": 6, "target": 31}]),
        away(tactic="TC", markers=[{"marker": 22, "target": 6}]),
    )

    assert worth(ours, 5) == decimals("3.06 3.64")  # 4 less 9%, and his attack less 16% of that


def test_a_worksheet_names_each_club():
    sides = FOOTBALL.worksheet(opening(), FOOTBALL.charts())

    assert [(side["club"], side["notes"]) for side in sides] == [("Reds", []), ("Blues", [])]


def test_a_league_sets_what_a_boost_a_physio_and_a_scout_are_worth():
    rates = {"boost_percent": "12.5", "physio_percent": "1", "scout_percent": "0.05"}

    # 12.5% + 2 x 1% + 10 x 0.05% is 15% on an NSL of 8.
    assert set(pre_emps(home(boost=True, physio=2, scout=10), options=rates)) == {Decimal("9.20")}
