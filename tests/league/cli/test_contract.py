"""The fields and exit statuses that people's scripts rely on."""

import json
import re
from operator import itemgetter

import pytest

from tests.league.samples import AWAY, HOME, LEAGUE_FILE, RESULTS, SQUADS
from tests.league.stored import stored
from tests.league.world import CLUBS, found

ROW = {"club", "played", "won", "drawn", "lost", "goals_for", "goals_against", "points"}


def has(document, fields):
    rows = document if isinstance(document, list) else [document]
    return bool(rows) and all(set(fields) <= row.keys() for row in rows)


def test_advance_says_where_the_league_stands_and_how_many_games_it_played(harbour, commish):
    def advance(*how_far):
        return itemgetter("season", "week", "games")(commish.json("advance", "harbour", *how_far))

    assert advance() == (1, 2, 2)
    assert advance("--weeks", 2) == (1, 4, 4)
    assert advance("--seasons", 1) == (2, 1, 6)
    assert advance("--weeks", 8) == (3, 2, 14)


def test_a_seasons_lists_have_their_fields_and_agree_with_one_another(commish):
    found(min_nsl_league="110")
    commish("advance", "harbour", "--seasons", 1)
    (table,), games, stats, injuries, suspensions, fines = (
        commish.json(name, "harbour", "--season", 1)
        for name in ("standings", "games", "stats", "injuries", "suspensions", "fines")
    )
    clubs = commish.json("clubs", "harbour")

    assert has(table, ["division", "rows"])
    assert has(table["rows"], ROW)
    assert has(games, ["id", "season", "week", "competition", "home", "away", "score"])
    assert has(clubs, ["slug", "name", "division", "balance", "players"])
    assert has(stats, ["name", "club", "games", "goals"])
    assert has(injuries, ["club", "rule", "cause", "player", "games"])
    assert has(suspensions, ["club", "rule", "cause", "player", "games"])
    assert has(fines, ["club", "rule", "cause", "amount"])

    assert {row["club"] for row in table["rows"]} == {row["club"] for row in stats} == {*CLUBS}
    points = [row["points"] for row in table["rows"]]
    assert points == sorted(points, reverse=True)
    assert sum(points) == sum(2 if len({*game["score"]}) == 1 else 3 for game in games)
    assert sum(row["goals"] for row in stats) == sum(sum(game["score"]) for game in games)
    assert {game["competition"] for game in games} == {"league"}
    assert all(re.fullmatch(r"harbour\.1\.\d+#\d+", each["cause"]) for each in injuries + fines)
    for club in clubs:
        paid = sum(fine["amount"] for fine in fines if fine["club"] == club["slug"])
        postings = commish.json("ledger", "harbour", club["slug"])
        assert club["balance"] == sum(each["amount"] for each in postings)
        assert paid == -sum(each["amount"] for each in postings if each["account"] == "fines")
    assert {game["score"] for game in commish.json("games", "harbour")} == {None}


def test_audit_verify_and_rebuild_agree_on_a_game(harbour, commish, tmp_path):
    commish("advance", "harbour")
    game = commish.json("games", "harbour")[0]
    commish("export", game["id"], tmp_path / "game.jsonl")
    events = len((tmp_path / "game.jsonl").read_bytes().splitlines()) - 2

    for verdict in (
        commish.json("audit", game["id"]),
        commish.json("verify", tmp_path / "game.jsonl"),
    ):
        assert (verdict["ok"], verdict["events"], verdict["score"]) == (True, events, game["score"])
    rebuilt = commish.json("rebuild", "harbour", "--check")
    assert (rebuilt["ok"], rebuilt["games"]) == (True, 2)
    told = commish("audit", game["id"]).out
    assert re.search(r"12\.2 .* rolls \d+ on a d100 for a booking, which takes \d+ or less", told)


def test_play_counts_every_game_and_repeats_itself_from_a_seed(commish):
    def play(seed):
        return commish.json("play", "football", HOME, AWAY, "--games", 40, "--seed", seed)

    series = play("one")

    assert series["games"] == series["home_wins"] + series["draws"] + series["away_wins"] == 40
    assert series == play("one") != play("two")


