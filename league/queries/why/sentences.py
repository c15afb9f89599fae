"""Telling many scattered events of a league at once."""

from collections.abc import Collection

from games import log
from league.access.viewer import Viewer
from league.queries.leagues import league_row, sport_of
from league.queries.why.names import LeagueNames
from rules.core.words import sentence
from rules.season.decisions import LEAGUE_CODEC
from rules.season.telling import tell


def sentences(viewer: Viewer, numbers: Collection[int]) -> dict[int, str]:
    """Return the sentence of each, by number. An event that is hidden has an empty one."""
    if not numbers:
        return {}
    # Loading a sport registers the sentences of the events that it adds to a league.
    sport_of(league_row(viewer))
    lines, names = log.lines_at(viewer.league, numbers), LeagueNames(viewer)
    events = {seq: LEAGUE_CODEC.decode(line) for seq, line in lines.items()}
    names.expect(
        games={game for each in events.values() if (game := getattr(each, "game", None))},
        players={who for each in events.values() if (who := getattr(each, "player", None))},
    )
    told = {seq: tell(event, names, viewer.sight) for seq, event in events.items()}
    return {seq: sentence(text) if text else "" for seq, text in told.items()}
