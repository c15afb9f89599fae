"""What a league is waiting for people to do, in its games and outside them, and until when."""

from datetime import datetime, timedelta
from typing import NamedTuple

from games import frozen
from league.deadlines.moments import zone_of
from league.deadlines.turns import CALENDAR
from rules.core.events import reference
from rules.core.game import GameEnded
from rules.core.options import group_of
from rules.core.table import Question
from rules.core.waits import Asked, RollWanted
from rules.season.clerk import LiveClerk
from rules.season.options import TableOptions
from rules.season.questions import QuestionsExtended, QuestionTimed
from rules.season.state import League

_ABSENT_AFTER = 2


class Pending(NamedTuple):
    """A question, a roll or a confirmation that is awaited."""

    stream: str
    seq: int
    wanted: Question | RollWanted | GameEnded
    game: str | None = None
    blocks: bool = True
    deadline: datetime | None = None
    """Only a question has one."""
    asked_at: datetime | None = None

    @property
    def id(self) -> str:
        return reference(self.stream, self.seq)

    def is_unattended(self, league: League) -> bool:
        """Whether it is a question to a club that has since lost its manager."""
        return isinstance(self.wanted, Question) and not league.run_by(self.wanted.club)

    def is_overdue(self, now: datetime) -> bool:
        return self.deadline is not None and self.deadline <= now


def pending(league: League) -> list[Pending]:
    """Return the league's own questions, oldest first, and then its games' in fixture order."""
    found = [
        _timed(league, Pending(league.slug, seq, each.question, blocks=each.blocks), each.deadline)
        for seq, each in league.questions.items()
    ]
    for game, (tip, event) in frozen.waits([each.game for each in league.season.frozen()]).items():
        if isinstance(event, Asked):
            asked = Pending(game, tip.events, event.question, game)
            found.append(_timed(league, asked, event.deadline))
        else:
            found.append(Pending(game, tip.events, event, game))
    return found


def is_held_up(league: League) -> bool:
    """Whether the league can go no further until a person acts."""
    games = [fixture.game for fixture in league.season.frozen()]
    return any(each.blocks for each in pending(league)) and not frozen.unstarted(games)


def deadline_for(league: League, question: Question, now: datetime, *, missed: int = 0) -> str:
    """`missed` is how many of the game's questions the club has just missed in a row."""
    allowed = _time_allowed(league, question)
    if missed >= _ABSENT_AFTER:
        allowed = min(allowed, timedelta(hours=group_of(TableOptions, league.options).absent_hours))
    return _as_logged(league, now + allowed)


def time_new_questions(clerk: LiveClerk, now: datetime) -> None:
    for asked in list(clerk.league.questions.values()):
        if asked.deadline is None:
            deadline = deadline_for(clerk.league, asked.question, now)
            clerk.enter(QuestionTimed(by=CALENDAR, question=asked.seq, deadline=deadline))


def extend_questions(clerk: LiveClerk, by: str, now: datetime) -> None:
    """Give the open questions, if there are any, their full time again."""
    league = clerk.league
    questions = [each.wanted for each in pending(league) if isinstance(each.wanted, Question)]
    if questions:
        until = now + max(_time_allowed(league, question) for question in questions)
        clerk.enter(QuestionsExtended(by=by, until=_as_logged(league, until)))


def _timed(league: League, asked: Pending, logged: str | None) -> Pending:
    if logged is None or not isinstance(asked.wanted, Question):
        return asked
    deadline = datetime.fromisoformat(logged)
    extension = datetime.fromisoformat(league.timetable.questions_until or logged)
    asked_at = deadline - _time_allowed(league, asked.wanted)
    return asked._replace(deadline=max(deadline, extension), asked_at=asked_at)


def _time_allowed(league: League, question: Question) -> timedelta:
    return timedelta(hours=question.hours or group_of(TableOptions, league.options).answer_hours)


def _as_logged(league: League, moment: datetime) -> str:
    zone = zone_of(league.timetable.schedule, league.time_zone)
    return moment.astimezone(zone).isoformat(timespec="seconds")
