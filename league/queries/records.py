"""All-time records: the sums of the closed seasons, with the open season added."""

from collections import Counter
from collections.abc import Mapping
from heapq import nsmallest
from typing import TypeVar

from django.db.models import Count
from msgspec import Struct

from league.access.viewer import Viewer
from league.projections.models import (
    ClubRow,
    GameRow,
    HonourRow,
    PlayerRow,
    RecordsRow,
    StandingRow,
    StatRow,
)
from league.projections.records import TOGETHER, Feat, Sums, season_sums, stored_sums
from league.queries.leagues import club_names, league_row, sport_of
from rules.core.errors import NotFound
from rules.core.events import ClubId, PlayerId
from rules.season.state import FRIENDLY, LEAGUE

K = TypeVar("K", int, str, tuple[int, str])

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


def records(viewer: Viewer, *, competition: str | None = None, top: int = TOP) -> Records:
    """Return the records of one competition, or else of all together."""
    league = league_row(viewer)
    if competition is not None:
        _check_competition(viewer, league.season, competition)
    only, kept = competition or TOGETHER, sport_of(league).stats
    row = RecordsRow.objects.filter(league=viewer.league, competition=only).first()
    # A season may have opened since the league's row was read.
    season, sums = row.open_season if row else league.season, stored_sums(row)
    sums.add(season_sums(viewer.league, season, kept, only)[only])
    figures = ("games", *kept.totals)
    careers = {
        figure: [Feat(-value, 0, player) for player, value in _best(sums.careers[figure], top)]
        for figure in figures
    }
    seasons = {it: [each for each in sums.feats[it][:top] if each.negated < 0] for it in figures}
    feats = (each for part in (careers, seasons) for best in part.values() for each in best)
    names = _player_names(viewer, {each.player for each in feats})

    def holders(found: Mapping[str, list[Feat]]) -> dict[str, list[RecordHolder]]:
        return {
            figure: [
                RecordHolder(id=player, name=names[player], season=season or None, value=-negated)
                for negated, season, player in best
            ]
            for figure, best in found.items()
        }

    return Records(
        careers=holders(careers),
        seasons=holders(seasons),
        clubs=_club_records(viewer, sums, competition, top),
        biggest_wins=[
            BigWin(**{field: getattr(win, field) for field in BigWin.__struct_fields__})
            for win in sums.wins[:top]
        ],
    )


def _check_competition(viewer: Viewer, season: int, competition: str) -> None:
    games = GameRow.objects.filter(league=viewer.league, season=season).values("competition")
    past = RecordsRow.objects.filter(league=viewer.league).values("competition")
    reported = StatRow.objects.filter(league=viewer.league, season=season, reported=True)
    held = games.union(past, reported.values("competition"))
    known = sorted({LEAGUE, *(each["competition"] for each in held)} - {FRIENDLY, TOGETHER})
    if competition not in known:
        problem = f'There is no competition "{competition}". Choose from: {", ".join(known)}.'
        raise NotFound("no_such_competition", problem)


def _player_names(viewer: Viewer, numbers: set[PlayerId]) -> dict[PlayerId, str]:
    players = PlayerRow.objects.filter(league=viewer.league, number__in=numbers)
    # Where clubs have no players, the statistics are of the game's own pieces.
    pieces = StatRow.objects.filter(league=viewer.league, player__in=numbers).distinct()
    return dict(players.values_list("number", "name") or pieces.values_list("player", "name"))


def _club_records(
    viewer: Viewer, sums: Sums, competition: str | None, top: int
) -> dict[str, list[RecordHolder]]:
    """Guests and nations hold none. Each figure is by season, which is 0 for all time, and club."""
    rows = ClubRow.objects.filter(league=viewer.league, kind__in=("club", "former"))
    clubs, names = set(rows.values_list("slug", flat=True)), club_names(viewer)
    found: dict[str, Counter[tuple[int, ClubId]]] = {
        figure: Counter({(0, club): sums.clubs[figure].get(club, 0) for club in clubs})
        for figure in ("games", "wins", "goals")
    }
    if competition in (None, LEAGUE):
        tables = StandingRow.objects.filter(league=viewer.league, final=True)
        columns = ("season", "club", "points", "reported", "played", "won", "goals_for")
        for season, club, points, reported, *figures in tables.values_list(*columns):
            found.setdefault("points_in_a_season", Counter())[season, club] = points
            if reported:
                for figure, value in zip(("games", "wins", "goals"), figures, strict=True):
                    found[figure][0, club] += value
    if competition is None:
        won = HonourRow.objects.filter(league=viewer.league, kind="title", club__in=clubs)
        for club, titles in won.values_list("club").annotate(Count("entry")):
            found.setdefault("titles", Counter())[0, club] = titles
    return {
        figure: [
            RecordHolder(id=club, name=names[club], season=season or None, value=value)
            for (season, club), value in _best(values, top)
        ]
        for figure, values in found.items()
    }


def _best(values: Mapping[K, int], top: int) -> list[tuple[K, int]]:
    best = nsmallest(top, ((-value, each) for each, value in values.items() if value > 0))
    return [(each, -negated) for negated, each in best]
