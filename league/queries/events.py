"""The log itself, less whatever the viewer may not see."""

from collections.abc import Iterable
from itertools import islice

from msgspec.structs import replace

from games import frozen, log
from games.play import game_codec
from games.sitting import opening_of
from league.access.viewer import Viewer
from league.projections.models import GameRow
from league.queries.games import game_row
from league.queries.paging import EVERYTHING, Window
from rules.core.codec import Codec
from rules.core.events import Json
from rules.core.visibility import Sight, redact
from rules.core.waits import abandoned
from rules.season.decisions import LEAGUE_CODEC


def league_events(viewer: Viewer, window: Window = EVERYTHING) -> list[Json]:
    lines = log.read(viewer.league, after=window.after)
    return _shown(viewer.sight, lines, LEAGUE_CODEC, window)


def game_events(viewer: Viewer, game: str, window: Window = EVERYTHING) -> list[Json]:
    """Return a game's events. Those that were taken back, with a mistyped roll, say so."""
    row = game_row(viewer, game)
    if not (lines := list(log.read(row.stream))):
        return []
    opening = opening_of(lines)
    codec = game_codec(opening.rulebook, opening.revision)
    window = replace(window, after=max(window.after, (row.first or 1) - 1))
    shown = _shown(_sight_of(viewer, row), lines[window.after : row.last], codec, window)
    gone = abandoned(map(codec.decode, lines)) if opening.dice == "typed" else ()
    return [each | {"taken_back": True} if each["seq"] in gone else each for each in shown]


def _sight_of(viewer: Viewer, row: GameRow) -> Sight:
    """A board that was voided in play counts too, since the ruling may be reversed."""
    is_in_play = row.seats and frozen.waits([row.stream])
    return viewer.sight_of_board_in_play(row.clubs) if is_in_play else viewer.sight


def _shown(sight: Sight, lines: Iterable[bytes], codec: Codec, window: Window) -> list[Json]:
    events = enumerate(map(codec.decode, lines), start=window.after + 1)
    shown = (
        {"seq": seq, "type": event.type_name(), **fields}
        for seq, event in events
        if (fields := redact(event, sight)) is not None
    )
    return list(islice(shown, window.limit))
