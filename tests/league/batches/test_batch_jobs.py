from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from threading import Barrier

import msgspec
import pytest
from django.db import connection
from django.utils import timezone
from msgspec.structs import replace

from league.access.viewer import TooOften
from league.batches import allowance, chunks
from league.batches.crew import Crew
from league.batches.models import Chunk, StoredPlan
from league.batches.worker import run_batches
from league.commands.advancing import advance
from league.commands.batches import run_batch
from league.queries.jobs import one_job
from league.tasks.local import work_on_batches
from league.tasks.models import Job
from league.tasks.runner import run_queued
from league.tasks.work import asker_of
from league.trials.batch import TryOrders
from league.trials.plan import TrialPlan
from tests.league.batches.trying import ask, start, tried
from tests.league.world import Api, found

EVENING = datetime(2027, 3, 1, 23, 59, tzinfo=UTC)


def take_steps(count):
    """Prepare a batch, play a chunk or merge a batch, so many times."""
    answers = iter([False] * count)
    run_batches(lambda: next(answers, True))


def progress(person, job):
    found = person.get(f"jobs/{job}/")
    return found["status"], found["done"], found["total"]


def let_leases_end():
    chunks.tend(timezone.now() + timedelta(days=1))


def test_a_job_that_loses_a_worker_keeps_its_chunks_and_gives_a_commands_answer(boss, mo):
    job = start(mo, runs=250)
    take_steps(2)
    lost = chunks.take()
    run_batches()
    assert progress(mo, job) == ("running", 2, 3)

    let_leases_end()
    take_steps(1)
    # The worker was only slow, and what it brings is not counted twice.
    chunks.store(lost, b"late")
    run_batches()

    assert progress(mo, job) == ("done", 3, 3)
    assert [each.attempts for each in Chunk.objects.order_by("number")] == [1, 2, 1]
    request = msgspec.convert(Job.objects.get().task, TryOrders)
    here = msgspec.to_builtins(run_batch(boss, request, workers=1))
    assert mo.get(f"jobs/{job}/")["result"] == here


def test_a_chunk_that_kills_three_workers_fails_its_job_and_is_cleared_away(mo):
    job = start(mo)
    take_steps(1)
    for _ in range(3):
        assert progress(mo, job)[0] == "running"
        assert chunks.take().number == 0
        let_leases_end()

    assert mo.get(f"jobs/{job}/")["problem"]["code"] == "job_lost"
    assert not Chunk.objects.exists()
    assert not StoredPlan.objects.exists()


def test_a_chunk_that_raises_fails_its_job_at_once(mo, monkeypatch):
    monkeypatch.setattr(TrialPlan, "play", lambda *_: 1 / 0)
    job = start(mo, runs=300)

    run_batches()

    assert mo.get(f"jobs/{job}/")["problem"]["code"] == "server_error"
    assert Chunk.objects.filter(attempts=0).count() == 2


def test_a_cancelled_batch_plays_no_more(mo):
    job = start(mo, runs=300)
    take_steps(2)

    assert mo.send("POST", f"jobs/{job}/cancel/").status_code == 200

    run_batches()
    assert progress(mo, job) == ("cancelled", 1, 3)
    assert chunks.workers_wanted() == 0


def test_a_short_batch_overtakes_a_long_one_and_neither_is_in_a_weeks_way(mo):
    long = start(mo, runs=5000)
    take_steps(3)
    short = start(mo)

    assert run_queued() == []
    take_steps(3)

    assert progress(mo, short) == ("done", 1, 1)
    assert progress(mo, long) == ("running", 2, 50)


def test_a_tick_leaves_batches_when_its_time_is_up(db, monkeypatch):
    dismissed = []
    monkeypatch.setattr(Crew, "muster", lambda *_: None)
    monkeypatch.setattr(Crew, "is_working", lambda crew: not dismissed)
    monkeypatch.setattr(Crew, "dismiss", lambda crew: dismissed.append(crew))

    work_on_batches(timedelta(0))

    assert len(dismissed) == 1


def test_a_trial_of_a_game_that_is_played_meanwhile_fails_and_says_why(boss, mo):
    job = start(mo)
    advance(boss)

    run_batches()

    assert mo.get(f"jobs/{job}/")["problem"]["code"] == "orders_locked"


def test_only_whoever_asked_reads_the_result(boss, mo):
    tried(mo)
    job = Job.objects.get()
    commissioner = Api.with_role(boss, "commissioner")

    for other in (Api.with_role(boss, "manager", "united"), Api.with_role(boss, "auditor")):
        assert other.results("jobs/") == []
        assert other.send("GET", f"jobs/{job.pk}/").status_code == 404
        assert other.send("POST", f"jobs/{job.pk}/cancel/").status_code == 404
    for seen in (commissioner.get(f"jobs/{job.pk}/"), *commissioner.results("jobs/")):
        assert (seen["status"], seen["result"], seen["withheld"]) == ("done", None, True)
    assert one_job(replace(asker_of(job), club="united"), job.pk).result is None


def test_a_result_that_was_made_with_the_books_is_not_read_without_them(boss):
    tried(Api.with_role(boss, "commissioner"))
    job = Job.objects.get()

    assert one_job(asker_of(job), job.pk).result
    assert one_job(replace(asker_of(job), books=False), job.pk).result is None


def test_an_open_batch_is_read_by_any_member_and_stopped_by_no_rival(boss, mo, monkeypatch):
    monkeypatch.setattr(TryOrders, "is_private", False)
    job, rita = start(mo), Api.with_role(boss, "manager", "united")

    assert rita.send("POST", f"jobs/{job}/cancel/").status_code == 403

    run_batches()
    assert rita.get(f"jobs/{job}/")["result"]["runs"] == 100


def test_only_a_new_batch_that_is_taken_counts_against_the_day(mo, monkeypatch):
    monkeypatch.setattr(TryOrders, "per_day", 4)
    jobs = [start(mo, seed=seed) for seed in "aabc"]
    assert len(set(jobs)) == 3
    assert ask(mo, seed="d").json()["code"] == "too_many_jobs"
    assert ask(mo, {"starters": 1}).status_code == 400
    for job in jobs[1:]:
        mo.send("POST", f"jobs/{job}/cancel/")

    assert [ask(mo, seed=seed).status_code for seed in "de"] == [202, 429]


def test_the_count_is_one_members_and_begins_again_at_midnight(boss):
    allowance.spend("harbour", "member 1", "trial", 1, EVENING)
    allowance.spend("harbour", "member 2", "trial", 1, EVENING)
    with pytest.raises(TooOften):
        allowance.spend("harbour", "member 1", "trial", 1, EVENING)

    later = EVENING + timedelta(minutes=1)

    assert allowance.left("harbour", "member 1", "trial", 1, later) == 1
    allowance.spend("harbour", "member 1", "trial", 1, later)
    assert allowance.left("harbour", "member 1", "trial", 1, later) == 0


@pytest.mark.slow
@pytest.mark.usefixtures("committing_db")
def test_of_eight_requests_at_once_only_as_many_as_are_allowed_get_through():
    found(divisions=[()])
    together = Barrier(8)

    def spend(_):
        together.wait()
        try:
            allowance.spend("harbour", "member 1", "trial", 3, EVENING)
        except TooOften:
            return False
        finally:
            connection.close()
        return True

    with ThreadPoolExecutor(8) as threads:
        assert sum(threads.map(spend, range(8))) == 3
