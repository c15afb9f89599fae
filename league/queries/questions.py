"""What a league is waiting for people to answer, roll or confirm."""

from collections.abc import Mapping
from datetime import datetime

from msgspec.structs import asdict

from games import log
from games.prompts import Prompt, dice_prompt, kind_of, question_prompt
from games.rulebooks import rulebook
from games.sitting import opening_of
from games.streams import Stream
from league.access.viewer import Viewer
from league.deadlines.questions import Pending, pending
from league.projections.snapshots import load_league
from rules.core.events import ClubId
from rules.core.table import Question
from rules.core.visibility import Audience
from rules.season.state import League


class QuestionView(Prompt, frozen=True, kw_only=True):
    """A question, a roll or a confirmation. What you may not see of it is null."""

    id: str
    """`STREAM#SEQ`. An answer names it."""
    game: str | None
    """Null if it is asked outside any game."""
    club: ClubId | None
    """Who is asked. Null for a roll or a confirmation."""
    yours: bool
    """Whether it is put to a side that you run, or is a roll that you may type."""
    blocks: bool
    """Whether the league waits for it."""
    deadline: datetime | None
    """When the default is taken. Null while the league is paused, and for a roll."""

    @property
    def seq(self) -> int:
        return int(self.id.rpartition("#")[2])


def questions(viewer: Viewer, *, mine: bool = False, game: str | None = None) -> list[QuestionView]:
    return [
        view
        for view in questions_in(load_league(viewer.league).league, viewer)
        if (view.yours or not mine) and game in (None, view.game)
    ]


def questions_in(league: League, viewer: Viewer) -> list[QuestionView]:
    waits = pending(league)
    rolled = log.whole_streams(
        [each.stream for each in waits if kind_of(each.wanted) != "question"]
    )
    return [_view(league, viewer, each, rolled) for each in waits]


def _view(
    league: League, viewer: Viewer, asked: Pending, rolled: Mapping[str, Stream]
) -> QuestionView:
    sport, wanted = rulebook(league.rulebook, league.revision), asked.wanted
    club = None
    if isinstance(wanted, Question):
        club, yours = wanted.club, viewer.runs(wanted.club)
        prompt = Prompt(kind="question", purpose=wanted.purpose)
        if viewer.sight.covers(Audience.CLUB, club):
            now = wanted if asked.game else sport.restate(league, league.questions[asked.seq])
            prompt = question_prompt(sport, now)
    else:
        yours = viewer.may_type(league, asked.stream)
        prompt = Prompt(kind=kind_of(wanted))
        if yours or viewer.books:
            prompt = dice_prompt(
                sport, opening_of([next(iter(rolled[asked.stream].lines))]), wanted
            )
    return QuestionView(
        **asdict(prompt),
        id=asked.id,
        game=asked.game,
        club=club,
        yours=yours,
        blocks=asked.blocks,
        deadline=None if league.timetable.paused else asked.deadline,
    )
