"""A league as a whole."""

from django.db.models import QuerySet
from msgspec import Struct

from games import log
from games.prepared import prepared
from games.rulebooks import rulebook
from league.access.viewer import Viewer
from league.projections.models import ClubRow, LeagueRow
from league.queries.timetable import TimetableView, timetable_of
from rules.core.errors import NotFound
from rules.core.events import ClubId
from rules.season.options import founding_options, offered_options
from rules.season.sport import Sport


class LeagueSummary(Struct, frozen=True, kw_only=True):
    slug: str
    name: str
    sport: str
    revision: int
    time_zone: str
    public: bool
    predictable: bool
    """Founded with a seed. Whoever knows it knows every roll and every hidden rating."""
    rehearsal: bool
    """Only a trial of moving in. It sends no notices."""
    divisions: list[str]
    season: int
    week: int
    weeks: int
    timetable: TimetableView
    events: int
    head: str
    """The hash that covers the league's whole history so far."""


class OptionValue(Struct, frozen=True, kw_only=True):
    name: str
    value: object
    next_season: object
    default: object
    description: str


def summary(viewer: Viewer) -> LeagueSummary:
    row, tip = league_row(viewer), log.tip(viewer.league)
    return LeagueSummary(
        slug=viewer.league,
        name=row.name,
        sport=row.rulebook,
        revision=row.revision,
        time_zone=row.time_zone,
        public=row.public,
        predictable=row.predictable,
        rehearsal=row.rehearsal,
        divisions=row.divisions,
        season=row.season,
        week=row.week,
        weeks=row.weeks,
        timetable=timetable_of(row),
        events=tip.events,
        head=tip.head.hex(),
    )


def options(viewer: Viewer) -> list[OptionValue]:
    row = league_row(viewer)
    sport = sport_of(row)
    defaults = founding_options(sport, {})
    values = row.options
    return [
        OptionValue(
            name=name,
            value=values[name],
            next_season=row.next_options.get(name, values[name]),
            default=defaults[name],
            description=option.description,
        )
        for name, option in offered_options(sport).items()
    ]


def league_row(viewer: Viewer) -> LeagueRow:
    for row in _league(viewer.league):
        return row
    raise LeagueRow.DoesNotExist


def sport_of(league: LeagueRow | LeagueSummary) -> Sport:
    name = league.rulebook if isinstance(league, LeagueRow) else league.sport
    return rulebook(name, league.revision)


def season_of(league: LeagueRow | LeagueSummary, season: int | None) -> int:
    """Return the season that was asked for, or else the current one: 0 before the first."""
    if season is not None and not min(1, league.season) <= season <= league.season:
        raise NotFound(
            "no_such_season",
            f"{league.name} has no season {season}. It is in season {league.season}.",
        )
    return season or league.season


def club_names(viewer: Viewer) -> dict[ClubId, str]:
    return dict(_names(viewer.league))


def club_name(viewer: Viewer, club: ClubId) -> str:
    return club_names(viewer).get(club, club)


@prepared
def _league(slug: str) -> QuerySet[LeagueRow]:
    return LeagueRow.objects.filter(league=slug)


@prepared
def _names(slug: str) -> QuerySet[ClubRow, tuple[ClubId, str]]:
    return ClubRow.objects.filter(league=slug).values_list("slug", "name")
