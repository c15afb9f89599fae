import pytest

from rules.core.errors import Conflict, NotFound
from rules.season import inputs
from rules.season.seals import open_fixture, seal
from rules.season.week import move_on
from tests.rules.season.paper_league import PaperLeague, lines_of


def test_moving_text_between_the_salt_and_the_orders_changes_the_seal():
    assert seal("ab", "c") != seal("a", "bc")


def test_orders_reach_the_log_only_when_they_lock():
    paper = PaperLeague()
    paper.send_orders("club-1", paper.draft("club-1"))
    assert b"starters" not in b"".join(lines_of(paper.events[1:]))

    move_on(paper.clerk)

    (revealed,), (sealed,) = paper.noted(inputs.OrdersRevealed), paper.noted(inputs.OrdersSealed)
    assert "starters" in revealed.orders
    assert seal(revealed.salt, revealed.orders) == sealed.seal


def test_orders_that_were_swapped_in_the_vault_break_their_seal():
    paper = PaperLeague()
    paper.send_orders("club-1", paper.draft("club-1"))
    paper.vault.orders[paper.next_fixture("club-1").game, "club-1"] = ("salt", "{}")

    with pytest.raises(Conflict, match="not the orders that club-1 sealed"):
        move_on(paper.clerk)


def test_a_games_secret_cannot_be_promised_twice():
    with pytest.raises(Conflict, match="already promised"):
        PaperLeague().enter(inputs.GamesCommitted(commitments={"paper.1.1": "00"}))


def test_a_game_takes_orders_from_its_own_clubs_and_only_in_its_own_week():
    paper = PaperLeague()
    first, second, later, *_ = paper.league.season.fixtures.values()
    assert open_fixture(paper.league, first.game, first.away) is first

    with pytest.raises(NotFound, match="does not play in"):
        open_fixture(paper.league, first.game, second.home)
    with pytest.raises(Conflict, match="takes orders in week 2"):
        open_fixture(paper.league, later.game, later.home)
    move_on(paper.clerk)
    with pytest.raises(Conflict, match="has passed"):
        open_fixture(paper.league, first.game, first.away)
