from datetime import timedelta
from threading import Event
from uuid import uuid4

import msgspec
import pytest
from django.utils import timezone

from league.commands.advancing import advance
from league.projections.models import ClubRow
from league.tasks import queue
from league.tasks.kinds import Advance
from league.tasks.models import Job
from league.tasks.runner import play_game, run_job, run_queued
from league.tasks.work import LetGo, Work
from tests.journeys.processes import free_port
from tests.league.world import Api, found


@pytest.fixture
def boss(harbour, settings):
    settings.REDIS_URL = ""
    return Api.with_role(harbour, "commissioner")


@pytest.fixture
def redis_down(boss, settings):
    settings.REDIS_URL = f"redis://127.0.0.1:{free_port()}/0"


def start(boss, path="advance/", **body):
    reply = boss.send("POST", path, body)
    assert reply.status_code == 202, reply.content
    assert reply["Location"] == f"/api/v1/leagues/{boss.slug}/jobs/{reply.json()['id']}/"
    return reply.json()["id"]


def lose(job):
    """Leave a job as a worker that died would."""
    Job.objects.filter(pk=job).update(
        state="running", holder=uuid4(), lease_until=timezone.now(), finished_at=None
    )


def place(client):
    league = client.get("")
    return league["season"], league["week"]


def frozen_games(boss):
    return [game["id"] for game in boss.results("games/") if game["week"] == 1]


def test_an_advance_is_answered_at_once_and_played_later(boss):
    job = start(boss, weeks=2)
    assert (boss.get(f"jobs/{job}/")["status"], place(boss)) == ("queued", (1, 1))

    run_queued()

    done = boss.get(f"jobs/{job}/")
    assert (done["status"], done["done"], done["total"]) == ("done", 2, 2)
    assert done["result"] == {"season": 1, "week": 3, "games": 4, "waiting_for": None}


def test_weeks_are_counted_across_the_end_of_a_season(boss):
    start(boss, weeks=2 * boss.get("")["weeks"] + 1)

    run_queued()

    assert place(boss) == (3, 2)


@pytest.mark.parametrize("body", [{}, {"weeks": 2}, {"weeks": 9}, {"seasons": 1}])
def test_a_job_that_is_run_again_plays_nothing_more(boss, body):
    job = start(boss, **body)
    run_job(job)
    reached = boss.get("")["head"]

    run_job(job)
    lose(job)
    queue.tend(timezone.now())
    run_job(job)

    assert (boss.get("")["head"], boss.get(f"jobs/{job}/")["status"]) == (reached, "done")


def test_weeks_that_someone_else_played_count_towards_a_job(boss, harbour):
    start(boss, weeks=3)
    advance(harbour, weeks=2)

    run_queued()

    assert place(boss) == (1, 4)


def test_advances_that_name_the_same_turn_play_it_once(boss, harbour):
    first, double_click = start(boss, turn=1), start(boss, turn=1)
    start(Api.with_role(harbour, "commissioner"), turn=1)
    run_queued()
    late = start(boss, turn=1, weeks=2)
    run_queued()

    assert (double_click, place(boss)) == (first, (1, 2))
    assert boss.get(f"jobs/{late}/")["result"]["games"] == 0
    assert boss.send("POST", "advance/", {"turn": 3}).json()["code"] == "turn_not_open"


def test_a_job_is_left_alone_while_its_lease_lasts(boss):
    job = start(boss)
    lose(job)

    queue.tend(timezone.now() - timedelta(seconds=1))
    run_job(job)

    assert (boss.get(f"jobs/{job}/")["attempts"], place(boss)) == (1, (1, 1))


def test_a_job_that_keeps_killing_its_worker_is_given_up(boss):
    job = start(boss)

    for _ in range(5):
        lose(job)
        queue.tend(timezone.now())

    failed = boss.get(f"jobs/{job}/")
    assert (failed["status"], failed["attempts"]) == ("failed", 5)
    assert failed["problem"]["code"] == "job_lost"


def test_a_cancelled_job_is_never_started(boss, commish):
    job = start(boss)

    assert commish.json("jobs", "harbour", "--cancel", job)[0]["status"] == "cancelled"
    run_job(job)

    assert place(boss) == (1, 1)
    assert "cancelled" in commish("jobs", "harbour").out


