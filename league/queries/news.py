"""What has happened besides the games, the latest first."""

from typing import Literal, TypeVar

from django.db.models import Model, QuerySet
from msgspec import Struct

from league.access.viewer import Viewer
from league.projections.models import HonourRow, MilestoneRow, RulingRow, ZEventRow
from league.queries.clubs import player_names
from league.queries.leagues import club_names
from league.queries.z_chart import numbered_z_events
from rules.core.events import ClubId, reference
from rules.core.words import sentence, words

M = TypeVar("M", bound=Model)

_RULED = {
    "void": "a game is void",
    "replay": "a game is to be replayed",
    "award": "a result is set by ruling",
    "postpone": "a game is postponed",
    "dispensation": "a dispensation is granted",
    "deduct_points": "points are deducted",
    "fine": "a fine is imposed",
    "suspend": "a player is suspended",
    "correct_injury": "an injury is corrected",
    "correct_player": "a player's card is corrected",
    "swap_nations": "nations change hands",
    "reverse": "a ruling is reversed",
}


class Story(Struct, frozen=True, kw_only=True):
    seq: int
    event: str
    season: int
    week: int | None
    kind: Literal["z_chart", "ruling", "transfer", "title"]
    headline: str
    details: list[str]


def news(viewer: Viewer, *, limit: int, before: int = 0) -> list[Story]:
    """Return the latest stories, or those that came before an event."""

    def latest(rows: QuerySet[M]) -> list[M]:
        rows = rows.filter(league=viewer.league, **({"entry__lt": before} if before else {}))
        return list(rows.order_by("-entry")[:limit])

    clubs = club_names(viewer)
    rare = [row.entry for row in latest(ZEventRow.objects.only("entry"))]
    moves = latest(MilestoneRow.objects.filter(kind="moved").exclude(club=""))
    names = player_names(viewer, (row.player for row in moves))
    stories = [
        *(
            Story(
                seq=each.seq,
                event=reference(viewer.league, each.seq),
                season=each.season,
                week=each.week,
                kind="z_chart",
                headline=each.story,
                details=each.effects,
            )
            for each in numbered_z_events(viewer, rare)
        ),
        *(_title(row) for row in latest(HonourRow.objects.filter(kind="title", reported=False))),
        *(_ruling(row, clubs) for row in latest(RulingRow.objects.all())),
        *(
            _story(row, "transfer", f"{names[row.player]} joins {clubs[row.club]}", row.detail)
            for row in moves
        ),
    ]
    return sorted(stories, key=lambda story: -story.seq)[:limit]


def _title(row: HonourRow) -> Story:
    return Story(
        seq=row.entry,
        event=reference(row.league_id, row.entry),
        season=row.season,
        week=None,
        kind="title",
        headline=f"{row.name}: {row.winner}.",
        details=[],
    )


def _ruling(row: RulingRow, clubs: dict[ClubId, str]) -> Story:
    club = clubs.get(row.terms.get("club"))
    ruled = _RULED.get(row.kind, words(row.kind))
    headline = f"{club}: {ruled}" if club else ruled
    return _story(row, "ruling", headline, row.reason, "" if row.stands else "it was reversed")


def _story(
    row: RulingRow | MilestoneRow, kind: Literal["ruling", "transfer"], headline: str, *details: str
) -> Story:
    return Story(
        seq=row.entry,
        event=reference(row.league_id, row.entry),
        season=row.season,
        week=row.week,
        kind=kind,
        headline=sentence(headline),
        details=[sentence(detail) for detail in details if detail],
    )
