"""Whatever a league has been through, a fork that changes nothing is that league again."""

import re
from contextlib import suppress

import pytest

from games import log
from league.projections.snapshots import load_league_at
from league.whatif.forks import games
from league.whatif.forks.comparison import compare
from league.whatif.forks.fork import Fork
from league.whatif.forks.planning import plan_fork
from league.whatif.supposing import NewRuling, Supposition
from rules.core.codec import encode
from rules.core.errors import Refused
from rules.core.visibility import Sight
from rules.season.decisions import LEAGUE_CODEC
from rules.season.inputs import Act
from tests.league.stored import stored
from tests.league.whatif.lively import Lively
from tests.rules.season.rulings.bench import any_ruling

slow = pytest.mark.slow
LEAGUES = [
    ("football", 1, 3),
    pytest.param("football", 2, 14, marks=slow),
    pytest.param("hockey", 1, 5, marks=slow),
    pytest.param("slapshot", 1, 3, marks=slow),
]
OTHER_RULES = {
    "football": [{"meetings": 2}, {"home_bonus_percent": 20}, {"midweek_deadline": True}],
    "hockey": [{"meetings": 2}, {"overtime": "none"}, {"wait_for_reports": "always"}],
    "slapshot": [{"approve_season_end": True}],
}
HASHES = re.compile(rb"[0-9a-f]{64}")


def run(viewer, **supposed):
    fork = Fork(plan_fork(viewer, Supposition(seasons=5, **supposed)))
    fork.run()
    return fork


def differences(fork):
    both = compare(fork)
    lists = ("games", "tables", "brackets", "honours", "suspensions", "injuries", "money", "lapsed")
    return {name: it for name in (*lists, "parting", "stopped") if (it := getattr(both, name))}


@pytest.mark.parametrize(("sport", "seed", "weeks"), LEAGUES)
def test_a_fork_that_changes_nothing_is_the_real_history(db, monkeypatch, sport, seed, weeks):
    league = Lively(sport, seed)
    league.run(weeks)
    last, before = log.tip("wild").events, stored()

    for event in (1, *league.random.sample(range(2, last), 2)):
        fork = run(league.viewer, event=event)
        after, until = fork.plan.after, fork.plan.until
        lines = (encode(seq, it) for seq, it in enumerate(fork.clerk.table.events, after + 1))
        real = log.read("wild", after=after, until=until) if after < until else ()
        # Its secrets are its own, and so are their commitments.
        assert [HASHES.sub(b"", it) for it in lines] == [HASHES.sub(b"", it) for it in real]
        assert (differences(fork), fork.games.played) == ({}, set())

    monkeypatch.setattr(games, "_same", lambda one, other: False)
    fork = run(league.viewer, season=1)
    assert (differences(fork), bool(fork.games.played)) == ({}, True)
    assert stored() == before


@slow
@pytest.mark.parametrize(("sport", "seed", "weeks"), LEAGUES[1:])
def test_any_change_is_followed_to_the_end(db, sport, seed, weeks):
    league = Lively(sport, seed + 100)
    league.run(weeks)
    events = list(enumerate(map(LEAGUE_CODEC.decode, log.read("wild")), start=1))
    acts = [seq for seq, event in events if isinstance(event, Act)][1:]
    forks = [run(league.viewer, season=1, options=options) for options in OTHER_RULES[sport]]
    forks.append(run(league.viewer, leave_out=tuple(league.random.sample(acts, 6))))
    for seq in league.random.sample(acts, 3):
        kind, terms = any_ruling(league.random, load_league_at("wild", seq - 1))
        terms = {k: str(v) if k == "player" else v for k, v in terms.items() if k != "hidden"}
        ruling = NewRuling(kind=kind, terms=terms)
        with suppress(Refused):
            forks.append(run(league.viewer, event=seq - 1, rulings=(ruling,)))

    assert sum(bool(differences(fork)) for fork in forks) >= 1
    for fork in forks:
        assert fork.stopped is None
        # Its own events give its state, but for seals that it could not open and so dropped.
        known = [
            league.sport.as_known(it.league, Sight(books=True)) for it in (fork.story, fork.clerk)
        ]
        assert known[0] == known[1]
        assert fork.story.league.season.number == fork.real.story.league.season.number
