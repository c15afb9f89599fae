"""Comparing two sets of house rules."""

import csv
from io import StringIO
from random import Random

import pytest
from msgspec.structs import replace

from league.access.viewer import Viewer
from league.batches.error_bars import of_values
from league.batches.student import critical_value
from league.batches.worker import run_batches
from league.commands.batches import run_batch
from league.commands.options import set_options
from league.queries.charts import charts
from league.whatif.comparing.batch import CompareRules
from league.whatif.comparing.findings import findings, summary
from league.whatif.comparing.measures import Measure, spread
from league.whatif.comparing.plan import Rules
from league.whatif.house_rules import rule_changes
from rules.competition.standings import Row
from rules.core.charts import csv_lines
from rules.core.errors import Refused
from tests.league.access.cast import done
from tests.league.pages.ground import Ground
from tests.league.stored import stored
from tests.league.world import Api, found
from tests.rules.season.paper_league import PaperLeague

DERBY = [("Rovers", "United")]


def compared(viewer, runs=5, seasons=1, **rules):
    batch = CompareRules(rules=Rules(**rules), runs=runs, seasons=seasons, seed="tests")
    return run_batch(viewer, batch, workers=1)


def by_key(result):
    return {each.key: each for each in result.findings}


@pytest.mark.parametrize(
    ("confidence", "freedom", "in_tables"),
    [(0.95, 1, 12.706), (0.95, 2, 4.303), (0.95, 4, 2.776), (0.95, 29, 2.045), (0.99, 9, 3.250)],
)
def test_students_t_is_as_printed_tables_have_it(confidence, freedom, in_tables):
    assert critical_value(confidence, freedom) == pytest.approx(in_tables, abs=0.001)


def test_a_margin_and_a_spread_worked_out_by_hand():
    nothing = {"goals_for": 0, "goals_against": 0, "points": 0, "adjustment": 0, "played": 4}
    rows = [Row(club="a", won=won, drawn=2, lost=2 - won, **nothing) for won in (2, 0)]

    # The deviation of 1 to 5 is the root of 2.5, so that of their mean is the root of a half.
    assert of_values([1, 2, 3, 4, 5]).margin == pytest.approx(2.776 * 0.5**0.5, abs=0.001)
    assert spread(rows) == 25


def test_noise_is_seldom_called_clear_and_margins_hold_nineteen_times_in_twenty():
    random, measures = Random(1), {key: Measure(key) for key in "abcdefgh"}

    def runs():
        return [{key: random.gauss(5, 1) for key in measures} for _ in range(5)]

    trials = [findings(measures, runs(), runs()) for _ in range(150)]

    alarms = sum(any(it.verdict == "clear" for it in each) for each in trials)
    missed = sum(abs(it.before.value - 5) > it.before.margin for each in trials for it in each)
    assert alarms <= 15
    assert 38 <= missed <= 82


def test_each_verdict_and_its_sentence():
    measures = {key: Measure(key.title()) for key in ("clear", "perhaps", "noise", "same", "none")}
    changes = {"clear": 10, "perhaps": 2.5, "noise": 0.5}
    before = [dict.fromkeys(measures, 20) | {"none": 0}] * 5
    after = [before[0] | {key: 20 + by + n for key, by in changes.items()} for n in range(-2, 3)]

    found = findings(measures, before, after)

    assert [it.verdict for it in found] == ["clear", "perhaps", "noise", "same"]
    assert found[0].in_words == ("20.00 ± 0.00", "30.00 ± 1.96", "+10.00 ± 1.96", "More than noise")
    assert summary(found)[0] == "Clear: up from 20.00 to 30.00."
    assert summary(found[2:]) == ["No difference is clearly more than noise."]


def test_a_higher_gate_moves_cash_by_its_amount_and_no_game(db):
    viewer = found(divisions=DERBY, meetings=2, home_gate="100000", levy_above=10**9)
    set_options(viewer, {"home_gate": "110000"})
    before = stored()

    result = compared(viewer, seasons=2, options={"home_gate": "150000"})

    figures = by_key(result)
    # Each club is at home once a season.
    assert (figures["cash"].change.value, figures["cash"].verdict) == (2 * 40_000, "clear")
    assert {figures[key].verdict for key in ("goals", "bookings", "spread")} == {"same"}
    assert [(it.name, it.before, it.after) for it in result.options] == [
        ("home_gate", "110000", "150000")
    ]
    assert stored() == before


