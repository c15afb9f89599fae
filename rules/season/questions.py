"""Questions that a league's own steps put to a club, outside any game."""

from msgspec import field

from rules.core.errors import Conflict
from rules.core.events import ClubId, Input, Json
from rules.core.table import Question, check_legal
from rules.core.visibility import ForClub, Public
from rules.season.decision import Decision
from rules.season.facts import PublicFact
from rules.season.fold import folds
from rules.season.inputs import Act
from rules.season.office import Office
from rules.season.sport import Sport
from rules.season.state import League, OpenQuestion

BOT = "bot"
"""What the log calls whoever answers for a club that has no manager."""


class QuestionAsked(PublicFact, tag="question_asked", frozen=True, kw_only=True):
    purpose: Public[str] = field(name="for")
    club: Public[ClubId]
    options: ForClub[tuple[str, ...]]
    default: ForClub[str]
    shown: ForClub[Json] = {}
    hours: Public[int | None] = None
    subject: Json = {}
    blocks: Public[bool] = False


class QuestionTimed(Act, tag="question_timed", frozen=True, kw_only=True):
    question: Public[int]
    deadline: Public[str]


class QuestionsExtended(Act, tag="questions_extended", frozen=True, kw_only=True):
    """After a pause or an outage: no question, in a game or outside one, is due before `until`."""

    until: Public[str]


class QuestionAnswered(Act, tag="question_answered", frozen=True, kw_only=True):
    question: Public[int]
    club: Public[ClubId]
    answer: ForClub[str | None] = None
    """None takes the default."""
    missed: Public[bool] = False
    """Whether the time for an answer ran out."""


class QuestionSettled(PublicFact, tag="question_settled", frozen=True, kw_only=True):
    question: Public[int]
    club: Public[ClubId]
    answer: ForClub[str]


class QuestionLapsed(PublicFact, tag="question_lapsed", frozen=True, kw_only=True):
    question: Public[int]
    club: Public[ClubId]


def ask(
    office: Office,
    question: Question,
    *,
    subject: Json | None = None,
    blocks: bool = False,
    rule: str = "",
    because: tuple[int, ...] = (),
) -> int:
    """Put a question, and return its number. Even a bot answers only after this decision."""
    return office.note(
        QuestionAsked(
            purpose=question.purpose,
            club=question.club,
            options=question.options,
            default=question.default,
            shown=question.shown,
            hours=question.hours,
            subject=subject or {},
            blocks=blocks,
            rule=rule,
            because=because,
        )
    )


def lapse(office: Office, asked: OpenQuestion, *, rule: str = "") -> None:
    """Withdraw a question. Nothing follows from it."""
    club = asked.question.club
    office.note(QuestionLapsed(question=asked.seq, club=club, rule=rule, because=(asked.seq,)))


def lapse_all(office: Office) -> None:
    for asked in list(office.league.questions.values()):
        lapse(office, asked)


def is_blocked(league: League) -> bool:
    return any(asked.blocks for asked in league.questions.values())


def bots_answer(league: League, *, after: int) -> QuestionAnswered | None:
    """Return the answer to the first question since event `after` that no manager will see."""
    for asked in league.questions.values():
        if asked.seq > after and not league.run_by(club := asked.question.club):
            return QuestionAnswered(by=BOT, question=asked.seq, club=club)
    return None


def _check_open(league: League, event: QuestionTimed | QuestionAnswered) -> None:
    if event.question not in league.questions:
        raise Conflict("stale_question", f"Event {event.question} is no open question.")


def _check_answer(league: League, event: QuestionAnswered) -> None:
    _check_open(league, event)
    name = league.club_name(event.club)
    if event.club != league.questions[event.question].question.club:
        raise Conflict("out_of_turn", f"That question was not put to {name}.")
    if (event.missed or event.by == BOT) and event.answer is not None:
        raise Conflict("not_the_default", "Only a person can give any answer but the default.")
    if event.by == BOT and league.run_by(event.club):
        raise Conflict("out_of_turn", f"{name} has a manager to answer for it.")


def _settle(office: Office, sport: Sport, event: QuestionAnswered) -> None:
    asked = office.league.questions[event.question]
    question = sport.restate(office.league, asked)
    answer = question.default if event.answer is None else event.answer
    check_legal(question, answer)
    because = (asked.seq, office.last)
    office.note(
        QuestionSettled(question=asked.seq, club=event.club, answer=answer, because=because)
    )
    sport.act_on_answer(office, asked, answer)


@folds
def _asked(league: League, seq: int, event: QuestionAsked) -> None:
    league.questions[seq] = OpenQuestion(
        seq=seq, question=Question.held_by(event), subject=event.subject, blocks=event.blocks
    )


@folds
def _timed(league: League, seq: int, event: QuestionTimed) -> None:
    league.questions[event.question].deadline = event.deadline


@folds
def _extended(league: League, seq: int, event: QuestionsExtended) -> None:
    league.timetable.questions_until = event.until


@folds
def _settled(league: League, seq: int, event: QuestionSettled) -> None:
    del league.questions[event.question]


@folds
def _lapsed(league: League, seq: int, event: QuestionLapsed) -> None:
    del league.questions[event.question]


FACTS = (QuestionAsked, QuestionSettled, QuestionLapsed)

DECISIONS: dict[type[Input], Decision] = {
    QuestionTimed: Decision(_check_open),
    QuestionsExtended: Decision(),
    QuestionAnswered: Decision(_check_answer, _settle),
}
