"""Running a fork: the real inputs are fed to it in order, each where it still applies."""

from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from league.whatif.forks.calendar import Calendar
from league.whatif.forks.clerk import ForkClerk
from league.whatif.forks.games import Games
from league.whatif.forks.matching import Meeting, fixture_for
from league.whatif.forks.plan import Plan
from league.whatif.forks.real import Cue, RealStretch
from league.whatif.forks.sealed import Seals
from league.whatif.forks.story import Story
from rules.core.errors import Conflict, Refused
from rules.core.events import Input, Json
from rules.core.words import count
from rules.season import inputs, timetable
from rules.season.business.orders import ClubOrdersRevealed, ClubOrdersSealed
from rules.season.business.votes import BallotRevealed
from rules.season.closing import SeasonEndApproved
from rules.season.disputes import DisputeDecided
from rules.season.questions import BOT, QuestionAnswered, QuestionTimed
from rules.season.rulings.acts import Ruling
from rules.season.week import open_games

_EARLIER_INPUTS = ("ruling", "trade", "report", "dispute", "change")
"""The fields in which an input names another by its number."""

_CLERICAL = (
    QuestionTimed,
    SeasonEndApproved,
    timetable.BeaconNamed,
    timetable.BeaconRead,
    timetable.DeadlineSet,
)
"""Inputs that only keep the calendar going. Nobody misses one that does not apply."""


class Lapse(NamedTuple):
    """Something that was done in the real league, or was asked of the fork, and did not apply."""

    seq: int | None
    season: int
    week: int
    what: str
    why: str


