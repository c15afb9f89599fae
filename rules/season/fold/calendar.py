"""Folds of seasons, weeks and tables."""

from msgspec.structs import asdict

from rules.season import entries, facts, inputs
from rules.season.fold.registry import folds
from rules.season.state import (
    Fixture,
    League,
    Season,
)


@folds
def _season_opened(league: League, seq: int, event: inputs.SeasonOpened) -> None:
    league.revision = event.revision
    for sections in league.pending.values():
        for section, values in sections.items():
            league.amend(section, values)
    league.pending = {}
    if event.charts:
        league.amend("charts", event.charts)
    league.season = Season(number=event.season, drawn=event.drawn, last_places=league.season.places)
    league.openings[event.season] = seq
    league.business.open_season()
    open_turn(league)


@folds
def _fixtures_set(league: League, seq: int, event: facts.FixturesSet) -> None:
    league.season.weeks = event.weeks
    for pairing in event.fixtures:
        league.season.fixtures[pairing.game] = Fixture(**asdict(pairing))


@folds
def _fixtures_cancelled(league: League, seq: int, event: facts.FixturesCancelled) -> None:
    for game in event.games:
        league.season.fixtures[game].close("cancelled")


@folds
def _seat_vacated(league: League, seq: int, event: facts.SeatVacated) -> None:
    board = league.season.fixtures[event.game]
    board.seats = tuple(club for club in board.seats if club != event.club)
    board.home, board.away = board.seats[:2]


@folds
def _league_rounds_set(league: League, seq: int, event: facts.LeagueRoundsSet) -> None:
    league.season.league_weeks = event.weeks


@folds
def _week_opened(league: League, seq: int, event: facts.WeekOpened) -> None:
    league.season.week = event.week
    league.business.open_week()
    open_turn(league)


@folds
def _week_split(league: League, seq: int, event: facts.WeekSplit) -> None:
    league.season.last_round = event.last_round


@folds
def _turn_opened(league: League, seq: int, event: inputs.TurnOpened) -> None:
    open_turn(league)


def open_turn(league: League) -> None:
    league.turn += 1
    league.season.locked, league.season.last_round = False, None
    timetable = league.timetable
    timetable.deadline = timetable.beacon_round = timetable.beacon_value = None


@folds
def _played_out(league: League, seq: int, event: facts.SeasonPlayedOut) -> None:
    league.season.played_out = True


@folds
def _season_ended(league: League, seq: int, event: inputs.SeasonEnded) -> None:
    league.season.ended = True


@folds
def _table_ordered(league: League, seq: int, event: facts.TableOrdered) -> None:
    league.season.order, league.season.ordered_by = event.clubs, dict(event.decided_by)


@folds
def _table_published(league: League, seq: int, event: facts.TablePublished) -> None:
    season = league.season
    season.places[event.division] = [row.club for row in event.rows]
    season.overall |= zip(season.places[event.division], event.overall, strict=False)
    if event.final:
        season.tables_final = True
        for row in event.rows:
            if len(row.lots) > len(season.lots.get(row.club, ())):
                season.lots[row.club] = row.lots


@folds
def _points_adjusted(league: League, seq: int, event: entries.PointsAdjusted) -> None:
    adjustments = league.season.adjustments
    adjustments[event.club] = adjustments.get(event.club, 0) + event.points
