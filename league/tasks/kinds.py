"""The kinds of job. To add one, write its class and name it in `AnyTask`."""

from typing import TypeAlias

from league.commands import advancing, archives
from league.commands.goals import Goal
from league.forecasts.batch import MakeForecast
from league.tasks.work import Task, Work
from league.trials.batch import TryOrders
from league.whatif.comparing.batch import CompareRules
from league.whatif.forks.batch import WhatIf
from rules.core.errors import Conflict
from rules.core.events import reference


class Advance(Task, tag="advance", frozen=True):
    """Holds where to stop and not how far to go, so a second run plays nothing more."""

    goal: Goal

    def run(self, work: Work) -> advancing.Advanced:
        def before_turn(goal: Goal, done: int) -> None:
            work.checkpoint(Advance(goal), done, goal.weeks)

        def before_step(step: advancing.ClosingStep) -> None:
            work.reach(step.name)

        slug = work.viewer.league
        result = advancing.make_for(slug, self.goal, before_turn, work.play_round, before_step)
        # People may take days, and what they do starts a job of its own.
        people = (advancing.APPROVAL, advancing.QUESTIONS, advancing.REPORTS)
        if result.waiting_for not in (None, *people):
            raise work.wait()
        return result


class CloseSeason(Task, tag="close_season", frozen=True):
    """Takes whichever steps of a season's closing are left, and opens the next season."""

    goal: Goal

    def run(self, work: Work) -> advancing.Advanced:
        def before_step(step: advancing.ClosingStep) -> None:
            work.reach(step.name, done=step.done, total=step.total)

        return advancing.make_for(work.viewer.league, self.goal, before_step=before_step)


class Rebuild(Task, tag="rebuild", frozen=True):
    check: bool

    def run(self, work: Work) -> archives.Rebuilt:
        try:
            return archives.rebuild(work.viewer, check=self.check, progress=work.progress)
        except archives.Unsound as unsound:
            # What is wrong with the event could give a hidden rating away. Its place cannot.
            place = reference(unsound.verdict.stream, unsound.verdict.seq or 0)
            advice = "Nothing was changed. On the server, `commish rebuild` says what is wrong."
            raise Conflict(
                "damaged_log", f"The log fails its checks at {place}. {advice}"
            ) from unsound


AnyTask: TypeAlias = (
    Advance | CloseSeason | Rebuild | TryOrders | WhatIf | CompareRules | MakeForecast
)
