"""A season's tables, fixtures, boards and knock-outs."""

from collections import defaultdict
from typing import Any, get_args

from league.pages.base import LeaguePage
from league.pages.site import results
from league.pages.site.charts import places_chart
from league.queries.boards import boards
from league.queries.competitions import competitions
from league.queries.forecasts import shows_odds
from league.queries.games import games
from league.queries.leagues import options
from league.queries.places import places
from league.queries.seasons import competition_titles
from league.queries.standings import Grouping, standings
from rules.core.errors import NotFound


class SeasonPage(LeaguePage):
    by_season = True

    def grouping(self) -> Grouping:
        asked = self.request.GET.get("by")
        known: tuple[Grouping, ...] = get_args(Grouping)
        return next((each for each in known if each == asked), "division")


class Tables(SeasonPage):
    template = "site/tables.html"
    section = "tables"

    def values(self) -> dict[str, Any]:
        by, moved = self.grouping(), places(self.viewer, self.season)
        by_week = moved.by_week if by == "division" else {}
        tables = standings(self.viewer, self.season, by=by)
        return {
            "tables": [(each, places_chart(by_week.get(each.division, {}))) for each in tables],
            "zones": moved.zones,
            "form": results.form(games(self.viewer, season=self.season)),
            "by": by,
            "shows_odds": shows_odds(self.viewer),
            "groupings": self._groupings(),
        }

    def _groupings(self) -> list[Grouping]:
        chosen = {each.name: each.value for each in options(self.viewer)}
        if not (chosen.get("equal_divisions") and self.league.divisions[1:]):
            return []
        return [by for by in get_args(Grouping) if by != "conference" or chosen.get("conferences")]


class Fixtures(SeasonPage):
    template = "site/fixtures.html"
    section = "fixtures"

    def templates(self) -> list[str]:
        return ["site/boards.html"] if self.sport.has_boards else super().templates()

    def values(self) -> dict[str, Any]:
        season = games(self.viewer, season=self.season)
        if self.sport.has_boards:
            played = defaultdict(list)
            for game in season:
                played[game.board].append(game)
            seated = results.latest_first(boards(self.viewer, season=self.season))
            return {"boards": seated, "played": dict(played)}
        weeks = sorted({game.week for game in season})
        week = self.number("week") or self._usual_week(weeks)
        titles = competition_titles(self.viewer, self.season)
        shown = (game for game in season if game.week == week)
        return {
            "weeks": weeks,
            "week": week,
            "groups": results.under_headings(shown, self.league.divisions, titles),
        }

    def _usual_week(self, weeks: list[int]) -> int:
        current = self.season == self.league.season
        coming = [week for week in weeks if current and week >= self.league.week]
        return min(coming, default=max(weeks, default=1))


class Cups(SeasonPage):
    template = "site/cups.html"
    section = "cups"

    def values(self) -> dict[str, Any]:
        held = {each.id: each for each in competitions(self.viewer, self.season)}
        asked = self.request.GET.get("competition")
        if asked and asked not in held:
            raise NotFound("no_such_competition", f"Season {self.season} has no such knock-out.")
        begun = (each for each in held.values() if each.groups or each.rounds[0].ties)
        shown = held[asked] if asked else next(begun, next(iter(held.values()), None))
        bracket = results.bracket(shown.rounds) if shown else []
        return {"competitions": list(held.values()), "shown": shown, "bracket": bracket}
