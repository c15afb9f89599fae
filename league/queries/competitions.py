"""Cups and play-offs: their groups, ties and placings, in any season."""

from collections.abc import Iterable, Mapping

import msgspec
from msgspec import Struct

from league.access.viewer import Viewer
from league.projections.models import CompetitionRow
from league.queries.games import Game, games
from league.queries.leagues import club_names, league_row, season_of
from league.queries.seasons import known_competition
from league.queries.standings import Standing, standing_of
from rules.competition.standings import Row
from rules.competition.tie_breaks import in_words
from rules.competition.ties import Decider
from rules.core.errors import NotFound
from rules.core.events import ClubId
from rules.season.competitions import state


class Contender(Struct, frozen=True):
    slug: str
    name: str


class GroupTable(Struct, frozen=True, kw_only=True):
    name: str
    final: bool
    rows: list[Standing]
    games: list[Game]


class Tie(Struct, frozen=True, kw_only=True):
    clubs: list[Contender]
    """Fewer than two for a bye."""
    games: list[Game]
    totals: tuple[int, ...]
    """Once it is decided by play: each club's goals, or its wins in a series."""
    winner: str | None
    decided_by: Decider | None


class KnockoutRound(Struct, frozen=True, kw_only=True):
    phase: str
    weeks: list[int]
    neutral: bool
    ties: list[Tie]
    """Empty until it is drawn."""


class Placing(Struct, frozen=True, kw_only=True):
    place: int
    """Clubs that went out in the same round share a place."""
    slug: str
    name: str


class Competition(Struct, frozen=True, kw_only=True):
    id: str
    title: str
    season: int
    division: int | None
    rule: str
    finished: bool
    winner: Contender | None
    groups: list[GroupTable]
    rounds: list[KnockoutRound]
    placings: list[Placing]
    """Of the clubs in its knock-out, once it is over."""


def competitions(viewer: Viewer, season: int | None = None) -> list[Competition]:
    """Return all of a season's competitions but the league, whose tables are its standings."""
    season = season_of(league_row(viewer), season)
    rows = CompetitionRow.objects.filter(league=viewer.league, season=season).order_by("number")
    held = (msgspec.convert(row.state, state.Competition) for row in rows)
    return shown_competitions(held, season, club_names(viewer), games(viewer, season=season))


def shown_competitions(
    held: Iterable[state.Competition], season: int, names: Mapping[ClubId, str], games: list[Game]
) -> list[Competition]:
    return list(map(_Reader(season, names, games).competition, held))


def competition(viewer: Viewer, typed: str, season: int | None = None) -> Competition:
    season = season_of(league_row(viewer), season)
    wanted = known_competition(viewer, season, typed)
    if found := next((each for each in competitions(viewer, season) if each.id == wanted), None):
        return found
    raise NotFound("no_such_competition", "The league has no groups or ties. See its standings.")


def unneeded_games(viewer: Viewer, season: int | None = None) -> set[str]:
    """Return the games that were cancelled because play had already decided their tie."""
    rounds = (knockout for each in competitions(viewer, season) for knockout in each.rounds)
    decided = (tie for knockout in rounds for tie in knockout.ties if tie.totals)
    return {game.id for tie in decided for game in tie.games if game.status == "cancelled"}


class _Reader:
    """Puts names and games in the place of their ids."""

    def __init__(self, season: int, names: Mapping[ClubId, str], games: list[Game]) -> None:
        self._season, self._names = season, names
        self._games = {game.id: game for game in games}

    def competition(self, held: state.Competition) -> Competition:
        # A database need not keep the order of a JSON object's keys.
        groups = sorted(held.groups, key=lambda name: (len(name), name))
        placings = sorted((place, club) for club, place in (held.placings or {}).items())
        return Competition(
            id=held.id,
            title=held.title,
            season=self._season,
            division=held.division,
            rule=held.rule,
            finished=held.placings is not None,
            winner=next(map(self._contender, held.placed(1)), None),
            groups=[self._group(name, held.groups[name]) for name in groups],
            rounds=[self._round(phase, held.ties.get(phase.name, [])) for phase in held.phases],
            placings=[
                Placing(place=place, slug=club, name=self._names[club]) for place, club in placings
            ],
        )

    def _group(self, name: str, group: state.Group) -> GroupTable:
        return GroupTable(
            name=name,
            final=group.final,
            rows=[self._standing(place, row) for place, row in enumerate(group.rows, start=1)],
            games=[self._games[game] for game in group.games],
        )

    def _standing(self, place: int, row: Row) -> Standing:
        return standing_of(row, place, self._names[row.club], in_words(row.decided_by))

    def _round(self, phase: state.Phase, ties: list[state.Tie]) -> KnockoutRound:
        return KnockoutRound(
            phase=phase.name,
            weeks=sorted({date.week for date in phase.dates}),
            neutral=phase.format.neutral,
            ties=[self._tie(tie) for tie in ties],
        )

    def _tie(self, tie: state.Tie) -> Tie:
        verdict = tie.verdict
        return Tie(
            clubs=[self._contender(club) for club in tie.clubs],
            games=[self._games[game] for game in tie.games],
            totals=verdict.totals if verdict else (),
            winner=verdict.winner if verdict else None,
            decided_by=verdict.by if verdict else None,
        )

    def _contender(self, club: ClubId) -> Contender:
        return Contender(club, self._names[club])
