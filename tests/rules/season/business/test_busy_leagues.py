"""Small leagues in which managers send random club orders, trades and votes."""

from collections import Counter
from contextlib import suppress
from functools import cache
from random import Random

import msgspec
import pytest

from games.rulebooks import revisions
from rules.core.errors import Refused
from rules.core.replay import Divergence
from rules.core.visibility import Sight, redact
from rules.season.business.market import BidLost, LotSold
from rules.season.business.offers import TradeOffered, answer_to, veto_of
from rules.season.business.players import PlayerMoved
from rules.season.business.sending import send_ballot, send_club_orders
from rules.season.business.state import Parcel
from rules.season.business.trades import TradeCompleted, TradeFailed
from rules.season.entries import Fined, Honoured, Paid, PaidToClub
from rules.season.inputs import RoleGranted
from rules.season.replay import ReplayClerk
from rules.season.state import POOL, League
from tests.rules.season.paper_league import PaperLeague, lines_of

MOST, FEWEST = 23, 19
SHAPES = [(4,), (3, 2), (5,)]

each_league = pytest.mark.parametrize("sizes", SHAPES, ids=str)


class BusyLeague:
    """The last club is the auto-manager's. The limits on a squad are narrow, so that they bite."""

    def __init__(self, sizes):
        self.random = Random(str(sizes))
        self.paper = PaperLeague(
            sizes=sizes,
            seed=str(sizes),
            cup=True,
            midweek_deadline=len(sizes) > 1,
            most_players=MOST,
            fewest_players=FEWEST,
            auto_spends=True,
            new_lots=3,
        )
        self.league, self.clerk = self.paper.league, self.paper.clerk
        self.managed = [club.id for club in self.league.member_clubs()][:-1]
        for member, club in enumerate(self.managed, start=1):
            self.clerk.enter(RoleGranted(by="test", member=member, role="manager", club=club))
        self.turns = []
        """Where each turn's events end, and the league as it left them."""
        while self.league.season.number < 3:
            for club in self.managed:
                for act in (self._order, self._offer, self._vote):
                    self._attempt(act, club)
            for trade in list(self.league.business.trades.values()):
                self._attempt(self._answer, trade)
            self.paper.play_turn()
            self.turns.append((self.clerk.table.last, _copy(self.league)))

    def _attempt(self, act, subject):
        """A refusal spoils the league in memory, so each act is first tried on a copy."""
        trial = type(self.clerk)(
            _copy(self.league), self.clerk.revisions, type(self.paper.vault)(""), last=10**6
        )
        dice = self.random.getstate()
        with suppress(Refused):
            act(trial, subject)
            self.random.setstate(dice)
            act(self.clerk, subject)

    def _players(self, club, most):
        return self.random.sample(self.league.clubs[club].squad, self.random.randint(0, most))

    def _order(self, clerk, club):
        random = self.random
        bids = [
            {
                "lot": lot.lot,
                "amount": lot.reserve + random.randrange(100_000),
                "cut": next(iter(self._players(club, 1)), None),
            }
            for lot in self.league.business.lots.values()
            if random.random() < 0.4
        ]
        orders = {
            "bids": bids,
            "cuts": self._players(club, 1),
            "listings": [{"player": each, "reserve": 1_000} for each in self._players(club, 1)],
            "assistants": {"physio": random.randint(0, 10)},
        }
        send_club_orders(clerk, club, orders, by="test", at="")

    def _offer(self, clerk, club):
        partner = self.random.choice(self.managed)
        gives, takes = (
            Parcel(players=tuple(self._players(each, 2)), cash=self.random.randrange(90_000))
            for each in (club, partner)
        )
        clerk.enter(TradeOffered(by="test", club=club, partner=partner, gives=gives, takes=takes))

    def _answer(self, clerk, trade):
        answer = self.random.choice(["accept"] * 5 + ["decline", "withdraw", "veto"])
        club = trade.club if answer == "withdraw" else trade.partner
        if answer == "veto":
            clerk.enter(veto_of(clerk.league, trade.number, "Unfair.", by="test"))
        else:
            clerk.enter(answer_to(clerk.league, trade.number, club, answer, by="test"))

    def _vote(self, clerk, club):
        send_ballot(clerk, club, {"trade": self.random.choice(self.managed)}, by="test", at="")


def _copy(league):
    return msgspec.msgpack.decode(msgspec.msgpack.encode(league), type=League)


busy = cache(BusyLeague)


def test_these_leagues_do_every_kind_of_business():
    kinds = {type(event) for sizes in SHAPES for event in busy(sizes).paper.events}

    assert kinds >= {LotSold, BidLost, PaidToClub, TradeCompleted, TradeFailed}
    for sizes in SHAPES:
        assert {
            each.season for each in busy(sizes).paper.noted(Honoured) if each.honour == "trade"
        } == {1, 2}


@each_league
def test_every_balance_is_the_sum_of_its_entries(sizes):
    played = busy(sizes)
    accounts = Counter()
    for entry in played.paper.events:
        match entry:
            case Paid():
                accounts[entry.club] += entry.amount
            case Fined():
                accounts[entry.club] -= entry.amount
            case PaidToClub():
                accounts[entry.club] -= entry.amount
                accounts[entry.partner] += entry.amount

    assert accounts == {club.id: club.balance for club in played.league.member_clubs()}


@each_league
def test_a_player_is_in_one_squad_or_else_on_the_transfer_list(sizes):
    for _, league in busy(sizes).turns:
        places = [(player, club.id) for club in league.clubs.values() for player in club.squad]
        places += [(lot.player, POOL) for lot in league.business.lots.values() if not lot.seller]

        assert sorted(places) == [(player.id, player.club) for player in league.players.values()]


@each_league
def test_no_dealing_takes_a_squad_past_its_limits(sizes):
    played = busy(sizes)
    for (start, before), (end, after) in zip(played.turns, played.turns[1:], strict=False):
        moves = [each for each in played.paper.events[start:end] if isinstance(each, PlayerMoved)]
        for move in moves:
            assert len(after.clubs[move.club].squad) <= MOST
        for club in after.member_clubs():
            assert len(club.squad) >= min(FEWEST, len(before.clubs[club.id].squad))
            assert any(player.position == "GK" for player in after.squad(club.id))


@each_league
def test_no_manager_sees_a_hidden_rating_or_a_rivals_orders_votes_or_losing_bids(sizes):
    played = busy(sizes)
    own = played.managed[0]
    private = {"club_orders_revealed", "ballot_revealed", "bid_lost", "order_failed", "paid"}
    private |= {"trade_offered", "trade_answered", "trade_vetoed", "trade_failed"}
    for event in played.paper.events:
        seen = redact(event, Sight(clubs=[own]))
        if event.type_name() in private:
            assert (seen is not None) == (own in (event.club, getattr(event, "partner", None)))
        if seen and event.type_name() != "league_founded":
            assert not any(word in repr(seen) for word in ("curve", "freak", "leadership"))


@each_league
def test_the_log_replays_to_the_same_league(sizes):
    played = busy(sizes)
    clerk = ReplayClerk(lines_of(played.paper.events), revisions)

    for _ in clerk.decisions():
        pass

    assert clerk.league == played.league


def test_a_replay_catches_a_sale_at_another_price():
    events = busy(SHAPES[0]).paper.events
    at = next(index for index, event in enumerate(events) if isinstance(event, LotSold))
    events[at] = msgspec.structs.replace(events[at], price=1)

    with pytest.raises(Divergence, match='"price"'):
        list(ReplayClerk(lines_of(events), revisions).decisions())
