from datetime import datetime

import pytest

from games import frozen, log
from games.vault import Vault
from league.access.viewer import operator
from league.commands.advancing import advance
from league.commands.archives import rebuild
from league.commands.defaults import leave_to_bots
from league.commands.deleting import delete_league
from league.commands.desk import desk_of
from league.commands.rulings import make_ruling
from league.notices.composing import compose
from league.notices.models import Message
from league.projections.snapshots import load_league
from league.tasks.models import Job
from league.tasks.runner import run_queued
from rules.core.charts import Charts
from rules.core.company import Company
from rules.season.inputs import RoleRevoked
from tests.league.access.cast import done, joined, person, refusal
from tests.league.deadlines.clocks import DAY, HOUR, MINUTE, MONDAY, change
from tests.league.waiting.tables import SEATS, answer, asked, board, logged
from tests.league.world import Api

GAME = "pond.1.1"
PRIVATE = ("text", "options", "default", "shown")


def on_turn(managers):
    """Return the client who is asked, and the one who is not."""
    club = asked(Api("pond"))["club"]
    return managers[club], managers[SEATS[1 - SEATS.index(club)]]


def deadline():
    return datetime.fromisoformat(asked(Api("pond"))["deadline"])


def test_only_the_club_that_is_asked_sees_its_options_and_cards():
    boss, managers = board()
    mover, rival = on_turn(managers)

    own = asked(mover)

    assert own["default"] in own["options"]
    assert (own["yours"], len(own["shown"]["team"])) == (True, 6)
    assert own["id"] == f"{GAME}#{log.tip(GAME).events}"
    for other in (rival, Api("pond")):
        assert [asked(other)[name] for name in PRIVATE] == [None] * 4
        assert other.results("questions/?mine") == []
        assert not set(PRIVATE) & logged(other, GAME, "choice_wanted")[0].keys()
    secret = Vault("pond").kept_secret(GAME).hex()
    auditor = Api.with_role(boss, "auditor")
    for path in ("events/", "dice/", "audit/", "archive/"):
        assert secret not in auditor.send("GET", f"games/{GAME}/{path}").getvalue().decode()


def test_the_books_show_every_hand_but_no_shuffle_until_the_board_ends():
    boss, _ = board()
    auditor, shuffles = Api.with_role(boss, "auditor"), ("roll", "pile_shuffled", "team_shuffled")

    assert {each["club"] for each in logged(auditor, GAME, "team_held")} == set(SEATS)
    assert not any(logged(auditor, GAME, kind) for kind in shuffles)
    for path in ("steps/", "audit/", "archive/"):
        assert refusal(auditor, "GET", f"games/{GAME}/{path}") == (409, "not_played")
    assert refusal(auditor, "GET", f"why/?event={GAME}%2338") == (404, "no_such_event")

    advance(boss, weeks=1, take_defaults=True)

    assert all(logged(auditor, GAME, kind) for kind in shuffles)


def test_a_board_that_is_voided_as_it_waits_takes_no_answer_and_still_rebuilds():
    boss, managers = board()
    mover, _ = on_turn(managers)
    question = asked(mover)

    make_ruling(boss, "void", "The wrong clubs sat down.", game=GAME)

    assert mover.results("questions/") == []
    assert refusal(mover, "POST", "answers/", {"question": question["id"]})[1] == "stale_question"
    assert not logged(Api.with_role(boss, "auditor"), GAME, "pile_shuffled")
    assert advance(boss, weeks=1).waiting_for is None
    assert rebuild(boss, check=True).ok


def test_a_board_goes_on_where_it_stopped_if_its_voiding_is_reversed():
    boss, managers = board()
    mover, _ = on_turn(managers)
    question = asked(mover)
    voided = make_ruling(boss, "void", "The wrong clubs sat down.", game=GAME)

    make_ruling(boss, "reverse", "They were the right ones.", ruling=voided.event)

    assert asked(mover)["id"] == question["id"]
    assert advance(boss, weeks=1, take_defaults=True).waiting_for is None
    assert mover.get(f"games/{GAME}/audit/")["ok"]


def test_a_manager_who_misses_two_in_a_row_has_less_time_until_he_answers(server):
    _, managers = board(managed=["rovers"], answer_hours=3)

    server.run_until(MONDAY + 3 * HOUR)
    assert deadline() == MONDAY + 6 * HOUR
    server.run_until(MONDAY + 6 * HOUR)
    assert deadline() == MONDAY + 7 * HOUR
    answer(managers["rovers"], asked(managers["rovers"]))

    assert deadline() == MONDAY + 9 * HOUR


def test_a_stale_illegal_or_out_of_turn_answer_changes_nothing():
    _, managers = board()
    mover, rival = on_turn(managers)
    question, tip = asked(mover), log.tip(GAME)
    body = {"question": question["id"], "answer": question["default"]}

    assert refusal(rival, "POST", "answers/", body) == (403, "forbidden")
    assert refusal(mover, "POST", "answers/", body | {"answer": "fold"}) == (400, "illegal_answer")
    assert (
        refusal(mover, "POST", "rolls/take-back/", {"question": question["id"]})[1] == "not_typed"
    )
    assert log.tip(GAME) == tip

    receipt = done(mover, "POST", "answers/", body)["receipt"]

    assert refusal(mover, "POST", "answers/", body) == (409, "stale_question")
    assert receipt["head"] == log.tip(GAME).head.hex() != tip.head.hex()


