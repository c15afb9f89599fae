import json
from datetime import timedelta

import msgspec
import pytest
from django.utils import timezone

from games.models import VaultItem
from league.access.viewer import operator
from league.backups.tables import read_tables
from league.batches.error_bars import Figure
from league.commands.advancing import advance
from league.deadlines.sweep import sweep
from league.projections.snapshots import load_league
from league.tasks.models import Job
from league.trials import batch
from league.trials.batch import TryOrders
from league.trials.plan import FIGURES, Candidate, Played
from league.trials.result import trial_of
from league.trials.sums import Sums
from tests.league.batches.trying import ask, draft, start, tried
from tests.league.test_hockey import load
from tests.league.world import Api

QUALITIES = ("leadership", "determination", "ethic", "discipline")


def send(manager, club, orders, *, standing=False):
    for_game = f"games/{manager.open_game(club)}/orders/{club}/"
    reply = manager.send("PUT", f"clubs/{club}/standing-orders/" if standing else for_game, orders)
    assert reply.status_code == 200, reply.content


def plan_of(viewer, job):
    return msgspec.convert(Job.objects.get(pk=job).task, TryOrders).prepare(viewer)


def sheet_of(plan, club):
    return next(seat.sheet for seat in plan.openings[-1].seats if seat.club == club)


def all_in_attack(orders):
    keeper, *others = orders["starters"]
    return orders | {"starters": [keeper, *(each | {"plays": "CF"} for each in others)]}


def test_a_mean_and_a_share_have_the_margins_of_the_textbook():
    # The variance is 6 / 3, and t is 3.1824 times sqrt(2 / 4). For five at once, t is 5.8409.
    assert (Sums.of([0, 3]) + Sums.of([0, 1])).mean() == Figure(1, 2.2503)
    assert Sums.of([0, 3, 0, 1]).mean(among=5) == Figure(1, 4.1301)
    # What never happened may happen 1.96² times in 100 + 1.96².
    assert Sums.of([0] * 100).share() == Figure(0, 0.037)


def test_a_lead_is_clear_only_if_it_is_beyond_the_margin_of_the_difference(boss, mo):
    points = [[0, 3] * 50, [3, 3] * 50, [3] * 99 + [1]]
    figures = [dict.fromkeys(FIGURES, Sums.of([0] * 100)) | {"points": Sums.of(p)} for p in points]
    gaps = [Sums.of([-3, 0] * 50), Sums.of([-3, 0] * 49 + [-3, 2]), Sums.of([0] * 99 + [2])]
    names = [Candidate(name=name, orders={}) for name in "ABC"]

    trial = trial_of(plan_of(boss, start(mo)), names, Played(figures, gaps))

    # The standard errors are sqrt(2.25 / 99) and 0.02. For three pairs at once, t is 2.4353.
    behind = [each.behind for each in trial.candidates]
    assert behind == [Figure(1.5, 0.3671), None, Figure(0.02, 0.0487)]
    assert [each.is_clearly_worse for each in trial.candidates] == [True, False, False]
    assert trial.verdict == "B did best, but any lead over C may be only noise."


def test_of_sheets_that_won_the_same_points_none_is_called_the_best(boss, mo):
    figures = [dict.fromkeys(FIGURES, Sums.of([0, 1] * 50))] * 2
    names = [Candidate(name=name, orders={}) for name in "AB"]

    trial = trial_of(plan_of(boss, start(mo)), names, Played(figures, [Sums.of([0] * 100)]))

    assert "nothing to choose between them" in trial.verdict


def test_a_side_with_no_defence_is_clearly_worse_and_a_twin_is_level(mo):
    usual = draft(mo)

    trial = tried(mo, usual, all_in_attack(usual), usual | {"nonce": "socks"})

    first, reckless, twin = trial["candidates"]
    assert reckless["is_clearly_worse"]
    assert reckless["goals_against"]["value"] > first["goals_against"]["value"]
    assert (twin["behind"], twin["orders"]) == ({"value": 0, "margin": 0}, first["orders"])
    won, drawn, lost, points = (first[name]["value"] for name in ("won", "drawn", "lost", "points"))
    assert (won + drawn + lost, 3 * won + drawn) == pytest.approx((1, points))
    assert trial["line_up_from"] is None
    assert mo.send("GET", f"games/{trial['game']}/orders/rovers/").status_code == 404


def test_the_opponent_lines_up_as_he_last_did_and_not_as_he_has_since_ordered(boss, mo):
    rita = Api.with_role(boss, "manager", "united")
    first, shown = rita.open_game("united"), all_in_attack(draft(rita, "united")) | {"boost": True}
    send(rita, "united", shown)
    advance(boss)
    send(rita, "united", draft(rita, "united"))

    plan = plan_of(boss, start(mo))

    theirs = sheet_of(plan, "united")
    assert plan.line_up_from == first
    assert [each["plays"] for each in theirs["starters"]] == ["GK"] + ["CF"] * 10
    assert not theirs["boost"]


