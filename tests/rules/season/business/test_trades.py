import pytest

from rules.season.business.offers import MOST_OFFERS, trades_of, veto_of
from rules.season.business.trades import TradeCompleted, TradeFailed, lapse_offers
from tests.rules.season.business.town import FREE, Town, refused


def clubs_of(town, *players):
    return [town.players[player].club for player in players]


def test_an_accepted_trade_swaps_players_and_cash_at_the_end_of_the_week():
    town = Town(**FREE)
    town.answer(town.offer("ayr", "cork", [19, 20], [60], asks=30_000), "cork")
    assert clubs_of(town, 19, 20, 60) == ["ayr", "ayr", "cork"]

    town.end_week()

    assert clubs_of(town, 19, 20, 60) == ["cork", "cork", "ayr"]
    assert town.gains() == {"ayr": 30_000, "cork": -30_000}
    assert trades_of(town.league, "ayr") == []


def test_an_offer_is_seen_by_the_two_clubs_and_a_completed_trade_by_everyone():
    town = Town(**FREE)
    town.answer(town.offer("ayr", "cork", takes=[60], pays=43_210), "cork")

    assert "43210" in town.seen_by("ayr")
    assert "43210" in town.seen_by("cork")
    assert "trade" not in town.seen_by("bray", "deal")
    town.end_week()
    assert "43210" in town.seen_by()


def test_an_offer_with_no_answer_moves_nobody_and_lapses_with_the_season():
    town = Town(**FREE)
    town.offer("ayr", "cork", [20])
    town.end_week()
    agreed = town.offer("ayr", "bray", [19])
    town.answer(agreed, "bray")

    lapse_offers(town.office, rule="")

    assert clubs_of(town, 20) == ["ayr"]
    assert list(town.business.trades) == [agreed]


@pytest.mark.parametrize(("club", "answer"), [("cork", "decline"), ("ayr", "withdraw")])
def test_an_offer_that_is_declined_or_withdrawn_cannot_be_accepted(club, answer):
    town = Town()
    trade = town.offer("ayr", "cork", [20])
    town.answer(trade, club, answer)

    with refused("no_such_trade"):
        town.answer(trade, "cork")


@pytest.mark.parametrize(
    ("club", "answer", "code"),
    [
        ("ayr", "accept", "own_offer"),
        ("ayr", "decline", "own_offer"),
        ("cork", "withdraw", "not_their_offer"),
        ("bray", "accept", "no_such_trade"),
    ],
)
def test_each_answer_belongs_to_one_club(club, answer, code):
    town = Town()
    trade = town.offer("ayr", "cork", [20])

    with refused(code):
        town.answer(trade, club, answer)


def test_an_agreed_trade_cannot_be_withdrawn_but_can_be_vetoed():
    town = Town()
    trade = town.offer("ayr", "cork", [20])
    town.answer(trade, "cork")

    with refused("trade_accepted"):
        town.answer(trade, "ayr", "withdraw")
    town.clerk.enter(veto_of(town.league, trade, "It is a gift.", by="test"))
    town.end_week()

    assert clubs_of(town, 20) == ["ayr"]


def test_after_the_deadline_it_is_too_late_to_accept_or_to_veto():
    town = Town()
    waiting, agreed = town.offer("ayr", "cork", [20]), town.offer("ayr", "cork", [19])
    town.answer(agreed, "cork")
    town.lock()

    with refused("orders_locked"):
        town.answer(waiting, "cork")
    with refused("orders_locked"):
        town.clerk.enter(veto_of(town.league, agreed, "Too late.", by="test"))


def test_trades_run_in_the_order_accepted_and_one_fails_whole():
    town = Town(**FREE)
    first = town.offer("ayr", "bray", [20], [40], asks=1_000)
    second = town.offer("ayr", "cork", [20])
    town.answer(second, "cork")
    town.answer(first, "bray")

    town.end_week()

    assert (clubs_of(town, 20, 40), town.gains()) == (["cork", "bray"], {})
    assert [each.trade for each in town.noted(TradeCompleted)] == [second]
    assert [each.reason for each in town.noted(TradeFailed)] == ["A. Todd does not play for Ayr."]


def test_a_trade_fails_if_wages_have_taken_the_cash():
    town = Town(new_lots=0)
    town.answer(town.offer("ayr", "cork", takes=[60], pays=500_000), "cork")

    town.end_week()

    assert [each.reason for each in town.noted(TradeFailed)] == ["Ayr does not have $500,000."]


def test_an_offer_is_refused_with_every_fault():
    town = Town(**FREE)
    town.order("cork", listings=[{"player": 60, "reserve": 1}])
    town.end_week()

    with refused("bad_trade") as faults:
        town.offer("ayr", "cork", [20, 20, 21], [60], pays=500_001, asks=-1)

    assert faults == {
        "gives.players[1]": "A. Todd is named twice.",
        "gives.players[2]": "B. Abel does not play for Ayr.",
        "takes.players[0]": "C. Todd is listed for sale, so he cannot be traded.",
        "gives.cash": "Ayr does not have $500,001.",
        "takes.cash": "It must be from 0 to 1,000,000,000.",
    }


def test_a_trade_needs_two_clubs_and_a_player():
    with refused("bad_trade") as faults:
        Town().offer("ayr", "ayr", pays=1)

    assert set(faults) == {"partner", "gives.players"}


def test_a_trade_must_leave_both_squads_within_their_limits():
    town = Town()
    town.resize("cork", 38)

    with refused("bad_trade") as faults:
        town.offer("ayr", "cork", [1, 12, 18])

    assert faults == {
        "gives.players": "Ayr would have no keeper.",
        "takes.players": "Cork would have 41 players. The most allowed is 40 (rule 23.5).",
    }


def test_an_offer_that_has_gone_stale_cannot_be_accepted():
    town = Town()
    trade = town.offer("ayr", "cork", [20])
    town.release(20)

    with refused("bad_trade"):
        town.answer(trade, "cork")


def test_a_club_may_have_only_so_many_offers_out():
    town = Town()
    for _ in range(MOST_OFFERS):
        town.offer("ayr", "cork", [20])
    town.offer("cork", "ayr", [60])

    with refused("too_many_offers"):
        town.offer("ayr", "bray", [20])
