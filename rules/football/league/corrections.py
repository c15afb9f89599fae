"""What rulings need to know of football: when cards bring a ban, and what a rating may be."""

from collections.abc import Iterator
from decimal import Decimal, InvalidOperation
from typing import cast

from msgspec.structs import replace

from rules.core.columns import Column
from rules.core.errors import Fault, Refused, suggestion
from rules.core.events import Json
from rules.football.competitions import internationals
from rules.football.league.careers import Career
from rules.football.league.columns import PLAYER_COLUMNS
from rules.football.league.laws import laws_of
from rules.football.league.squads import playable
from rules.football.positions import POSITIONS, Position
from rules.season.state import League, Player

_COLUMNS = {column.key: column for column in PLAYER_COLUMNS}


def ban_games(league: League, competition: str | None, before: int, after: int) -> int:
    laws = laws_of(league)
    if competition:
        return internationals.ban_games(before, after, laws.competitions)
    return laws.charts.ban_games(before, after)


def corrected_player(league: League, player: Player, given: Json) -> Player:
    """A new NSL or age rescales his career, as it does for an imported player."""
    if faults := list(_faults(given)):
        raise Refused("bad_ratings", f"{player.name} cannot be corrected like that.", faults)

    def with_given(values: Json) -> Json:
        return values | {key: given[key] for key in values if key in given}

    position = cast(Position, given.get("position", player.position))
    card, hidden = with_given(player.card), with_given(player.hidden)
    if given.keys() & {"nsl", "age"}:
        nsl = playable(str(card["nsl"]))
        career = Career(freak=hidden["freak"], curve=tuple(map(Decimal, hidden["curve"].split())))
        career = career.through(card["age"], nsl, position)
        card["nsl"] = f"{nsl:f}"
        hidden |= {"freak": career.freak, "curve": " ".join(f"{each:f}" for each in career.curve)}
    counters = with_given(player.counters)
    return replace(player, position=position, card=card, hidden=hidden, counters=counters)


def _faults(given: Json) -> Iterator[Fault]:
    for key, value in given.items():
        if key == "position":
            if value not in POSITIONS:
                yield Fault(key, f"It must be one of {', '.join(POSITIONS)}.")
        elif not (column := _COLUMNS.get(key)):
            yield Fault(key, f"There is no such rating.{suggestion(key, _COLUMNS)}")
        elif not _fits(column, value):
            kind = "a whole number" if column.kind == "whole" else "a number"
            yield Fault(key, f"It must be {kind} from {column.least} to {column.most}.")


def _fits(column: Column, value: object) -> bool:
    if column.kind == "whole" and type(value) is not int:
        return False
    try:
        return (column.least or 0) <= Decimal(str(value)) <= (column.most or 0)
    except InvalidOperation:
        return False
