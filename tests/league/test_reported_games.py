import json
from datetime import timedelta

import pytest
import time_machine

from league.commands.advancing import advance
from league.tasks.runner import run_queued
from tests.league.access.cast import done, joined, person, refusal
from tests.league.notices.post import FRIDAY, MONDAY, on_fridays, send_draft
from tests.league.world import Api, found


class Derby:
    """A league of two, whose first game Mo has at home against Rita."""

    def __init__(self, **options):
        self.operator = found(divisions=[("Rovers", "United")], **options)
        self.public = Api("harbour")
        (game,) = self.public.results("games/?status=open")
        self.game, self.home = game["id"], game["home"]
        self.mo = joined(self.operator, person("Mo"), "manager", self.home)
        self.rita = joined(self.operator, person("Rita"), "manager", game["away"])
        self.player = self.public.results(f"clubs/{self.home}/players/")[5]

    def send(self, api, **form):
        sent = done(api, "POST", f"games/{self.game}/reports/", {"score": [2, 1]} | form)
        return f"reports/{sent['id']}/"


@pytest.fixture
def derby(db):
    return Derby(send_off_points=10)


def test_a_confirmed_report_counts_and_the_league_still_checks_out(derby, commish, tmp_path):
    name = derby.player["name"]
    send_draft(derby.mo, derby.home)
    home = {"goals": [{"player": name}], "offences": [{"player": name, "kind": "send_off"}]}
    report = derby.send(derby.mo, home=home)
    assert derby.public.get(f"games/{derby.game}/")["score"] is None

    assert done(derby.rita, "POST", f"{report}confirm/")["answered_by"] == "member 2"

    game = derby.public.get(f"games/{derby.game}/")
    assert (game["score"], game["reported"]) == ([2, 1], True)
    assert commish.json("standings", "harbour")[0]["rows"][0]["points"] == 3
    assert [(row["name"], row["goals"]) for row in commish.json("stats", "harbour")] == [(name, 1)]
    (ban,) = derby.public.results("suspensions/")
    assert ban["cause"] == f"{derby.game}#3"
    assert derby.public.results(f"games/{derby.game}/events/")[2]["kind"] == "send_off"
    assert f"send off, {name}" in commish("audit", derby.game).out
    advance(derby.operator, weeks=1)
    assert commish.json("rebuild", "harbour", "--check")["ok"]
    archive = tmp_path / "harbour.jsonl"
    commish("export", "harbour", archive)
    assert commish.json("verify", archive)["ok"]


def test_faults_come_by_field_and_a_dry_run_stores_nothing(derby):
    path = f"games/{derby.game}/reports/"
    goals = [{"player": derby.player["id"]}]

    refused = derby.mo.send("POST", path, {"score": [1, 1], "away": {"goals": goals}})
    rehearsed = done(derby.mo, "POST", f"{path}?dry_run", {"score": [1, 1]})

    assert (refused.status_code, "away.goals[0]" in refused.content.decode()) == (400, True)
    assert (rehearsed["status"], derby.public.results("reports/")) == ("pending", [])


def test_a_commissioner_confirms_his_own_clubs_report_only_in_the_open(derby):
    report = derby.send(derby.mo)
    assert refusal(derby.mo, "POST", f"{report}confirm/", {"own": True}) == (403, "forbidden")
    joined(derby.operator, derby.mo, "commissioner")

    assert refusal(derby.mo, "POST", f"{report}confirm/") == (409, "own_report")
    done(derby.mo, "POST", f"{report}confirm/", {"own": True})

    events = derby.public.results("events/?limit=1000")
    assert [each["own"] for each in events if each["type"] == "report_answered"] == [True]


def test_a_report_is_declined_withdrawn_or_replaced(derby):
    done(derby.rita, "POST", f"{derby.send(derby.mo)}decline/", {"reason": "It was 1-2."})
    done(derby.mo, "POST", f"{derby.send(derby.mo)}withdraw/")
    replaced = derby.send(derby.mo)
    derby.send(derby.rita, score=[1, 2])

    assert refusal(derby.rita, "POST", f"{replaced}confirm/") == (409, "stale_report")
    listed = derby.public.results(f"reports/?game={derby.game}")
    assert [each["status"] for each in listed] == ["declined", "withdrawn", "replaced", "pending"]
    assert listed[0]["reason"] == "It was 1-2."


def test_a_report_cannot_be_confirmed_after_the_deadline(db):
    with time_machine.travel(MONDAY):
        derby = Derby()
        on_fridays(derby.operator)
        report = derby.send(derby.mo)

    with time_machine.travel(FRIDAY + timedelta(minutes=1)):
        assert refusal(derby.rita, "POST", f"{report}confirm/") == (409, "orders_locked")
        advance(derby.operator, weeks=1)

    assert derby.public.get(report)["status"] == "lapsed"


def test_a_week_that_waits_goes_on_once_its_last_report_is_confirmed(db):
    derby = Derby(wait_for_reports="managed")

    assert advance(derby.operator, weeks=1).waiting_for == "reports"
    done(derby.rita, "POST", f"{derby.send(derby.mo)}confirm/")
    run_queued()

    assert derby.public.get("")["week"] == 2
    assert derby.public.results("fines/") == []


def test_the_operator_reports_with_options_or_a_file(derby, commish, tmp_path):
    player, send = derby.player["name"], ("report", "send", "harbour", derby.game)
    file = tmp_path / "report.json"
    file.write_text(json.dumps({"score": [0, 0]}))

    number = commish.json(*send, "--file", file)["id"]
    assert commish.json("report", "confirm", "harbour", number, status=2)["code"] == "own_report"
    assert "SIDE is home or away" in commish(*send, "1-0", "--goal", player).err
    ran = commish(*send, "1-0", "--injury", f"home:{player}:2", "--confirm")

    assert f"Injury: {player} ({derby.home.title()}), out for 2 games" in ran.out
    listed = commish.json("report", "list", "harbour")
    assert [(each["status"], each["own"]) for each in listed] == [
        ("replaced", False),
        ("confirmed", True),
    ]
