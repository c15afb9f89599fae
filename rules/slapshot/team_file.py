"""Team files: the six cards of one side of an exhibition, in playing order."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

import msgspec

from rules.core.codec import as_json
from rules.core.documents import parse_team
from rules.core.errors import Fault, Refused
from rules.core.events import Json
from rules.core.forms import field_faults, within
from rules.core.game import Seat
from rules.core.rulebook import TeamFile
from rules.slapshot.cards import Card, Position, Special, card_faults, team_problems

_TEAM_FIELDS = {"club": str, "cards": tuple[dict[str, Any], ...]}
_CARD_FIELDS = {
    "name": str,
    "position": Position,
    "value": Decimal,
    "bruiser": bool,
    "special": Special | None,
}


def seat_teams(files: Sequence[TeamFile]) -> tuple[Seat, ...]:
    """Read the home and away files, or raise `Refused` with every fault in both."""
    if len(files) != 2:
        raise Refused("bad_team_files", f"A Slapshot game needs 2 team files, not {len(files)}.")
    faults: dict[Fault, None] = {}
    seats = []
    for file, side in zip(files, ("home", "away"), strict=True):
        found: list[Fault] = []
        if seat := _seat(file.text, side, found):
            seats.append(seat)
        for fault in found:
            faults[Fault(f"{file.name}, {fault.place}".removesuffix(", "), fault.message)] = None
    if faults:
        raise Refused("bad_team_files", "The team files cannot be used.", faults)
    return tuple(seats)


def _seat(text: str, side: str, faults: list[Fault]) -> Seat | None:
    team = parse_team(text, faults)
    if team is None:
        return None
    faults += field_faults(team, _TEAM_FIELDS, _TEAM_FIELDS, "")
    if faults:
        return None
    faults += _text_faults(team["club"], "club")
    if not team["club"].strip():
        faults.append(Fault("club", "It is empty."))
    cards = []
    for index, entry in enumerate(team["cards"]):
        found = list(_entry_faults(entry))
        if not found:
            cards.append(msgspec.convert(entry | {"id": f"{side}-{index + 1}"}, Card))
            found += card_faults(cards[-1])
        faults += within(f"cards[{index}]", found)
    # A card that cannot be read would also be counted as a card too few.
    if len(cards) == len(team["cards"]):
        faults += (Fault("cards", problem) for problem in team_problems(cards))
    if faults:
        return None
    sheet = as_json({"cards": cards})
    return Seat(club=side, name=team["club"], sheet=sheet)


def _entry_faults(entry: Json) -> Iterator[Fault]:
    # msgspec would take the text "6" for a decimal.
    quoted = {"value": None} if isinstance(entry.get("value"), str) else {}
    yield from field_faults(entry | quoted, _CARD_FIELDS, _CARD_FIELDS, "")
    yield from _text_faults(entry.get("name"), "name")


def _text_faults(text: object, place: str) -> Iterator[Fault]:
    if isinstance(text, str) and any("\ud800" <= each <= "\udfff" for each in text):
        yield Fault(place, "It holds half of a Unicode character.")
