import json
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import log
from games.models import VaultItem
from league.access.viewer import operator
from league.commands.advancing import advance
from league.projections.snapshots import load_league
from league.queries.dice import fair_dice
from tests.league.access.cast import cast_of, done, joined, person, refusal
from tests.league.world import found

GAME = "harbour.1.1"
VOID = {"kind": "void", "game": GAME, "reason": "An ineligible player"}
LISTS = ("standings", "stats", "suspensions", "injuries", "fines", "clubs")


def lists(commish, *options):
    return {name: commish.json(name, "harbour", *(options * (name != "clubs"))) for name in LISTS}


def game_of(commish, game, *options):
    return next(each for each in commish.json("games", "harbour", *options) if each["id"] == game)


def stored():
    return log.tip("harbour"), sorted(VaultItem.objects.values_list("name", "value"))


def rough_league(**options):
    """Every card is a ban, and every side is fined as too weak."""
    return found(
        divisions=[("Rovers", "United")], booking_points=10, min_nsl_league="110", **options
    )


def test_a_void_is_previewed_made_and_reversed(commish, db):
    harbour = rough_league(seed="cards")
    cast = cast_of(harbour)
    advance(harbour, weeks=1)
    played, untouched = lists(commish), stored()
    assert played["suspensions"]
    assert played["fines"]

    preview = done(cast.commissioner, "POST", "rulings/?dry_run", VOID)
    misplaced = cast.commissioner.send("POST", "rulings/", VOID | {"dry_run": True})
    assert [each["field"] for each in misplaced.json()["errors"]] == ["dry_run"]
    assert (stored(), preview["event"]) == (untouched, None)
    ruled = done(cast.commissioner, "POST", "rulings/", VOID)

    assert ruled["impact"] == preview["impact"]
    void = lists(commish)
    assert [void[name] for name in ("stats", "suspensions", "injuries", "fines")] == [[]] * 4
    balances = {club["slug"]: club["balance"] for club in void["clubs"]}
    assert {each["club"]: each["after"] for each in ruled["impact"]["money"]} == balances
    ledger = cast.manager.results("clubs/rovers/ledger/")
    assert sum(posting["amount"] for posting in ledger) == balances["rovers"]
    assert game_of(commish, GAME)["status"] == "void"
    assert commish.json("audit", GAME)["ok"]
    assert refusal(cast.commissioner, "POST", "rulings/", VOID) == (409, "already_void")

    commish.json("reverse", ruled["event"], "--reason", "Won on appeal")
    assert lists(commish) == played
    assert [each["stands"] for each in cast.public.results("rulings/")] == [False, True]
    assert commish.json("rebuild", "harbour", "--check")["ok"]


def test_a_commissioner_who_manages_a_club_sees_and_sets_nothing_hidden(commish, harbour):
    cast = cast_of(harbour)
    both = joined(harbour, joined(harbour, person("Pat"), "commissioner"), "manager", "united")
    advance(harbour, weeks=1)
    game = commish.json("games", "harbour", "--club", "united")[0]["id"]
    player = cast.manager.results("clubs/rovers/players/")[0]["id"]
    ruling = {"kind": "correct_player", "club": "rovers", "player": player, "reason": "A typo"}
    ruling["ratings"] = {"ethic": 4, "nsl": 6.5}

    money = done(both, "POST", "rulings/?dry_run", VOID | {"game": game})["impact"]["money"]
    assert [each["after"] for each in money if each["club"] != "united"] == [None]
    assert refusal(both, "POST", "rulings/", ruling) == (403, "forbidden")
    seq = int(done(cast.commissioner, "POST", "rulings/", ruling)["event"].partition("#")[2])

    corrected = cast.commissioner.results("clubs/rovers/players/")[0]
    assert (corrected["card"]["nsl"], corrected["hidden"]["ethic"]) == ("6.5", 4)
    seen = json.dumps([both.results("rulings/"), both.results(f"events/?after={seq - 1}")])
    assert "6.5" in seen
    assert "ethic" not in seen
    assert "curve" not in seen


def test_a_replay_with_the_same_dice_is_never_previewed_and_verifies_alone(commish, db, tmp_path):
    advance(rough_league(), weeks=1)
    score, untouched = game_of(commish, GAME)["score"], stored()
    rematch = ("rematch", GAME, "--same-dice", "--reason", "The wrong sheet")

    preview = commish.json(*rematch, "--dry-run")["impact"]
    assert stored() == untouched
    assert not any(change["after"].get("score") for change in preview["games"])
    assert commish.json(*rematch)["impact"] == preview

    replay = game_of(commish, game_of(commish, GAME)["replaced_by"])
    assert (replay["replays"], replay["score"]) == (GAME, score)
    assert fair_dice(operator("harbour"), replay["id"]).dice_of == GAME
    commish.json("export", replay["id"], tmp_path / "game.jsonl")
    assert commish.json("verify", tmp_path / "game.jsonl")["score"] == score
    assert commish.json("rebuild", "harbour", "--check")["ok"]


