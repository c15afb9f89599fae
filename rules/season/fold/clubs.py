"""Folds of clubs and their money."""

from rules.season import entries, facts
from rules.season.fold.registry import folds
from rules.season.state import (
    Club,
    League,
)


@folds
def _club_joined(league: League, seq: int, event: facts.ClubJoined) -> None:
    league.clubs_made += 1
    league.joining.pop(event.club, None)
    league.clubs[event.club] = Club(
        id=event.club,
        number=league.clubs_made,
        name=event.name,
        division=event.division,
        kind=event.kind,
    )


@folds
def _squad_founded(league: League, seq: int, event: facts.SquadFounded) -> None:
    league.clubs[event.club].placeholders = event.players


@folds
def _club_moved(league: League, seq: int, event: facts.ClubMoved) -> None:
    league.clubs[event.club].division = event.division


@folds
def _club_counters_set(league: League, seq: int, event: facts.ClubCountersSet) -> None:
    for club, value in event.values.items():
        league.clubs[club].counters[event.counter] = value


@folds
def _fined(league: League, seq: int, event: entries.Fined) -> None:
    league.clubs[event.club].balance -= event.amount


@folds
def _paid(league: League, seq: int, event: entries.Paid) -> None:
    league.clubs[event.club].balance += event.amount
