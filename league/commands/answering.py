"""What people do when a league waits for them: answer, type rolls, and take one back."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from games import log
from games.notary import receipt_for
from games.prompts import CONFIRM, Kind, kind_of, told_since
from games.replay import Remark
from games.signatures import Receipt
from games.sitting import opening_of
from league.access.viewer import Viewer
from league.commands.defaults import give_answer
from league.commands.desk import Desk, desk_for
from league.commands.playing import play_on
from league.deadlines.questions import Pending, pending
from league.deadlines.sweep import see_turn_finished
from league.queries.questions import QuestionView, questions_in
from rules.core.charts import Charts
from rules.core.company import Answer, Confirm, TakeBack, Throw
from rules.core.errors import Conflict, Refused
from rules.core.table import Question
from rules.season.dice_source import DiceChosen

_WANTS: dict[Kind, str] = {
    "question": "an answer",
    "roll": "a roll",
    "confirmation": f'the answer "{CONFIRM}", or for a roll to be taken back',
}


class Answered(Struct, frozen=True, kw_only=True):
    receipt: Receipt
    """For the stream as it stands after the move, and all that followed from it."""
    next: QuestionView | None
    """What that stream now waits for, if it is yours as well."""
    told: list[Remark]
    """What the move led to, in a game whose rolls you may type."""


def answer_question(viewer: Viewer, question: str, answer: str | None = None) -> Answered:
    """Answer a question, in a game or outside one. With no answer, the default is taken."""

    def act(desk: Desk, viewer: Viewer, asked: Pending) -> None:
        if isinstance(asked.wanted, Question):
            by = viewer.as_answerer(asked.wanted.club, by_default=answer is None)
            give_answer(desk, asked, Answer(by=by, answer=answer))
            return
        by = viewer.as_typist(desk.league, asked.stream)
        if kind_of(asked.wanted) != "confirmation" or answer != CONFIRM:
            raise _wants_something_else(asked)
        play_on(desk, [asked.stream], Confirm(by=by))

    return _move(viewer, question, act)


def type_rolls(viewer: Viewer, question: str, rolls: Sequence[str]) -> Answered:
    """Enter the roll that a game waits for, and any that follow it. One bad roll refuses all."""

    def act(desk: Desk, viewer: Viewer, asked: Pending) -> None:
        by = _typist(desk, viewer, asked)
        if kind_of(asked.wanted) != "roll" or not rolls:
            raise _wants_something_else(asked)
        play_on(desk, [asked.stream], *(Throw(by=by, text=text) for text in rolls))

    return _move(viewer, question, act)


def take_back(viewer: Viewer, question: str, roll: int | None = None) -> Answered:
    """Go back to just before a mistyped roll, by default the last that was typed."""

    def act(desk: Desk, viewer: Viewer, asked: Pending) -> None:
        by = _typist(desk, viewer, asked)
        play_on(desk, [asked.stream], TakeBack(by=by, roll=roll))

    return _move(viewer, question, act)


def choose_dice(viewer: Viewer, game: str, dice: Literal["seed", "typed"]) -> None:
    by = viewer.as_commissioner()
    with desk_for(viewer) as desk:
        desk.enter(DiceChosen(by=by, game=game, dice=dice))


def _move(viewer: Viewer, question: str, act: Callable[[Desk, Viewer, Pending], None]) -> Answered:
    viewer.check_has_role()
    with desk_for(viewer) as desk:
        league, viewer = desk.league, viewer.as_things_stand(desk.league)
        asked = next((each for each in pending(league) if each.id == question), None)
        if asked is None:
            raise Conflict(
                "stale_question",
                "That is no open question. It may have been answered already, or have lapsed. "
                "The list of questions shows what is open now.",
            )
        tell = _is_typed(asked) and viewer.may_type(league, asked.stream)
        act(desk, viewer, asked)
        game_tip = log.tip(asked.game) if asked.game else None
    if asked.blocks:
        see_turn_finished(viewer.league, desk.now)
    tip, club = game_tip or desk.tip, getattr(asked.wanted, "club", None)
    following = (
        each
        for each in questions_in(league, viewer)
        if each.game == asked.game and (each.yours or (club and each.club == club))
    )
    lines = list(log.read(tip.stream, until=tip.events)) if tell else None
    return Answered(
        receipt=receipt_for(tip),
        next=next(following, None),
        told=told_since(lines, Charts(league.charts), asked.seq) if lines else [],
    )


def _typist(desk: Desk, viewer: Viewer, asked: Pending) -> str:
    if not _is_typed(asked):
        raise Conflict("not_typed", f"{asked.id} is no part of a game with real dice.")
    return viewer.as_typist(desk.league, asked.stream)


def _is_typed(asked: Pending) -> bool:
    return bool(asked.game) and opening_of(list(log.read(asked.stream, until=1))).dice == "typed"


def _wants_something_else(asked: Pending) -> Refused:
    return Refused("illegal_answer", f"{asked.id} waits for {_WANTS[kind_of(asked.wanted)]}.")
