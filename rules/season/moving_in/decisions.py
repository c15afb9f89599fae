"""Moving a league in, step by step."""

from rules.core.charts import Charts
from rules.core.errors import Conflict
from rules.core.events import Input
from rules.season.business.house_awards import check_awards
from rules.season.decision import Decision
from rules.season.moving_in import aliasing, corrections, effects, events, history, players, sheets
from rules.season.moving_in.absences import enter_absences
from rules.season.moving_in.clubs import enter_clubs
from rules.season.moving_in.directory import Directory
from rules.season.moving_in.events import RULE, LeagueMovedIn
from rules.season.moving_in.intake import Intake
from rules.season.moving_in.programme import Programme
from rules.season.moving_in.season import SeasonInHand
from rules.season.office import Office
from rules.season.sport import Sport
from rules.season.state import League


def _check(league: League, event: LeagueMovedIn) -> None:
    if league.clubs_made or league.season.number:
        raise Conflict("not_new", f"{league.name} has begun. Only a new league can be moved into.")


def _move_in(office: Office, sport: Sport, event: LeagueMovedIn) -> None:
    """Every row is checked before any refusal, but a cup waits for sound clubs and games."""
    league, intake = office.league, Intake(office, sport, event)
    sport.check_charts(Charts(league.charts))
    check_awards(league, sport, event.house_awards)
    office.note(events.SeasonJoined(season=event.season, week=event.week or 1, rule=RULE))
    directory = Directory(intake)
    enter_clubs(intake, directory.club_rows)
    _check_divisions(intake)
    players.enter_players(intake, directory)
    history.enter_past_tables(intake, directory)
    history.enter_honours(intake, directory)
    programme = Programme(intake)
    history.enter_statistics(intake, directory, programme)
    enter_absences(intake, directory, programme)
    effects.enter_effects(intake, directory)
    players.enter_transfer_list(intake, directory)
    season = SeasonInHand(intake, programme)
    if not intake.is_sound(sheets.CLUBS, sheets.GAMES, sheets.CALENDAR, sheets.LOTS):
        intake.stop_if_flawed()
    season.enter()
    players.stock_empty_clubs(intake)
    intake.columns.open_week(office)
    for player in league.players.values():
        if player.id not in directory.players:
            cells = intake.columns.cells(league, player)
            intake.fill(sheets.PLAYERS, player.name, cells, cells)
    aliasing.keep(office, directory.aliases)
    office.note(events.BlanksFilled(blanks=tuple(intake.blanks), rule=RULE))
    office.note(events.MoveCompleted(rule=RULE))


def _check_divisions(intake: Intake) -> None:
    """No season can be drawn otherwise, so nothing more can be checked."""
    league = intake.league
    short = [number for number in league.division_numbers if len(league.division(number)) < 2]
    for number in short:
        problem = f"{league.divisions[number - 1]} needs at least two clubs."
        intake.fault_sheet(sheets.CLUBS, problem)
    if short:
        intake.stop_if_flawed()


DECISIONS: dict[type[Input], Decision] = {
    LeagueMovedIn: Decision(_check, _move_in),
    corrections.CardsCorrected: Decision(follow=corrections.correct_cards),
    aliasing.AliasesGiven: Decision(follow=aliasing.take_aliases),
}
FACTS = (*events.FACTS, aliasing.AliasesKept)
