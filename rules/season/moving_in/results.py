"""Entering a workbook's fixtures and results. A result counts in its table and does no more."""

from collections.abc import Sequence

from rules.season.business.honours import SidesMarked
from rules.season.competitions.state import GROUPS
from rules.season.facts import FixturesCancelled, FixturesSet, Pairing
from rules.season.inputs import Report
from rules.season.moving_in import sheets
from rules.season.moving_in.columns import YES
from rules.season.moving_in.events import RULE
from rules.season.moving_in.games import Game, marks, pair
from rules.season.moving_in.intake import Intake, Line
from rules.season.reports import enter_report
from rules.season.shape.forfeits import GameAwarded
from rules.season.state import FRIENDLY, LEAGUE, game_id


def enter_games(intake: Intake, games: Sequence[Game], *, weeks: int) -> None:
    """They are numbered as the workbook has them, and then by date."""
    office, league = intake.office, intake.league

    def order(game: Game) -> tuple[bool, int, int, int]:
        number = game.line.number("no") if game.line else 0
        return not number, number, game.when.week, game.when.round

    games = sorted(games, key=order)
    for number, game in enumerate(games, start=1):
        game.id = game_id(league.slug, league.season.number, number)
    pairings = tuple(_pairing(intake, game) for game in games)
    office.note(FixturesSet(fixtures=pairings, weeks=weeks, rule=RULE))
    if cancelled := tuple(game.id for game in games if game.status == sheets.CANCELLED):
        office.note(FixturesCancelled(games=cancelled, reason="Before the move", rule=RULE))
    for game in games:
        if game.line and game.score:
            _enter_result(intake, game, game.line, game.score)


def _pairing(intake: Intake, game: Game) -> Pairing:
    home, away = game.clubs
    division, neutral = intake.league.clubs[home].division or None, game.phase == GROUPS
    if game.competition == FRIENDLY:
        division, neutral = None, game.line is not None and game.line.text("neutral") == YES
    elif game.competition != LEAGUE:
        competition = intake.league.season.competitions[game.competition]
        division = competition.division
        neutral |= any(
            each.format.neutral for each in competition.phases if each.name == game.phase
        )
    return Pairing(
        game=game.id,
        competition=game.competition,
        division=division,
        week=game.when.week,
        round=game.when.round,
        home=home,
        away=away,
        phase=game.phase,
        neutral=neutral,
    )


def _enter_result(intake: Intake, game: Game, line: Line, score: tuple[int, int]) -> None:
    office, row = intake.office, intake.take(line)
    if game.status in sheets.FORFEITS:
        forfeited = tuple(game.clubs[seat] for seat in sheets.FORFEITS[game.status])
        cause = office.cite(row)
        office.note(
            GameAwarded(game=game.id, score=score, forfeited=forfeited, cause=cause, rule=RULE)
        )
        return
    report = Report(
        home=game.clubs[0],
        away=game.clubs[1],
        score=score,
        overtime=line.text("overtime") == YES,
        shootout=pair(intake, line, "shootout"),
    )
    enter_report(office, game.id, report, because=(row,))
    sides = zip(game.clubs, ("home", "away"), strict=True)
    if played := {club: each for club, side in sides if (each := marks(intake, line, side))}:
        office.note(SidesMarked(game=game.id, marks=played, rule=RULE))
