"""Answering the questions that no manager will."""

from collections.abc import Callable

from league.commands.desk import Desk
from league.commands.playing import play_on
from league.deadlines.questions import Pending, pending
from rules.core.company import Answer
from rules.core.table import Question
from rules.season.questions import BOT, QuestionAnswered


def give_answer(desk: Desk, asked: Pending, answer: Answer) -> None:
    """Answer a game's question or the league's own, and draw all that follows."""
    assert isinstance(asked.wanted, Question)
    if asked.game:
        play_on(desk, [asked.game], answer)
    else:
        desk.enter(
            QuestionAnswered(
                by=answer.by,
                question=asked.seq,
                club=asked.wanted.club,
                answer=answer.answer,
                missed=answer.missed,
            )
        )


def take_defaults(desk: Desk, which: Callable[[Pending], bool], answer: Answer) -> int:
    """Settle the chosen questions one at a time, as an answer may close or open another."""
    taken = 0
    while asked := next(filter(which, pending(desk.league)), None):
        give_answer(desk, asked, answer)
        taken += 1
    return taken


def leave_to_bots(desk: Desk) -> int:
    """Let the bot answer for the clubs that have lost their managers since they were asked."""
    league = desk.league
    unattended = [each for each in pending(league) if each.is_unattended(league)]
    if not unattended:
        return 0
    orphans = [each.game for each in unattended if each.game]
    play_on(desk, orphans)
    return len(orphans) + take_defaults(
        desk, lambda each: not each.game and each.is_unattended(league), Answer(by=BOT)
    )


def stand_in(desk: Desk, by: str) -> None:
    """Play out the games that wait, and settle the questions that hold the league up."""
    play_on(desk, [each.game for each in pending(desk.league) if each.game], stand_in=by)
    take_defaults(desk, lambda each: not each.game and each.blocks, Answer(by=by))
