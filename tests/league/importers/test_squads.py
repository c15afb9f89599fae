from collections import Counter

import pytest

from league.importers.league_file import read_league_file
from league.importers.squads import read_squads
from rules.core.columns import Column
from rules.core.errors import Refused
from rules.football.league.squads import sign
from rules.season.squad_files import PlainSquads, SquadRow
from tests.league.importers.files import only_fault, sample, text_file, workbook

COLUMNS = [
    Column(key="nsl", aliases=("skill",), kind="decimal", required=True, least=1, most=15),
    Column(key="leadership", kind="whole", least=1, most=5),
]
FILES = PlainSquads(columns=COLUMNS, side_size=11, sign_one=sign)


def read(*lines):
    return read_squads([text_file(*lines)], FILES)


def test_the_sample_has_eighteen_players_for_each_club_of_the_sample_league():
    squads = read_squads([sample("squads.csv")], FILES)
    (division,) = read_league_file(sample("league.toml")).divisions

    assert squads.faults == []
    assert Counter(row.club for row in squads.rows) == dict.fromkeys(division.clubs, 18)


def test_a_player_has_his_name_composed_and_only_his_filled_cells():
    squads = read("Player;Team;Div;Skill;Leadership", "Jose\u0301  da SILVA;Ash;2;8,25;")

    assert squads.rows == [
        SquadRow(
            place="a.csv, line 2",
            club="Ash",
            division="2",
            name="José da SILVA",
            values={"nsl": "8.25"},
        )
    ]


def test_several_files_are_read_as_one():
    book = workbook(S=[["Club", "Name", "NSL", "Leadership"], ["Elm", "Bo", 7.5, 3.0]])
    squads = read_squads([text_file("Club,Name,NSL", "Ash,Bo,8"), book], FILES)

    assert squads.faults == []
    assert [row.values for row in squads.rows] == [{"nsl": "8"}, {"nsl": "7.5", "leadership": 3}]


def test_every_bad_cell_is_named_by_line_and_column():
    squads = read("Club,Name,NSL,Leadership", "Ash,Al,high,6", ",Bo,8,")

    assert [fault.place for fault in squads.faults] == [
        'a.csv, line 2, column "NSL"',
        'a.csv, line 2, column "Leadership"',
        'a.csv, line 3, column "Club"',
    ]


def test_a_name_may_be_in_a_club_once_even_across_files():
    uploads = [
        text_file("Club,Name,NSL", "Ash,Al Day,8"),
        text_file("Club,Name,NSL", "ASH,al day,7", name="b.csv"),
    ]

    fault = only_fault(read_squads(uploads, FILES))

    assert fault.startswith("b.csv, line 2: ASH already has Al Day, at a.csv, line 2")


def test_a_club_plays_in_one_division():
    squads = read("Club,Division,Name,NSL", "Ash,1,Al,8", "Ash,,Bo,8", "Ash,2,Cy,8", "Ash,2,Di,8")

    assert only_fault(squads).startswith('a.csv, line 4: Ash is in division "2" here, but in "1"')


def test_a_decimal_comma_that_splits_a_cell_is_not_read_as_a_whole_number():
    assert "more cells than there are headings" in only_fault(read("Club,Name,NSL", "Ash,Al,8,25"))


def test_ignored_columns_are_named_with_a_suggestion_if_one_is_close():
    assert read("Club,Name,NSL,Leadrship,Boots", "Ash,Al,8,3,red").notes == [
        'a.csv, line 1: column "Leadrship" was ignored. Did you mean "leadership"?',
        'a.csv, line 1: column "Boots" was ignored.',
    ]


def test_every_file_that_cannot_be_read_is_named():
    uploads = [text_file("Club,Name", "Ash,Al"), text_file(name="b.csv")]

    with pytest.raises(Refused, match='no column headed "nsl" or "skill"') as refusal:
        read_squads(uploads, FILES)

    assert [fault.place for fault in refusal.value.faults] == ["a.csv, line 1", "b.csv"]