def test_a_job_cancelled_in_mid_turn_finishes_that_turn_and_plays_no_other(boss):
    job = start(boss, weeks=3)
    lose(job)
    row = Job.objects.get()

    class CancelledMeanwhile(Work):
        def play_round(self, *arguments):
            assert boss.send("POST", f"jobs/{job}/cancel/").status_code == 200
            super().play_round(*arguments)

    with pytest.raises(LetGo):
        msgspec.convert(row.task, Advance).run(CancelledMeanwhile(row))

    assert (place(boss), boss.get(f"jobs/{job}/")["status"]) == ((1, 2), "cancelled")


def test_a_server_that_is_stopping_starts_no_job(boss):
    start(boss)
    stopping = Event()
    stopping.set()

    assert run_queued(stopping=stopping) == []


def test_a_job_that_is_over_cannot_be_cancelled_and_is_forgotten_after_a_month(boss):
    job = start(boss)
    run_queued()

    assert boss.send("POST", f"jobs/{job}/cancel/").json()["code"] == "job_over"
    queue.tend(timezone.now() + timedelta(days=31))
    assert boss.results("jobs/") == []


def test_a_refusal_becomes_the_jobs_problem(boss):
    empty = Api.with_role(found("empty", divisions=()), "commissioner")
    job = start(empty)

    run_queued()

    assert empty.get(f"jobs/{job}/")["problem"]["code"] == "too_few_clubs"


def test_a_rebuild_job_finds_and_mends_a_wrong_row(boss):
    ClubRow.objects.filter(slug="rovers").update(balance=1)
    jobs = [start(boss, "rebuild/", check=True), start(boss, "rebuild/")]

    run_queued()

    assert [boss.get(f"jobs/{job}/")["result"]["ok"] for job in jobs] == [False, True]
    assert not ClubRow.objects.filter(balance=1).exists()


def test_a_league_cannot_fill_the_queue(boss):
    for weeks in range(1, 11):
        start(boss, weeks=weeks)

    assert boss.send("POST", "advance/").json()["code"] == "too_many_jobs"
    assert len(boss.results("jobs/?status=queued")) == 10


def test_jobs_are_for_their_own_leagues_commissioners(boss, harbour):
    job = start(boss)
    rovers = Api.with_role(harbour, "manager", "rovers")
    stranger = Api.with_role(found("inland"), "commissioner")

    for method, path in [("GET", f"jobs/{job}/"), ("POST", f"jobs/{job}/cancel/")]:
        assert rovers.send(method, path).status_code == 404
        assert stranger.send(method, path).status_code == 404
    for path in ("advance/", "rebuild/"):
        assert rovers.send("POST", path).status_code == 403
    assert boss.send("GET", f"jobs/{10**30}/").status_code == 404


@pytest.mark.usefixtures("redis_down")
def test_with_redis_down_a_job_is_still_accepted(boss, django_capture_on_commit_callbacks, caplog):
    with django_capture_on_commit_callbacks(execute=True):
        job = start(boss)

    assert boss.get(f"jobs/{job}/")["status"] == "queued"
    assert "waits for a sweep" in caplog.text


@pytest.mark.usefixtures("redis_down")
def test_the_last_game_of_a_round_moves_the_league_on_in_whatever_order_they_come(boss):
    job = start(boss)
    run_job(job)
    first, second = frozen_games(boss)

    play_game(job, second)
    play_game(job, second)
    assert place(boss) == (1, 1)
    play_game(job, first)
    play_game(job, first)

    assert (place(boss), boss.get(f"jobs/{job}/")["result"]["games"]) == ((1, 2), 2)


@pytest.mark.usefixtures("redis_down")
def test_games_whose_messages_were_lost_are_handed_out_again(boss):
    job = start(boss)
    run_job(job)

    queue.tend(timezone.now() + timedelta(minutes=2))
    run_job(job)
    for game in frozen_games(boss):
        play_game(job, game)

    assert (place(boss), boss.get(f"jobs/{job}/")["attempts"]) == ((1, 2), 2)
