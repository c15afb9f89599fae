"""The log itself, less whatever the viewer may not see."""

from collections.abc import Iterable
from itertools import islice

from msgspec.structs import replace

from games import log
from games.play import OPENING_CODEC, game_codec
from league.access.viewer import Viewer
from league.queries.games import game_row
from league.queries.paging import EVERYTHING, Window
from rules.core.codec import Codec
from rules.core.events import Json
from rules.core.game import GameOpened
from rules.core.visibility import redact
from rules.season.decisions import LEAGUE_CODEC


def league_events(viewer: Viewer, window: Window = EVERYTHING) -> list[Json]:
    lines = log.read(viewer.league, after=window.after)
    return _shown(viewer, lines, LEAGUE_CODEC, window)


def game_events(viewer: Viewer, game: str, window: Window = EVERYTHING) -> list[Json]:
    """Return a game's events. It has none to show until its result is in the league's stream."""
    row = game_row(viewer, game)
    if row.stage != "played":
        return []
    lines = list(log.read(row.stream))
    opening = OPENING_CODEC.decode(lines[0])
    assert isinstance(opening, GameOpened)
    codec = game_codec(opening.rulebook, opening.revision)
    window = replace(window, after=max(window.after, (row.first or 1) - 1))
    return _shown(viewer, lines[window.after : row.last], codec, window)


def _shown(viewer: Viewer, lines: Iterable[bytes], codec: Codec, window: Window) -> list[Json]:
    sight = viewer.sight
    events = enumerate(map(codec.decode, lines), start=window.after + 1)
    shown = (
        {"seq": seq, "type": event.type_name(), **fields}
        for seq, event in events
        if (fields := redact(event, sight)) is not None
    )
    return list(islice(shown, window.limit))