def test_nothing_hidden_changes_a_football_trial(boss, mo, monkeypatch):
    rita = Api.with_role(boss, "manager", "united")
    advance(boss)
    before = tried(mo)
    job = Job.objects.get(kind="trial").pk
    plan = plan_of(boss, job)

    send(mo, "rovers", all_in_attack(draft(mo)))
    send(rita, "united", all_in_attack(draft(rita, "united")))
    send(rita, "united", draft(rita, "united") | {"tactic": "LB"}, standing=True)
    assert VaultItem.objects.filter(name__startswith="secret ").update(value="ab" * 32)
    loaded = load_league("harbour")
    league = loaded.league
    league.clubs["united"].last_orders = json.dumps(all_in_attack(draft(rita, "united")))
    league.fixture(before["game"]).commitment = "cd" * 32
    for player in league.players.values():
        player.hidden |= dict.fromkeys(QUALITIES, 5 if player.club == "rovers" else 1)
    monkeypatch.setattr(batch, "load_league", lambda _: loaded)

    assert plan_of(boss, job) == plan
    assert tried(mo) == tried(Api.with_role(boss, "commissioner")) == before
    assert tried(mo, seed="other")["candidates"] != before["candidates"]


@pytest.mark.slow
def test_a_hockey_opponent_shows_his_lines_and_goalie_but_not_his_tactics(commish):
    load(commish, "--seed", "tests", "--set", "rounds_per_week=1")
    pond = operator("pond")
    game = next(each for each in commish.json("games", "pond") if each["week"] == 2)
    ours, theirs = game["home"], game["away"]
    mo, rita = (Api.with_role(pond, "manager", club) for club in (ours, theirs))
    usual = draft(rita, theirs)
    goalie = max(p["id"] for p in rita.results(f"clubs/{theirs}/players/") if p["position"] == "G")
    lines = usual["lines"][::-1]
    send(rita, theirs, usual | {"lines": lines, "goalie": goalie, "attack": "shoot"})
    advance(pond)
    job = start(mo, {"dump": "never"}, club=ours)
    plan = plan_of(pond, job)

    seen = sheet_of(plan, theirs)["orders"]
    assert (sorted(map(list, seen["lines"])), seen["goalie"]) == (sorted(lines), goalie)
    assert list(seen["lines"][-1]) == lines[-1]
    assert sorted(map(list, seen["pairs"])) == sorted(usual["pairs"])
    assert (seen["attack"], sheet_of(plan, ours)["orders"]["dump"]) == ("balanced", "never")

    send(rita, theirs, {"attack": "patient"})
    send(rita, theirs, {"goon": "always"}, standing=True)
    assert plan_of(pond, job) == plan


def test_a_tried_sheet_is_in_no_backup_and_is_forgotten_once_its_game_is_locked(boss, mo):
    def kept_after(**wait):
        sweep(timezone.now() + timedelta(**wait), every=timedelta(days=7))
        return Job.objects.filter(kind="trial").exists()

    tried(mo)

    rows = {table.name: list(table.rows) for table in read_tables()}
    assert rows["league.job"] == rows["league.chunk"] == rows["league.storedplan"] == []
    assert kept_after(days=1)
    advance(boss)
    assert kept_after(minutes=59)
    assert not kept_after(minutes=61)


def test_every_fault_is_named_by_its_candidate(mo):
    usual = draft(mo)

    problem = ask(mo, usual, usual | {"captain": 999}, "Style: juggling\nGK: Nobody").json()

    fields = {each["field"] for each in problem["errors"]}
    assert {"candidates[1].orders.captain", "candidates[2].orders.line 1"} <= fields
    assert ask(mo, *[usual] * 5).status_code == ask(mo, runs=5001).status_code == 400
    assert not Job.objects.exists()


def test_the_command_compares_one_sheet_with_the_draft(commish, mo, tmp_path):
    sheet = tmp_path / "reckless.json"
    sheet.write_text(json.dumps(all_in_attack(draft(mo))))

    ran = commish("orders", "try", "harbour", "Rovers", sheet, "--runs", 100, "--workers", 1)

    assert "The draft did best, by more than noise." in ran.out
    assert "reckless.json" in ran.out
    assert "auto-manager picked theirs" in ran.out


def test_slapshot_has_no_orders_to_try(commish, tmp_path):
    commish.json("create", "slapshot", "--slug", "den")
    club = commish.json("clubs", "den")[0]["slug"]
    (sheet := tmp_path / "sheet.json").write_text("{}")

    refusal = commish.json("orders", "try", "den", club, sheet, "--game", "den.1.1", status=2)

    assert refusal["code"] == "no_orders_here"
