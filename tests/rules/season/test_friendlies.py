import pytest

from rules.core.errors import Refused
from rules.season.entries import Fined, Paid
from rules.season.facts import TablePublished
from rules.season.friendlies import FriendlyCancelled, FriendlyScheduled
from rules.season.inputs import RoleGranted
from rules.season.rulings import acts
from rules.season.week import open_games
from tests.rules.season.paper_league import PaperLeague

SPORTS = {"football": {}, "hockey": {"rounds_per_week": 1}}


def schedule(paper, home="club-1", away="club-2", week=1):
    paper.enter(FriendlyScheduled(by="test", home=home, away=away, week=week))
    open_games(paper.clerk)
    return list(paper.league.season.fixtures.values())[-1]


@pytest.mark.parametrize("sport", SPORTS)
def test_a_friendly_counts_in_no_table_statistic_or_absence(sport):
    paper = PaperLeague(sport=sport, sizes=(2,), **SPORTS[sport])
    banned, hurt = paper.league.squad("club-1")[:2]
    ruling = {"by": "test", "reason": "Test.", "club": "club-1", "games": 3}
    paper.enter(acts.SuspensionRuled(player=banned.id, **ruling))
    paper.enter(acts.InjuryRuled(player=hurt.id, **ruling))
    friendly = schedule(paper)

    paper.play_week()

    season, outcome = paper.league.season, paper.games[friendly.game][-2].outcome
    assert friendly.was_rolled
    assert not paper.games[friendly.game][0].context.get("winner_needed")
    assert {banned.id, hurt.id}.isdisjoint(line.player for line in outcome.lines)
    assert (banned.games_out("suspension"), hurt.games_out("injury")) == (2, 2)
    assert list(season.tallies) == ["league"]
    assert [row.played for row in paper.noted(TablePublished)[-1].rows] == [1, 1]
    paper.enter(acts.GameVoided(by="test", reason="Test.", game=friendly.game))
    assert banned.games_out("suspension") == 2


def test_a_football_friendly_tires_and_has_no_gate_chart_or_fine_for_missed_orders():
    paper = PaperLeague(sizes=(3,), z_chart=True, nmr_fine=1000, match_stamina=4, rest_stamina=0)
    busy = {club for each in paper.league.season.this_week() for club in each.clubs}
    (idle,) = paper.league.clubs.keys() - busy
    paper.enter(RoleGranted(by="test", member=1, role="manager", club=idle))
    fresh = {each.id: each.counters["stamina"] for each in paper.league.squad(idle)}
    friendly = schedule(paper, idle, min(busy))

    paper.play_week()

    lines = paper.games[friendly.game][-2].outcome.lines
    played = [paper.league.players[each.player] for each in lines if each.club == idle]
    assert min(fresh[each.id] - each.counters["stamina"] for each in played) == 4
    assert not friendly.chart_rolled
    assert not [each for each in paper.noted((Paid, Fined)) if each.cause == f"{friendly.game}#1"]


def test_a_friendly_needs_two_free_clubs_and_a_week_and_can_be_cancelled_in_time():
    paper = PaperLeague()
    friendly = schedule(paper, week=2)

    def refused(act, *arguments, **terms):
        with pytest.raises(Refused) as refusal:
            act(*arguments, **terms)
        return refusal.value.code

    def cancel(game):
        paper.enter(FriendlyCancelled(by="test", game=game, reason="Rain."))

    assert refused(schedule, paper, "club-3", "club-1", week=2) == "friendly_taken"
    assert refused(schedule, paper, "club-3", "club-3") == "bad_friendly"
    assert refused(schedule, paper, week=99) == "bad_week"
    assert refused(cancel, "paper.1.1") == "not_a_friendly"
    cancel(friendly.game)
    assert refused(cancel, friendly.game) == "too_late"
    assert schedule(paper, week=2).stage == "scheduled"