def test_a_commissioner_without_the_books_can_take_only_the_default():
    boss, managers = board(managed=["rovers"])
    playing = joined(
        boss, joined(boss, person("Carla", "pond"), "commissioner"), "manager", "united"
    )
    question = asked(managers["rovers"])
    guess = {"question": question["id"], "answer": question["default"]}

    assert refusal(playing, "POST", "answers/", guess) == (403, "forbidden")
    answer(playing, question)

    (choice,) = [each for each in logged(managers["rovers"], GAME, "choice") if each["by"]]
    assert (choice["by"], choice["answer"]) == ("member 2", question["default"])


def test_a_worker_who_is_overtaken_stores_nothing():
    _, managers = board()
    charts = Charts(load_league("pond").league.charts)
    late = frozen.play_on([GAME], Vault("pond"), charts, Company)
    mover, _ = on_turn(managers)
    answer(mover, asked(mover))
    tip = log.tip(GAME)

    frozen.store("pond", late)

    assert late[0].events
    assert log.tip(GAME) == tip


def test_the_sweep_takes_the_default_at_the_deadline_and_queues_no_job_meanwhile(server):
    _, managers = board(answer_hours=2)
    mover, _ = on_turn(managers)
    question = asked(mover)

    assert server.run_until(MONDAY + 2 * HOUR - MINUTE).answered == []
    assert server.run_until(MONDAY + 2 * HOUR).answered == ["pond"]

    (choice,) = logged(mover, GAME, "choice")
    assert (choice["answer"], choice["missed"]) == (question["default"], True)
    assert deadline() == MONDAY + 4 * HOUR
    assert not Job.objects.exists()


def test_a_pause_stops_the_clock_and_resuming_gives_the_full_time_again(server):
    boss, _ = board()
    commissioner, question = Api.with_role(boss, "commissioner"), asked(Api("pond"))
    change(commissioner, "POST", "pause/", reason="Holidays.")

    server.run_until(MONDAY + 5 * DAY)
    change(commissioner, "POST", "resume/")
    server.run_until(MONDAY + 5 * DAY + HOUR)

    assert (asked(Api("pond"))["id"], deadline()) == (question["id"], MONDAY + 6 * DAY)


def test_a_deadline_that_falls_in_an_outage_is_given_again(server):
    board()
    question = asked(Api("pond"))
    server.run_until(MONDAY + HOUR)

    server.come_back_at(MONDAY + 2 * DAY)

    assert (asked(Api("pond"))["id"], deadline()) == (question["id"], MONDAY + 3 * DAY)


def test_the_bot_plays_on_for_a_club_that_loses_its_manager(server):
    board(managed=["rovers"])
    with desk_of("pond") as desk:
        assert leave_to_bots(desk) == 0
        desk.enter(RoleRevoked(by="operator", member=1, role="manager"))

    server.run_until(MONDAY + MINUTE)

    assert Api("pond").get(f"games/{GAME}/audit/")["ok"]


def test_an_advance_job_ends_at_a_question_unless_it_takes_the_defaults():
    boss, _ = board()
    commissioner = Api.with_role(boss, "commissioner")

    def result(**body):
        job = done(commissioner, "POST", "advance/", body)
        run_queued()
        return commissioner.get(f"jobs/{job['id']}/")["result"]

    assert result()["waiting_for"] == "questions"
    assert result(take_defaults=True)["waiting_for"] is None
    assert {each["by"] for each in logged(commissioner, GAME, "choice")} == {"member 3"}


@pytest.mark.slow
def test_a_league_in_mid_game_verifies_rebuilds_and_is_restored_with_a_new_secret(
    commish, tmp_path
):
    boss, managers = board()
    file, question = tmp_path / "pond.jsonl", asked(on_turn(managers)[0])

    def unchecked():
        commish.json("export", "pond", file)
        return {each["code"] for each in commish.json("verify", file)["unchecked"]}

    assert unchecked() & {"unfinished", "restored"} == {"unfinished"}
    assert commish.json("rebuild", "pond", "--check")["ok"]
    delete_league(boss, "pond")
    commish.json("restore", file)

    manager = Api.with_role(operator("pond"), "manager", question["club"])
    assert asked(manager)["options"] == question["options"]
    assert logged(Api("pond"), GAME, "dice_replaced")
    answer(manager, asked(manager))
    assert advance(operator("pond"), weeks=1, take_defaults=True).waiting_for is None
    assert unchecked() & {"unfinished", "restored"} == {"restored"}


@pytest.mark.slow
def test_a_manager_hears_of_a_days_first_question_and_of_any_that_he_leaves(settings):
    settings.COMMISH_SENDS_MAIL = True
    boss, managers = board(managed=["united"])
    mo = joined(boss, person("Mo", "pond"), "manager", "rovers")

    def notices(at):
        compose(at)
        return Message.objects.filter(kind="question").count()

    for _ in range(3):
        while not mo.results("questions/?mine"):
            answer(managers["united"], asked(mo))
        assert notices(MONDAY) == 1
        answer(mo, asked(mo))
    while not mo.results("questions/?mine"):
        answer(managers["united"], asked(mo))

    assert [notices(MONDAY + HOUR), notices(MONDAY + 2 * HOUR)] == [2, 2]
