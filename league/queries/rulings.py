"""What commissioners have ruled. Everyone in the league may read it."""

from collections.abc import Iterable

from msgspec import Struct

from league.access.viewer import Viewer
from league.projections.models import RulingRow
from league.queries.leagues import league_row, season_of
from league.queries.paging import EVERYTHING, Window
from league.queries.why.sentences import sentences
from rules.core.events import Json, reference


class Ruling(Struct, frozen=True, kw_only=True):
    seq: int
    event: str
    kind: str
    season: int
    week: int
    by: str
    reason: str
    text: str
    """The whole of it in a sentence."""
    terms: Json
    """What was ruled, such as the club and the points."""
    stands: bool
    """False once it is reversed, unless its reversal is reversed in turn."""
    reversed_by: str | None


def rulings(
    viewer: Viewer, *, season: int | None = None, window: Window = EVERYTHING
) -> list[Ruling]:
    """Return the rulings of one season, or else of all."""
    rows = RulingRow.objects.filter(league=viewer.league)
    if season is not None:
        rows = rows.filter(season=season_of(league_row(viewer), season))
    return _rulings(viewer, window.of(rows, "entry"))


def rulings_on(viewer: Viewer, game: str) -> list[Ruling]:
    rows = RulingRow.objects.filter(league=viewer.league, terms__game=game)
    return _rulings(viewer, rows.order_by("entry"))


def _rulings(viewer: Viewer, rows: Iterable[RulingRow]) -> list[Ruling]:
    listed = list(rows)
    texts = sentences(viewer, [row.entry for row in listed])
    return [
        Ruling(
            seq=row.entry,
            event=reference(viewer.league, row.entry),
            kind=row.kind,
            season=row.season,
            week=row.week,
            by=row.by,
            reason=row.reason,
            text=texts[row.entry],
            terms=dict(sorted(row.terms.items())),
            stands=row.stands,
            reversed_by=reference(viewer.league, row.reversed_by) if row.reversed_by else None,
        )
        for row in listed
    ]
