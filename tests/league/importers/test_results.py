import csv
from collections import Counter
from datetime import date, time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league.importers.results import ResultRow, read_results
from league.importers.upload import read_file
from tests.league.importers.files import only_fault, sample, text_file, workbook
from tests.shared_data import shared_file

PLAIN = "Home,Away,Score"


def read(*lines):
    return read_results(text_file(*lines))


def games(results):
    assert results.faults == []
    return [(row.home, row.away, row.score) for row in results.rows]


def test_the_sample_has_six_clubs_meet_home_and_away():
    results = read_results(sample("results.csv"))

    assert len({(home, away) for home, away, _ in games(results)}) == 6 * 5
    assert results.rows[0] == ResultRow(
        place="results.csv, line 2",
        home="Ashwick Rovers",
        away="Atlético Faroleta",
        score=(4, 0),
        date=date(2025, 8, 16),
        round=1,
    )


@pytest.mark.parametrize("season", ["eng1-1996-97", "eng1-2011-12", "eng1-2020-21", "esp1-2006-07"])
def test_a_real_season_adds_up_to_the_goals_in_its_published_table(season):
    results = read_results(read_file(shared_file(f"data/football/{season}.csv")))
    scored = Counter()
    for home, away, score in games(results):
        scored.update({home: score[0], away: score[1]})

    table = shared_file(f"data/football/{season}-table.csv").read_text(encoding="utf-8")
    published = {row["club"]: int(row["goals_for"]) for row in csv.DictReader(table.splitlines())}
    assert scored == published
    first_year = int(season[5:9])
    assert all(
        date(first_year, 8, 1) < row.date < date(first_year + 1, 7, 1) for row in results.rows
    )


@pytest.mark.parametrize(
    ("layout", "header", "row"),
    [
        ("football-data.co.uk", "Div,HomeTeam,AwayTeam,FTHG,FTAG,FTR,HTHG", "E0,Ash,Elm,2,1,H,0"),
        ("football-data.co.uk", "Home,Away,HG,AG,Res", "Ash,Elm,2,1,H,1.85,3.4"),
        ("football-data.co.uk", "HT,AT,FTHG,FTAG", "Ash,Elm,2,1"),
        ("footballcsv", "Team 1,FT,HT,Team 2", "Ash,2\N{EN DASH}1,0-0,Elm"),
        ("plain", "Away,Home,Score,Result", "Elm,Ash,2 : 1,W"),
        ("plain", "Home,Result,Away", "Ash,'2-1 (1-0),Elm"),
        ("plain", "Home team,Home goals,Away goals,Away team", "Ash,2.0,1,Elm"),
        ("plain", "Home,Away,Home goals,Away goals,Score", "Ash,Elm,,,2-1"),
    ],
)
def test_each_layout_is_recognised(layout, header, row):
    results = read(header, row)

    assert games(results) == [("Ash", "Elm", (2, 1))]
    assert results.notes[0] == f"a.csv has the {layout} layout."


def test_football_data_puts_the_day_first_unless_told_otherwise():
    upload = text_file("Date,HomeTeam,AwayTeam,FTHG,FTAG", "10/08/18,Ash,Elm,2,1")

    assert read_results(upload).rows[0].date == date(2018, 8, 10)
    assert read_results(upload, date_order="mdy").rows[0].date == date(2018, 10, 8)


