"""Workbooks as people lay them out."""

import pytest

from league.workbook.reading import read_book
from league.workbook.twins import likely_twins
from tests.league.importers.files import only_fault, workbook
from tests.league.workbook.books import CLUBS, folder, move

HEADINGS = ["Club", "Player", "Position", "NSL"]
PLAYERS = [HEADINGS, ["Ayr", "Al Ames", "GK", 7]]
TWO_CLUBS = [["Club"], ["Ayr"], ["Bray"]]


def read(**sheets):
    return read_book([workbook(**{"Clubs": TWO_CLUBS, "Players": PLAYERS} | sheets)])


def column(book, sheet, key):
    return [row.cells.get(key) for row in book.sheets[sheet]]


def test_a_club_that_is_merged_beside_its_players_has_them_all():
    book = read(Players=[*PLAYERS, [None, "Bo Best", "CF", 8]], merged=["A2:A3"])

    assert column(book, "Players", "club") == ["Ayr", "Ayr"]


def test_a_hidden_sheet_gives_way_to_a_visible_one_of_its_kind():
    book = read(Rosters=[HEADINGS, ["Ayr", "Old Timer", "GK", 5]], hidden=["Rosters", "Clubs"])

    assert column(book, "Players", "player") == ["Al Ames"]
    assert column(book, "Clubs", "club") == ["Ayr", "Bray"]
    assert book.notes == [
        'a.xlsx, sheet "Clubs" is hidden, but was read.',
        'a.xlsx, sheet "Rosters" is hidden, and was not read.',
    ]


def test_a_title_that_looks_like_a_heading_makes_no_club():
    rows = [["Name:", "Our league"], ["Updated", "May"], ["Club", "Cash"], ["Ayr", 5], ["Bray", 6]]
    book = read(Clubs=rows)

    assert only_fault(book).startswith('a.xlsx, sheet "Clubs", row 1: This row could be a title')
    assert column(book, "Clubs", "club") == ["Ayr", "Bray"]


def test_a_footnote_among_the_clubs_is_pointed_out(commish, tmp_path):
    done = move(commish, folder(tmp_path, clubs="\n".join(["Club", *CLUBS, "Updated in May"])))

    assert [note for note in done["notes"] if note.startswith("Warning")] == [
        'Warning: "Updated in May" (clubs.csv, line 6) has no players. '
        "If it is no club, remove the row."
    ]


@pytest.mark.parametrize("slip", ["Wolf Samphire", "Wilf Sandphire", "W Samphire"])
def test_a_second_spelling_is_found_among_many_with_the_same_initials(slip):
    others = [
        f"W{a * 7} S{b * 7}" for a, b in zip("abcdfgjkmnqtuvxyz", "zyxvutqnmkjgfdcba", strict=True)
    ]
    past = [["Player"], ["Wilf Samphire"], *([name] for name in others), [slip]]

    warnings = likely_twins(read(**{"Past players": past}))

    assert [warning.split('"')[1] for warning in warnings] == [slip]
