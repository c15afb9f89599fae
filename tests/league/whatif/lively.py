"""A league in which people do all that they can, at random."""

from contextlib import suppress

import msgspec
from django.utils import timezone

from games.rulebooks import rulebook
from league.commands.advancing import advance
from league.commands.answering import answer_question
from league.commands.club_orders import send_club_orders
from league.commands.members import issue_token
from league.commands.options import set_options
from league.commands.orders import send_orders
from league.commands.trades import Goods, answer_trade, offer_trade
from league.deadlines.questions import pending
from league.projections.snapshots import load_league
from rules.core.errors import Refused
from tests.league.commands.test_unruly import Commissioner


class Lively(Commissioner):
    """The league is `wild`, and two of its clubs have managers."""

    def __init__(self, sport, seed, **options):
        super().__init__(sport, seed)
        self.sport, self.managed = rulebook(sport), ("club-0", "club-1")
        for club in self.managed:
            issue_token(self.viewer, "manager", club)
        if options:
            set_options(self.viewer, options)

    def run(self, weeks):
        acts = {self._rule: 4, self._reverse: 1, self._report: 1, self._option: 0.5}
        if self.sport.orders_type:
            acts |= {self._orders: 6, self._standing_orders: 0.5, self._trade: 1}
        if self.sport.has_market:
            acts[self._bid] = 2
        for _ in range(weeks):
            for act in self.random.choices([*acts], [*acts.values()], k=5):
                with suppress(Refused):
                    act(load_league("wild").league)
            self._play_week()

    def _play_week(self):
        turn = load_league("wild").league.turn
        advance(self.viewer, weeks=1)
        for _ in range(4):
            for asked in pending(load_league("wild").league)[:1]:
                with suppress(Refused):
                    answer_question(self.viewer, asked.id, self.random.choice(asked.wanted.options))
        if load_league("wild").league.turn == turn:
            advance(self.viewer, weeks=1, take_defaults=True)

    def _option(self, league):
        points = {"points_for_win": self.random.randint(2, 5)}
        set_options(self.viewer, points, at_once=self.random.random() < 0.5, reason="Voted")

    def _drafts(self, league):
        club = self.random.choice(self.managed)
        for game in league.season.this_turn():
            if game.stage == "open" and club in game.clubs:
                draft = msgspec.to_builtins(self.sport.draft_orders(league, game, club))
                yield game.game, club, draft | {"nonce": str(self.random.random())}

    def _orders(self, league):
        for game, club, orders in self._drafts(league):
            send_orders(self.viewer, game, club, orders, now=timezone.now())

    def _standing_orders(self, league):
        for _, club, orders in self._drafts(league):
            send_orders(self.viewer, None, club, orders, now=timezone.now())

    def _bid(self, league):
        for lot in list(league.business.lots.values())[:1]:
            bids = {"bids": [{"lot": lot.lot, "amount": lot.reserve + 1000}]}
            club = self.random.choice(self.managed)
            send_club_orders(self.viewer, club, bids, now=timezone.now())

    def _trade(self, league):
        goods = [Goods(players=[self.random.choice(league.squad(it)).id]) for it in self.managed]
        offer = offer_trade(self.viewer, *self.managed, *goods)
        answer_trade(self.viewer, offer.id, "accept", now=timezone.now())
