"""Asking for forecasts, publishing them, and what becomes of those that were published."""

import csv
import io
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games import log
from league.batches.error_bars import Chance
from league.batches.worker import run_batches
from league.commands.advancing import advance
from league.commands.archives import rebuild
from league.commands.batches import run_batch
from league.commands.deleting import delete_league
from league.commands.jobs import start_advance
from league.commands.options import set_options
from league.forecasts import planning
from league.forecasts.batch import MakeForecast
from league.forecasts.models import PublishedForecast
from league.forecasts.weekly import order_odds
from league.pages.site.charts import odds_chart
from league.projections.models import LeagueRow
from league.tasks.models import Job, State
from tests.league.world import Api, found

pytestmark = pytest.mark.django_db

PAIR = [("Rovers", "United")]


@pytest.fixture
def harbour(monkeypatch):
    monkeypatch.setitem(planning.USUAL_RUNS, "quick", 2)
    return found(divisions=PAIR, meetings=3)


def update_odds():
    ordered = order_odds(timezone.now())
    run_batches()
    return ordered


def weeks(query=""):
    return [each["week"] for each in Api("harbour").results(f"forecasts/{query}")]


def deduct(harbour, points):
    ruling = {"kind": "deduct_points", "club": "Rovers", "points": points, "reason": "Late."}
    assert Api.with_role(harbour, "commissioner").send("POST", "rulings/", ruling).status_code < 300


def test_the_command_keeps_the_contract_and_writes_nothing(harbour, commish):
    before = log.tip("harbour")

    made = commish.json("forecast", "harbour", "--runs", 3, "--seed", "a", "--workers", 1)

    assert (made["runs"], made["seed"], made["method"]) == (3, "a", "quick")
    assert {(each["club"], each["division"]) for each in made["clubs"]} == {
        ("Rovers", 1),
        ("United", 1),
    }
    assert [sum(each["positions"]) for each in made["clubs"]] == pytest.approx([1, 1])
    assert (log.tip("harbour"), weeks()) == (before, [])


def test_the_command_tells_a_person_what_the_figures_mean(harbour, commish):
    deduct(harbour, 10)

    said = commish("forecast", "harbour", "--runs", 2, "--full", "--workers", 1).out

    # Wilson's interval for 2 of 2 starts at 2 / (2 + 1.96²) = 34%.
    assert "United >99% (34\N{EN DASH}100)" in " ".join(said.split())
    assert "The title goes to the club at the top of the league's table." in said


@pytest.mark.parametrize(
    "wrong", [("--runs", 0), ("--runs", 100_001), ("--publish", "--hidden-ratings")], ids=str
)
def test_the_command_refuses_what_it_cannot_do(harbour, commish, wrong):
    assert commish("forecast", "harbour", *wrong).status == 2


def test_a_managers_job_gives_what_the_command_does_and_leaves_the_site_alone(harbour, commish):
    manager = Api.with_role(harbour, "manager", "rovers")

    started = manager.send("POST", "forecasts/", {"runs": 3, "seed": "a"})
    run_batches()

    job = manager.get(f"jobs/{started.json()['id']}/")
    assert (started.status_code, job["status"], weeks()) == (202, "done", [])
    assert job["result"] == commish.json(
        "forecast", "harbour", "--runs=3", "--seed=a", "--workers=1"
    )


def test_a_job_is_capped_in_games_and_a_member_in_jobs_a_day(monkeypatch):
    manager = Api.with_role(found(), "manager", "rovers")

    def ask(**body):
        answer = manager.send("POST", "forecasts/", body)
        Job.objects.update(state=State.CANCELLED)
        return answer

    too_many = ask(runs=50_000, full=True)

    assert too_many.status_code == 400
    assert "about 600,000 games" in too_many.json()["detail"]
    assert [ask(runs=runs).status_code for runs in range(1, 7)] == [202] * 5 + [429]


def test_the_server_makes_odds_once_for_each_week(harbour):
    assert order_odds(timezone.now()) == ["harbour"]
    assert update_odds() == update_odds() == []
    advance(harbour, weeks=1)

    assert update_odds() == ["harbour"]
    assert weeks() == [1, 2]
    latest = Api("harbour").get("forecasts/latest/")
    assert (latest["week"], latest["hidden_ratings"]) == (2, False)


