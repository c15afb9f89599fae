"""A forecast as it is shown, made from the counts of its chunks."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from operator import attrgetter
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from league.batches import error_bars
from league.batches.error_bars import Chance
from league.forecasts.doubts import doubts
from league.forecasts.endings import Endings, Fate
from league.forecasts.plan import ForecastPlan, Method
from rules.core.events import ClubId
from rules.season.shape.promotion import promotion_places

Title: TypeAlias = Literal["division", "league", "play_offs"]


class ClubOdds(Struct, frozen=True, kw_only=True):
    club: str
    """Its name."""
    slug: ClubId
    division: int
    positions: list[float]
    """The chance of each final place in its division, from the top. They add up to 1."""
    position_bars: list[tuple[float, float]]
    """The low and the high end of each one's error bar."""
    title: Chance
    promotion: Chance | None
    """By its place or through the play-offs. Like the next two, null if its division has none."""
    play_offs: Chance | None
    """Of taking part in them."""
    relegation: Chance | None

    @property
    def places(self) -> list[Chance]:
        bars = zip(self.positions, self.position_bars, strict=True)
        return [Chance(chance, *bar) for chance, bar in bars]

    def of(self, fate: Fate) -> Chance | None:
        chance: Chance | None = getattr(self, fate)
        return chance

    @property
    def mean_place(self) -> float:
        return sum(place * chance for place, chance in enumerate(self.positions, start=1))


class Forecast(Struct, frozen=True, kw_only=True):
    season: int
    week: int
    """The week that was still to be played."""
    turn: int
    events: int
    """How many the league's stream had."""
    method: Method
    """It is `full`, even if that was not asked for, where seasons cannot be drawn."""
    runs: int
    samples: int
    """How often each league game that is left was played."""
    seed: str
    hidden_ratings: bool
    """Whether the games were played with the true ones, and not with guesses."""
    title_goes_to: Title
    """The first club of each division, the first of the whole league, or the play-offs' winner."""
    invented: bool
    """Whether the season has only imported results, so that the rest of it had to be made up."""
    margin: float
    """The longest arm of any error bar. It is 0 once everything is settled."""
    divisions: tuple[str, ...]
    clubs: list[ClubOdds]
    """By division, and then by the place that each can expect."""

    def by_division(self) -> list[tuple[str, list[ClubOdds]]]:
        divisions = groupby(self.clubs, attrgetter("division"))
        return [(self.divisions[number - 1], list(clubs)) for number, clubs in divisions]


class Oddsmaker:
    def __init__(self, plan: ForecastPlan, parts: Sequence[Endings]) -> None:
        self._plan, self._parts, self._league = plan, parts, plan.league
        self._doubts = doubts(plan.league, plan.sport)
        self._play_offs = plan.sport.play_offs(plan.league)
        self._samples = plan.samples

    def forecast(self) -> Forecast:
        plan, season = self._plan, self._league.season
        clubs = [
            self._club(club, division)
            for division, table in season.places.items()
            for club in table
            if club in self._parts[0].places
        ]
        clubs.sort(key=lambda each: (each.division, round(each.mean_place, 9)))
        return Forecast(
            season=season.number,
            week=season.week,
            turn=self._league.turn,
            events=plan.last,
            method=plan.method,
            runs=plan.runs,
            samples=self._samples,
            seed=plan.seed,
            hidden_ratings=plan.hidden_ratings,
            title_goes_to=self._title(),
            invented=not season.drawn and not all(it.is_over for it in season.fixtures.values()),
            margin=round(max(map(_margin, clubs), default=0), 4),
            divisions=self._league.divisions,
            clubs=clubs,
        )

    def _club(self, club: ClubId, division: int) -> ClubOdds:
        league = self._league
        counts = zip(*(part.places[club] for part in self._parts), strict=True)
        places = [self._chance(hits, in_doubt=self._doubts.tables) for hits in counts]
        play_offs = [each for each in self._play_offs if each.division in (None, division)]
        is_playing = club in self._doubts.contenders
        is_seeded = all(each.entrants is not None for each in play_offs)
        goes_up, goes_down = (promotion_places(league, each) for each in (division, division + 1))
        fate = partial(self._fate, club)
        return ClubOdds(
            club=league.clubs[club].name,
            slug=club,
            division=division,
            positions=[each.chance for each in places],
            position_bars=[(each.low, each.high) for each in places],
            title=fate("title", is_playing and self._title() == "play_offs"),
            promotion=fate("promotion", is_playing) if goes_up else None,
            play_offs=fate("play_offs", not is_seeded) if play_offs else None,
            relegation=fate("relegation", False) if goes_down else None,
        )

    def _fate(self, club: ClubId, fate: Fate, is_open: bool) -> Chance:
        hits = [part.fates[fate].get(club, 0) for part in self._parts]
        return self._chance(hits, in_doubt=is_open or self._doubts.tables)

    def _chance(self, hits: Sequence[int], *, in_doubt: bool) -> Chance:
        if not in_doubt and sum(hits) in (0, self._plan.runs):
            return error_bars.certain(any(hits))
        if self._plan.method == "full":
            return error_bars.of_runs(sum(hits), self._plan.runs)
        return error_bars.of_chunks(hits, [part.runs for part in self._parts], self._samples)

    def _title(self) -> Title:
        if any(not each.promotes for each in self._play_offs):
            return "play_offs"
        first = self._parts[0]
        return "division" if sum(first.fates["title"].values()) > first.runs else "league"


def _margin(odds: ClubOdds) -> float:
    return max(each.margin for each in (*odds.places, *map(odds.of, get_args(Fate))) if each)
