import re
from decimal import Decimal

import pytest

from rules.core.charts import Charts
from rules.core.errors import Refused
from rules.football.charts import read_charts, shipped_charts
from rules.football.positions import POSITIONS
from tests.rules.football.matches import FOOTBALL, charts_with, home, opening, worth
from tests.shared_data import shared_file

CHARTS = read_charts(shipped_charts())


def printed(first, last):
    """Return the lines of the rulebook between two of its phrases."""
    text = shared_file("rulebooks/football.txt").read_text(encoding="utf-8")
    return text.split(first, 1)[1].split(last, 1)[0].strip().splitlines()


def test_the_position_factors_are_those_printed_in_rule_8_7():
    cells = printed("(NSL * 55%)", "PLAYER QUALITIES")

    for row, natural in enumerate(POSITIONS, 1):
        name, *factors = cells[14 * row : 14 * row + 14]
        assert name == natural
        assert [CHARTS.out_of_position[natural][plays] for plays in POSITIONS] == [
            Decimal(factor) * 10_000 for factor in factors
        ]


def test_the_injury_risks_are_those_printed_in_rule_14_1():
    text = "\n".join(printed("INJURY RISK BY STAMINA", "14.2"))
    lines = re.findall(r"(\d+)\n(\d+)%\s+\(Roll 1 . (\d+)\)", text)

    assert len(lines) == 29
    for stamina, percent, die in lines:
        risk = CHARTS.injury_risk(int(stamina))
        assert (risk.risk_percent, risk.injury_die) == (int(percent), int(die))


def test_the_injuries_are_those_printed_in_rule_14_2():
    cells = printed("GO = Games out", "14.3")[5:-1]
    results = dict(zip(map(int, cells[::2]), cells[1::2], strict=True))

    assert sorted(results) == list(range(1, 100))
    for roll, result in results.items():
        injury = CHARTS.injuries[roll]
        figures = [re.search(rf"([\d.]+) ?{unit}", result.upper()) for unit in ("%", "SP", "GO")]
        assert [injury.emp_loss_percent, injury.stamina_lost, injury.games_out] == [
            Decimal(figure[1]) if figure else 0 for figure in figures
        ]
        assert injury.retires == ("retires" in result)
        assert injury.leaves_field == ("PLF" in result or injury.retires)


@pytest.mark.parametrize("stamina", [30, 36, 50])
def test_a_fresh_player_runs_no_risk(stamina):
    assert CHARTS.injury_risk(stamina).risk_percent == 0


@pytest.mark.parametrize(
    ("before", "after", "games"),
    [
        (4, 8, 0),
        (8, 12, 1),
        (10, 14, 0),
        (16, 20, 1),
        (26, 36, 2),
        (48, 52, 3),
        (96, 100, 3),
        (0, 40, 6),
    ],
)
def test_reaching_or_passing_a_line_of_the_suspension_table_brings_its_ban(before, after, games):
    assert CHARTS.ban_games(before, after) == games


def test_a_league_plays_by_its_own_charts():
    charts = charts_with("tactics.csv", "LB,own,CF,attack,25", "LB,own,CF,attack,50")

    ours, _ = FOOTBALL.worksheet(opening(home(tactic="LB")), charts)

    assert worth(ours, 10) == (12, 0)


@pytest.mark.parametrize(
    ("name", "old", "new", "problem"),
    [
        ("discipline.csv", "3,15,4\n", "", "gap at 3"),
        ("discipline.csv", "3,15,4", "3,150,4", "Line 4"),
        ("qualities.csv", "4,8", "3,8", "overlap at 3"),
        ("qualities.csv", "4,8", "4,80", "percent must be a number from -25 to 25"),
        ("out_of_position.csv", "\nS,0.2", "\nW,0.2", "gap at S"),
        ("out_of_position.csv", "GK,1,", "GK,2,", "GK must be a number from 0 to 1"),
        ("formation_limits.csv", "DS,0,4", "CB,0,4", "overlap"),
        ("formation_limits.csv", "DS,0,4", "XX,0,4", "positions must be"),
        ("formation_limits.csv", "DS,0,4", "DS,5,4", "max must not be less"),
        ("formation_limits.csv", "WH>=2", "WH>2", "when must look like"),
        ("requirements.csv", "style,AA", "style,ZZ", "no style called ZZ"),
        ("requirements.csv", "style,AA", "style,UB", "it has no limits"),
        ("styles.csv", "UB,DS,1,0,10.3\n", "", "gap at ('UB', 'DS')"),
        ("styles.csv", "UB,DS,1,0", "UB,DS,,", "UB has no split for DS"),
        ("styles.csv", "UB,CB,7/8", "UB,CB,5/8", "add up to 1"),
        ("styles.csv", "UB,CB,7/8", "UB,CB,7/0", "must be fractions"),
        ("styles.csv", "UB,CB,7/8,1/8", "UB,CB,16/17,1/17", "too fine"),
        ("tactics.csv", "OFF,opponent,CF", "OFF,opponent,S", "overlap"),
        ("tactics.csv", "-37.5", "-37.555", "at most 2 decimal places"),
        ("markers.csv", "TS,", "TC,", "overlap at TC"),
        ("injuries.csv", "50,0,1,5,2,0\n", "", "gap at 50"),
        ("injury_risk.csv", "20,21,66\n", "", "gap at 20"),
        ("injury_risk.csv", "20,21,66", "20,21,", "needs an injury_die"),
        ("injury_risk.csv", "20,21,66", "20,21,100", "runs past the 99 lines"),
        ("suspensions.csv", "20,1,", "10,1,", "overlap at 10"),
        ("suspensions.csv", "20,1,", "20,1,10", "no line may come after it"),
    ],
)
def test_an_unsound_chart_is_refused_by_name(name, old, new, problem):
    with pytest.raises(Refused) as refusal:
        read_charts(charts_with(name, old, new))

    assert {fault.place for fault in refusal.value.faults} == {name}
    assert problem in str(refusal.value)


@pytest.mark.parametrize("name", ["styles.csv", "markers.csv", "suspensions.csv"])
def test_a_missing_chart_is_refused(name):
    texts = {other: text for other, text in shipped_charts().texts.items() if other != name}

    with pytest.raises(Refused, match=name):
        read_charts(Charts(texts))
