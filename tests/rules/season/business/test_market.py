import pytest

from rules.season.business.market import BidLost, LotUnsold
from rules.season.entries import Injured, PaidToClub
from tests.rules.season.business.town import FREE, Town


def listed(town, club, player, reserve=10_000):
    town.order(club, listings=[{"player": player, "reserve": reserve}])
    town.end_week()
    return town.business.lots[town.business.lots_made]


def reasons(town):
    return {lost.club: lost.reason for lost in town.noted(BidLost)}


def test_the_highest_bid_wins_and_is_paid_in_full():
    town = Town(**FREE)
    lot = town.put_up()
    town.bid("ayr", lot, 90_000)
    town.bid("deal", lot, 60_000)

    town.end_week()

    assert town.players[lot.player].club == "ayr"
    assert town.gains() == {"ayr": -90_000}
    assert reasons(town) == {"deal": "Another club bid more."}


@pytest.mark.parametrize(("higher", "lower"), [("bray", "cork"), ("ayr", "bray")])
def test_a_tie_goes_to_the_lower_division_and_then_the_lower_place(higher, lower):
    town = Town(**FREE)
    lot = town.put_up()
    town.bid(higher, lot, 60_000)
    town.bid(lower, lot, 60_000)

    town.end_week()

    assert town.players[lot.player].club == lower


def test_rivals_see_the_winning_bid_and_no_other():
    town = Town(**FREE)
    lot = town.put_up()
    town.bid("ayr", lot, 98_765)
    town.bid("deal", lot, 54_321)

    town.end_week()

    assert "98765" in town.seen_by()
    assert "54321" in town.seen_by("deal")
    assert "54321" not in town.seen_by("ayr", "bray", "cork")


def test_a_bid_is_void_once_an_earlier_lot_has_taken_the_cash():
    town = Town(**FREE)
    first, second = town.put_up(), town.put_up()
    town.order("ayr", bids=[{"lot": lot.lot, "amount": 300_000} for lot in (second, first)])
    town.bid("bray", second, 50_000)

    town.end_week()

    assert [town.players[lot.player].club for lot in (first, second)] == ["ayr", "bray"]
    assert reasons(town) == {"ayr": "The club has only $200,000."}


def test_a_bid_is_void_once_an_earlier_lot_has_filled_the_squad():
    town = Town(**FREE)
    town.resize("ayr", 39)
    lots = town.put_up(), town.put_up()
    town.order("ayr", bids=[{"lot": lot.lot, "amount": 50_000} for lot in lots])

    town.end_week()

    assert len(town.clubs["ayr"].squad) == 40
    assert "The most allowed is 40" in reasons(town)["ayr"]


@pytest.mark.parametrize(("rival", "kept"), [(50_000, False), (70_000, True)])
def test_a_conditional_cut_happens_only_if_the_bid_wins(rival, kept):
    town = Town(**FREE)
    town.resize("ayr", 40)
    lot = town.put_up()
    town.bid("ayr", lot, 60_000, cut=20)
    town.bid("bray", lot, rival)

    town.end_week()

    assert (20 in town.players, len(town.clubs["ayr"].squad)) == (kept, 40)


def test_a_conditional_cut_of_a_player_who_has_gone_is_ignored():
    town = Town(**FREE)
    lot = town.put_up()
    town.bid("ayr", lot, 60_000, cut=20)
    town.answer(town.offer("ayr", "bray", gives=[20]), "bray")

    town.end_week()

    assert (town.players[lot.player].club, town.players[20].club) == ("ayr", "bray")


def test_an_unsold_new_player_vanishes_and_an_unsold_listed_player_stays():
    town = Town(**FREE)
    listed(town, "ayr", 20)
    newcomer = town.put_up().player

    town.end_week()

    assert newcomer not in town.players
    assert town.players[20].club == "ayr"
    assert not town.business.is_listed(20)


def test_a_listed_players_fee_goes_to_his_club_in_one_entry():
    town = Town(**FREE)
    town.bid("cork", listed(town, "ayr", 20), 25_000)

    town.end_week()

    assert town.gains() == {"ayr": 25_000, "cork": -25_000}
    assert [(each.club, each.partner) for each in town.noted(PaidToClub)] == [("cork", "ayr")]


def test_a_player_who_moves_keeps_all_but_his_games_for_the_club():
    town = Town(**FREE)
    town.players[20].counters = {"stamina": 22, "games": 40, "caps": 3}
    town.office.note(Injured(club="ayr", player=20, games=2, reason="", cause="", rule=""))
    town.bid("cork", listed(town, "ayr", 20), 25_000)

    town.end_week()

    assert town.players[20].counters == {"stamina": 22, "games": 0, "caps": 3}
    assert town.players[20].games_out("injury") == 2
    assert town.clubs["cork"].squad == [20, *range(41, 61)]


def test_a_sale_that_would_leave_fifteen_players_is_cancelled():
    town = Town(**FREE)
    town.resize("ayr", 16)
    town.bid("cork", listed(town, "ayr", 16), 25_000)

    town.end_week()

    assert (town.players[16].club, town.gains()) == ("ayr", {})
    assert "The fewest allowed is 16" in town.noted(LotUnsold)[0].reason


def test_a_lot_whose_player_has_retired_is_withdrawn():
    town = Town(**FREE)
    town.bid("cork", listed(town, "ayr", 20), 25_000)
    town.release(20)

    town.end_week()

    assert (town.gains(), reasons(town)) == ({}, {"cork": "He is no longer for sale."})
