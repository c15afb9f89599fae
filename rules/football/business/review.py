"""Checking a manager's club orders: the faults for which they are refused."""

from collections.abc import Iterator
from typing import cast

from msgspec import Struct

from rules.core.codec import as_json
from rules.core.errors import Refused
from rules.core.events import ClubId, Json, PlayerId
from rules.football.business.assistants import (
    TOP_LEVELS,
    TRAINER,
    hiring_problem,
)
from rules.football.business.careers import INTAKE_POSITIONS
from rules.football.business.cautions import cautions
from rules.football.business.options import terms_of
from rules.football.business.orders import AssistantsOrder, BidOrder, ListingOrder, StoredOrders
from rules.football.business.squad_rules import SQUADS, on_loan
from rules.football.competitions.release import choices
from rules.football.league.form import Form
from rules.football.league.founders import founding_problems
from rules.football.league.squads import FOUNDING_POSITIONS
from rules.football.positions import POSITION_NAMES, Position
from rules.season.business.market import Bid, bid_problem, player_for_sale
from rules.season.business.money import MOST_CASH
from rules.season.business.orders import instructions
from rules.season.business.state import Lot
from rules.season.counters import count
from rules.season.sport import Review
from rules.season.state import League, Player

_SHUT = "This can be ordered only in a week that has a league round."
_NO_ECONOMY = "The league has no economy, so it has no transfer list."


def draft_club_orders(league: League, club: ClubId) -> Json:
    """Return orders that leave everything as it is."""
    levels = {assistant: count(league.club(club), assistant) for assistant in TOP_LEVELS}
    intake = cast(tuple[Position, ...], instructions(league, club, INTAKE_POSITIONS))
    consent, withhold = map(tuple, choices(league, club))
    draft = StoredOrders(
        assistants=AssistantsOrder(**levels),
        consent=consent,
        withhold=withhold,
        intake_positions=intake,
    )
    return as_json(draft)


def review_club_orders(league: League, club: ClubId, orders: Json) -> Review:
    reader = _Reader(league, club)
    read = reader.orders(orders)
    if reader.faults:
        raise Refused("bad_orders", "The club orders cannot be accepted.", reader.faults)
    return Review(orders=as_json(read), warnings=tuple(cautions(league, league.club(club), read)))


