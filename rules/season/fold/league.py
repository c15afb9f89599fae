"""Folds of the league as a whole."""

from rules.season import facts, inputs
from rules.season.fold.registry import folds
from rules.season.state import (
    League,
    Member,
)


@folds
def _league_counters_set(league: League, seq: int, event: facts.LeagueCountersSet) -> None:
    league.counters |= event.values


@folds
def _step_secret_revealed(league: League, seq: int, event: inputs.StepSecretRevealed) -> None:
    league.steps_rolled += 1
    league.step_commitment = event.next_commitment


@folds
def _league_restored(league: League, seq: int, event: inputs.LeagueRestored) -> None:
    league.step_commitment = event.step_commitment
    league.members = {number: Member(number=number) for number in league.members}
    for club in league.clubs.values():
        club.managed, club.standing_seal = False, None
    league.business.forget_seals()
    league.timetable.paused, league.timetable.deadline = "Restored from an archive.", None
    for fixture in league.season.fixtures.values():
        if fixture.stage in ("open", "locked"):
            fixture.stage, fixture.commitment, fixture.seals = "scheduled", None, {}
