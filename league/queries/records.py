"""All-time records. They take the same few queries however old the league is."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from heapq import nsmallest
from itertools import repeat
from typing import NamedTuple, TypeAlias

from django.db.models import Count
from msgspec import Struct

from league.access.viewer import Viewer
from league.projections.models import ClubRow, GameRow, HonourRow, PlayerRow, StandingRow, StatRow
from league.projections.models.games import NOT_A_BOARD
from league.queries.leagues import club_names, league_row, sport_of
from rules.core.errors import NotFound
from rules.season.fold import BORROWED
from rules.season.state import FRIENDLY, LEAGUE
from rules.season.statistics import Statistics

TOP = 5


class RecordHolder(Struct, frozen=True, kw_only=True):
    id: int | str
    """A player's number, or a club's slug."""
    name: str
    season: int | None
    """Set if the record is for one season."""
    value: int


class BigWin(Struct, frozen=True, kw_only=True):
    game: str
    season: int
    competition: str
    home: str
    away: str
    score: tuple[int, int]


class Records(Struct, frozen=True, kw_only=True):
    """The best for each figure. Those who are level come in the order of season, then of `id`."""

    careers: dict[str, list[RecordHolder]]
    seasons: dict[str, list[RecordHolder]]
    clubs: dict[str, list[RecordHolder]]
    biggest_wins: list[BigWin]


class _Holder(NamedTuple):
    season: int | None
    id: int | str


_Line: TypeAlias = tuple[int, ...]
_Figures: TypeAlias = Mapping[str, Mapping[_Holder, int]]


def records(viewer: Viewer, *, competition: str | None = None, top: int = TOP) -> Records:
    """Return the records of one competition, or else of all together."""
    scope = {"league": viewer.league} | _only(viewer, competition)
    careers, seasons = _player_figures(scope, sport_of(league_row(viewer)).stats)
    games, clubs = _games(scope), club_names(viewer)
    players = PlayerRow.objects.filter(league=viewer.league).values_list("number", "name")
    # Where clubs have no players, the statistics are of the game's own pieces.
    pieces = StatRow.objects.filter(**scope).values_list("player", "name").distinct()
    names: dict[int | str, str] = dict([*(players or pieces), *clubs.items()])

    def best(found: _Figures) -> dict[str, list[RecordHolder]]:
        return {figure: _best(values, names.__getitem__, top) for figure, values in found.items()}

    wins = (game for game in games if _margin(game))
    return Records(
        careers=best(careers),
        seasons=best(seasons),
        clubs=best(_club_figures(viewer, games, competition)),
        biggest_wins=nsmallest(top, wins, key=lambda game: (-_margin(game), -max(game.score))),
    )


def _only(viewer: Viewer, competition: str | None) -> dict[str, str]:
    if competition is None:
        return {}
    games = GameRow.objects.filter(league=viewer.league).exclude(competition=FRIENDLY)
    reported = StatRow.objects.filter(league=viewer.league, reported=True).values("competition")
    held = games.values("competition").union(reported)
    known = sorted({LEAGUE, *(each["competition"] for each in held)})
    if competition not in known:
        problem = f'There is no competition "{competition}". Choose from: {", ".join(known)}.'
        raise NotFound("no_such_competition", problem)
    return {"competition": competition}


def _player_figures(scope: Mapping[str, str], kept: Statistics) -> tuple[_Figures, _Figures]:
    """Return each figure by career, and by season. The first figure is games played."""
    rows = StatRow.objects.filter(**scope).exclude(player=BORROWED)
    lines, names = defaultdict(list), kept.totals
    figures = ("games", *names)
    for season, player, games, stats in rows.values_list("season", "player", "games", "stats"):
        lines[_Holder(season, player)].append((games, *map(kept.total, names, repeat(stats))))
    seasons, careers = _added(lines), defaultdict(list)
    for holder, line in seasons.items():
        careers[_Holder(None, holder.id)].append(line)
    # A total that was reported for a whole career is no one season's.
    seasons = {holder: line for holder, line in seasons.items() if holder.season}
    return _by_figure(figures, _added(careers)), _by_figure(figures, seasons)


def _added(lines: Mapping[_Holder, Sequence[_Line]]) -> dict[_Holder, _Line]:
    return {holder: tuple(map(sum, zip(*each, strict=True))) for holder, each in lines.items()}


def _by_figure(figures: Sequence[str], lines: Mapping[_Holder, _Line]) -> _Figures:
    return {
        figure: {holder: line[place] for holder, line in lines.items()}
        for place, figure in enumerate(figures)
    }


def _club_figures(viewer: Viewer, games: Sequence[BigWin], competition: str | None) -> _Figures:
    """Guests and nations hold no club records."""
    rows = ClubRow.objects.filter(league=viewer.league, kind__in=("club", "former"))
    clubs = set(rows.values_list("slug", flat=True))
    found = defaultdict(Counter, {each: Counter[_Holder]() for each in ("games", "wins", "goals")})
    for game in games:
        home, away = game.score
        for club, scored, conceded in ((game.home, home, away), (game.away, away, home)):
            if club in clubs:
                found["games"][_Holder(None, club)] += 1
                found["wins"][_Holder(None, club)] += scored > conceded
                found["goals"][_Holder(None, club)] += scored
    if competition in (None, LEAGUE):
        tables = StandingRow.objects.filter(league=viewer.league, final=True)
        for row in tables:
            found["points_in_a_season"][_Holder(row.season, row.club)] = row.points
            if row.reported:
                figures = {"games": row.played, "wins": row.won, "goals": row.goals_for}
                for figure, value in figures.items():
                    found[figure][_Holder(None, row.club)] += value
    if competition is None:
        won = HonourRow.objects.filter(league=viewer.league, kind="title", club__in=clubs)
        for club, titles in won.values_list("club").annotate(Count("entry")):
            found["titles"][_Holder(None, club)] = titles
    return found


def _games(scope: Mapping[str, str]) -> list[BigWin]:
    rows = GameRow.objects.filter(NOT_A_BOARD, **scope, stage="played").order_by("season", "number")
    rows = rows.exclude(competition=FRIENDLY)
    fields = rows.values_list("game", "season", "competition", "home", "away", "score")
    return [
        BigWin(game=game, season=season, competition=kind, home=home, away=away, score=tuple(score))
        for game, season, kind, home, away, score in fields
        if score
    ]


def _best(
    values: Mapping[_Holder, int], name_of: Callable[[int | str], str], top: int
) -> list[RecordHolder]:
    best = nsmallest(top, ((-value, each) for each, value in values.items() if value > 0))
    return [
        RecordHolder(id=each.id, name=name_of(each.id), season=each.season, value=-value)
        for value, each in best
    ]


def _margin(game: BigWin) -> int:
    return max(game.score) - min(game.score)