def test_the_game_that_play_logs_is_the_one_that_it_counts(commish, tmp_path):
    series = commish.json("play", "football", HOME, AWAY, "--log", tmp_path / "game.gz")

    assert commish.json("verify", tmp_path / "game.gz")["score"] == series["mean_score"]


def test_a_worksheet_gives_numbers_for_both_sides(commish):
    sides = commish.json("worksheet", "football", HOME, AWAY)

    assert has([sides["home"], sides["away"]], ["attack", "defence", "shots", "players"])
    assert has(sides["home"]["players"], ["name", "attack", "defence"])
    total = sum(player["attack"] for player in sides["home"]["players"])
    assert sides["home"]["attack"] == pytest.approx(total, abs=0.06)


def test_founding_commands_answer_with_their_fields(commish):
    assert commish.json("create", LEAGUE_FILE)["slug"] == "harbour"
    assert commish.json("import", "players", SQUADS, "--league", "harbour")["players"] == 108
    assert commish.json("import", "results", RESULTS, "--league", "reported")["games"] == 30
    assert commish.json("token", "harbour", "--role", "auditor")["token"]
    assert [each["slug"] for each in commish.json("leagues")] == ["harbour", "reported"]


REFUSALS = {
    ("standings", "harbor"): 'Did you mean "harbour"?',
    ("standings", "harbour", "--season", 2): "has no season 2",
    ("games", "harbour", "--club", "Rover"): 'Did you mean "Rovers"?',
    ("stats", "harbour", "--by", "tries"): "Choose from: goals",
    ("advance", "harbour", "--weeks", 1, "--seasons", 1): "not both",
    ("create", "seafl"): 'Did you mean "saefl"?',
    ("create", LEAGUE_FILE): 'already a league "harbour"',
    ("create", LEAGUE_FILE, "--slug", "My League"): '"my-league"',
    ("create", LEAGUE_FILE, "--slug", "new", "--set", "meeting=2"): 'Did you mean "meetings"?',
    ("create", LEAGUE_FILE, "--slug", "new", "--set", "meetings"): "OPTION=VALUE",
    ("create", LEAGUE_FILE, "--slug", "new", "--seed", " "): "seed cannot be used",
    ("create", RESULTS): "results.csv, line 1",
    ("import", "results", "absent.csv", "--league", "new"): "no file absent.csv",
    ("import", "results", SQUADS, "--league", "new"): "home, away, score",
    ("import", "results", RESULTS, "--league", "harbour"): 'no club "Ashwick Rovers"',
    ("import", "players", SQUADS, "--league", "new", "--rulebook", "footy"): "no rulebook",
    ("import", "players", SQUADS, "--league", "harbour", "--seed", "x"): "cannot take a seed",
    ("options", "harbour", "--set", "meetings=0"): "meetings",
    ("deduct", "harbour", "rovers", 0, "--reason", "Late"): "from 1 to",
    ("deduct", "harbour", "rovers", 3, "--reason", ""): "It is empty",
    ("audit", "harbour.1.1"): "not been played yet",
    ("audit", "harbour.9.9"): "has no game",
    ("export", "harbour", "no-folder/out.jsonl"): "Cannot write",
    ("verify", "absent.jsonl"): "Cannot read",
    ("verify", RESULTS): "not a Commish archive",
    ("verify", RESULTS, "--head", "abc"): "64 hexadecimal digits",
    ("restore", RESULTS): "results.csv is not a Commish archive",
    ("play", "footbal", HOME, AWAY): 'Did you mean "football"?',
    ("play", "football", HOME, RESULTS): "results.csv",
    ("token", "harbour", "--role", "manager"): "club",
}


def test_bad_input_exits_with_2_names_the_cause_and_writes_nothing(harbour, commish, subtests):
    before = stored()
    for arguments, cause in REFUSALS.items():
        with subtests.test(" ".join(map(str, arguments))):
            ran = commish(*arguments, "--json")

            assert ran.status == 2
            assert cause in ran.err
            assert has(json.loads(ran.out), ["code", "detail", "errors"])
            assert stored() == before


@pytest.mark.parametrize("arguments", [["advance"], ["advance", "harbour", "--weeks", "0"], ["x"]])
def test_a_command_that_is_typed_wrongly_exits_with_2(commish, arguments):
    assert commish(*arguments).status == 2
