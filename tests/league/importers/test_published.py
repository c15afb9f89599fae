"""Files in the shapes that openfootball and hockey-reference publish, with invented contents."""

import json
from datetime import date

import pytest

from games.rulebooks import rulebook
from league.importers.results import read_results
from league.importers.squads import read_squads
from league.importers.upload import Upload
from rules.core.documents import parse_team
from rules.core.errors import Refused
from tests.league.importers.files import only_fault, text_file, workbook

GAMES = (
    "Date,Visitor,G,Home,G,,Att.,LOG,Notes",
    '2025-10-07,Loons,3,Elks,4,OT,"18,007",2:31,',
    '2025-10-08,Elks,2,Bears,1,SO,"9,120",2:40,',
    "2025-10-09,Loons,,Bears,,,,,Postponed (snow)",
    '2025-10-14,Bears,0,Loons,5,,"12,500",2:20,at Oslo',
    "2025-10-20,Elks,,Loons,,,,,",
)
PLAYED = [
    ("Elks", "Loons", (4, 3), True, None),
    ("Bears", "Elks", (1, 2), True, (0, 1)),
    ("Loons", "Bears", (5, 0), False, None),
]


def games(file):
    assert file.faults == []
    return [(row.home, row.away, row.score, row.overtime, row.shootout) for row in file.rows]


def match(home="Ash", away="Elm", **fields):
    return {"team1": home, "team2": away, **fields}


def season(*matches, encoding="utf-8"):
    return Upload("a.json", json.dumps({"name": "Harbour", "matches": matches}).encode(encoding))


def test_the_visitor_comes_first_and_each_g_belongs_to_the_club_before_it():
    file = read_results(text_file(*GAMES))

    assert games(file) == PLAYED
    assert file.notes == [
        "a.csv has the hockey-reference layout.",
        "Skipped as not yet played: 2 rows, the first at a.csv, line 4.",
    ]


def test_the_games_read_the_same_from_pandas_and_from_a_workbook():
    saved = text_file("Date,Visitor,G,Home,G.1,Unnamed: 5,Att.,LOG,Notes", *GAMES[1:])
    book = workbook(Games=[["Visitor", "G", "Home", "G"], ["Loons", 3, "Elks", 4, "OT"]])

    assert games(read_results(saved)) == PLAYED
    assert games(read_results(book)) == PLAYED[:1]


def test_goals_that_do_not_follow_their_club_are_not_guessed_at():
    with pytest.raises(Refused, match="There is no column headed"):
        read_results(text_file("G,G,Visitor,Home", "3,4,Loons,Elks"))


@pytest.mark.parametrize(
    ("cells", "ending"),
    [
        ("3-2 OT,", (True, None)),
        ("3-2 (SO),", (True, (1, 0))),
        ("3-2 a.e.t.,", (True, None)),
        ("3-2,2OT", (True, None)),
        ("3-2,yes", (True, None)),
        ("3-2,no", (False, None)),
    ],
)
def test_a_plain_table_may_say_how_a_game_ended(cells, ending):
    file = read_results(text_file("Home,Away,Score,Overtime", f"Ash,Elm,{cells}"))

    assert games(file) == [("Ash", "Elm", (3, 2), *ending)]


def test_a_shoot_out_leaves_its_winner_one_goal_ahead():
    file = read_results(text_file(GAMES[0], "2025-10-08,Elks,2,Bears,2,SO,,,"))

    assert "line 2: After a shoot-out, the score must put" in only_fault(file)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_match_in_json_has_its_round_date_and_full_time_score(encoding):
    given = match(round="Matchday 3", date="2025-08-16", score={"ht": [0, 1], "ft": [2, 1]})
    (row,) = read_results(season(given, encoding=encoding)).rows

    assert (row.home, row.score, row.round, row.date) == ("Ash", (2, 1), 3, date(2025, 8, 16))


@pytest.mark.parametrize(
    ("fields", "result"),
    [
        ({"score": {"ft": [1, 1], "et": [1, 3]}}, ((1, 3), True, None)),
        ({"score": {"ft": [1, 1], "et": [2, 2], "p": [3, 4]}}, ((2, 2), True, (3, 4))),
        ({"score": {"et": [2, 1]}}, ((2, 1), True, None)),
        ({"score": {"ft": [0, 0], "p": [5, 4]}}, ((0, 0), False, (5, 4))),
        ({"score": [0, 2]}, ((0, 2), False, None)),
        ({"score": [0, 2], "status": "postponed"}, ((0, 2), False, None)),
    ],
)
def test_the_score_that_counts_is_the_one_after_any_extra_time(fields, result):
    assert games(read_results(season(match(**fields)))) == [("Ash", "Elm", *result)]


def test_older_json_lists_its_matches_by_round():
    given = match({"name": "Ash"}, {"name": "Elm"}, score1=4, score2=0)
    text = json.dumps({"rounds": [{"name": "2. Spieltag", "matches": [given]}]})
    (row,) = read_results(text_file(text)).rows

    assert (row.home, row.away, row.score, row.round) == ("Ash", "Elm", (4, 0), 2)


