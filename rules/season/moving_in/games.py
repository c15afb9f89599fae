"""Reading the games of a workbook."""

import re

from msgspec import Struct

from rules.core.errors import suggestion
from rules.core.events import ClubId
from rules.core.options import option_name
from rules.season.competitions.state import GROUPS, Date
from rules.season.moving_in import sheets
from rules.season.moving_in.intake import Intake, Line
from rules.season.moving_in.programme import Programme
from rules.season.state import FRIENDLY, LEAGUE

_GROUP = re.compile(r"group ?(\w{1,3})", re.IGNORECASE)
_BETWEEN_CLUBS = (LEAGUE, FRIENDLY)
_NO_GAME = (sheets.BYE, sheets.WALKOVER)


class Game(Struct, kw_only=True, eq=False):
    """A fixture that has no number yet, or a tie that has no games."""

    competition: str
    clubs: tuple[ClubId, ...]
    phase: str = ""
    group: str = ""
    line: Line | None = None
    """None for one that had to be drawn."""
    date: Date | None = None
    score: tuple[int, int] | None = None
    id: str = ""

    @property
    def status(self) -> str:
        return self.line.text("status") if self.line else ""

    @property
    def is_fixture(self) -> bool:
        return self.status not in _NO_GAME

    @property
    def is_over(self) -> bool:
        return self.score is not None or self.status == sheets.CANCELLED

    @property
    def when(self) -> Date:
        assert self.date is not None
        return self.date


def read_games(intake: Intake, programme: Programme) -> list[Game]:
    """Return the sound rows in order. They have no dates yet."""
    games = []
    for line in intake.rows(sheets.GAMES):
        clubs = tuple(line.text(side) for side in ("home", "away") if side in line.cells)
        friendly = intake.sport.has_friendlies and option_name(line.text("competition")) == FRIENDLY
        competition = FRIENDLY if friendly else programme.competition(line) or LEAGUE
        game = Game(competition=competition, clubs=clubs, line=line)
        _read_stage(programme, game, line)
        _check_week(intake, game, line)
        game.score = pair(intake, line, "goals")
        _check_sides(intake, game, line)
        _check_result(intake, game, line)
        if line.sound:
            games.append(game)
    return games


def pair(intake: Intake, line: Line, what: str) -> tuple[int, int] | None:
    """Return the home and the away side's figures, if the row has both."""
    blank = [key for key in (f"home_{what}", f"away_{what}") if key not in line.cells]
    if len(blank) == 1:
        intake.fault(line, blank[0], "The other side's is given, so this is needed too.")
    return None if blank else (line.number(f"home_{what}"), line.number(f"away_{what}"))


def marks(intake: Intake, line: Line, side: str) -> tuple[str, ...]:
    known = {mark.casefold(): mark for mark in intake.columns.marks}
    typed = [each for each in re.split(r"[,;+ ]+", line.text(f"{side}_played")) if each]
    for word in typed:
        if word.casefold() not in known:
            hint = suggestion(word, known.values()) or f" Use: {', '.join(known.values())}."
            intake.fault(line, f"{side}_played", f'"{word}" will not do.{hint}')
    return tuple(mark for key, mark in known.items() if key in map(str.casefold, typed))


def _read_stage(programme: Programme, game: Game, line: Line) -> None:
    if game.competition in _BETWEEN_CLUBS:
        return
    group = _GROUP.fullmatch(line.text("stage"))
    if group and programme.competitions[game.competition].groups:
        game.phase, game.group = GROUPS, group[1].upper()
    else:
        game.phase = programme.phase(line, game.competition) or ""


def _check_week(intake: Intake, game: Game, line: Line) -> None:
    """Only the games of a league or a group have rounds of their own to be put in."""
    in_rounds = game.competition == LEAGUE or game.phase == GROUPS
    if line.sound and game.is_fixture and not in_rounds and "week" not in line.cells:
        intake.fault(line, "week", "A friendly, or a game of a knock-out, needs its week.")


def _check_sides(intake: Intake, game: Game, line: Line) -> None:
    clubs = intake.league.clubs
    if not game.is_fixture and game.phase in ("", GROUPS) and line.sound:
        intake.fault(line, "status", "Only a knock-out has byes and walkovers. Remove the row.")
    elif (len(game.clubs) == 1) != (game.status == sheets.BYE):
        intake.fault(line, "away", f'It is blank if, and only if, the status is "{sheets.BYE}".')
    elif len(set(game.clubs)) < len(game.clubs):
        intake.fault(line, "away", "A club cannot play itself.")
    for side, club in zip(("home", "away"), game.clubs, strict=False):
        if club not in clubs or (game.competition in _BETWEEN_CLUBS and clubs[club].kind != "club"):
            problem = f'By its status on "{sheets.CLUBS}", it does not play this game.'
            intake.fault(line, side, problem)


def _check_result(intake: Intake, game: Game, line: Line) -> None:
    shootout, status = pair(intake, line, "shootout"), game.status
    for side in ("home", "away"):
        marks(intake, line, side)
    if not line.sound:
        return
    if shootout and (game.score is None or shootout[0] == shootout[1]):
        intake.fault(line, "home_shootout", "A shoot-out follows a score, and has a winner.")
    if status in sheets.FORFEITS and game.score is None:
        intake.fault(line, "home_goals", "Give the score that the game counts as.")
    if status and status not in sheets.FORFEITS and game.score:
        intake.fault(line, "status", "The game has a score. Clear the one or the other.")
