"""Keeps the closed seasons added up, so that the all-time records need read only the open one."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from heapq import nsmallest
from typing import Any, NamedTuple, Self, TypeVar

from msgspec import Struct, msgpack

from games.rulebooks import rulebook
from league.projections.models import GameRow, RecordsRow, StatRow
from league.projections.models.games import NOT_A_BOARD
from league.projections.parts import Part, sees
from league.projections.storage import upsert
from rules.core.events import ClubId, PlayerId
from rules.season.fold import BORROWED
from rules.season.moving_in.events import SeasonJoined, StatisticsReported
from rules.season.rulings.facts import FixtureChanged, StatisticsChanged
from rules.season.state import FRIENDLY, League
from rules.season.statistics import Statistics

K = TypeVar("K", PlayerId, ClubId)

MOST_HOLDERS = 100
"""How many can be shown for one record."""
TOGETHER = ""
"""Stands for all competitions."""


class Feat(NamedTuple):
    """One player's figure for one season. The best sorts first."""

    negated: int
    season: int
    player: PlayerId


class Win(NamedTuple):
    """The biggest sorts first."""

    negated_margin: int
    negated_goals: int
    season: int
    number: int
    game: str
    competition: str
    home: ClubId
    away: ClubId
    score: tuple[int, int]


class Sums(Struct):
    """Some seasons of a competition, by figure. Only the best feats and wins are kept."""

    careers: dict[str, dict[PlayerId, int]] = {}
    clubs: dict[str, dict[ClubId, int]] = {}
    feats: dict[str, list[Feat]] = {}
    wins: list[Win] = []

    def add(self, other: Self) -> None:
        for figure, by_player in other.careers.items():
            self.careers[figure] = _added(self.careers.get(figure, {}), by_player)
        for figure, by_club in other.clubs.items():
            self.clubs[figure] = _added(self.clubs.get(figure, {}), by_club)
        for figure, feats in other.feats.items():
            self.feats[figure] = nsmallest(MOST_HOLDERS, self.feats.get(figure, []) + feats)
        self.wins = nsmallest(MOST_HOLDERS, self.wins + other.wins)


class _Line(NamedTuple):
    competition: str
    player: PlayerId
    games: int
    stats: dict[str, int]


def stored_sums(row: RecordsRow | None) -> Sums:
    return msgpack.decode(row.sums, type=Sums) if row else Sums()


def season_sums(slug: str, season: int, kept: Statistics, only: str | None) -> dict[str, Sums]:
    """Add up a season's rows for each competition and for all together, or for `only` one."""
    scope = {"league": slug, "season": season} | ({"competition": only} if only else {})
    stats = StatRow.objects.filter(**scope).exclude(player=BORROWED)
    lines = [_Line(*each) for each in stats.values_list(*_Line._fields)]
    games = GameRow.objects.filter(NOT_A_BOARD, **scope, stage="played")
    fields = ("score", "number", "game", "competition", "home", "away")
    rows = games.exclude(competition=FRIENDLY).values_list(*fields)
    results = [_win(season, *row) for row in rows if row[0]]
    held = {TOGETHER, *(each.competition for each in lines), *(it.competition for it in results)}
    return {
        name: _summed(
            season,
            kept,
            [each for each in lines if name in (TOGETHER, each.competition)],
            [each for each in results if name in (TOGETHER, each.competition)],
        )
        for name in (held if only is None else [only])
    }


def _win(
    season: int, score: Any, number: int, game: str, competition: str, home: str, away: str
) -> Win:
    low, high = sorted(score)
    return Win(low - high, -high, season, number, game, competition, home, away, tuple(score))


def _summed(season: int, kept: Statistics, lines: Iterable[_Line], results: list[Win]) -> Sums:
    players = {figure: Counter[PlayerId]() for figure in ("games", *kept.totals)}
    for line in lines:
        for figure, values in players.items():
            if value := line.games if figure == "games" else kept.total(figure, line.stats):
                values[line.player] += value
    clubs = {figure: Counter[ClubId]() for figure in ("games", "wins", "goals")}
    for game in results:
        home, away = game.score
        for club, scored, conceded in ((game.home, home, away), (game.away, away, home)):
            clubs["games"][club] += 1
            clubs["wins"][club] += scored > conceded
            clubs["goals"][club] += scored
    return Sums(
        careers={figure: dict(values) for figure, values in players.items()},
        clubs={figure: dict(values) for figure, values in clubs.items()},
        feats={
            # A total that was reported for a whole career is no one season's.
            figure: [Feat(-value, season, player) for player, value in values.items() if season]
            for figure, values in players.items()
        },
        wins=[game for game in results if game.negated_margin],
    )


def _seasons_with_rows(slug: str, first: int, last: int) -> list[int]:
    scope = {"league": slug, "season__range": (first, last)}
    games, stats = (model.objects.filter(**scope).values("season") for model in (GameRow, StatRow))
    return [each["season"] for each in games.union(stats)]


def _added(totals: dict[K, int], more: Mapping[K, int]) -> dict[K, int]:
    """The keys are put in order, so that the same rows always give the same bytes."""
    changed = {key: totals.get(key, 0) + value for key, value in more.items()}
    return dict(sorted((totals | changed).items()))


class RecordsProjector(Part):
    """It saves after every part that writes games or statistics, since it reads their rows."""

    def __init__(self, league: League) -> None:
        super().__init__(league)
        self._first_open = league.season.number
        self._past_changed = False

    @sees
    def _ruled_on(self, seq: int, event: FixtureChanged | StatisticsChanged) -> None:
        self._past_changed |= event.season < self._first_open

    @sees
    def _moved_in(self, seq: int, event: SeasonJoined | StatisticsReported) -> None:
        self._past_changed = True

    def save(self) -> None:
        league, first = self._league, 0 if self._past_changed else self._first_open
        if first >= league.season.number:
            return
        rows = RecordsRow.objects.filter(league=league.slug)
        if self._past_changed:
            rows.delete()
        sums = defaultdict(Sums, {row.competition: stored_sums(row) for row in rows})
        kept = rulebook(league.rulebook, league.revision).stats
        for season in _seasons_with_rows(league.slug, first, league.season.number - 1):
            for competition, more in season_sums(league.slug, season, kept, None).items():
                sums[competition].add(more)
        upsert(
            league.slug,
            [
                RecordsRow(
                    competition=name,
                    open_season=league.season.number,
                    sums=msgpack.encode(each),
                )
                for name, each in sums.items()
            ],
        )
