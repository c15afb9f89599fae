"""A league as it stood: its recorded facts, folded from the start of that season."""

from collections import Counter

from msgspec import Struct

from games import log
from league.access.viewer import Viewer
from league.projections import rows
from league.projections.models import WeekStartRow
from league.projections.snapshots import load_checkpoint
from league.queries.clubs import Club, Player, shown_club, shown_player
from league.queries.competitions import Competition, shown_competitions
from league.queries.games import shown_game
from league.queries.leagues import club_names, league_row, season_of
from league.queries.standings import DivisionTable, standing_of
from league.queries.z_chart import ZEffect, effects_in
from rules.core.errors import NotFound, Refused
from rules.core.events import ClubId, reference
from rules.core.visibility import Audience
from rules.season.club_names import match_club
from rules.season.decisions import LEAGUE_CODEC
from rules.season.entries import Paid
from rules.season.facts import TablePublished
from rules.season.fold import fold
from rules.season.rulings.facts import EntryChanged
from rules.season.state import LEAGUE, AbsenceKind, League, Season


class OpenAbsence(Struct, frozen=True, kw_only=True):
    ref: str
    """The entry that began it, as `STREAM#SEQ`."""
    club: str
    player: str
    player_id: int
    games_left: int
    competition: str | None
    """The only one in which it holds, for a ban that is not general."""


class PastLeague(Struct, frozen=True, kw_only=True):
    event: int
    """The last event that is counted."""
    season: int
    week: int
    standings: list[DivisionTable]
    """As they had last been published."""
    competitions: list[Competition]
    """Its cups and play-offs."""
    clubs: list[Club]
    """With their balances."""
    squads: dict[str, list[Player]]
    """By club."""
    suspensions: list[OpenAbsence]
    injuries: list[OpenAbsence]
    z_effects: list[ZEffect]


def league_as_of(
    viewer: Viewer,
    *,
    season: int | None = None,
    week: int | None = None,
    event: int | None = None,
    club: str | None = None,
) -> PastLeague:
    """Return the league at the end of a week or of a season, or just after an event.

    With `club`, the squads, bans, injuries and effects are that club's only.
    """
    last = _last_event(viewer, season, week, event)
    league, tables, private = _folded(viewer.league, last)
    names = club_names(viewer)
    clubs = [each for each in league.clubs.values() if each.kind == "club"]
    for each in clubs if event is not None else ():
        # Otherwise the balances at two neighbouring events would give away each private payment.
        if not viewer.sight.covers(Audience.CLUB, each.id):
            each.balance -= private[each.id]
    shown = [each.id for each in clubs]
    if club is not None:
        shown = [match_club({each.id: each.name for each in clubs}, club)]
    return PastLeague(
        event=last,
        season=league.season.number,
        week=league.season.week,
        standings=[_table(league, tables[division], names) for division in sorted(tables)],
        competitions=_competitions(league.season, names),
        clubs=[
            shown_club(rows.club_row(each))
            for each in sorted(clubs, key=lambda each: (each.division, each.number))
        ],
        squads={
            each: [shown_player(viewer, rows.player_row(player)) for player in league.squad(each)]
            for each in shown
        },
        suspensions=_absences(league, shown, "suspension"),
        injuries=_absences(league, shown, "injury"),
        z_effects=effects_in(viewer, league, None if club is None else shown[0]),
    )


def weeks_logged(viewer: Viewer, season: int) -> list[int]:
    """Return the weeks of a season that the league can be shown as of."""
    rows = WeekStartRow.objects.filter(league=viewer.league, season=season, week__gt=0)
    return list(rows.order_by("first").values_list("week", flat=True))


def _last_event(viewer: Viewer, season: int | None, week: int | None, event: int | None) -> int:
    now = log.tip(viewer.league).events
    if event is not None:
        if season is not None or week is not None:
            raise Refused("bad_moment", "Give an event, or else a season and a week, but not both.")
        if not 1 <= event <= now:
            problem = f"The league has no event {event:,}. Its last is {now:,}."
            raise NotFound("no_such_event", problem)
        return event
    season = season_of(league_row(viewer), season)
    weeks = WeekStartRow.objects.filter(league=viewer.league).order_by("first")
    begun = {row.week: row.first for row in weeks.filter(season=season)}
    if not begun and weeks.exists():
        raise NotFound("no_such_season", f"Season {season} was over before the league moved in.")
    if week is not None and week not in begun:
        # Results that are imported together pass over their weeks.
        latest = f"Its latest is week {max(begun, default=1)}."
        raise NotFound("no_such_week", f"Season {season} has no week {week} in its log. {latest}")
    start = begun[week] if week else max(begun.values(), default=now)
    following = weeks.filter(first__gt=start).first()
    return following.first - 1 if following else now


def _folded(slug: str, last: int) -> tuple[League, dict[int, TablePublished], Counter[ClubId]]:
    """Return the league, its latest tables, and each club's private payments of that week."""
    league, start = load_checkpoint(slug, last)
    season, week, tables, private = league.season.number, league.season.week, {}, Counter[ClubId]()
    for seq, line in enumerate(log.read(slug, after=start, until=last), start=start + 1):
        event = LEAGUE_CODEC.decode(line)
        fold(league, seq, event)
        entry, sign = (event.was, event.sign) if isinstance(event, EntryChanged) else (event, 1)
        if isinstance(entry, Paid):
            private[entry.club] += sign * entry.amount
        elif isinstance(event, TablePublished):
            tables[event.division] = event
        elif league.season.number != season:
            season, week, tables, private = league.season.number, league.season.week, {}, Counter()
        elif league.season.week != week:
            week, private = league.season.week, Counter()
    return league, tables, private


def _table(league: League, table: TablePublished, names: dict[ClubId, str]) -> DivisionTable:
    return DivisionTable(
        reported=False,
        division=table.division,
        name=league.divisions[table.division - 1],
        season=league.season.number,
        final=table.final,
        rows=[
            standing_of(row, row.place, names[row.club], row.decided_by)
            for row in rows.standing_rows(league.season.number, table)
        ],
    )


def _competitions(season: Season, names: dict[ClubId, str]) -> list[Competition]:
    fixtures = (each for each in season.fixtures.values() if each.competition != LEAGUE)
    games = [shown_game(rows.game_row(season.number, each), names) for each in fixtures]
    return shown_competitions(season.competitions.values(), season.number, names, games)


def _absences(league: League, clubs: list[ClubId], kind: AbsenceKind) -> list[OpenAbsence]:
    return [
        OpenAbsence(
            ref=reference(league.slug, absence.entry),
            club=club,
            player=player.name,
            player_id=player.id,
            games_left=absence.games_left,
            competition=absence.competition,
        )
        for club in clubs
        for player in league.squad(club)
        for absence in player.absences
        if absence.kind == kind
    ]