class _Reader(Form):
    def __init__(self, league: League, club: ClubId) -> None:
        super().__init__()
        self._league = league
        self._club = league.club(club)
        self._open = bool(league.season.league_round)
        self._going: dict[PlayerId, str] = {}
        """Where the orders cut or list each player."""

    def orders(self, orders: object) -> StoredOrders:
        """Read the orders. They are whole only if there are no faults."""
        given = self.fields("", orders, StoredOrders) or {}
        cuts = self._cuts(given.get("cuts"))
        released: dict[PlayerId, str] = {}
        return StoredOrders(
            cuts=tuple(player.id for player in cuts),
            listings=tuple(self._listings(given.get("listings"))),
            bids=tuple(self._bids(given.get("bids"), cuts)),
            assistants=self._assistants(given.get("assistants")),
            consent=self._roll_call("consent", given.get("consent"), released),
            withhold=self._roll_call("withhold", given.get("withhold"), released),
            intake_positions=self._positions(INTAKE_POSITIONS, given.get(INTAKE_POSITIONS)),
            founding_positions=self._founders(given.get(FOUNDING_POSITIONS)),
        )

    def _cuts(self, value: object) -> list[Player]:
        items = self.items("cuts", value) or {}
        if items and not self._open:
            self.fault("cuts", _SHUT)
        cuts = []
        for place, item in items.items():
            player = self._once(place, item, self._going)
            if player and self._league.business.is_listed(player.id):
                self.fault(place, f"{player.name} is listed for sale, so he cannot be cut.")
            elif player:
                cuts.append(player)
        if problem := SQUADS.squad_problem(self._league, self._club.id, cuts, []):
            self.fault("cuts", problem)
        return cuts

    def _listings(self, value: object) -> Iterator[ListingOrder[PlayerId]]:
        for place, given in self._dealings("listings", value, ListingOrder):
            player = self._once(f"{place}.player", given.get("player"), self._going)
            reserve = self._whole(f"{place}.reserve", given.get("reserve"), MOST_CASH)
            if player and player.id in self._league.lent():
                self.fault(f"{place}.player", on_loan(player))
            elif player and reserve is not None:
                yield ListingOrder(player=player.id, reserve=reserve)

    def _bids(self, value: object, cuts: list[Player]) -> Iterator[BidOrder[PlayerId]]:
        bid_at: dict[int, str] = {}
        for place, given in self._dealings("bids", value, BidOrder):
            lot = self._lot(f"{place}.lot", given.get("lot"), bid_at)
            amount = self._whole(f"{place}.amount", given.get("amount"), MOST_CASH)
            cut = self._conditional_cut(f"{place}.cut", given.get("cut"))
            if lot and amount is not None:
                bid = Bid(club=self._club.id, lot=lot.lot, amount=amount, cut=cut)
                if problem := bid_problem(self._league, SQUADS, lot, bid, cuts):
                    self.fault(place, problem)
                yield BidOrder(lot=lot.lot, amount=amount, cut=cut)

    def _dealings(self, field: str, value: object, shape: type[Struct]) -> list[tuple[str, Json]]:
        """Read a list of orders that need a transfer list."""
        items = self.items(field, value) or {}
        economy = terms_of(self._league).economy
        if items and not (economy and self._open):
            self.fault(field, _SHUT if economy else _NO_ECONOMY)
            return []
        read = ((place, self.fields(place, item, shape)) for place, item in items.items())
        return [(place, given) for place, given in read if given is not None]

    def _lot(self, place: str, value: object, bid_at: dict[int, str]) -> Lot | None:
        number = self._whole(place, value, MOST_CASH)
        if number is None:
            return None
        lots = self._league.business.lots
        if number not in lots:
            listed = f"lots {min(lots)} to {max(lots)}" if lots else "no lots"
            self.fault(place, f"There is no lot {number}. This week's list has {listed}.")
        elif not player_for_sale(self._league, lots[number]):
            self.fault(place, f"The player of lot {number} is no longer for sale.")
        elif bid_at.setdefault(number, place) != place:
            self.fault(place, f"There is a bid for lot {number} already, at {bid_at[number]}.")
        else:
            return lots[number]
        return None

    def _conditional_cut(self, place: str, value: object) -> PlayerId | None:
        """Several bids may name the same player. He goes with the first that wins."""
        player = None if value is None else self._once(place, value, self._going.copy())
        return player.id if player else None

    def _assistants(self, value: object) -> AssistantsOrder:
        given = {} if value is None else self.fields("assistants", value, AssistantsOrder) or {}
        levels = {}
        for assistant, top in TOP_LEVELS.items():
            place = f"assistants.{assistant}"
            if given.get(assistant) is None:
                continue
            level = levels[assistant] = self._whole(place, given[assistant], top)
            if level is not None and (problem := self._change_problem(assistant, level)):
                self.fault(place, problem)
        return AssistantsOrder(**levels)

    def _change_problem(self, assistant: str, level: int) -> str | None:
        if level == count(self._club, assistant):
            return None
        if assistant != TRAINER and not self._open:
            return _SHUT
        return hiring_problem(self._league, self._club, assistant, level)

    def _positions(self, field: str, value: object) -> tuple[Position, ...] | None:
        items = None if value is None else self.items(field, value)
        if items is None:
            return None
        # Here a position cannot be left out, so an empty one is read as a wrong one.
        read = (
            self.code(place, "" if item is None else item, POSITION_NAMES)
            for place, item in items.items()
        )
        return tuple(position for position in read if position)

    def _founders(self, value: object) -> tuple[Position, ...] | None:
        before = len(self.faults)
        positions = self._positions(FOUNDING_POSITIONS, value)
        if positions and self._club.squad:
            self.fault(FOUNDING_POSITIONS, f"{self._club.name} has its squad already.")
        elif positions and len(self.faults) == before:
            for problem in founding_problems(positions):
                self.fault(FOUNDING_POSITIONS, problem)
        return positions

    def _roll_call(
        self, field: str, value: object, named: dict[PlayerId, str]
    ) -> tuple[PlayerId, ...] | None:
        items = None if value is None else self.items(field, value)
        if items is None:
            return None
        read = (self._once(place, item, named) for place, item in items.items())
        return tuple(player.id for player in read if player)

    def _once(self, place: str, value: object, named: dict[PlayerId, str]) -> Player | None:
        """Find one of the club's players who is not in `named` yet, and add him to it."""
        player = self.player(place, value, self._league, self._club.id)
        if player and named.setdefault(player.id, place) != place:
            self.fault(place, f"{player.name} is already named at {named[player.id]}.")
            return None
        return player

    def _whole(self, place: str, value: object, most: int) -> int | None:
        if isinstance(value, int) and not isinstance(value, bool) and 0 <= value <= most:
            return value
        self.fault(place, f"It must be a whole number from 0 to {most:,}, with no quotation marks.")
        return None
