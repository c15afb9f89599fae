"""Hockey through the real commands and routes."""

import re
from pathlib import Path

import pytest

from league.access.viewer import operator
from league.queries.orders import open_game_of
from tests.league.world import Api
from tests.shared_data import shared_file

SAMPLES = Path(__file__).parents[2] / "fixtures" / "samples"
SEASON = [SAMPLES / name for name in ("skaters.csv", "goalies.csv", "teams.csv")]
LOONS = "birch-narrows-loons"


def load(commish, *extra, files=SEASON, status=0):
    arguments = ("import", "players", *files, "--league", "pond", "--rulebook", "hockey")
    return commish.json(*arguments, *extra, status=status)


@pytest.fixture
def pond(commish):
    """The operator of a replay of the sample season."""
    load(commish, "--seed", "tests", "--set", "rounds_per_week=2")
    return operator("pond")


def test_an_import_founds_a_replay_that_can_be_played_and_rebuilt(commish, pond):
    assert [club["players"] for club in commish.json("clubs", "pond")] == [22] * 4
    assert len(commish.json("games", "pond")) == 40

    assert commish.json("advance", "pond")["games"] == 4

    leader = commish.json("stats", "pond")[0]
    assert {"name", "club", "games", "goals", "assists", "shots", "penalty_minutes"} <= set(leader)
    played = [game for game in commish.json("games", "pond") if game["score"]]
    scored = sum(sum(game["score"]) - bool(game["shootout"]) for game in played)
    assert sum(player["goals"] for player in commish.json("stats", "pond")) == scored
    assert commish.json("rebuild", "pond", "--check")["ok"]


def test_players_rank_by_points_and_goalies_by_save_percentage(commish, pond):
    commish("advance", "pond")

    players = commish.json("stats", "pond")
    points = [each["goals"] + each["assists"] for each in players]
    assert [each["points"] for each in players] == points == sorted(points, reverse=True)
    assert commish.json("player", "pond", players[0]["id"])["total"]["stats"]["points"] == points[0]
    assert commish.json("records", "pond")["careers"]["points"][0]["value"] == points[0]

    best, *_, skater = commish.json("stats", "pond", "--by", "save_percentage")
    saved = 1 - best["goals_against"] / best["shots_against"]
    assert best["save_percentage"] == pytest.approx(saved, abs=0.00051)
    assert skater["save_percentage"] is None
    sent = Api.with_role(pond, "auditor").results("stats/?by=save_percentage")[0]
    assert float(sent["save_percentage"]) == best["save_percentage"]
    written = f"{best['save_percentage']:.3f}".removeprefix("0")
    assert f" {written} " in commish("player", "pond", best["id"]).out

    busiest = commish.json("stats", "pond", "--by", "seconds")[0]
    time = f" {busiest['seconds'] // 60}:{busiest['seconds'] % 60:02}"
    assert time in commish("stats", "pond", "--by", "seconds").out
    assert time in commish("player", "pond", busiest["id"]).out
    assert re.search(f"Time played .*{time}", commish("records", "pond").out)


@pytest.mark.slow
def test_the_games_that_a_series_did_not_reach_are_listed_as_not_needed(commish, pond):
    commish("advance", "pond", "--seasons", 1)

    statuses = [game["status"] for game in commish.json("games", "pond", "--season", 1)]
    shown = commish("games", "pond", "--season", 1).out

    assert shown.count("not needed") == statuses.count("cancelled") > 0
    assert "cancelled" not in shown


def test_there_is_a_table_for_each_division_each_conference_and_the_league(commish, pond):
    commish("advance", "pond", "--weeks", 2)
    divisions = commish.json("standings", "pond")
    (conference,) = Api.with_role(pond, "auditor").results("standings/?by=conference")
    (whole,) = commish.json("standings", "pond", "--by", "league")

    assert [table["name"] for table in (*divisions, conference)] == ["North", "South", "Lakes"]
    assert conference["rows"] == whole["rows"]
    points = [row["points"] for row in whole["rows"]]
    assert points == [2 * row["won"] + row["lost_in_overtime"] for row in whole["rows"]]
    assert points == sorted(points, reverse=True)


def test_ranked_divisions_cannot_be_ranked_together(commish):
    commish("create", "saefl")

    assert "never meet" in commish("standings", "saefl", "--by", "league").err


def test_a_card_is_shown_with_the_statistics_behind_it(commish, pond):
    card = commish.json("card", "pond", "kallio")

    assert (card["club"], card["statistics"]["shots"]) == (LOONS, 64)
    assert card["why"]["finish"].startswith("7 goals from 64 shots")
    assert "7 goals from 64 shots" in commish("card", "pond", "Hannes Kallio").out
    manager = Api.with_role(pond, "manager", LOONS)
    shown = manager.get(f"players/{card['player']['id']}/card/")
    assert (shown["why"], shown["player"]["hidden"]) == (card["why"], None)
    assert manager.send("GET", "players/999/card/").status_code == 404


def test_a_card_and_a_career_are_found_in_the_same_way(commish, pond):
    for command in ("card", "player"):
        refusal = commish.json(command, "pond", "Amundsen", status=2)
        assert '"Keith Amundsen #13" (Birch Narrows Loons)' in refusal["detail"]
        assert commish.json(command, "pond", "Amundsen #13")["club"] == LOONS


