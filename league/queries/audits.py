"""Auditing one game of a league."""

from msgspec.structs import asdict, replace

from games import log
from games.play import OPENING_CODEC
from games.replay import Remark
from games.streams import Stream
from games.verify import Audit, Verdict
from league.access.viewer import Viewer
from league.projections.models import GameRow
from league.queries.charts import charts_by_digest
from league.queries.games import game_row
from league.queries.links import link_of
from rules.core.codec import Unreadable
from rules.core.errors import Conflict
from rules.core.replay import Divergence
from rules.season.decisions import LEAGUE_CODEC

_OF_FILES = ("unlinked", "unsigned")
"""An audit reads no file, and finds the game's head hash in the league's own log."""


class GameAudit(Verdict, kw_only=True):
    """The result of playing a game again from its log."""

    remarks: list[Remark] | None
    """Each event in words. Null unless you see the books, since rolls give ratings away."""


def audit_game(viewer: Viewer, game: str) -> GameAudit:
    """Replay a game, and check that it is the one whose head hash the league recorded.

    A game at a board is checked with the whole board, and told alone.
    """
    row = game_row(viewer, game)
    audit = Audit()
    try:
        verdict = _checked(viewer, row, audit)
    except Divergence as damage:
        verdict = Verdict(ok=False, stream=viewer.league, seq=damage.seq, problem=damage.problem)
    verdict.unchecked = [each for each in verdict.unchecked if each.code not in _OF_FILES]
    if not viewer.books and not verdict.ok:
        verdict.problem = "The game does not replay. An auditor can see why."
    told = [each for each in audit.remarks() if row.holds(each.seq)] if viewer.books else None
    return GameAudit(**asdict(verdict), remarks=told)


def game_archive(viewer: Viewer, game: str) -> Stream:
    """Return a game with its charts and its link to the league, so that it can be checked alone."""
    viewer.check_books()
    row = game_row(viewer, game)
    return replace(_stream(viewer, row), link=link_of(viewer, row))


def _checked(viewer: Viewer, row: GameRow, audit: Audit) -> Verdict:
    """Raises `Divergence` only if the league's own stream cannot be read."""
    stream = _stream(viewer, row)
    verdict = audit.run([stream])
    if not verdict.ok:
        return verdict
    if _recorded_head(viewer.league, row.closed_by or 0) != stream.head:
        problem = f"Its head hash is not the one recorded at {viewer.league}#{row.closed_by}."
    elif row.stage == "played" and not row.corrected and list(verdict.score or ()) != row.score:
        problem = "The league shows another score. `commish rebuild` puts that right."
    else:
        return verdict
    return replace(verdict, ok=False, seq=stream.events, problem=problem)


def _recorded_head(league: str, seq: int) -> str | None:
    try:
        return getattr(LEAGUE_CODEC.decode(log.line(league, seq) or b""), "head", None)
    except Unreadable:
        return None


def _stream(viewer: Viewer, row: GameRow) -> Stream:
    game = row.stream
    if not row.closed_by and row.stage in ("awarded", "cancelled", "void"):
        raise Conflict("not_played", f"{game} is {row.stage}, and was never played to its end.")
    if not row.closed_by:
        raise Conflict("not_played", f"{game} has not been played yet. It is in week {row.week}.")
    stream = log.whole_streams([game]).get(game) or Stream(id=game, events=0, head="", lines=())
    if row.reported:
        return stream
    charts = charts_by_digest(viewer.league, charts_named_by(game))
    board_game = int(row.game.removeprefix(f"{game}-")) if row.board else None
    return replace(stream, charts=charts, board_game=board_game)


def charts_named_by(game: str) -> str | None:
    """A damaged opening names none. The audit then says what is wrong with it."""
    try:
        return getattr(OPENING_CODEC.decode(log.line(game, 1) or b""), "charts", None)
    except (Unreadable, Divergence):
        return None