def test_closed_books_keep_hidden_ratings_out_of_the_plan(harbour):
    batch = CompareRules(rules=Rules(options={"meetings": 1}), seed="")
    playing = Viewer(league="harbour", by="member 1", commissioner=True, club="rovers")

    true, typical = batch.prepare(harbour), batch.prepare(playing)

    assert (true.true_ratings, typical.true_ratings) == (True, False)
    assert true.league.players[1].hidden != typical.league.players[1].hidden


def test_with_closed_books_both_sets_of_a_run_play_with_the_same_guesses(db):
    found(divisions=DERBY, meetings=1)
    playing = Viewer(league="harbour", by="member 1", commissioner=True, club="rovers")
    plan = CompareRules(rules=Rules(options={"answer_hours": 5})).prepare(playing)

    assert plan.play(0) == plan.play(1) != replace(plan, true_ratings=True).play(0)


def test_a_chart_may_be_as_a_spreadsheet_saved_it():
    league = PaperLeague(sizes=(2,)).league
    name = next(name for name, text in league.charts.items() if name.endswith(".csv"))
    rows = [row for _, row in csv_lines(name, league.charts[name])]
    saved = StringIO()
    csv.writer(saved, delimiter=";").writerows(rows)

    (change,) = rule_changes(league, {}, {name: saved.getvalue()})

    assert [row for _, row in csv_lines(name, change.changes[name])] == rows


@pytest.mark.slow
def test_two_proposals_are_compared_with_each_other(db, commish):
    found(divisions=DERBY, meetings=2, levy_above=10**9)
    sets = ("--against", "home_gate=20000", "--set", "home_gate=30000")

    result = commish.json("compare-rules", "harbour", *sets, "--runs", 5, "--workers", 1)

    assert result["options"] == [{"name": "home_gate", "before": "20000", "after": "30000"}]
    (cash,) = [it for it in result["findings"] if it["key"] == "cash"]
    assert cash["change"] == {"value": 10_000, "margin": 0}


def test_requests_that_are_empty_wrong_or_too_large_are_refused(harbour):
    chart = charts(harbour)[0].name
    bad = {
        "are the same": {"options": {"points_for_win": 3}},
        "will not do": {"options": {"meetings": "many"}},
        chart: {"charts": {chart: "nonsense"}},
        "5 to 500 runs": {"options": {"meetings": 1}, "runs": 4},
        "1 to 10 seasons": {"options": {"meetings": 1}, "seasons": 11},
        # Four clubs play 12 games, and would play 72.
        "about 840 games": {"options": {"meetings": 12}, "runs": 500, "seasons": 10},
    }

    for words, asked in bad.items():
        with pytest.raises(Refused) as refusal:
            compared(harbour, **asked)
        assert words in str(refusal.value)


@pytest.mark.slow
def test_a_job_gives_what_the_command_does_and_finds_a_real_advantage(harbour, commish):
    auditor = Api.with_role(harbour, "auditor")
    body = {"options": {"home_bonus_percent": 25}, "runs": 6, "seed": "a"}

    job = done(auditor, "POST", "rule-comparisons/", body)
    run_batches()

    result = auditor.get(f"jobs/{job['id']}/")["result"]
    asked = ("--set", "home_bonus_percent=25", "--runs", 6, "--seed", "a", "--workers", 2)
    assert result == commish.json("compare-rules", "harbour", *asked)
    (wins,) = [it for it in result["findings"] if it["key"] == "home_margin"]
    assert (wins["verdict"], wins["change"]["value"] > 0) == ("clear", True)


@pytest.mark.slow
def test_hockey_without_shootouts_has_draws(db):
    viewer = Ground("hockey", clubs=3, weeks=0, meetings=2, playoff_teams=0).operator

    figures = by_key(compared(viewer, options={"overtime": "none", "shootout": "no"}))

    assert (figures["draws"].before.value, figures["overtime"].after.value) == (0, 0)
    assert figures["draws"].after.value > 0
    assert figures["penalty_minutes"].before.value > 0