@pytest.mark.parametrize(
    ("typed", "number"), [("3", 3), ("Matchday 3", 3), ("R3", 3), ("3E+00", 3), ("?", None)]
)
def test_a_round_is_read_from_its_number(typed, number):
    results = read(f"Week,{PLAIN}", f"{typed},Ash,Elm,2-1")

    assert ([row.round for row in results.rows], results.faults) == ([number], [])


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([PLAIN, "Ash,ASH,2-1"], "line 2: Ash cannot play itself"),
        ([PLAIN, "Ash,,2-1"], 'column "Away": The name is missing'),
        ([PLAIN, "Ash,Elm,2-1", "Ash"], 'line 3, column "Away": The name is missing'),
        ([PLAIN, "Ash,Elm,2-"], '"2-" is not a score'),
        ([PLAIN, "Ash,Elm,"], "No game in the file has a score"),
        ([PLAIN, "Ash,Elm,", "Elm,Ash,1-0"], "line 2: The score is empty"),
        ([f"Round,{PLAIN}", "Final,Ash,Elm,2-1"], 'column "Round"'),
        ([f"Round,{PLAIN}", "1,Ash,Elm,2-1", "1,Ash,Elm,2-1"], "in round 1 is already at"),
        (
            [f"Date,{PLAIN}", "2024-08-17,Ash,Elm,2-1", "17 Aug 2024,ash,elm,0-0"],
            "line 3: ash v elm on 2024-08-17 is already at a.csv, line 2",
        ),
        ([f"Div,{PLAIN}", "E0,A,B,1-0", "E1,C,D,1-0", "E1,D,C,1-0"], 'mixes "E0" and "E1"'),
        ([f"Season,{PLAIN}", "2023,A,B,1-0", "2024,A,B,1-0"], "each season a file of its own"),
        (["Home,Away,HG,AG", "Ash,Elm,2,"], 'column "AG": This side\'s goals are missing'),
        (["Home,Away,HG,AG", "Ash,Elm,-1,0"], "a whole number from 0 to 99"),
        (["Home,Away,HG,AG,FTR", "Ash,Elm,2,1,D"], '"D" does not fit 2-1, a home win'),
        (["Home,Away,HG,AG,Score", "Ash,Elm,2,1,1-2"], "disagree"),
    ],
)
def test_a_bad_row_is_one_fault_that_names_the_cause(lines, expected):
    assert expected in only_fault(read(*lines))


@pytest.mark.parametrize(
    "score", ["02-Jan", "Feb-01", "02/01/2025", "02:01", "2:01:00", date(2025, 1, 2), time(2, 1)]
)
def test_a_score_that_became_a_date_or_a_time_is_never_guessed(score):
    results = read_results(workbook(S=[PLAIN.split(","), ["Ash", "Elm", score]]))

    assert results.rows == []
    assert "Format the column as Text" in only_fault(results)


def test_every_fault_is_reported_in_the_order_of_the_file():
    results = read(f"Date,{PLAIN}", ",Ash,Elm,x", "never,Ash,Oak,1-0", ",Oak,Oak,1-0")

    assert [fault.place for fault in results.faults] == [
        'a.csv, line 2, column "Score"',
        'a.csv, line 3, column "Date"',
        "a.csv, line 4",
    ]


def test_two_clubs_may_meet_again_in_a_file_without_dates_or_rounds():
    assert len(games(read(PLAIN, "Ash,Elm,1-0", "Ash,Elm,1-0"))) == 2


@pytest.mark.parametrize(
    ("lines", "line"),
    [
        ([PLAIN, "Ash,Elm,2-1", "Elm,Ash,"], 3),
        ([PLAIN, "Elm,Ash,P-P", "Ash,Elm,2-1"], 2),
        ([f"Round,{PLAIN}", "2,Elm,Ash,", "1,Ash,Elm,2-1"], 2),
        ([f"Date,{PLAIN}", "2024-09-01,Elm,Ash,", "2024-08-17,Ash,Elm,2-1"], 2),
        ([f"Date,{PLAIN}", "Aug 1 2024(P),Elm,Ash,", "Aug 17 2024,Ash,Elm,2-1"], 2),
    ],
)
def test_a_game_that_is_still_to_come_is_skipped_with_a_note(lines, line):
    results = read(*lines)

    assert games(results) == [("Ash", "Elm", (2, 1))]
    assert f"Skipped as not yet played: a.csv, line {line}." in results.notes


def test_a_misspelt_heading_in_a_plain_sheet_is_pointed_out():
    notes = read(f"Dates,{PLAIN}", "2024-08-17,Ash,Elm,2-1").notes

    assert 'a.csv, line 1: column "Dates" was ignored. Did you mean "date"?' in notes


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.text('0123456789-:/.,"e Jan', max_size=11), min_size=3, max_size=3))
def test_whatever_its_cells_hold_a_row_is_read_or_is_a_fault(cells):
    results = read("Home;Away;Score;Date;Round", ";".join(["Ash", "Elm", *cells]))

    assert results.rows or results.faults
