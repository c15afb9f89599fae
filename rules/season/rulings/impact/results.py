"""What a ruling does to games, tables and brackets, less whatever dice have still to decide."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from rules.competition.standings import Row, TableRules, rank
from rules.core.events import ClubId
from rules.core.options import group_of
from rules.season.facts import TablePublished
from rules.season.rulings import facts
from rules.season.rulings.impact.trial import Trial
from rules.season.state import LEAGUE, League


class GameChange(Struct, frozen=True, kw_only=True):
    game: str
    before: facts.Status | None
    """Null for a new game."""
    after: facts.Status


class TableLine(Struct, frozen=True, kw_only=True):
    place: int | None
    """Null if lots will decide it."""
    played: int
    goal_difference: int
    points: int


class TableChange(Struct, frozen=True, kw_only=True):
    table: str
    club: str
    before: TableLine
    after: TableLine


class Pairing(Struct, frozen=True, kw_only=True):
    clubs: tuple[str, ...]
    winner: str | None = None


class BracketChange(Struct, frozen=True, kw_only=True):
    competition: str
    phase: str
    before: Pairing | None
    after: Pairing


def game_changes(trial: Trial) -> list[GameChange]:
    new = {event.game for event in trial.events if isinstance(event, facts.ReplaySet)}
    changes: dict[str, GameChange] = {}
    for event in trial.events:
        if isinstance(event, facts.FixtureChanged) and _is_certain(trial, event, new):
            first = None if event.game in new else event.before
            before = changes[event.game].before if event.game in changes else first
            changes[event.game] = GameChange(game=event.game, before=before, after=event.after)
    return list(changes.values())


def _is_certain(trial: Trial, event: facts.FixtureChanged, new: set[str]) -> bool:
    is_known = not event.knock_on or event.game in {*new, *trial.before.season.fixtures}
    return is_known or not trial.rolled


def table_changes(trial: Trial) -> list[TableChange]:
    before, after = dict(_lines(trial.before)), dict(_lines(trial.after))
    published = [it.rows for it in trial.events if isinstance(it, TablePublished)]
    by_lot = {row.club for rows in published for row in rows if row.lots}
    changes = []
    for (table, club), (place, row) in after.items():
        is_open = trial.rolled and (bool(row.lots) or (table.is_division and club in by_lot))
        line = _line(None if is_open else place, row)
        if (table, club) in before and line != (old := _line(*before[table, club])):
            changes.append(TableChange(table=table.name, club=club, before=old, after=line))
    return sorted(changes, key=lambda it: (it.table, it.after.place or 0, it.club))


class _Table(NamedTuple):
    name: str
    is_division: bool


def _lines(league: League) -> Iterator[tuple[tuple[_Table, ClubId], tuple[int, Row]]]:
    season, rules = league.season, group_of(TableRules, league.options)
    fixtures = (each for each in season.fixtures.values() if each.competition == LEAGUE)
    results = [result for fixture in fixtures for result in fixture.results]
    everyone = [club for clubs in season.places.values() for club in clubs]
    ranked = rank(everyone, results, rules, adjustments=season.adjustments, lots=None)
    rows = {row.club: row for row in ranked}
    for division, clubs in season.places.items():
        table = _Table(league.divisions[division - 1], is_division=True)
        yield from (((table, it), (place, rows[it])) for place, it in enumerate(clubs, start=1))
    for competition in season.competitions.values():
        for name, group in competition.groups.items():
            table = _Table(f"{competition.title}, group {name}", is_division=False)
            yield from (((table, it.club), (at, it)) for at, it in enumerate(group.rows, start=1))


def _line(place: int | None, row: Row) -> TableLine:
    return TableLine(
        place=place, played=row.played, goal_difference=row.goal_difference, points=row.points
    )


def bracket_changes(trial: Trial) -> list[BracketChange]:
    before, after = dict(_pairings(trial.before)), dict(_pairings(trial.after))
    ruled = {it.game for it in trial.events if isinstance(it, facts.FixtureChanged)}
    fixtures = trial.before.season.fixtures
    own = {(it.competition, it.phase) for game in ruled if (it := fixtures.get(game))}
    return [
        BracketChange(competition=key[0], phase=key[1], before=before.get(key), after=pairing)
        for key, pairing in after.items()
        if pairing != before.get(key) and (not trial.rolled or key[:2] in own)
    ]


def _pairings(league: League) -> Iterator[tuple[tuple[str, str, object], Pairing]]:
    for competition in league.season.competitions.values():
        for phase, ties in competition.ties.items():
            for number, tie in enumerate(ties):
                winner = tie.verdict.winner if tie.verdict else None
                yield (competition.id, phase, number), Pairing(clubs=tie.clubs, winner=winner)
    for board in league.season.fixtures.values():
        if board.is_board and not board.replays:
            yield (board.competition, board.phase, board.game), Pairing(clubs=board.seats)