def test_a_ruling_renews_this_weeks_odds_and_leaves_earlier_ones_as_they_were(harbour):
    update_odds()
    first = Api("harbour").get("forecasts/latest/")
    advance(harbour, weeks=1)
    update_odds()
    deduct(harbour, 10)

    assert update_odds() == ["harbour"]
    earlier, latest = Api("harbour").results("forecasts/")
    assert earlier == first
    assert (latest["clubs"][1]["club"], latest["clubs"][1]["positions"]) == ("Rovers", [0, 1])


def test_a_slow_forecast_does_not_replace_one_that_began_later(harbour):
    batch = MakeForecast(publish=True)
    slow = run_batch(harbour, MakeForecast(seed="slow"), workers=1)
    deduct(harbour, 1)
    run_batch(harbour, batch, workers=1)

    batch.keep(harbour, slow)

    assert Api("harbour").get("forecasts/latest/")["seed"] != "slow"


def test_no_odds_are_ordered_while_a_league_is_being_played(harbour):
    start_advance(harbour, weeks=2)

    assert order_odds(timezone.now()) == []


def test_a_forecast_that_failed_is_tried_again_only_after_a_day(harbour):
    now = timezone.now()
    order_odds(now)
    Job.objects.update(state=State.FAILED, finished_at=now)

    assert order_odds(now + timedelta(hours=23)) == []
    assert order_odds(now + timedelta(hours=25)) == ["harbour"]


def test_a_commissioner_switches_the_odds_off_and_on_again(harbour, commish):
    update_odds()
    set_options(harbour, {"odds": False})
    advance(harbour, weeks=1)

    assert (update_odds(), weeks()) == ([], [])
    assert b"/odds/" not in Client().get("/leagues/harbour/tables/").content
    assert b"shows no odds" in Client().get("/leagues/harbour/odds/").content
    assert commish.json("forecast", "harbour", "--publish", status=2)["code"] == "odds_off"
    set_options(harbour, {"odds": True}, at_once=True, reason="By popular demand.")
    assert (update_odds(), weeks()) == (["harbour"], [1, 2])


def test_a_league_that_is_older_than_the_option_has_odds(harbour):
    row = LeagueRow.objects.get()
    del row.options["odds"]
    row.save()

    assert order_odds(timezone.now()) == ["harbour"]


def test_published_odds_outlast_a_rebuild_but_not_their_league(harbour):
    update_odds()

    rebuild(harbour, check=False)
    assert weeks() == [1]

    delete_league(harbour, "harbour")
    assert not PublishedForecast.objects.exists()


def test_the_site_shows_the_odds_how_they_moved_and_a_download(harbour):
    for _ in range(2):
        update_odds()
        advance(harbour, weeks=1)
    client = Client()

    page, first = (client.get(f"/leagues/harbour/odds/{query}") for query in ("", "?week=1"))

    assert b'href="/leagues/harbour/odds/"' in client.get("/leagues/harbour/tables/").content
    assert (page.content.count(b"<polyline"), first.content.count(b"<polyline")) == (2, 0)
    assert b"before week 2" in page.content
    assert client.get("/leagues/harbour/odds/?week=9").status_code == 404
    sheet = client.get("/leagues/harbour/downloads/odds.csv").getvalue().decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(sheet)))
    assert [each["Of"] for each in rows] == ["Title", "Place 1", "Place 2"] * 4


def test_the_chart_puts_a_chance_at_its_height_and_no_name_over_another():
    none, all_ = Chance(0, 0, 0.1), Chance(1, 0.9, 1)

    chart = odds_chart({1: {"a": Chance(0.5, 0.4, 0.6)}, 2: {"b": none, "c": none, "a": all_}})

    # The axis runs from 232 at the foot up to 12, and a name needs 15.
    assert [each.points for each in chart.trails] == ["40,122 270,12", "270,232", "270,232"]
    assert [each.label for each in chart.trails] == [12, 217, 232]


def test_the_chart_goes_no_higher_than_its_error_bars_need():
    chart = odds_chart({1: {"a": Chance(0.2, 0.1, 0.3)}, 2: {"a": Chance(0.3, 0.2, 0.4)}})

    assert [tick.value for tick in chart.down] == [0, 10, 20, 30, 40]
    assert chart.trails[0].end == chart.down[3].at
