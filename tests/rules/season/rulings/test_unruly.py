"""Whole seasons in which rulings, reports, Z events and withdrawals fall at random."""

import pytest

from games.rulebooks import revisions
from rules.season.replay import ReplayClerk
from tests.rules.season.paper_league import lines_of
from tests.rules.season.rulings.unruly import UnrulyLeague


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sport", "seed"), [("football", 1), ("hockey", 1), *(("slapshot", seed) for seed in range(5))]
)
def test_every_season_finishes_the_money_adds_up_and_the_log_replays(sport, seed):
    paper = UnrulyLeague(sport, seed)

    paper.run(seasons=2)

    for season in paper.seasons:
        assert all(fixture.is_over for fixture in season.fixtures.values())
        assert all(each.placings is not None for each in season.competitions.values())
    balances = {club.id: club.balance for club in paper.league.clubs.values()}
    assert balances == paper.balances_by_the_ledger()
    replay = ReplayClerk(lines_of(paper.events), revisions)
    list(replay.decisions())
    assert replay.league == paper.league
