import pytest

from games.rulebooks import rulebook
from league.importers.squads import read_squads
from rules.core.errors import Refused
from tests.league.importers.files import only_fault, sample, text_file, workbook

FILES = rulebook("hockey").squad_files
HEAD = "Player,Team,Pos,GP,G,A"
GOALIES = ("Player,Team,GP,MIN,GA,SA", "Gus Net,ASH,10,600,30,300")


def read(*skaters, goalies=GOALIES, teams=()):
    files = {"s.csv": skaters, "g.csv": goalies, "t.csv": teams}
    return read_squads(
        [text_file(*lines, name=name) for name, lines in files.items() if lines], FILES
    )


def values(headings, cells):
    squads = read(f"{HEAD},{headings}", f"Al Day,ASH,C,10,1,2,{cells}")
    assert squads.faults == []
    return squads.rows[0].values


def test_files_are_told_apart_by_their_columns_in_any_order():
    files = [sample(name) for name in ("skaters.csv", "goalies.csv", "teams.csv")]
    squads = read_squads(files, FILES)

    assert squads == read_squads(files[::-1], FILES)
    assert (len(squads.rows), squads.faults, squads.notes) == (88, [], [])
    first = squads.rows[0]
    assert (first.club, first.division, first.conference) == (
        "Birch Narrows Loons",
        "North",
        "Lakes",
    )


def test_one_workbook_may_hold_both_kinds():
    book = workbook(
        Goalies=[line.split(",") for line in GOALIES],
        Skaters=[HEAD.split(","), ["Al Day", "ASH", "C", 10, 1, 2]],
    )

    assert [row.name for row in read_squads([book], FILES).rows] == ["Al Day", "Gus Net"]


@pytest.mark.parametrize(
    ("typed", "position"),
    [("L", "LW"), ("rw", "RW"), ("C/R", "C"), ("LD", "D"), ("W", "F"), ("Left Wing", "LW")],
)
def test_the_first_position_listed_counts(typed, position):
    assert read(HEAD, f"Al Day,ASH,{typed},10,1,2").rows[0].values["position"] == position


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("TOI", "185"),
        ("TOI", "185:00"),
        ("TOI", "18:30"),
        ("ATOI", "18.5"),
        ("TOI/GP", "18:30:00"),
        ("TOI,ATOI", "185,18:31"),
    ],
)
def test_ice_time_may_be_a_total_or_an_average(headings, cells):
    assert values(headings, cells)["seconds"] == 11_100


@pytest.mark.parametrize("typed", ["52.5", "52.5%", ".525", '"52,5"'])
def test_faceoffs_may_be_a_percentage_or_a_share(typed):
    assert float(values("FO%", typed)["faceoff_percent"]) == 52.5


def test_other_spellings_of_the_headings_are_known():
    found = values("Plus/Minus,PIMs,S,HIT,Majors,Age", "-3,12,40,55,2,24")

    wanted = {"plus_minus": -3, "penalty_minutes": 12, "shots": 40, "hits": 55, "majors": 2}
    assert (wanted | {"person": "24"}).items() <= found.items()


def test_a_blank_is_left_unknown():
    squads = read(f"{HEAD},Hits", "Al Day,ASH,C,10,,-,")

    assert squads.rows[0].values == {"team": "ASH", "position": "C", "games": 10}


def test_totals_idle_players_and_goalies_among_the_skaters_are_skipped():
    squads = read(
        HEAD,
        "Al Day*,TOT,C,10,1,2",
        "Al Day*,ASH,C,4,1,0",
        "Al Day*,ELM,C,6,0,2",
        "Al Day*,2TM,C,10,1,2",
        "Bo Fry,ASH,D,0,0,0",
        "League Average,,,,,",
        "Gus Net,ASH,G,10,0,1",
    )

    assert [(row.name, row.club) for row in squads.rows] == [
        ("Al Day", "ASH"),
        ("Al Day", "ELM"),
        ("Gus Net", "ASH"),
    ]
    assert len(squads.notes) == 3


