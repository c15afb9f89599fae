"""Checking a game's first event, so that nothing in it can stop the game once it has begun."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import asdict, replace

from rules.core.errors import Fault, Refused
from rules.core.events import ClubId, Json
from rules.core.forms import read, within
from rules.core.game import GameOpened
from rules.hockey.lineup import fill_orders
from rules.hockey.options import GameOptions
from rules.hockey.orders import Orders
from rules.hockey.sheet import Occasion, TeamSheet, sheet_faults


class Team(Struct, frozen=True):
    club: ClubId
    name: str
    sheet: TeamSheet
    orders: Orders
    """Filled in from the players who are dressed."""


class Opening(Struct, frozen=True):
    home: Team
    away: Team
    occasion: Occasion
    options: GameOptions


def read_opening(opened: GameOpened) -> Opening:
    """Return what a game starts from, or raise `Refused` with every fault."""
    faults: list[Fault] = []
    occasion = read(opened.context, Occasion, "context", faults)
    options = read(opened.options, GameOptions, "options", faults)
    sheets = []
    for index, seat in enumerate(opened.seats):
        place = f"seats[{index}].sheet"
        if sheet := read(seat.sheet, TeamSheet, place, faults):
            faults += within(place, sheet_faults(sheet))
            sheets.append(sheet)
    faults += _seat_faults([seat.club for seat in opened.seats], sheets)
    if faults or not (occasion and options):
        raise bad_opening(faults)
    home, away = (
        Team(seat.club, seat.name, sheet, fill_orders(sheet))
        for seat, sheet in zip(opened.seats, sheets, strict=True)
    )
    return Opening(home, away, _in_season(occasion, opened.context, sheets), options)


def bad_opening(faults: list[Fault]) -> Refused:
    return Refused("bad_opening", "This hockey game cannot be played.", faults)


def _in_season(occasion: Occasion, given: Json, sheets: Sequence[TeamSheet]) -> Occasion:
    """A number that is not `given` is the mean of those on the sheets, rounded down."""
    seasons = [asdict(sheet.season) for sheet in sheets if sheet.season]
    if not seasons:
        return occasion
    means = {name: sum(each[name] for each in seasons) // len(seasons) for name in seasons[0]}
    return replace(occasion, **{name: mean for name, mean in means.items() if name not in given})


def _seat_faults(clubs: Sequence[ClubId], sheets: Sequence[TeamSheet]) -> Iterator[Fault]:
    if len(clubs) != 2:
        yield Fault("seats", f"A game needs two teams, not {len(clubs)}.")
    elif clubs[0] == clubs[1]:
        yield Fault("seats", f'The club "{clubs[0]}" cannot play itself.')
    numbers = Counter([player.id for sheet in sheets for player in sheet.players])
    shared = (number for number, count in numbers.items() if count > 1)
    yield from (Fault("seats", f"More than one player has the number {each}.") for each in shared)
