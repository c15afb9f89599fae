"""Commands for a league that waits for answers or for real dice."""

from collections.abc import Sequence
from typing import Annotated, Literal

from django.db.models import Q
from typer import Argument, Option, Typer

from games.replay import Remark
from league.access.viewer import Viewer
from league.cli.arguments import AsJson, GameId, LeagueSlug
from league.cli.operator import league_of, operator_of
from league.cli.output import answer, say
from league.cli.prompting import converse, show_prompt, show_told
from league.cli.verdicts import show_receipt
from league.commands import answering
from league.commands.answering import Answered
from league.deadlines.moments import in_words, zone_of
from league.deadlines.turns import CALENDAR
from league.queries.leagues import club_names, league_row
from league.queries.questions import QuestionView, questions
from league.tasks.runner import run_queued
from rules.core.errors import Conflict

app = Typer(rich_help_panel="Questions and real dice")


@app.command("questions")
def list_questions(league: LeagueSlug, as_json: AsJson = False) -> None:
    """Show the answers and rolls that a league waits for."""
    viewer = operator_of(league)
    answer(questions(viewer), as_json, lambda found: _show_questions(viewer, found))


@app.command("answer")
def answer_question(
    question: Annotated[str, Argument(metavar="STREAM#SEQ", help="As `questions` shows it.")],
    choice: Annotated[
        str | None, Argument(metavar="[ANSWER]", help="Leave it out to take the default.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Answer a question for a club, or confirm a game that had real dice."""
    viewer = operator_of(league_of(question.partition("#")[0]))
    _conclude(viewer, answering.answer_question(viewer, question, choice), as_json)


@app.command()
def roll(
    game: GameId,
    rolls: Annotated[
        list[str] | None, Argument(help="In order. With none, you are asked for each.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Type in the real dice of a league's game."""
    viewer = operator_of(league_of(game))
    sitting = _LeagueGame(viewer, game)
    if rolls:
        _conclude(viewer, answering.type_rolls(viewer, sitting.question, rolls), as_json)
        return
    converse(sitting, stderr=as_json)
    _play_on(viewer)
    stopped = f"Go on with: commish roll {game}" if sitting.prompt else f"{game} is over."
    answer({"next": sitting.prompt}, as_json, lambda _: say(stopped))


@app.command("take-back")
def take_back(
    game: GameId,
    number: Annotated[
        int | None, Option("--roll", min=1, help="Its number. By default, the last one typed.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Take back a mistyped roll, and all that followed it."""
    viewer = operator_of(league_of(game))
    question = _LeagueGame(viewer, game).question
    _conclude(viewer, answering.take_back(viewer, question, number), as_json)


@app.command("choose-dice")
def choose_dice(
    game: GameId,
    dice: Annotated[Literal["seed", "typed"], Argument(help="The server's, or real ones.")],
    as_json: AsJson = False,
) -> None:
    """Have one game played with real dice, or with the server's."""
    answering.choose_dice(operator_of(league_of(game)), game, dice)
    how = "wait for its rolls to be typed in" if dice == "typed" else "use the server's dice"
    answer({"game": game, "dice": dice}, as_json, lambda _: say(f"{game} will {how}."))


class _LeagueGame:
    """Each move names the prompt that was last shown, so none lands on someone else's."""

    def __init__(self, viewer: Viewer, game: str) -> None:
        self._viewer, self._game = viewer, game
        if self.prompt is None:
            advice = f"`commish questions {viewer.league}` shows the games that do."
            raise Conflict("not_waiting", f"{game} waits for nothing. {advice}")

    @property
    def prompt(self) -> QuestionView | None:
        found = next(iter(questions(self._viewer, game=self._game)), None)
        if found:
            self.question = found.id
        return found

    def answer(self, answer: str | None) -> list[Remark]:
        return answering.answer_question(self._viewer, self.question, answer).told

    def roll(self, rolls: Sequence[str]) -> list[Remark]:
        return answering.type_rolls(self._viewer, self.question, rolls).told

    def take_back(self, roll: int | None) -> list[Remark]:
        return answering.take_back(self._viewer, self.question, roll).told


def _play_on(viewer: Viewer) -> None:
    """No server may be running to take up the job that finishes the turn."""
    run_queued(Q(league=viewer.league, by=CALENDAR))


def _conclude(viewer: Viewer, result: Answered, as_json: bool) -> None:
    def show(result: Answered) -> None:
        show_told(result.told)
        show_receipt(result.receipt)
        if result.next:
            _show_questions(viewer, [result.next])

    _play_on(viewer)
    answer(result, as_json, show)


def _show_questions(viewer: Viewer, found: list[QuestionView]) -> None:
    league, names = league_row(viewer), club_names(viewer)
    if not found:
        say(f"{league.name} waits for no answers or rolls.")
    for each in found:
        whose = f", for {names[each.club]}" if each.club else ""
        zone = zone_of(league.schedule, league.time_zone)
        until = f", until {in_words(each.deadline, zone)}" if each.deadline else ""
        say(f"\n{each.id}{whose}{until}")
        show_prompt(each)
