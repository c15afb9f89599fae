import pytest

from rules.core.charts import Charts
from rules.core.errors import Refused
from rules.hockey.charts import read_charts, shipped_charts
from rules.hockey.game.forecheck import forecheck
from tests.rules.hockey.chart_rows import CHARTS
from tests.rules.hockey.rink import Rink, edited

BREAKOUT, STUPID = "16-breakout-pass.toml", "06-something-stupid.toml"


def faults(charts):
    with pytest.raises(Refused) as refusal:
        read_charts(charts)
    return [str(fault) for fault in refusal.value.faults]


def test_every_row_keeps_its_mark():
    marks = [
        row["source"] for chart in CHARTS.values() for t in chart.values() for row in t["rows"]
    ]
    assert [marks.count(mark) for mark in ("printed", "inferred", "house")] == [470, 287, 640]


@pytest.mark.parametrize(
    ("name", "old", "new", "fault"),
    [
        (
            BREAKOUT,
            "[1, 12]",
            "[1, 10]",
            "table main, column setting 2/2, passing 0: There is a gap at 11 to 12",
        ),
        (BREAKOUT, "[1, 12]", "[1, 13]", "passing 0: Rows 1 and 2 overlap at 13."),
        (BREAKOUT, "[1, 12]", "[0, 12]", "table main, row 1: roll: It must be [lowest, highest]"),
        (
            BREAKOUT,
            '"icing"',
            '"iceing"',
            "row 1: result: This table has no result 'iceing'. Did you mean \"icing\"?",
        ),
        (BREAKOUT, '"printed" }', '"guessed" }', "table main, row 1: source: It must be one of"),
        (
            BREAKOUT,
            'passing = "0"',
            'passing = "M"',
            'row 1: when.passing: It must be one of "0", "J"',
        ),
        (BREAKOUT, ', passing = "0"', "", "row 1: when: It must give setting and passing."),
        (
            BREAKOUT,
            'position = "LW"',
            'position = "G"',
            "table receiver, row 1: args.position: It must be one of",
        ),
        (
            BREAKOUT,
            '[1, 3], result = "player", args = { position = "LW"',
            '[1, 3], result = "player", args = { position = "C"',
            "row 4: args.position: A side of 4 skaters has no C.",
        ),
        (BREAKOUT, '"d20"', '"none"', "table main: Its dice must be d6 or"),
        (BREAKOUT, "icing = ", "# ", "row 1: result: 'icing' needs a line under [results]."),
        (
            BREAKOUT,
            "[tables.receiver]",
            "[tables.reciever]",
            'There is no such field. Did you mean "receiver"?',
        ),
        (BREAKOUT, "rows = [", "rows = ", "It is not valid TOML"),
        (
            STUPID,
            'args = { penalty = "C" }',
            'args = { penalty = "D" }',
            "row 5: args.penalty: A roll can only move on",
        ),
        (
            STUPID,
            'who = "offender"',
            'who = "zamboni"',
            "table penalties, row 1: args.give[0].who: It must be one of",
        ),
        (
            "24-shifts-early-top-2.toml",
            'second = "1"',
            'second = "2"',
            "No row numbers the top, second and checking lines (2, 1, 3).",
        ),
        ("deck.toml", "n = 2,", "n = 1,", "cards: They must be numbered 1 to 30"),
        ("deck.toml", '"breakout"', '"brakeout"', "cards[0].even: It must be one of"),
        (
            "shots.toml",
            "goal = 44",
            "goal = 4.4",
            "outside.goal: It must be a whole number from 0 to 1,000.",
        ),
        (
            "shots.toml",
            '[20, "scrum"]',
            '[19, "scrum"]',
            "table tables.save, row 6: It overlaps the row before",
        ),
        (
            "penalties.toml",
            ', [20, "attacker"]]\n',
            "]\n",
            "table foul, row 1: There is a gap after 14",
        ),
        ("penalties.toml", "AA = 9", "AA = 0", "weight.AA: It must be a whole number from 1"),
        ("standins.toml", ", 5v3 = 8", "", "opponent.open.5v3: It is missing."),
    ],
)
def test_a_faulty_chart_is_refused_by_file_table_and_row(name, old, new, fault):
    found = faults(edited(name, old, new))
    assert all(name in each for each in found)
    assert any(fault in each for each in found), found


def test_every_faulty_file_is_reported_at_once():
    texts = dict(edited(BREAKOUT, "[1, 12]", "[1, 11]").texts) | {"shots.toml": "="}
    del texts[STUPID]
    files = [fault.replace(":", ",").split(",")[0] for fault in faults(Charts(texts))]
    assert files == [STUPID, BREAKOUT, "shots.toml"]


def test_a_corrected_chart_changes_the_game():
    charts = edited(BREAKOUT, '[1, 10], result = "icing"', '[1, 10], result = "outside"')
    script = (("forecheck", 15), ("breakout_pass", 1), ("pass_target", 1))
    assert Rink(*script, carrier=104, charts=charts).chance(forecheck) == ("outside", 101)


def test_equal_charts_are_read_once():
    assert read_charts(Charts(shipped_charts().texts)) is read_charts(shipped_charts())
