"""Reading a match's first event, which may come from an archive that nobody vouches for."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from rules.core.errors import Fault, Refused
from rules.core.events import ClubId
from rules.core.forms import read, within
from rules.core.game import GameOpened
from rules.football.options import MatchOptions
from rules.football.sheet import Occasion, TeamSheet, sheet_faults


class Entrant(Struct, frozen=True):
    club: ClubId
    name: str
    sheet: TeamSheet


class Opening(Struct, frozen=True):
    home: Entrant
    away: Entrant
    occasion: Occasion
    options: MatchOptions


def read_opening(opened: GameOpened) -> Opening:
    """Return an opening from which a match can be played to its end, or raise `Refused`."""
    if len(opened.seats) != 2:
        raise bad_opening([Fault("seats", f"A match has two sides, not {len(opened.seats)}.")])
    faults: list[Fault] = []
    occasion = read(opened.context, Occasion, "context", faults)
    options = read(opened.options, MatchOptions, "options", faults)
    sides = []
    for index, seat in enumerate(opened.seats):
        place = f"seats[{index}].sheet"
        if sheet := read(seat.sheet, TeamSheet, place, faults):
            faults += within(place, sheet_faults(sheet))
            sides.append(Entrant(seat.club, seat.name, sheet))
    faults += _clashes(sides)
    if faults or occasion is None or options is None:
        raise bad_opening(faults)
    return Opening(sides[0], sides[1], occasion, options)


def bad_opening(faults: list[Fault]) -> Refused:
    return Refused("bad_opening", "This football match cannot be played.", faults)


def _clashes(sides: list[Entrant]) -> Iterator[Fault]:
    """Rolls and facts name clubs and players by id, so each id must mean one thing."""
    if len({side.club for side in sides}) < len(sides):
        yield Fault("seats", f'Both sides are the club "{sides[0].club}".')
    numbers = Counter([player.id for side in sides for player in side.sheet.players])
    for number, count in numbers.items():
        if count > 1:
            yield Fault("seats", f"{count} players have the number {number}.")
