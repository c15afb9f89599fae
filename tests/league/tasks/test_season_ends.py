"""Closing a season: its steps, its approval and its preview."""

from functools import partial
from uuid import uuid4

import msgspec
import pytest
from django.utils import timezone

from games import log
from league.access.viewer import Viewer
from league.commands.advancing import advance, approve_season_end, make_for
from league.commands.archives import rebuild
from league.commands.deleting import delete_league
from league.commands.desk import rehearsal
from league.commands.timetable import set_timetable
from league.deadlines.sweep import sweep
from league.projections.refill import fingerprints
from league.projections.snapshots import load_league
from league.queries.season_end import season_end
from league.tasks.kinds import CloseSeason
from league.tasks.models import Job
from league.tasks.runner import run_queued
from league.tasks.work import Work
from tests.league.deadlines.clocks import EVERY, WEEK
from tests.league.stored import stored
from tests.league.world import Api, found

DIVISIONS = (("Rovers", "United"), ("Athletic", "Wanderers"))
STEPS = ["levy", "prizes", "promotion", "careers", "reset", "next_season"]


class PowerCut(Exception):
    pass


@pytest.fixture
def vale(db, settings):
    settings.REDIS_URL = ""
    return found("vale", divisions=DIVISIONS, meetings=1, approve_season_end=True, levy_above=0)


def cut_before(viewer, name):
    def before_step(step):
        if step.name == name:
            raise PowerCut

    with pytest.raises(PowerCut):
        make_for(viewer.league, approve_season_end(viewer), before_step=before_step)


def sweep_and_work(now=None):
    sweep(now or timezone.now(), EVERY)
    return run_queued()


def test_a_league_waits_for_approval_with_no_deadline_and_no_job(vale):
    set_timetable(vale, schedule="Fridays 20:00")
    boss = Api.with_role(vale, "commissioner")
    assert boss.send("POST", "season-end/approve/").json()["code"] == "not_waiting"
    boss.send("POST", "advance/", {"seasons": 2})

    [job] = run_queued()

    assert boss.get(f"jobs/{job}/")["result"]["waiting_for"] == "approval"
    before, timetable = log.tip("vale"), boss.get("timetable/")
    assert (timetable["awaits_approval"], timetable["deadline"]) == (True, None)
    assert (sweep_and_work(timezone.now() + 3 * WEEK), log.tip("vale")) == ([], before)

    assert Api.with_role(vale, "auditor").send("POST", "season-end/approve/").status_code == 403
    job = boss.send("POST", "season-end/approve/").json()["id"]
    run_queued()

    done = boss.get(f"jobs/{job}/")
    assert (done["kind"], done["done"], done["result"]["season"]) == ("close_season", 6, 2)
    assert boss.get("timetable/")["deadline"]


def test_a_job_shows_its_step_and_does_nothing_when_run_again(vale):
    advance(vale, seasons=1)
    boss = Api.with_role(vale, "commissioner")
    job = boss.send("POST", "season-end/approve/").json()["id"]
    shown = []

    class Watched(Work):
        def reach(self, step, **progress):
            super().reach(step, **progress)
            now = boss.get(f"jobs/{job}/")
            shown.append((now["done"], now["step"]))

    Job.objects.update(state="running", holder=uuid4())
    task = msgspec.convert(Job.objects.get().task, CloseSeason)
    task.run(Watched(Job.objects.get()))
    closed = log.tip("vale")
    task.run(Watched(Job.objects.get()))

    assert (shown, log.tip("vale")) == (list(enumerate(STEPS)), closed)


def test_a_closing_that_is_cut_at_any_step_is_finished_by_the_sweep_as_if_undisturbed(vale):
    advance(vale, seasons=1)

    def outcome(close):
        with rehearsal(dry_run=True):
            close()
            return log.tip("vale"), fingerprints("vale")

    def cut_and_sweep(step):
        cut_before(vale, step)
        assert list(load_league("vale").league.season.closing) == STEPS[STEPS.index(step) : -1]
        sweep_and_work()

    undisturbed = outcome(lambda: make_for("vale", approve_season_end(vale)))

    for step in STEPS:
        assert outcome(partial(cut_and_sweep, step)) == undisturbed


def test_a_half_closed_league_is_rebuilt_exported_and_restored(vale, commish, tmp_path):
    advance(vale, seasons=1)
    cut_before(vale, "careers")
    assert rebuild(vale, check=True).ok
    commish.json("export", "vale", tmp_path / "vale.jsonl")
    delete_league(vale, "vale")

    commish.json("restore", tmp_path / "vale.jsonl")
    sweep_and_work()

    assert Api("vale").get("")["season"] == 2
    assert rebuild(vale, check=True).ok


def test_the_preview_writes_nothing_and_tells_what_then_happens(vale):
    advance(vale, seasons=1)
    boss = Api.with_role(vale, "commissioner")
    boss.get("")
    cash = {club["slug"]: club["balance"] for club in boss.results("clubs/")}
    before = stored()

    preview = boss.get("season-end/")

    assert stored() == before
    make_for("vale", approve_season_end(vale))
    for payment in preview["payments"]:
        cash[payment["club"]] += payment["amount"]
    clubs = {club["slug"]: club for club in boss.results("clubs/")}
    assert {slug: club["balance"] for slug, club in clubs.items()} == cash
    assert {payment["account"] for payment in preview["payments"]} >= {"levy", "prizes"}
    assert [clubs[move["club"]]["division"] for move in preview["moves"]] == [1, 2]
    assert preview["stage"] == "awaiting_approval"
    assert any('"careers"' in matter for matter in preview["still_open"])


def test_a_commissioner_with_a_club_previews_no_awards_early_and_no_rivals_money(vale):
    advance(vale, weeks=1)
    rival = Viewer(league="vale", by="member 1", member=1, commissioner=True, club="rovers")

    early = season_end(rival)
    assert any(honour.kind == "award" for honour in season_end(vale).honours)
    assert ({honour.kind for honour in early.honours}, early.payments) == ({"title"}, [])

    advance(vale, seasons=1)
    assert {payment.club for payment in season_end(rival).payments} == {"rovers"}
    assert Api.with_role(vale, "manager", "united").send("GET", "season-end/").status_code == 403
