"""The part of a league's log that goes into the archive of one of its games."""

from games import log
from games.notary import receipt_for
from games.streams import Link, Stretch
from league.access.viewer import Viewer
from league.projections.models import GameRow, OrdersRow, WeekRow
from league.queries.leagues import league_row
from rules.core.codec import Unreadable, chain
from rules.core.errors import Conflict
from rules.core.limits import LONGEST_EVENT
from rules.season.decisions import LEAGUE_CODEC
from rules.season.inputs import GamesCommitted
from rules.season.rulings.facts import ReplaySet

_LONGEST_STRETCH = LONGEST_EVENT // 4
"""In bytes. It shares a line with the charts, and may double when it is quoted."""


def link_of(viewer: Viewer, game: GameRow) -> Link:
    """Return the league's events from a game's commitment to the end of its week.

    They hold other clubs' orders. Standing orders that were sealed before then come separately.
    """
    viewer.check_books()
    slug, closed_by = viewer.league, game.closed_by or 0
    first = last = closed_by
    if not game.reported:
        first = _committed_by(slug, game.stream, closed_by)
        weeks = WeekRow.objects.filter(league=slug, seq__gt=closed_by).order_by("seq")
        last = weeks.values_list("seq", flat=True).first() or closed_by
    orders = OrdersRow.objects.filter(league=slug, game=game.stream, sealed_by__lt=first)
    standing = orders.filter(standing=True).order_by("sealed_by")
    spans = [*((row.sealed_by, row.sealed_by) for row in standing), (first, last)]
    return Link(
        predictable=league_row(viewer).predictable,
        stretches=tuple(_stretch(slug, *span) for span in spans),
    )


def _committed_by(league: str, game: str, closed_by: int) -> int:
    """Return the latest event that promised the game's secret, or gave it another game's."""
    named = f'"{game}"'.encode()
    for seq, line in log.read_back(league, closed_by):
        try:
            event = LEAGUE_CODEC.decode(line) if named in line else None
        except Unreadable:
            continue
        if isinstance(event, GamesCommitted) and game in event.commitments:
            return seq
        if isinstance(event, ReplaySet) and event.game == game:
            return seq
    return closed_by


def _stretch(league: str, first: int, last: int) -> Stretch:
    start = log.tip_at(league, first - 1).head
    lines = list(log.read(league, after=first - 1, until=last))
    if sum(map(len, lines)) > _LONGEST_STRETCH:
        raise Conflict(
            "week_too_long", "This game's week is too long for a game's archive. Export the league."
        )
    return Stretch(
        after=first - 1,
        start=start.hex(),
        lines=tuple(line.decode(errors="replace") for line in lines),
        signed=receipt_for(log.Tip(league, last, chain(start, lines))),
    )