@pytest.mark.slow
def test_a_name_means_a_mans_new_card_and_his_old_one_keeps_only_its_career(commish, pond):
    old = commish.json("player", "pond", "Kallio")["id"]

    load(commish)

    new = commish.json("player", "pond", "Kallio")["id"]
    assert old != new == commish.json("card", "pond", "Kallio")["player"]["id"]
    assert commish.json("player", "pond", old)["left"]
    assert commish.json("card", "pond", old, status=2)["code"] == "player_left"


def test_a_draft_league_pools_the_players_for_its_draft_week(commish):
    load(commish, "--set", "mode=draft", "--set", "draft_week=yes", "--set", "max_players=21")
    assert len(commish.json("pool", "pond")) == 87

    assert commish.json("advance", "pond")["games"] == 0

    assert len(Api.with_role(operator("pond"), "auditor").results("pool/")) == 3
    assert commish.json("rebuild", "pond", "--check")["ok"]


def test_the_next_set_waits_for_the_next_season(commish, pond):
    commish("advance", "pond")

    assert "The new cards wait in the pool until season 2 opens." in load(commish)["notes"]
    assert len(commish.json("pool", "pond")) == 88
    assert commish.json("rebuild", "pond", "--check")["ok"]


def test_a_replay_refuses_a_set_with_other_teams_and_is_left_as_it_was(commish, pond):
    before = commish.json("leagues")

    refusal = load(commish, files=SEASON[:2], status=2)

    assert refusal["errors"][0]["detail"].startswith('The league has no club "BNL"')
    assert commish.json("leagues") == before


def test_drafted_orders_go_back_unchanged_as_json_or_as_text(pond):
    manager = Api.with_role(pond, "manager", LOONS)
    route = f"games/{manager.open_game(LOONS)}/orders/{LOONS}/"
    draft = manager.get(f"{route}draft/")
    text = manager.send("GET", f"{route}draft/?format=text").content

    assert manager.send("PUT", route, draft).json()["orders"] == draft
    for path in (route, f"clubs/{LOONS}/standing-orders/"):
        assert manager.send("PUT", path, text, content_type="text/plain").json()["orders"] == draft


def test_the_faults_of_a_typed_sheet_are_named_by_line(pond):
    manager = Api.with_role(pond, "manager", LOONS)
    text = "Attack: shoot\nShootout: Kallio, Nobody, Kallio\nStyle: 4/4\nNumbering: 1, 1, 2"

    answer = manager.send("PUT", f"clubs/{LOONS}/standing-orders/", text, content_type="text/plain")

    assert answer.status_code == 400
    faults = [tuple(fault.values()) for fault in answer.json()["errors"]]
    assert [place for place, _ in faults] == ["line 2", "line 2", "line 3", "line 4"]
    assert faults[1][1] == "Hannes Kallio is already at line 2."


def test_a_sheet_is_for_the_first_of_the_weeks_games_unless_another_is_named(commish, pond):
    first, second = commish.json("games", "pond", "--club", LOONS, "--week", 1)

    assert open_game_of(pond, LOONS) == first["id"] != second["id"]
    assert "Line 1: " in commish("orders", "draft", "pond", LOONS).out


def test_what_only_football_has_is_said_not_to_apply(commish, pond):
    for command in ("market", "sales"):
        assert "A hockey league has no transfer list." in commish(command, "pond").err
    assert "A hockey league has no national sides." in commish("nations", "pond").err


def test_a_manager_who_sends_nothing_has_missed_nothing(pond):
    Api.with_role(pond, "manager", LOONS)

    arrivals = Api.with_role(pond, "commissioner").results("orders/")

    assert {each["status"] for each in arrivals if each["club"] == LOONS} == {"standing"}


@pytest.mark.slow
def test_the_preset_runs_five_seasons_and_rebuilds(commish):
    commish.json("create", "hockey", "--seed", "five")

    assert commish.json("advance", "hockey", "--seasons", 5)["season"] == 6

    assert [club["players"] for club in commish.json("clubs", "hockey")] == [25] * 12
    assert len(commish.json("pool", "hockey")) < 120
    for season in range(1, 6):
        (table,) = commish.json("standings", "hockey", "--season", season)
        assert {row["played"] for row in table["rows"]} == {44}
        assert 2.3 < sum(row["goals_for"] for row in table["rows"]) / (12 * 44) < 3.7
    assert commish.json("rebuild", "hockey", "--check")["ok"]


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["replay", "draft"])
@pytest.mark.parametrize(
    ("season", "teams", "games"), [("1985-86", 21, 840), ("2010-11", 30, 1230)]
)
def test_a_real_season_is_imported_and_played(commish, season, teams, games, mode):
    files = [shared_file(f"data/hockey/{season}-{path.name}") for path in SEASON]
    rows = sum(len(path.read_text(encoding="utf-8").splitlines()) - 1 for path in files[:2])

    done = load(commish, "--set", f"mode={mode}", files=files)

    assert (done["players"], done["clubs"], len(done["notes"])) == (rows, teams, 1)
    scheduled = games if mode == "replay" else 2 * teams * (teams - 1)
    assert len(commish.json("games", "pond")) == scheduled
    assert commish.json("advance", "pond")["games"] == 3 * (teams // 2)