@pytest.mark.slow
def test_in_a_closed_season_the_records_change_and_the_table_stands(commish, db):
    advance(rough_league(), seasons=1)
    closed = lists(commish, "--season", 1)

    ruled = commish.json("void", GAME, "--reason", "Found out late")
    commish.json("result", "harbour.1.2", "9-0", "--reason", "Found out late")

    assert "Season 1 is closed" in ruled["impact"]["notes"][0]
    assert [each["game"] for each in ruled["impact"]["later_games"]] == ["harbour.1.2"]
    after = lists(commish, "--season", 1)
    assert after["standings"] == closed["standings"]
    assert {each["games"] for each in after["stats"]} == {1}
    assert game_of(commish, "harbour.1.2", "--season", 1)["score"] == [9, 0]
    assert commish.json("audit", "harbour.1.2")["ok"]
    commish.json("reverse", ruled["event"], "--reason", "Won on appeal")
    assert lists(commish, "--season", 1) == closed
    assert commish.json("rebuild", "harbour", "--check")["ok"]


@pytest.mark.slow
def test_a_preview_leaves_out_a_draw_that_is_still_to_be_made(commish, db):
    found(divisions=[[f"Club {name}" for name in "ABCDE"]], cup=True)
    first, second = commish.json("games", "harbour", "--competition", "cup")
    commish.json("result", first["id"], "3-0", "--reason", "A walkover")

    impact = commish.json("result", second["id"], "0-3", "--reason", "Too", "--dry-run")["impact"]

    assert {change["phase"] for change in impact["brackets"]} == {"quarter_final"}
    assert "Dice will settle" in impact["notes"][-1]


@pytest.mark.slow
def test_a_board_that_waits_for_its_managers_can_be_voided_and_replayed(commish, db, tmp_path):
    commish.json("create", "slapshot", "--slug", "harbour", "--seed", "tests")
    club = commish.json("boards", "harbour")[0]["seats"][0]["club"]
    commish.json("token", "harbour", "--role", "manager", "--club", club)
    assert commish.json("advance", "harbour")["waiting_for"]

    commish.json("rematch", GAME, "--reason", "A manager was locked out")

    assert commish.json("questions", "harbour") == []
    assert commish.json("advance", "harbour", "--seasons", 1, "--take-defaults")["season"] == 2
    assert commish.json("rebuild", "harbour", "--check")["ok"]
    commish.json("export", "harbour", tmp_path / "league.jsonl")
    assert commish.json("verify", tmp_path / "league.jsonl")["ok"]


def test_a_void_result_is_not_imported_again(commish, db, tmp_path):
    results = tmp_path / "results.csv"
    results.write_text("home,away,score\nAyr,Bray,2-0\nBray,Cork,1-1\n")
    commish.json("import", "results", results, "--league", "harbour")

    commish.json("void", GAME, "--reason", "Never played")

    assert commish.json("import", "results", results, "--league", "harbour")["games"] == 0
    rows = commish.json("standings", "harbour")[0]["rows"]
    assert {row["club"]: row["points"] for row in rows} == {"Ayr": 0, "Bray": 1, "Cork": 1}


@pytest.mark.slow
def test_a_semi_final_is_corrected_while_the_final_takes_orders(commish, db):
    harbour = found(cup=True)
    cast = cast_of(harbour)
    while not (finals := [it for it in cast.public.results("games/?status=open") if it["neutral"]]):
        advance(harbour, weeks=1)
    final, through = finals[0]["id"], finals[0]["home"]
    for club in (through, finals[0]["away"]):
        orders = f"games/{final}/orders/{club}/"
        done(cast.commissioner, "PUT", orders, cast.commissioner.get(f"{orders}draft/"))
    leg = cast.public.results(f"games/?competition=cup&club={through}")[0]
    beaten, score = (leg["away"], "0-30") if leg["home"] == through else (leg["home"], "30-0")

    impact = commish.json("result", leg["id"], score, "--reason", "A ringer")["impact"]

    assert impact["brackets"][-1]["after"]["clubs"] == [beaten, finals[0]["away"]]
    assert not VaultItem.objects.filter(name=f"orders {final} {through}")
    advance(harbour, weeks=1)
    assert (game_of(commish, final)["home"], game_of(commish, final)["status"]) == (
        beaten,
        "played",
    )
    assert commish.json("rebuild", "harbour", "--check")["ok"]


@pytest.mark.slow
def test_a_ruling_reads_no_season_before_its_own(commish, db):
    harbour = rough_league()
    advance(harbour, seasons=2)
    advance(harbour, weeks=1)
    opening = load_league("harbour").league.openings[2]

    with CaptureQueriesContext(connection) as queries:
        commish.json("rematch", "harbour.3.1", "--same-dice", "--reason", "A slip")
        commish.json("void", "harbour.2.1", "--reason", "Found out late")

    own = (each["sql"] for each in queries if re.search(r"""stream" = \(?'harbour'""", each["sql"]))
    assert min(int(it) for sql in own for it in re.findall(r'"last" > \(?(\d+)', sql)) == opening
    assert commish.json("rebuild", "harbour", "--check")["ok"]


@pytest.mark.slow
def test_the_preview_of_a_void_board_shows_the_new_final_in_a_narrow_window(
    commish, db, monkeypatch
):
    commish.json("create", "slapshot", "--slug", "harbour", "--seed", "1")
    commish.json("advance", "harbour")
    monkeypatch.setenv("COLUMNS", "100")

    shown = commish("void", GAME, "--reason", "A ringer", "--dry-run").out

    assert "Rumpus Room Rockets" in " ".join(shown.partition("Brackets")[2].split())
    assert "stamina" not in shown
