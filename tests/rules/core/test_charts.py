from decimal import Decimal

import pytest
from msgspec import Struct

from rules.core.charts import Charts, RollChart, keyed
from rules.core.errors import Refused


class Injury(Struct, frozen=True):
    roll: int
    games_out: int | None = None
    loss: Decimal = Decimal(0)
    retires: bool = False

    def __post_init__(self):
        if self.retires and self.games_out:
            raise ValueError("A player who retires misses no games.")


def injuries(text):
    return Charts({"injuries.csv": text}).rows("injuries.csv", Injury)


def problems(read, *arguments, **keywords):
    with pytest.raises(Refused, match=r"The chart injuries\.csv cannot be used") as refusal:
        read(*arguments, **keywords)
    assert refusal.value.code == "bad_chart"
    return [fault.message for fault in refusal.value.faults]


def test_cells_are_read_exactly_and_an_empty_one_takes_its_default():
    assert injuries("roll,games_out,loss,retires\n1,2,0.1,\n2,,,1\n") == [
        Injury(1, games_out=2, loss=Decimal("0.1")),
        Injury(2, retires=True),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "\N{BYTE ORDER MARK}games_out,roll\n2,1\n",
        "roll,games_out\r\n1,2\r\n",
        "roll,games_out\r1,2",
        "roll, games_out\n 1, 2\n",
        "\nroll,games_out\n\n1,2\n,\n",
        "roll,games_out,,\n1,2,,\n",
        'roll,games_out,remark\n1,2,"a knock, no more"\n',
    ],
)
def test_a_chart_reads_the_same_however_it_was_saved(text):
    assert injuries(text) == [Injury(1, games_out=2)]


def test_a_chart_whose_columns_are_data_is_read_as_mappings():
    charts = Charts({"grid.csv": "GK,CB\n1,2\n"})

    assert charts.rows("grid.csv", dict[str, int]) == [{"GK": 1, "CB": 2}]


def test_every_bad_cell_is_named_by_line_and_column():
    text = "roll,games_out,loss,retires\nx,1.5,,\n\n,,NaN,maybe\n3,,Infinity,\n4,2,,1\n5,,,\n"

    assert problems(injuries, text) == [
        'Line 2: roll is "x", but must be a whole number.',
        'Line 2: games_out is "1.5", but must be a whole number, or empty.',
        "Line 4: roll is empty.",
        'Line 4: loss is "NaN", but must be a number.',
        'Line 4: retires is "maybe", but must be 1 or 0.',
        'Line 5: loss is "Infinity", but must be a number.',
        "Line 6: A player who retires misses no games.",
    ]


def test_a_row_with_too_few_or_too_many_cells_is_refused():
    assert problems(injuries, "roll,loss\n1\n2,0,5\n") == [
        "Line 2: It should have 2 cells, but has 1.",
        "Line 3: It should have 2 cells, but has 3.",
    ]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "It is empty."),
        ("loss\n1\n2\n", 'It has no column "roll".'),
        ("roll,game_out\n1,2\n", 'It has no column "games_out".'),
        ("roll,loss,loss\n1,2,3\n", 'The column "loss" appears more than once.'),
        ('roll,remark\n1,"open\n2,shut\n', "Line 3: It is not CSV (unexpected end of data)."),
    ],
)
def test_a_chart_that_would_be_misread_is_refused(text, problem):
    assert problems(injuries, text) == [problem]


def test_a_missing_chart_is_named():
    assert problems(Charts({}).rows, "injuries.csv", Injury) == ["It is missing."]


def test_a_roll_chart_gives_each_face_the_row_of_its_band():
    chart = RollChart("injuries.csv", 6, [(4, 6, "break"), (1, 1, "none"), (2, 3, "knock")])

    assert [chart[face] for face in range(1, 7)] == ["none", *["knock"] * 2, *["break"] * 3]


def test_a_roll_chart_names_every_overlap_gap_and_impossible_face():
    bands = [(1, 2, "none"), (2, 3, "knock"), (5, 7, "break")]

    assert problems(RollChart, "injuries.csv", 6, bands) == [
        "Rows overlap at 2.",
        "There is a gap at 4.",
        "7 is off the chart.",
    ]


def test_rows_are_indexed_by_a_key_that_no_two_may_share():
    assert keyed("injuries.csv", ["cut", "knock"], key=len) == {3: "cut", 5: "knock"}
    assert problems(keyed, "injuries.csv", ["break", "knock"], key=len) == ["Rows overlap at 5."]


def test_charts_are_equal_only_when_their_names_and_texts_are():
    charts = Charts({"a.csv": "1", "b.csv": "2"})

    assert {charts} == {Charts({"b.csv": "2", "a.csv": "1"})}
    assert charts != Charts({"a.csv": "1", "b.csv": "3"})
    assert charts != Charts({"a.csv": "1", "c.csv": "2"})
    assert charts != Charts({"a.csv": "1b.csv2"})


def test_shipped_charts_are_a_folders_chart_files_whatever_their_line_endings(
    tmp_path, monkeypatch
):
    folder = tmp_path / "curling" / "charts"
    folder.mkdir(parents=True)
    (folder.parent / "__init__.py").touch()
    (folder / "ends.csv").write_bytes(b"roll\r\n1\r\n")
    (folder / "README.md").touch()
    monkeypatch.syspath_prepend(tmp_path)

    assert Charts.shipped("curling", "charts").texts == {"ends.csv": "roll\n1\n"}
