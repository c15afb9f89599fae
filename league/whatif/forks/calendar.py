"""Keeping a fork's calendar level with the real one, though their steps may differ."""

from collections import Counter
from collections.abc import Callable

from league.whatif.forks.clerk import ForkClerk
from league.whatif.forks.games import Games
from league.whatif.forks.matching import moment_of, round_before_turn
from league.whatif.forks.real import Cue
from league.whatif.forks.sealed import Seals
from league.whatif.house_rules import WHAT_IF
from rules.core.errors import Conflict
from rules.core.options import group_of
from rules.season.calendar import due_step
from rules.season.changes.events import OptionsChanged
from rules.season.closing import SeasonEndApproved, awaits_approval
from rules.season.inputs import OrdersLocked, SeasonOpened, Step
from rules.season.options import TableOptions
from rules.season.questions import QuestionAnswered
from rules.season.reported.waiting import holding_up
from rules.season.state import OpenQuestion
from rules.season.timetable import BeaconRead
from rules.season.week import open_games


class Calendar:
    def __init__(
        self,
        clerk: ForkClerk,
        games: Games,
        seals: Seals,
        *,
        after_round: int,
        before_lock: Callable[[], None],
    ) -> None:
        self._clerk, self._games, self._seals = clerk, games, seals
        self._after_round, self._before_lock = after_round, before_lock

    def keep_up_with(self, cue: Cue) -> None:
        """Take the fork's steps up to and including a real one. Raises `Refused` if it cannot."""
        self._settle_own_questions(cue)
        while True:
            policy = self._clear_the_way()
            step = self._due()
            moment = moment_of(self._clerk.league, step, self._after_round)
            if moment <= cue.moment:
                is_it = moment == cue.moment and isinstance(cue.event, SeasonOpened)
                self._take(cue.event if is_it and isinstance(cue.event, Step) else step)
            if policy:
                self._wait_for_reports(policy)
            if moment >= cue.moment:
                return

    def _due(self) -> Step:
        if step := due_step(self._clerk.league):
            return step
        raise Conflict("fork_stuck", "It waits for something that never happened.")

    def _take(self, step: Step) -> None:
        if isinstance(step, OrdersLocked):
            self._before_lock()
        elif isinstance(step, SeasonOpened):
            self._seals.open_business()
        self._clerk.attempt(step)
        self._after_round = round_before_turn(step, self._after_round)
        open_games(self._clerk)
        if isinstance(step, OrdersLocked):
            self._seals.open_orders()
            self._seals.open_business()

    def _clear_the_way(self) -> str | None:
        """Do without whatever the fork waits for. Return `wait_for_reports`, if it had to go."""
        clerk = self._clerk
        if due_step(clerk.league):
            return None
        self._games.finish()
        while asked := next((it for it in clerk.league.questions.values() if it.blocks), None):
            self._take_default(asked)
        open_games(clerk)
        league, timetable = clerk.league, clerk.league.timetable
        if league.season.locked:
            self._seals.open_orders()
            self._seals.open_business()
        if due_step(league):
            return None
        if awaits_approval(league):
            clerk.enter(SeasonEndApproved(by=WHAT_IF, season=league.season.number))
        elif league.season.locked and timetable.beacon_round and not timetable.beacon_value:
            clerk.enter(BeaconRead(by=WHAT_IF, round=timetable.beacon_round, value=WHAT_IF))
        if not holding_up(league):
            return None
        policy = group_of(TableOptions, league.options).wait_for_reports
        self._wait_for_reports("never")
        return policy

    def _wait_for_reports(self, policy: str) -> None:
        """A game that nobody really played has no report to wait for, so it is rolled."""
        self._clerk.league.amend(OptionsChanged.section, {"wait_for_reports": policy})

    def _settle_own_questions(self, cue: Cue) -> None:
        """Nobody will answer a question that is not open in the real league too."""
        real = Counter(cue.questions.values())
        for asked in list(self._clerk.league.questions.values()):
            subject = asked.question.club, asked.question.purpose
            real[subject] -= 1
            if real[subject] < 0 and asked.seq in self._clerk.league.questions:
                self._take_default(asked)

    def _take_default(self, asked: OpenQuestion) -> None:
        club = asked.question.club
        self._clerk.enter(QuestionAnswered(by=WHAT_IF, question=asked.seq, club=club))
