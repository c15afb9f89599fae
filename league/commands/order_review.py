"""Checking orders, whether they came as JSON or were typed as a sheet."""

import json
import re
from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from games.rulebooks import rulebook
from games.vault import Vault
from league.access.viewer import Viewer
from league.importers.upload import Upload, decode
from rules.core.errors import Fault, Refused
from rules.core.events import ClubId, Json
from rules.season.names import name_problem
from rules.season.sport import Review
from rules.season.state import Fixture, League

LONGEST_NONCE = 200

_SHEET = "The sheet"
_ITEM = re.compile(r"(\w+\.)?\w+(\[\d+\])+(\.\w+)?")


class Typed(Struct, frozen=True):
    """A team sheet, as it arrived."""

    content: bytes
    encoding: str | None = None


class Reviewer:
    """Checks one club's orders. Standing orders have no fixture."""

    def __init__(self, viewer: Viewer, league: League, fixture: Fixture | None, club: ClubId):
        self._viewer, self._league, self._fixture, self._club = viewer, league, fixture, club
        self._sport = rulebook(league.rulebook, league.revision)

    def review(self, given: Json | Typed) -> Review:
        """Return the orders as they would be stored, or raise `Refused` with every fault."""
        return self._typed(given) if isinstance(given, Typed) else self._with_nonce(given)

    def _typed(self, typed: Typed) -> Review:
        sheet = self._sport.read_sheet(self._league, self._fixture, self._club, _text(typed))
        faults = list(sheet.faults)
        try:
            review = self._with_nonce(sheet.orders)
        except Refused as refusal:
            # What could not be read of a line would only be reported over again.
            unread = {fault.place for fault in faults}
            found = (_on_its_line(fault, sheet.places) for fault in refusal.faults)
            faults += (fault for fault in found if fault.place not in unread)
        if faults:
            raise _refusal(sorted(faults, key=_line_number))
        warnings = (
            replace(each, field=_line_of(each.field, sheet.places)) for each in review.warnings
        )
        return replace(review, warnings=(*warnings, *sheet.warnings))

    def _with_nonce(self, orders: Json) -> Review:
        """The nonce is no business of the sport's."""
        nonce = orders.get("nonce")
        faults = _nonce_faults(nonce)
        try:
            review = self._by_the_sport({key: orders[key] for key in orders if key != "nonce"})
        except Refused as refusal:
            raise Refused(refusal.code, refusal.message, [*refusal.faults, *faults]) from refusal
        if faults:
            raise _refusal(faults)
        return review if nonce is None else replace(review, orders=review.orders | {"nonce": nonce})

    def _by_the_sport(self, orders: Json) -> Review:
        league, fixture, club = self._league, self._fixture, self._club
        if fixture is None:
            return self._sport.review_standing_orders(league, club, orders)
        return self._sport.review_orders(league, fixture, club, orders, self._pending())

    def _pending(self) -> list[Json]:
        """Return the club's orders for its other games, unless a fault might give them away."""
        if not self._viewer.runs(self._club):
            return []
        vault = Vault(self._league.slug)
        return [
            json.loads(text)
            for other in self._league.season.this_week()
            if other is not self._fixture and self._club in other.seals
            if (text := vault.orders(other.game, self._club))
        ]


def _text(typed: Typed) -> str:
    try:
        text = decode(Upload(_SHEET, typed.content), typed.encoding).text
    except Refused as refusal:
        faults = (
            Fault(each.place.removeprefix(f"{_SHEET}, "), each.message) for each in refusal.faults
        )
        raise Refused(refusal.code, refusal.message, faults) from refusal
    if text.lstrip().startswith("{"):
        raise Refused(
            "not_a_sheet", "This is JSON, not a typed sheet. Send it as application/json."
        )
    return text


def _on_its_line(fault: Fault, places: Mapping[str, str]) -> Fault:
    message = _ITEM.sub(lambda field: _line_of(field[0], places), fault.message)
    return Fault(_line_of(fault.place, places), message)


def _line_of(field: str, places: Mapping[str, str]) -> str:
    """What is missing from a sheet has no line, and keeps the name of its field."""
    wholes = (field[: part.start()] for part in reversed([*re.finditer(r"[.\[]|$", field)]))
    return next((places[whole] for whole in wholes if whole in places), field)


def _line_number(fault: Fault) -> tuple[bool, int]:
    number = fault.place.removeprefix("line ")
    return (False, int(number)) if number.isdigit() else (True, 0)


def _nonce_faults(nonce: object) -> list[Fault]:
    if nonce is None or nonce == "":
        return []
    problem = (
        name_problem(nonce, longest=LONGEST_NONCE) if isinstance(nonce, str) else "It must be text."
    )
    return [Fault("nonce", problem)] if problem else []


def _refusal(faults: Iterable[Fault]) -> Refused:
    return Refused("bad_orders", "The orders cannot be accepted.", faults)
