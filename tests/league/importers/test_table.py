from contextlib import suppress
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league.importers.cells import read_text
from league.importers.table import read_table
from league.importers.upload import Upload
from rules.core.columns import Column, Layout
from rules.core.errors import Refused
from tests.league.importers.files import edited, only_fault, text_file, workbook

COLUMNS = [Column(key="club", aliases=("team",), required=True), Column(key="home_ground")]
LAYOUTS = [Layout("clubs", [*COLUMNS, Column(key="town", required=True)])]
ROVERS = {"club": "Red Rovers", "town": "Ash"}
HEADER = ["Club", "Town"]


def read(upload):
    return read_table(upload, LAYOUTS)


def cells(upload):
    table = read(upload)
    assert table.faults == []
    return [row.cells for row in table.rows]


@pytest.mark.parametrize(
    "text",
    [
        "Club,Town\nRed Rovers,Ash",
        "Club;Town\r\nRed Rovers;Ash\r\n",
        "Club\tTown\rRed Rovers\tAsh\r",
        "| Club | Town |\n|---|:--|\n| Red Rovers | Ash |\n",
        "sep=~\nClub~Town\nRed Rovers~Ash\n",
        "Our clubs, by town, 2025\n\nClub;Town\n;\n\nRed Rovers;Ash\n;;;\n",
        "Club,Town,Home ground\nRed Rovers,Ash\n",
        "Club,Town,,\nRed Rovers,Ash,,a remark\n",
        "Club,Town\nRed Rovers,Ash\n\ufeffClub,Town\n",
        " TEAM: ,town*\n  Red\u00a0 Rovers\u200b , Ash\u00a0\n",
        '"Club", "Town"\n"Red\nRovers", "Ash"\n',
        'Club,Town\n="Red Rovers",Ash\n\x1a',
        "Club,Town,Team,Kit,Kit\nRed Rovers,Ash,Red Rovers,red,white\n",
        "```csv\nClub,Town\nRed Rovers,Ash\n```\n",
        "No,Club,Town\n#7,Red Rovers,Ash\n",
    ],
)
def test_a_table_is_the_same_however_it_was_saved(text):
    assert cells(Upload("a.csv", text.encode())) == [ROVERS]


def test_a_row_is_placed_at_the_physical_line_where_it_starts():
    table = read(text_file("Title", "", "Club,Town", '"Red', 'Rovers",Ash', "", "City,Elm"))

    assert [row.place for row in table.rows] == ["a.csv, line 4", "a.csv, line 7"]


def test_comments_and_totals_are_skipped_with_a_note():
    table = read(text_file("Club,Town", "Total,Ash", "#1 Fans,Elm", "# checked, twice", "Total,12"))

    assert [row.cells["club"] for row in table.rows] == ["Total", "#1 Fans"]
    assert table.notes == ["Skipped as a comment or a total: 2 rows, the first at a.csv, line 4."]


def test_a_second_header_may_put_the_columns_in_another_order():
    upload = text_file("Club,Town", "Red Rovers,Ash", "Town,Club", "Ash,Red Rovers")

    assert cells(upload) == [ROVERS, ROVERS]


def test_two_columns_for_one_thing_must_agree():
    table = read(text_file("Club,Town,Team", "Rovers,Ash,First", "City,Elm,Second"))

    assert only_fault(table).startswith('a.csv, line 1: Columns 1 ("Club") and 3 ("Team")')


@pytest.mark.parametrize("rows", [('"Rovers,Ash', "City,Elm"), ('",Ash', '",Elm')])
def test_a_stray_quotation_mark_does_not_swallow_rows_in_silence(rows):
    table = read(text_file("Club,Town", *rows))

    assert only_fault(table).startswith("a.csv, line 2: A quotation mark")


