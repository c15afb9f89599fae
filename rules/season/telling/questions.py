"""Questions to clubs, and the choice of a game's dice."""

from rules.core.words import words
from rules.season import dice_source, questions
from rules.season.telling.registry import Names, actor, tells


@tells
def _asked(event: questions.QuestionAsked, names: Names) -> str:
    waits = ", and the league waited for its answer" if event.blocks else ""
    return f"{names.club(event.club)} was asked about {words(event.purpose)}{waits}"


@tells
def _timed(event: questions.QuestionTimed, names: Names) -> str:
    return f"Question {event.question} had to be answered by {event.deadline}"


@tells
def _extended(event: questions.QuestionsExtended, names: Names) -> str:
    return f"{actor(event.by)} gave the open questions until {event.until}"


@tells
def _answered(event: questions.QuestionAnswered, names: Names) -> str:
    club = names.club(event.club)
    if event.missed:
        return f"{club} missed the deadline of question {event.question}, and got the default"
    return f"{actor(event.by)} answered question {event.question} for {club}"


@tells
def _settled(event: questions.QuestionSettled, names: Names) -> str:
    return f"The answer of {names.club(event.club)} to question {event.question}: {event.answer}"


@tells
def _lapsed(event: questions.QuestionLapsed, names: Names) -> str:
    return f"Question {event.question} to {names.club(event.club)} lapsed"


@tells
def _dice_chosen(event: dice_source.DiceChosen, names: Names) -> str:
    dice = "real dice" if event.dice == "typed" else "the server's dice"
    return f"{actor(event.by)} chose {dice} for {names.game(event.game)}"
