import pytest
from rich.console import Console
from rich.text import Text

from league.cli.layout import Column, table_lines

FINES = {
    ">Week": ["9", "10"],
    "Club": ["Ayr United", "東京"],
    "~Reason": ["The side was weaker than the rules allow", "Late"],
    ">Fine paid": ["9.75", "10.00"],
    "Notes": ["", ""],
}


def laid_out(width, table=FINES):
    columns = [Column(heading, [*map(Text, cells)]) for heading, cells in table.items()]
    return [line.plain for line in table_lines(columns, Console(width=width)) if "─" not in line]


def test_with_room_each_row_is_one_line_and_an_empty_column_is_left_out():
    assert laid_out(80) == [
        "Week  Club        Reason                                     Fine",
        "                                                             paid",
        "   9  Ayr United  The side was weaker than the rules allow   9.75",
        "  10  東京        Late                                      10.00",
    ]


def test_prose_wraps_first():
    assert laid_out(55)[2:4] == [
        "   9  Ayr United  The side was weaker than the     9.75",
        "                  rules allow",
    ]


def test_prose_that_would_be_too_narrow_goes_beneath_its_row():
    assert laid_out(48)[2:4] == [
        "   9  Ayr United   9.75",
        "      The side was weaker than the rules allow",
    ]


def test_a_long_name_keeps_its_column_and_the_notes_give_way():
    table = {
        ">No": ["1"],
        "Honour": ["Defence of the Season, Championship"],
        "~For": ["Five goals"],
    }

    assert laid_out(45, table)[1:] == [
        " 1  Defence of the Season, Championship",
        "      Five goals",
    ]


def test_a_column_that_cannot_fit_is_named_and_never_cut():
    table = {"Name": ["A. Moreau"], ">Goals": ["12"], ">Minutes": ["1440"]}

    heading, row, *note = laid_out(20, table)

    assert (heading, row) == ("Name       Goals", "A. Moreau     12")
    assert " ".join(note).split()[-1] == "Minutes."


@pytest.mark.parametrize("width", [34, 40, 52, 53, 64, 65])
def test_no_line_is_wider_than_the_window(width):
    assert max(Text(line.rstrip()).cell_len for line in laid_out(width)) <= width