def test_namesakes_may_share_a_team_but_a_row_may_not_repeat():
    assert len(read(HEAD, "Al Day,ASH,C,10,1,2", "Al Day,ash,C,9,1,2").rows) == 3
    assert "repeats s.csv, line 2" in only_fault(read(HEAD, *["Al Day,ASH,C,10,1,2"] * 2))


def test_one_row_for_several_teams_goes_to_the_last():
    assert read(HEAD, 'Al Day,"ELM,ASH",C,10,1,2').rows[0].club == "ASH"


def test_a_goalies_shots_can_come_from_his_saves():
    goalies = ("Name,Tm,Pos,GP,G,A,TOI,GA,SV", 'Gus Net,ASH,G,20,0,2,"1,199:45",50,550')
    found = read(HEAD, "Al Day,ASH,C,10,1,2", goalies=goalies).rows[1].values

    assert (found["minutes"], found["shots_against"], found["assists"]) == (1200, 600, 2)


def test_every_bad_row_is_named():
    squads = read(
        f"{HEAD},SOG,ATOI,Season",
        "Al Day,ASH,Q,10,1,2,,,1990",
        "Bo Fry,ASH,C,10,lots,2,,,1990",
        "Cy Gee,,C,10,1,2,,,1990",
        "Di Hay,ASH,,10,1,2,,,1990",
        "Ed Ink,ASH,C,10,9,2,3,,1990",
        "Fa Jay,ASH,C,10,1,2,,75:00,1990",
        "Gi Kay,TOT,C,10,1,2,,,1990",
        ",ASH,C,10,1,2,,,1990",
        "Hy Low,ASH,C,10,1,2,,,1991",
        "Ia May,ASH,C,,1,2,,,1990",
    )

    lines = sorted(int(fault.place.split(",")[1].split()[1]) for fault in squads.faults)
    assert lines == list(range(2, 12))


def test_skaters_and_goalies_must_come_together():
    assert "No file has goalies" in only_fault(read(HEAD, "Al Day,ASH,C,10,1,2", goalies=()))
    assert "No file has skaters" in only_fault(read())


def test_a_goalie_of_a_team_that_has_no_skaters_is_a_slip():
    assert 'Did you mean "ASHE"' in only_fault(read(HEAD, "Al Day,ASHE,C,10,1,2"))


def test_a_missing_column_is_named():
    with pytest.raises(Refused, match='no column headed "goals" or "G"'):
        read("Player,Team,Pos,GP,A", "Al Day,ASH,C,10,2")


def test_a_file_of_players_that_passes_for_one_of_teams_is_refused():
    squads = read("Name,Team,Pos,GP,A", "Al Day,ASH,C,10,2", "Bo Fry,ASH,C,10,2")

    assert "skaters need Pos, GP, G and A" in only_fault(squads)


def test_every_team_must_be_in_the_file_of_teams():
    squads = read(HEAD, "Al Day,ELM,C,10,1,2", teams=("Team,Name", "ASH,Ash Owls"))

    assert 'has no "ELM"' in only_fault(squads)


def test_a_conference_is_the_same_in_any_case():
    teams = ("Team,Conference,Division", "ASH,East,North", "ELM,EAST,north")
    squads = read(HEAD, "Al Day,ASH,C,10,1,2", "Bo Fry,ELM,C,10,1,2", teams=teams)

    assert {(row.conference, row.division) for row in squads.rows} == {("East", "North")}


def test_divisions_of_one_name_in_two_conferences_stay_apart():
    teams = ("Team,Conference,Division", "ASH,East,North", "ELM,West,North")
    squads = read(HEAD, "Al Day,ASH,C,10,1,2", "Bo Fry,ELM,C,10,1,2", teams=teams)

    assert {row.division for row in squads.rows} == {"East North", "West North"}


def test_a_point_in_a_seasons_minutes_may_mark_thousands_and_is_not_guessed_at():
    def in_goal(minutes):
        goalies = (GOALIES[0], f"Gus Net,ASH,40,{minutes},30,300")
        return read(HEAD, "Al Day,ASH,C,10,1,2", goalies=goalies)

    assert in_goal("2 299").rows[1].values["minutes"] == 2299
    assert "It must be 2299 if the point marks thousands" in only_fault(in_goal("2.299"))
