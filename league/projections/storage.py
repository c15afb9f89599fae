"""Writing read models."""

from collections.abc import Sequence

from games import writing
from league.projections.models import Projection


def upsert(league: str, rows: Sequence[Projection]) -> None:
    """Write rows of one table, in place of any that have their keys."""
    if rows:
        for row in rows:
            row.league_id = league
        writing.upsert(type(rows[0]), [row.values for row in rows])