def test_a_header_alone_is_a_fault():
    assert "no rows below" in only_fault(read(text_file("Club,Town")))


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "The file is empty"),
        (b"Rovers,Ash\n", "a cell for each of: club, town"),
        (b"Title\nClub,Twon\n", 'line 2: There is no column headed "town". If "Twon" is'),
        (b"x" * 200_000, "a line of more than 100,000 characters"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", r"old Excel file.*save it as \.xlsx or as CSV"),
        (b"PK\3\4" + bytes(26) + b"mimetypeapplication/vnd.oasis.opendocument", r"\.ods"),
        (b"%PDF-1.7", "a PDF"),
        (b"<html><table>", "a web page"),
        (bytes(range(256)), "a binary file"),
        (b"PK\3\4xl/workbook.xml", "The workbook is damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_table_is_refused_with_the_reason(content, reason):
    with pytest.raises(Refused, match=reason):
        read(Upload("a.csv", content))


def test_a_workbook_is_told_by_its_content_and_not_its_name():
    content = workbook(Clubs=[HEADER, ["Red Rovers", "Ash"]]).content

    assert cells(Upload("a.csv", content)) == [ROVERS]


def test_the_first_visible_sheet_with_the_header_is_read_and_the_others_are_named():
    old = [HEADER, ["City", "Elm"]]
    new = [["Title"], [], HEADER, ["Red Rovers", "Ash"]]
    table = read(workbook(hidden=["Old"], Cover=[["Welcome"]], Old=old, New=new))

    assert [(row.place, row.cells) for row in table.rows] == [
        ('a.xlsx, sheet "New", row 4', ROVERS)
    ]
    assert table.notes == ['a.xlsx: only sheet "New" was read, and not "Old".']


def test_a_workbook_number_is_read_as_the_spreadsheet_shows_it():
    upload = edited(workbook(S=[HEADER, [0, 8.25]]), b"8.25", b"8.2499999999999982")

    assert cells(upload) == [{"club": Decimal(0), "town": Decimal("8.25")}]


@pytest.mark.parametrize(
    ("value", "reason"),
    [("=A1", "value was not saved"), ("#REF!", "error #REF!"), ("A_x0000_sh", "U+0000")],
)
def test_a_cell_whose_value_is_lost_is_a_fault_at_its_column(value, reason):
    (row,) = read(workbook(S=[HEADER, ["Rovers", value]])).rows
    faults = []

    assert row.read("town", read_text, faults) is None
    assert [fault.place for fault in faults] == ['a.xlsx, sheet "S", row 2, column "Town"']
    assert reason in faults[0].message


@pytest.mark.parametrize(("saved", "expected"), [(b"Ash", {"town": "Ash"}), (b"", {})])
def test_a_formula_is_read_as_its_saved_value(saved, expected):
    upload = edited(workbook(S=[HEADER, ["Rovers", "=A1"]]), b'r="B2"', b'r="B2" t="str"')
    upload = edited(upload, b"</f>", b"</f><v>%s</v>" % saved)

    assert cells(upload) == [{"club": "Rovers", **expected}]


def test_a_sheet_that_understates_its_size_is_read_in_full():
    upload = edited(workbook(S=[HEADER, ["Red Rovers", "Ash"]]), b'"A1:B2"', b'"A1:A1"')

    assert cells(upload) == [ROVERS]


def test_a_small_workbook_that_unpacks_to_a_huge_one_is_refused():
    upload = edited(workbook(S=[HEADER]), b"</sheetData>", b" " * 51 * 2**20 + b"</sheetData>")

    with pytest.raises(Refused, match="unpacks to more than 50 MB"):
        read(upload)


@pytest.mark.slow
def test_a_workbook_with_a_row_beyond_all_reason_is_refused():
    upload = edited(workbook(S=[HEADER, ["A", "B"]]), b'<row r="2"', b'<row r="999999999"')

    with pytest.raises(Refused, match="more than 5,000,000 cells"):
        read(upload)


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.integers(0, 4800), st.integers(0, 255))
def test_a_damaged_workbook_is_read_rightly_or_refused(at, byte):
    content = workbook(S=[HEADER, ["Red Rovers", "Ash"]]).content
    damaged = content[:at] + bytes([byte]) + content[at + 1 :]

    with suppress(Refused):
        assert cells(Upload("a.xlsx", damaged)) == [ROVERS]


def test_a_merged_cell_counts_in_every_row_that_it_spans_and_no_further():
    rows = [HEADER, ["Rovers", "Ash"], [], ["United"], ["City"]]

    assert cells(workbook(A=rows, merged=["B2:C4"])) == [
        {"club": "Rovers", "town": "Ash"},
        {"club": "United", "town": "Ash"},
        {"club": "City"},
    ]


@pytest.mark.slow
def test_a_long_text_that_is_merged_down_counts_against_the_limit_in_each_row():
    upload = workbook(A=[HEADER, ["Rovers", "a" * 32_000], *[["City"]] * 1700])
    merge = b'</sheetData><mergeCells><mergeCell ref="B2:B1048576"/></mergeCells>'

    with pytest.raises(Refused, match="unpacks to more than 50 MB"):
        read(edited(upload, b"</sheetData>", merge))


def test_headings_in_two_rows_are_read_through_their_merged_cells():
    rows = [["Club", "Where"], [None, "Town", "Home ground"], ["Red Rovers", "Ash"]]

    assert cells(workbook(A=rows, merged=["A1:A2", "B1:C1"])) == [ROVERS]


@pytest.mark.parametrize(
    ("pattern", "shown"), [("0%", "7%"), ("0.0%;[Red]-0.0%", "7%"), ('0.00"%"', "0.07")]
)
def test_a_percentage_is_read_as_it_was_typed(pattern, shown):
    (row,) = cells(workbook(A=[HEADER, ["Rovers", 0.07]], formats=[("B2", pattern)]))

    assert read_text(row["town"]) == shown


@pytest.mark.parametrize("heading", [None, "#REF!", '="Home ground"', 2025])
def test_a_column_whose_heading_is_lost_is_pointed_out(heading):
    table = read(workbook(A=[[*HEADER, heading], ["Rovers", "Ash", "The Lane"]]))

    assert table.ignored_cells() == [
        'Cells with no heading were ignored: a.xlsx, sheet "A", row 2.'
    ]


def test_an_unknown_heading_of_a_second_table_is_pointed_out_once():
    table = read(text_file("Club,Town,Kit", "Rovers,Ash", "Club,Town,Kit,Fans", "City,Elm,red,9"))

    assert table.ignored_columns() == [
        'a.csv, line 1: column "Kit" was ignored.',
        'a.csv, line 3: column "Fans" was ignored.',
    ]