def test_only_matches_whose_score_stands_are_counted():
    file = read_results(
        season(
            match(status="cancelled", score={}),
            match(status="abandoned", score={"ft": [1, 0]}),
            match(status="postponed"),
            match(score={}),
            match(status="awarded", score={"ft": [0, 3]}),
        )
    )

    assert games(file) == [("Ash", "Elm", (0, 3), False, None)]
    assert file.notes[1:] == [
        "Skipped as cancelled: a.json, match 1.",
        "Skipped as abandoned: a.json, match 2.",
        "Skipped as not yet played: 2 rows, the first at a.json, match 3.",
        "Counted with the score that was awarded: a.json, match 5.",
    ]


def test_a_leagues_play_offs_stay_out_of_its_table_and_a_cup_is_kept_whole():
    first, second, final = (
        match(round=name, score=[goals, 0])
        for goals, name in enumerate(("Round 1", "Round 2", "Final"))
    )
    league, cup = read_results(season(first, second, final)), read_results(season(first, final))

    assert [(row.round, row.score) for row in league.rows] == [(1, (0, 0)), (2, (1, 0))]
    assert "Skipped as a play-off, for its round has no number: a.json, match 3." in league.notes
    assert [(row.round, row.score) for row in cup.rows] == [(None, (0, 0)), (None, (2, 0))]


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"status": "awarded"}, ": The game was awarded, but has no score"),
        ({"score": {"ft": [1]}}, ', field "score.ft": It must be both sides\' goals'),
        ({"score": {"ft": [1, -1]}}, ', field "score.ft": "1--1" is not a score'),
        ({"score": {"full": [1, 0]}}, ', field "score.ft": It is missing'),
        ({"score": {"ft": [2, 2], "et": [1, 0]}}, ', field "score.et": It must count the goals'),
        ({"score": {"ft": [2, 2], "p": [4, 4]}}, ', field "score.p": A shoot-out cannot end level'),
        ({"score": [1, 0], "team2": ["Elm"]}, ', field "team2": It must be text'),
    ],
)
def test_a_match_that_makes_no_sense_is_named(fields, problem):
    assert only_fault(read_results(season(match(**fields)))).startswith(f"a.json, match 1{problem}")


@pytest.mark.parametrize("text", ['{"clubs": []}', '{"matches": [1]}'])
def test_other_json_is_refused(text):
    with pytest.raises(Refused, match="must be as openfootball has them"):
        read_results(text_file(text))


def test_exported_players_keep_their_power_play_goals_and_lose_their_totals():
    skaters = text_file(
        ",,,,,,Scoring,Scoring,Goals,Goals,Goals,Goals,Assists,Assists,Assists,,Ice Time",
        "Rk,Player,Age,Tm,Pos,GP,G,A,EV,PP,SH,GW,EV,PP,SH,S,ATOI",
        "1,Al Day*\\dayal01,25,TOT,C,80,30,40,20,9,1,4,25,13,2,200,18:30",
        "1,Al Day*\\dayal01,25,ASH,C,50,20,25,13,6,1,3,15,8,2,120,18:30",
        "1,Al Day*\\dayal01,25,BRI,C,30,10,15,7,3,0,1,10,5,0,80,18:30",
        "Provided by Hockey-Reference.com: View Original Table",
    )
    goalies = text_file(
        "Rk,Player,Age,Team,Pos,GP,GS,W,L,T/O,GA,Shots,SV,SV%,GAA,SO,MIN,GA%-,G,A,-9999",
        "1,Gus Net,29,2TM,G,40,40,19,18,3,120,1150,1030,.896,3.13,2,2299:40,99,0,1,netgu01",
        "1,Gus Net,29,ASH,G,40,40,19,18,3,120,1150,1030,.896,3.13,2,2299:40,99,0,1,netgu01",
        ",League Average,,,,,,,,,,,,.900,2.90,,,,,,-9999",
    )
    squads = read_squads([skaters, goalies], rulebook("hockey").squad_files)
    first, second, goalie = (row.values for row in squads.rows)

    assert (first["power_play_goals"], first["short_handed_goals"]) == (6, 1)
    assert (second["team"], second["power_play_goals"], second["seconds"]) == ("BRI", 3, 33_300)
    assert (goalie["minutes"], goalie["shots_against"]) == (2300, 1150)
    assert not any("ignored" in note for note in squads.notes)


def test_json_that_was_pasted_in_a_fence_is_still_json():
    text = season(match(score=[1, 0])).content.decode()

    assert games(read_results(text_file("```json", text, "```")))[0][:3] == ("Ash", "Elm", (1, 0))


def test_names_in_a_team_file_that_look_the_same_are_the_same():
    assert parse_team('{"name": "Zoe\u0308\xa0Ash"}', []) == {"name": "Zo\xeb Ash"}
