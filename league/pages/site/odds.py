"""The odds, and how they have moved."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from league.batches.error_bars import Chance
from league.forecasts import wording
from league.forecasts.endings import Fate
from league.forecasts.odds import ClubOdds, Forecast
from league.pages.site.charts import OddsChart, odds_chart
from league.pages.site.season import SeasonPage
from league.queries.forecasts import forecasts, shows_odds
from rules.core.errors import NotFound

_SHADES = (0.005, 0.05, 0.15, 0.3, 0.5)
"""The chances at which a cell of the grid takes a darker shade."""


class Figure(NamedTuple):
    text: str
    bar: str
    shade: int
    moved: int
    """Points gained since the forecast before, if that is more than the error bars allow."""


class Line(NamedTuple):
    club: ClubOdds
    fates: list[Figure]
    places: list[Figure]


class Division(NamedTuple):
    name: str
    headings: list[str]
    lines: list[Line]
    chart: OddsChart | None
    charted: str


class Odds(SeasonPage):
    template = "site/odds.html"
    section = "tables"

    def values(self) -> dict[str, Any]:
        published = forecasts(self.viewer, season=self.season)
        if not published:
            return {"is_on": shows_odds(self.viewer)}
        history = up_to_week(published, self.number("week"))
        latest = history[-1]
        offered = wording.fates_of(latest.clubs)
        asked = next((each for each in offered if each == self.request.GET.get("of")), offered[0])
        return {
            "forecast": latest,
            "weeks": [each.week for each in published],
            "offered": {fate: wording.FATES[fate] for fate in offered},
            "asked": asked,
            "divisions": [_division(*each, history, asked) for each in latest.by_division()],
            "notes": wording.notes(latest),
        }


def up_to_week(published: Sequence[Forecast], week: int | None) -> list[Forecast]:
    if week is not None and week not in (each.week for each in published):
        raise NotFound("no_forecast", f"No odds were published before week {week}.")
    return [each for each in published if week is None or each.week <= week]


def _division(name: str, clubs: list[ClubOdds], history: list[Forecast], asked: Fate) -> Division:
    fates = wording.fates_of(clubs)
    before = {each.slug: each for forecast in history[-2:-1] for each in forecast.clubs}
    lines = [
        Line(
            club,
            [_figure(club.of(fate), before.get(club.slug, club).of(fate)) for fate in fates],
            [_figure(place) for place in club.places],
        )
        for club in clubs
    ]
    charted = asked if asked in fates else fates[0]
    slugs = {club.slug for club in clubs}
    by_week = {
        each.week: {it.slug: of for it in each.clubs if it.slug in slugs and (of := it.of(charted))}
        for each in history
    }
    headings = [wording.FATES[fate] for fate in fates]
    return Division(name, headings, lines, odds_chart(by_week), wording.FATES[charted])


def _figure(chance: Chance | None, was: Chance | None = None) -> Figure:
    if chance is None:
        return Figure("", "", 0, 0)
    moved = 0
    if was and (chance.low > was.high or chance.high < was.low):
        moved = round(100 * chance.chance) - round(100 * was.chance)
    shade = sum(chance.chance >= least for least in _SHADES)
    return Figure(wording.percent(chance), wording.error_bar(chance), shade, moved)