class Fork:
    """After `run`, `story` is the other history and `real.story` the one that happened."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.real = real = RealStretch(plan.league, plan.after, plan.until)
        self.clerk = clerk = ForkClerk(real, plan.seed)
        self.games = Games(real, clerk, plan.answers)
        self.story: Story = real.story_at_fork
        self.lapses: list[Lapse] = []
        self.stopped: str | None = None
        """Why it could not go on to the end, if so."""
        self._seals = Seals(clerk, real.opened)
        self._calendar = Calendar(
            clerk,
            self.games,
            self._seals,
            after_round=real.after_round,
            before_lock=self._send_other_orders,
        )
        self._numbers: dict[int, int] = {}
        """The fork's number for each real input that it took."""
        self._games: dict[str, str] = {}
        """The fork's id for each real game that has been named."""
        self._unsent = list(plan.orders)

    def run(self, progress: Callable[[int, int], object] = lambda done, total: None) -> None:
        cues = self.real.cues
        try:
            for done, cue in enumerate(cues):
                self._add(cue.seq - 1)
                self._follow(cue)
                if isinstance(cue.event, inputs.WeekEnded):
                    progress(done, len(cues))
            self._add(self.plan.until)
            if not self.real.story.league.season.frozen():
                self.games.finish()
        except Refused as refusal:
            self.stopped = refusal.message
        for seq, event in enumerate(self.clerk.table.events, start=self.plan.after + 1):
            self.story.see(seq, event)
        self.story.close()
        self._note_what_went_unused()

    def _follow(self, cue: Cue) -> None:
        match cue.event:
            case inputs.Step():
                self._calendar.keep_up_with(cue)
            case inputs.GamesCommitted():
                open_games(self.clerk)
            case inputs.OrdersRevealed():
                self._seals.open_orders()
            case ClubOrdersRevealed() | BallotRevealed():
                self._seals.open_business()
            case inputs.GameFinished():
                self._finish_twin(cue)
            case QuestionAnswered() if cue.event.by == BOT:
                pass
            case _ if event := self.plan.replaced.get(cue.seq, cue.event):
                self._repeat(cue, event)

    def _finish_twin(self, cue: Cue) -> None:
        assert isinstance(cue.event, inputs.GameFinished)
        twin = fixture_for(self.clerk.league.season, cue.meeting) if cue.meeting else None
        if twin:
            self._games[cue.event.game] = twin.game
        if twin and twin.stage == "frozen":
            self.games.finish(until=twin.game)

    def _repeat(self, cue: Cue, event: Input) -> None:
        try:
            self._numbers[cue.seq] = self._enter(self._translated(cue, event))
        except Refused as refusal:
            if not isinstance(event, _CLERICAL):
                told = self.real.story.tell(event)
                self.lapses.append(Lapse(cue.seq, cue.season, cue.week, told, _reason(refusal)))

    def _add(self, after: int) -> None:
        for event in self.plan.added.get(after, ()):
            season, was_playing = self.clerk.league.season, self.clerk.league.season.frozen()
            try:
                self._enter(event)
            except Refused as refusal:
                told = self.real.story.tell(event)
                self.lapses.append(Lapse(None, season.number, season.week, told, _reason(refusal)))
            if not was_playing:
                self.games.finish()

    def _enter(self, event: Input) -> int:
        seq = self.clerk.attempt(event)
        if isinstance(event, Ruling) and not self.clerk.league.season.locked:
            open_games(self.clerk)
        return seq

    def _translated(self, cue: Cue, event: Input) -> Input:
        """Return a real input in the fork's own numbers, or raise `Refused`."""
        league, fields = self.clerk.league, dict[str, Any]()
        for number, name in cue.players.items():
            if number not in league.players or league.players[number].name != name:
                raise Conflict("lapsed", f"{name} is not in the league.")
        if game := getattr(event, "game", None):
            fields["game"] = self._game_for(game, cue.meeting)
        if isinstance(event, QuestionAnswered | QuestionTimed):
            fields["question"] = self._question_for(cue, event.question)
        for name in _EARLIER_INPUTS:
            if isinstance(earlier := getattr(event, name, None), int) and earlier > self.plan.after:
                fields[name] = self._numbers.get(earlier)
                if not (fields[name] or (name == "ruling" and isinstance(event, DisputeDecided))):
                    raise Conflict("lapsed", f"There was no such {name}.")
        if isinstance(event, ClubOrdersSealed) and (text := self._seals.text_of(event.seal)):
            self._check_club_orders(event.club, msgspec.json.decode(text, type=Json))
        return replace(event, **fields)

    def _check_club_orders(self, club: str, orders: Json) -> None:
        self.clerk.league.club(club)
        self.clerk.sport.review_club_orders(self.clerk.league, club, orders)

    def _game_for(self, game: str, meeting: Meeting | None) -> str:
        if meeting and (twin := fixture_for(self.clerk.league.season, meeting)):
            self._games[game] = twin.game
        elif meeting or not (game in self._games or self.real.was_drawn_before_fork(game)):
            raise Conflict("lapsed", "There is no such game.")
        return self._games.get(game, game)

    def _question_for(self, cue: Cue, number: int) -> int:
        """Like questions are matched in the order that they were asked."""
        subject = cue.questions[number]
        place = [seq for seq, each in cue.questions.items() if each == subject].index(number)
        alike = [
            asked.seq
            for asked in self.clerk.league.questions.values()
            if (asked.question.club, asked.question.purpose) == subject
        ]
        if not alike:
            raise Conflict("lapsed", "That question was not asked.")
        return alike[min(place, len(alike) - 1)]

    def _send_other_orders(self) -> None:
        for orders in list(self._unsent):
            meeting = self.real.meeting(orders.game)
            fixture = fixture_for(self.clerk.league.season, meeting) if meeting else None
            if fixture and fixture.stage == "open":
                self._unsent.remove(orders)
                self._seals.put_orders(fixture, orders.club, orders.text)

    def _note_what_went_unused(self) -> None:
        names = self.real.story
        for cue in self.real.cues:
            if getattr(cue.event, "seal", None) in self._seals.dropped:
                why = "The real league never opened them."
                self.lapses.append(Lapse(cue.seq, cue.season, cue.week, names.tell(cue.event), why))
            for result, club, number in self.games.unused_answers:
                if result is cue.event:
                    what = f"{names.club(club)} answered in {names.game(result.game)}."
                    why = f"The bot decided instead at {count(number, 'question')}."
                    self.lapses.append(Lapse(cue.seq, cue.season, cue.week, what, why))
        season = self.clerk.league.season
        for orders in self._unsent:
            what = f"Other orders of {names.club(orders.club)} for {names.game(orders.game)}."
            why = "That game never took orders."
            self.lapses.append(Lapse(None, season.number, season.week, what, why))
        self.lapses.sort(key=lambda lapse: lapse.seq or 0)


def _reason(refusal: Refused) -> str:
    return " ".join([refusal.message, *(fault.message for fault in refusal.faults[:3])])
