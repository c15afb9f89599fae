"""Folds of a fixture's life."""

from rules.core.game import Outcome
from rules.season import entries, facts, inputs
from rules.season.fold.registry import folds
from rules.season.state import (
    Fixture,
    League,
    Tally,
)

BORROWED = 0
"""The number under which a club's borrowed players are tallied together."""


@folds
def _games_committed(league: League, seq: int, event: inputs.GamesCommitted) -> None:
    for game, commitment in event.commitments.items():
        fixture = league.season.fixtures[game]
        fixture.commitment = commitment
        fixture.stage = "locked" if league.season.locked else "open"


@folds
def _orders_sealed(league: League, seq: int, event: inputs.OrdersSealed) -> None:
    league.season.fixtures[event.game].seals[event.club] = event.seal


@folds
def _standing_orders_sealed(league: League, seq: int, event: inputs.StandingOrdersSealed) -> None:
    league.clubs[event.club].standing_seal = event.seal


@folds
def _orders_locked(league: League, seq: int, event: inputs.OrdersLocked) -> None:
    league.season.locked = True
    for fixture in league.season.this_week():
        if fixture.stage == "open":
            fixture.stage = "locked"


@folds
def _orders_revealed(league: League, seq: int, event: inputs.OrdersRevealed) -> None:
    fixture = league.season.fixtures[event.game]
    fixture.seals.pop(event.club, None)
    fixture.orders[event.club] = league.clubs[event.club].last_orders = event.orders


@folds
def _orders_missed(league: League, seq: int, event: facts.OrdersMissed) -> None:
    league.season.fixtures[event.game].missed.append(event.club)


@folds
def _game_frozen(league: League, seq: int, event: facts.GameFrozen) -> None:
    fixture = league.season.fixtures[event.game]
    fixture.stage = "frozen"
    _keep_squads(league, fixture)


def _keep_squads(league: League, fixture: Fixture) -> None:
    # A nation's players are their clubs', and must still be there when the result comes in.
    for club in fixture.clubs:
        for player in league.squad(club):
            league.clubs[player.club].placeholders = ()


@folds
def _game_reported(league: League, seq: int, event: facts.GameReported) -> None:
    fixture = league.season.fixtures[event.game]
    fixture.date, fixture.closed_by = event.date, seq
    fixture.overtime, fixture.shootout = event.overtime, event.shootout
    if event.outcome:
        fixture.confirmed = True
        _keep_squads(league, fixture)
        _enter_outcome(league, fixture, event.outcome)


@folds
def _game_finished(league: League, seq: int, event: inputs.GameFinished) -> None:
    fixture = league.season.fixtures[event.game]
    fixture.closed_by = seq
    _enter_outcome(league, fixture, event.outcome)


def _enter_outcome(league: League, fixture: Fixture, outcome: Outcome) -> None:
    fixture.overtime, fixture.shootout = outcome.overtime, outcome.shootout
    fixture.places, fixture.games = outcome.places, outcome.games
    if fixture.is_friendly:
        return
    tallies = league.season.tallies.setdefault(fixture.competition, {})
    for line in outcome.lines:
        player, squad = max(line.player, BORROWED), tallies.setdefault(line.club, {})
        if player not in squad:
            name = "Stand-ins" if player == BORROWED else line.name or league.players[player].name
            squad[player] = Tally(name=name)
        squad[player].add(line)


@folds
def _result_entered(league: League, seq: int, event: entries.ResultEntered) -> None:
    fixture = league.season.fixtures[event.game]
    fixture.score, fixture.reported = event.score, event.reported
    fixture.close("played")
