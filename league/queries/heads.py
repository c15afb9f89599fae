"""A league's signed head hashes, for members to keep."""

from msgspec.structs import asdict

from games import log
from games.notary import receipt_for, signing_key
from games.signatures import Receipt
from league.access.viewer import Viewer
from league.projections.models import WeekRow
from league.queries.leagues import league_row, season_of
from league.queries.paging import EVERYTHING, Window


class WeeklyHead(Receipt, frozen=True):
    """A receipt for the league's history up to the end of one week."""

    season: int
    week: int


def weekly_heads(
    viewer: Viewer, *, season: int | None = None, window: Window = EVERYTHING
) -> list[WeeklyHead]:
    number, key = season_of(league_row(viewer), season), signing_key()
    return [
        WeeklyHead(
            **asdict(Receipt.signed(key, viewer.league, row.seq, row.head)),
            season=row.season,
            week=row.week,
        )
        for row in window.of(WeekRow.objects.filter(league=viewer.league, season=number), "seq")
    ]


def latest_head(viewer: Viewer) -> Receipt:
    return receipt_for(log.tip(viewer.league))
