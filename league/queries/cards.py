"""One player's card with what it was made from, and the players who have no club."""

from collections.abc import Iterator

from msgspec import Struct

from games import log
from league.access.viewer import Viewer
from league.projections.rows import player_row
from league.projections.snapshots import load_league
from league.queries.clubs import Player, known_player, shown_player
from rules.core.errors import NotFound
from rules.core.events import Json, reference
from rules.season.business import players
from rules.season.decisions import LEAGUE_CODEC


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
    """Return the card of the player who has that number or name."""
    row = known_player(viewer, typed)
    player = load_league(viewer.league).league.players.get(row.number)
    if player is None:
        raise NotFound("player_left", f"{row.name} has left the league. Only his career is kept.")
    seq = player.explained_by
    told = list(_explanations(viewer.league, seq))[::-1]
    return ExplainedCard(
        player=shown_player(viewer, row),
        club=player.club or None,
        statistics=told[0].statistics if told else {},
        why={rating: why for each in told for rating, why in _reasons(each).items()},
        cause=reference(viewer.league, seq) if seq else None,
    )


def _reasons(fact: players.CardExplained) -> dict[str, str]:
    given = "as the workbook gave it" if fact.statistics else "typed in the workbook"
    return {
        **fact.why,
        **dict.fromkeys(fact.given, given),
        **dict.fromkeys(fact.blank, "left blank, so he has the usual"),
        **{key: f"typed in the workbook, in place of {was}" for key, was in fact.replaced.items()},
    }


def _explanations(league: str, seq: int | None) -> Iterator[players.CardExplained]:
    """Yield an explanation, and then each that it amends."""
    while seq and (line := log.line(league, seq)):
        fact = LEAGUE_CODEC.decode(line)
        assert isinstance(fact, players.CardExplained)
        yield fact
        seq = fact.amends


def pool(viewer: Viewer) -> list[Player]:
    league = load_league(viewer.league).league
    return [shown_player(viewer, player_row(player)) for player in players.pool(league)]
