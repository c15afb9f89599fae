"""Statistics and past seasons, as rows of a workbook. Clubs and players are still ids here."""

from collections.abc import Collection, Iterator, Sequence

from league.projections.models import HonourRow, MilestoneRow, PlayerRow, StandingRow, StatRow
from league.workbook.plans import DIVISIONS, Book
from league.workbook.season_rows import title_of
from rules.season.moving_in import sheets
from rules.season.moving_in.columns import YES, Cells
from rules.season.sport import Sport
from rules.season.state import League

_FIGURES = (
    "place",
    "club",
    "played",
    "won",
    "drawn",
    "lost",
    "goals_for",
    "goals_against",
    "points",
)


def sheets_of(league: League, sport: Sport) -> Book:
    lines = list(_statistics(league, sport))
    now = league.season.number
    return {
        sheets.STATISTICS: [line | {"season": ""} for line in lines if line["season"] == now],
        sheets.CAREERS: [line for line in lines if line["season"] != now],
        DIVISIONS: list(_divisions(league)),
        sheets.PAST_TABLES: list(_tables(league)),
        sheets.HONOURS: list(_honours(league)),
    }


def past_players(league: League, gone: Sequence[PlayerRow], named: Collection[int]) -> list[Cells]:
    """Those who left no mark, such as a free agent whom nobody bought, are left behind."""
    partings = MilestoneRow.objects.filter(league=league.slug, kind="left")
    reasons = dict(partings.values_list("player", "detail"))
    return [
        {
            "player": row.name,
            "position": row.position,
            "why_he_left": reasons.get(row.number, ""),
            "no": row.number,
        }
        for row in gone
        if row.number in named
    ]


def _statistics(league: League, sport: Sport) -> Iterator[Cells]:
    kept = sheets.counted_stats(sport)
    rows = StatRow.objects.filter(league=league.slug)
    for row in sorted(rows, key=lambda row: (row.player, row.season, row.competition, row.club)):
        yield {
            "player": row.player,
            "club": row.club,
            "season": row.season or "",
            "competition": title_of(league, row.competition),
            "games": row.games,
            **{name: row.stats.get(name) or "" for name in kept},
            **{each.key: row.private.get(each.key, "") for each in sport.workbook.private_stats},
        }


def _divisions(league: League) -> Iterator[Cells]:
    for level, name in enumerate(league.divisions, start=1):
        yield {"division": name, "level": level}
    rows = StandingRow.objects.filter(league=league.slug).exclude(former_division="")
    for name in rows.order_by("division").values_list("former_division", flat=True).distinct():
        yield {"division": name, "former": YES}


def _tables(league: League) -> Iterator[Cells]:
    rows = StandingRow.objects.filter(league=league.slug, season__lt=league.season.number)
    for row in rows.order_by("season", "division", "place"):
        yield {
            "season": row.season,
            "division": row.former_division or league.divisions[row.division - 1],
            **{figure: getattr(row, figure) for figure in _FIGURES},
            "lost_in_overtime": row.lost_in_overtime or "",
            "points_adjustment": row.adjustment or "",
            "overall_place": row.overall or "",
        }


def _honours(league: League) -> Iterator[Cells]:
    def order(row: HonourRow) -> tuple[int, bool, str, str, int]:
        return row.season, row.kind != "title", row.honour, row.club, row.player or 0

    for row in sorted(HonourRow.objects.filter(league=league.slug), key=order):
        yield {
            "season": row.season,
            "honour": row.name,
            "club": row.club,
            "player": row.player or "",
            "kind": row.kind,
            "citation": row.citation,
            "prize": row.prize or "",
            "short_id": row.honour,
        }
