"""One player's card with what it was made from, and the players who have no club."""

from msgspec import Struct

from games import log
from league.access.viewer import Viewer
from league.projections.rows import player_row
from league.projections.snapshots import load_league
from league.queries.clubs import Player, shown_player
from rules.core.errors import Conflict, NotFound, suggestion
from rules.core.events import Json, reference
from rules.season import state
from rules.season.business import players
from rules.season.decisions import LEAGUE_CODEC
from rules.season.names import name_key

_MOST_LISTED = 10


class ExplainedCard(Struct, frozen=True, kw_only=True):
    player: Player
    club: str | None
    """Null if he is in the pool."""
    statistics: Json
    """Empty unless his card was made from statistics."""
    why: dict[str, str]
    """What is behind each rating, in a phrase."""
    cause: str | None
    """The event that says so, as `STREAM#SEQ`."""


def card(viewer: Viewer, typed: str) -> ExplainedCard:
    """Return the card of the player who has that number, or that name or part of one."""
    player = _find(load_league(viewer.league).league, typed)
    seq = player.explained_by
    line = log.line(viewer.league, seq) if seq else None
    fact = LEAGUE_CODEC.decode(line) if line else None
    explained = fact if isinstance(fact, players.CardExplained) else None
    return ExplainedCard(
        player=shown_player(viewer, player_row(player)),
        club=player.club or None,
        statistics=explained.statistics if explained else {},
        why=explained.why if explained else {},
        cause=reference(viewer.league, seq) if seq else None,
    )


def pool(viewer: Viewer) -> list[Player]:
    league = load_league(viewer.league).league
    return [shown_player(viewer, player_row(player)) for player in players.pool(league)]


def _find(league: state.League, typed: str) -> state.Player:
    key, everyone = name_key(typed).removeprefix("#"), league.players.values()
    found = [each for each in everyone if key in (str(each.id), name_key(each.name))] or [
        each for each in everyone if not key.isdigit() and key in name_key(each.name)
    ]
    if not found:
        hint = suggestion(typed, (each.name for each in everyone))
        raise NotFound("no_such_player", f'{league.name} has no player "{typed}".{hint}')
    if found[1:]:
        choices = "; ".join(
            f"{each.id} is {each.name} ({each.club or 'no club'})" for each in found[:_MOST_LISTED]
        )
        raise Conflict("several_players", f"{len(found):,} players fit. Give a number: {choices}.")
    return found[0]
