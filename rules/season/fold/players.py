"""Folds of players, their discipline and their absences."""

from bisect import insort

from rules.season import entries, facts
from rules.season.fold.registry import folds
from rules.season.state import (
    POOL,
    Absence,
    AbsenceKind,
    League,
    Player,
)


@folds
def _player_joined(league: League, seq: int, event: facts.PlayerJoined) -> None:
    league.players_made = event.player
    league.players[event.player] = Player(
        id=event.player,
        name=event.name,
        club=event.club,
        position=event.position,
        card=dict(event.card),
        hidden=dict(event.hidden),
        counters=dict(event.counters),
    )
    if event.club != POOL:
        insort(league.clubs[event.club].squad, event.player)


@folds
def _player_left(league: League, seq: int, event: facts.PlayerLeft) -> None:
    del league.players[event.player]
    league.modifiers = {
        entry: each
        for entry, each in league.modifiers.items()
        if each.effect.player != event.player
    }
    if event.club != POOL:
        league.clubs[event.club].squad.remove(event.player)


@folds
def _player_counters_set(league: League, seq: int, event: facts.PlayerCountersSet) -> None:
    for player, value in event.values.items():
        league.players[player].counters[event.counter] = value


@folds
def _points_added(league: League, seq: int, event: entries.DisciplinaryPointsAdded) -> None:
    league.players[event.player].discipline[seq] = event.points


@folds
def _discipline_wiped(league: League, seq: int, event: facts.DisciplineWiped) -> None:
    for player in league.players.values():
        player.discipline.clear()


@folds
def _suspended(league: League, seq: int, event: entries.Suspended) -> None:
    _rule_out(league, seq, event, "suspension")


@folds
def _injured(league: League, seq: int, event: entries.Injured) -> None:
    _rule_out(league, seq, event, "injury")


def _rule_out(league: League, seq: int, event: entries.AbsenceEntry, kind: AbsenceKind) -> None:
    if event.games:
        absence = Absence(entry=seq, kind=kind, games_left=event.games, rule=event.rule)
        league.players[event.player].absences.append(absence)


@folds
def _absences_shortened(league: League, seq: int, event: facts.AbsencesShortened) -> None:
    for remaining in event.absences:
        player = league.players[remaining.player]
        for absence in player.absences:
            if absence.entry == remaining.entry:
                absence.games_left = remaining.games_left
        player.absences = [absence for absence in player.absences if absence.games_left]
