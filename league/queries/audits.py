"""Auditing one game of a league."""

from msgspec.structs import asdict, replace

from games import log
from games.replay import Remark
from games.streams import Stream
from games.verify import Audit, Verdict
from league.access.viewer import Viewer
from league.projections.snapshots import founded
from league.queries.games import game_row
from rules.core.errors import Conflict
from rules.season.decisions import LEAGUE_CODEC


class GameAudit(Verdict, kw_only=True):
    """The result of playing a game again from its log."""

    remarks: list[Remark] | None
    """Each event in words. Null unless you see the books, since rolls give ratings away."""


def audit_game(viewer: Viewer, game: str) -> GameAudit:
    """Replay a game, and check that it is the one whose head hash the league recorded."""
    row = game_row(viewer, game)
    stream, audit = _stream(viewer, game), Audit()
    verdict = audit.run([stream])
    closing = LEAGUE_CODEC.decode(log.line(viewer.league, row.closed_by or 0) or b"")
    if verdict.ok and getattr(closing, "head", None) != stream.head:
        problem = f"Its head hash is not the one recorded at {viewer.league}#{row.closed_by}."
        verdict = replace(verdict, ok=False, seq=stream.events, problem=problem)
    elif verdict.ok and list(verdict.score or ()) != row.score:
        problem = "The league shows another score. `commish rebuild` puts that right."
        verdict = replace(verdict, ok=False, seq=stream.events, problem=problem)
    if not viewer.books and not verdict.ok:
        verdict.problem = "The game does not replay. An auditor can see why."
    return GameAudit(**asdict(verdict), remarks=audit.remarks() if viewer.books else None)


def game_archive(viewer: Viewer, game: str) -> Stream:
    """Return a game with the charts that it was played by, so that it replays alone."""
    viewer.check_books()
    return _stream(viewer, game)


def _stream(viewer: Viewer, game: str) -> Stream:
    row = game_row(viewer, game)
    if row.stage != "played":
        raise Conflict("not_played", f"{game} has not been played yet. It is in week {row.week}.")
    stream = log.whole_streams([game]).get(game) or Stream(id=game, events=0, head="", lines=())
    return stream if row.reported else replace(stream, charts=founded(viewer.league).charts)
