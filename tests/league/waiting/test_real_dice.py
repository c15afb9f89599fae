import io
from pathlib import Path

import pytest

from games import log
from league.access.viewer import operator
from league.commands.advancing import advance
from league.commands.archives import rebuild
from league.commands.rulings import make_ruling
from league.notices.composing import compose
from league.notices.models import Message
from league.tasks.runner import run_queued
from tests.league.access.cast import done, joined, person, refusal
from tests.league.deadlines.clocks import DAY, MONDAY
from tests.league.waiting.tables import answer, asked, board, logged
from tests.league.world import Api, found

GAME = "harbour.1.1"
FIXTURES = Path(__file__).parents[3] / "fixtures"


def typed_game(**options):
    boss = found(divisions=[("Rovers", "United")], **options)
    commissioner, manager = (
        Api.with_role(boss, "commissioner"),
        Api.with_role(boss, "manager", "rovers"),
    )
    done(commissioner, "PUT", f"games/{GAME}/dice/source/", {"dice": "typed"})
    assert advance(boss, weeks=1).waiting_for == "questions"
    return commissioner, manager


def move(api, path, **body):
    return done(api, "POST", path, {"question": asked(api)["id"], **body})


def test_a_typed_game_counts_only_once_it_is_confirmed_and_audits_on_trust():
    commissioner, _ = typed_game()

    booked = move(commissioner, "rolls/", rolls=[1])
    assert "is booked" in booked["told"][1]["text"]
    move(commissioner, "rolls/take-back/")
    ended = move(commissioner, "rolls/", rolls=[100, "auto-rest"])["next"]
    run_queued()
    assert (ended["kind"], commissioner.get("")["week"]) == ("confirmation", 1)
    answer(commissioner, ended, answer="confirm")
    run_queued()

    assert commissioner.get("")["week"] == 2
    first, second, third = logged(commissioner, GAME, "roll")[:3]
    assert (first["value"], first["by"], first["taken_back"]) == (1, "member 1", True)
    assert (second["value"], "taken_back" in second, third["by"]) == (100, False, "server")
    audit = commissioner.get(f"games/{GAME}/audit/")
    assert audit["ok"]
    assert "typed" in [each["code"] for each in audit["unchecked"]]
    late = refusal(commissioner, "PUT", f"games/{GAME}/dice/source/", {"dice": "seed"})
    assert late == (409, "game_started")


@pytest.mark.parametrize(
    ("rolls", "code"), [([50, 101], "bad_roll"), (["auto-rest", 4], "too_many_rolls")]
)
def test_one_bad_roll_refuses_all_that_were_sent_with_it(rolls, code):
    commissioner, _ = typed_game()
    tip, body = log.tip(GAME), {"question": asked(commissioner)["id"], "rolls": rolls}

    assert refusal(commissioner, "POST", "rolls/", body)[1] == code
    assert log.tip(GAME) == tip


def test_a_manager_neither_sees_nor_types_rolls_while_ratings_are_hidden():
    _, manager = typed_game()
    wait = asked(manager)

    assert (wait["kind"], wait["text"], wait["roll"], wait["yours"]) == ("roll", None, None, False)
    assert refusal(manager, "POST", "rolls/", {"question": wait["id"], "rolls": [1]})[0] == 403
    assert logged(manager, GAME, "roll_wanted") == []


def test_with_open_ratings_a_manager_types_his_own_games():
    _, manager = typed_game(open_ratings=True)

    assert move(manager, "rolls/", rolls=[100])["next"]["roll"]["sides"] == 100


@pytest.mark.slow
def test_a_roll_can_be_taken_back_from_under_a_question_at_a_board(commish):
    boss, _ = board(dice="typed")
    commissioner = Api.with_role(boss, "commissioner")
    first = asked(commissioner)

    move(commissioner, "rolls/", rolls=[1, "auto-rest"])
    assert asked(commissioner)["kind"] == "question"
    again = move(commissioner, "rolls/take-back/")["next"]

    assert (again["text"], again["id"] == first["id"]) == (first["text"], False)
    assert advance(boss, weeks=1, take_defaults=True).waiting_for is None
    assert commish.json("rebuild", "pond", "--check")["ok"]


@pytest.mark.parametrize(
    "sport", ["football", pytest.param("hockey", marks=pytest.mark.slow), "slapshot"]
)
def test_an_exhibition_is_stopped_taken_up_and_verified(sport, commish, tmp_path, monkeypatch):
    file = tmp_path / "game.jsonl"
    teams = [FIXTURES / sport / f"{side}.json" for side in ("home", "away")]

    def play(typed, teams=teams, status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return commish.json("play", sport, *teams, "--ask", "--log", file, status=status)

    assert play("1\nnonsense\nundo\n2\n")["games"] == 0
    so_far = file.read_bytes().splitlines()[2:]
    assert commish.json("verify", file)["score"] is None
    assert play("", teams[::-1], status=2)["code"] == "another_game"
    result = play("auto-rest\nconfirm\n")

    assert file.read_bytes().splitlines()[2:][: len(so_far)] == so_far
    assert commish.json("verify", file)["score"] == result["mean_score"]


def test_a_league_game_is_rolled_at_the_terminal_and_its_week_then_ends(commish, monkeypatch):
    found(divisions=[("Rovers", "United")], dice="typed")
    assert commish.json("advance", "harbour")["waiting_for"] == "questions"

    typed = commish.json("roll", GAME, 100, 100)["told"]
    taken = commish.json("take-back", GAME, "--roll", typed[0]["seq"])
    monkeypatch.setattr("sys.stdin", io.StringIO("auto-rest\nconfirm\n"))

    assert taken["next"]["purpose"] == "booking"
    assert commish.json("roll", GAME) == {"next": None}
    assert Api("harbour").get("")["week"] == 2


def test_only_those_who_may_type_hear_of_a_typed_game_and_only_once(settings):
    settings.COMMISH_SENDS_MAIL = True
    boss = found(divisions=[("Rovers", "United")], dice="typed")
    carla = joined(boss, person("Carla"), "commissioner")
    joined(boss, person("Mo"), "manager", "rovers")
    advance(boss, weeks=1)

    compose(MONDAY)
    move(carla, "rolls/", rolls=[100])
    compose(MONDAY + DAY)

    (notice,) = Message.objects.filter(kind="question")
    assert (notice.membership.account.name, GAME in notice.body) == ("Carla", True)


def test_a_typed_game_is_voided_in_mid_play_and_the_week_goes_on():
    commissioner, _ = typed_game()
    move(commissioner, "rolls/", rolls=[1])
    boss = operator("harbour")

    make_ruling(boss, "void", "The dice were loaded.", game=GAME)

    assert commissioner.results("questions/") == []
    assert advance(boss, weeks=1).waiting_for is None
    assert rebuild(boss, check=True).ok
