"""Mending stored orders when some of their players can no longer play (rule 4.9)."""

from decimal import Decimal

from rules.core.events import Json, PlayerId
from rules.football.league.extras import boost_obstacle, grudge_obstacle
from rules.football.league.laws import Laws
from rules.football.league.selection import Selection
from rules.football.league.side import (
    Side,
    Slot,
    can_fill,
    is_keeper,
    nsl,
    outfield_nsl,
    senior_outfielder,
    share_kept,
)
from rules.football.positions import Position
from rules.football.sheet import MOST_BENCH_OUTFIELDERS
from rules.season.state import Fixture, Player


class MendedOrders:
    """`side` is what takes the field, and `changes` tells the manager how it differs."""

    def __init__(self, selection: Selection, fixture: Fixture, orders: Json, laws: Laws) -> None:
        """Take orders as `Side.as_orders` wrote them."""
        self.changes: list[str] = []
        self._orders = orders
        self._laws = laws
        self._selection = selection
        self._squad = {player.id: player for player in selection.squad}
        self._fit = {player.id: player for player in selection.fit}
        named = [line["player"] for line in orders["starters"]] + orders["bench"]
        self._rest = [player for player in selection.reserves() if player.id not in named]
        self._bench = [player for each in orders["bench"] if (player := self._substitute(each))]

        starters = [self._slot(line["player"], line["plays"]) for line in orders["starters"]]
        self._refill_bench()
        club, options = selection.side, laws.options
        self.side = Side(
            style=orders["style"],
            tactic=orders["tactic"],
            starters=starters,
            bench=self._bench,
            captain=self._captain(starters),
            markers=self._markers(),
            grudge=self._extra("grudge", "grudge card", grudge_obstacle(club, fixture, options)),
            boost=self._extra("boost", "boost", boost_obstacle(club, fixture, options)),
        )

    def ordered_nsl(self) -> Decimal:
        """Return the outfield NSL as ordered. One who has left counts as his replacement."""
        ordered = (
            Slot(self._squad.get(line["player"], played.player), played.plays)
            for line, played in zip(self._orders["starters"], self.side.starters, strict=True)
        )
        return outfield_nsl(ordered, self._laws.options)

    def _substitute(self, number: PlayerId) -> Player | None:
        if number not in self._fit:
            self.changes.append(f"{self._loss(number)}, so he is dropped from the bench.")
        return self._fit.get(number)

    def _slot(self, number: PlayerId | None, plays: Position) -> Slot:
        if number in self._fit:
            return Slot(self._fit[number], plays)
        player = self._take_replacement(plays)
        if number is not None:
            name = player.name if player else "a stand-in"
            self.changes.append(f"{self._loss(number)}, so {name} plays {plays}.")
        elif player:
            self.changes.append(f"{player.name} plays {plays} in place of a stand-in.")
        return Slot(player, plays)

    def _take_replacement(self, plays: Position) -> Player | None:
        """Look on the bench first. But no outfielder goes in goal while a keeper is left."""
        keeper_wanted = plays == "GK" and any(map(is_keeper, self._bench + self._rest))
        for pool in (self._bench, self._rest):
            able = [
                each
                for each in pool
                if (is_keeper(each) if keeper_wanted else can_fill(each, plays))
            ]
            if able:
                best = max(
                    able,
                    key=lambda each: (nsl(each) * share_kept(each, plays, self._laws), -each.id),
                )
                pool.remove(best)
                return best
        return None

    def _refill_bench(self) -> None:
        keepers_first = sorted(self._rest, key=lambda each: (not is_keeper(each), -nsl(each)))
        for player in keepers_first:
            alike = sum(is_keeper(each) == is_keeper(player) for each in self._bench)
            most = 1 if is_keeper(player) else MOST_BENCH_OUTFIELDERS
            if alike < most and len(self._bench) < len(self._orders["bench"]):
                self._bench.append(player)
                self.changes.append(f"{player.name} joins the bench.")

    def _captain(self, starters: list[Slot]) -> Player | None:
        if self._orders["captain"] in self._fit:
            return self._fit[self._orders["captain"]]
        captain = senior_outfielder(starters)
        if captain:
            self.changes.append(f"{captain.name} takes over as captain.")
        return captain

    def _markers(self) -> dict[PlayerId, PlayerId]:
        markers = {}
        for order in self._orders["markers"]:
            if order["marker"] in self._fit:
                markers[order["marker"]] = order["target"]
            else:
                self.changes.append(f"{self._loss(order['marker'])}, so he marks nobody.")
        return markers

    def _extra(self, field: str, name: str, obstacle: str | None) -> bool:
        if self._orders[field] and obstacle:
            self.changes.append(f"The {name} is not played. {obstacle}")
        return self._orders[field] and not obstacle

    def _loss(self, number: PlayerId) -> str:
        if player := self._squad.get(number):
            return f"{player.name} {self._selection.hindrance(player)}"
        return f"Player {number} has left"
