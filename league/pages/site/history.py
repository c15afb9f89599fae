"""Past seasons, honours and records, and the rules with their changes."""

from collections import defaultdict
from typing import Any

from league.pages.base import LeaguePage
from league.pages.paging import sliced
from league.queries.honours import awards, honours
from league.queries.leagues import options
from league.queries.records import records
from league.queries.rule_changes import rule_changes

_SEASONS_A_PAGE = 24


class Seasons(LeaguePage):
    template = "site/seasons.html"
    section = "seasons"

    def values(self) -> dict[str, Any]:
        titles = defaultdict(list)
        for honour in honours(self.viewer):
            if honour.kind == "title":
                titles[honour.season].append(honour)
        seasons = [(season, titles[season]) for season in range(self.league.season, 0, -1)]
        return {"page": sliced(self, seasons, _SEASONS_A_PAGE)}


class Honours(LeaguePage):
    template = "site/honours.html"
    section = "seasons"
    by_season = True

    def values(self) -> dict[str, Any]:
        won = honours(self.viewer, season=self.season)
        races = awards(self.viewer) if self.season == self.league.season else []
        given = {honour.key for honour in won}
        return {
            "honours": sorted(won, key=lambda honour: honour.kind != "title"),
            "races": [race for race in races if race.key not in given],
        }


class Records(LeaguePage):
    template = "site/records.html"
    section = "seasons"

    def values(self) -> dict[str, Any]:
        found = records(self.viewer)
        parts = {"Clubs": found.clubs, "In a career": found.careers, "In a season": found.seasons}
        return {
            "parts": [
                (title, held)
                for title, figures in parts.items()
                if (held := [each for each in figures.items() if each[1]])
            ],
            "wins": found.biggest_wins,
            "has_players": bool(self.sport.ratings),
        }


class Rules(LeaguePage):
    template = "site/rules.html"
    section = "rules"

    def values(self) -> dict[str, Any]:
        every = options(self.viewer)
        own = [each for each in every if not each.value == each.next_season == each.default]
        return {
            "own": own,
            "usual": [each for each in every if each not in own],
            "page": sliced(self, rule_changes(self.viewer)[::-1]),
        }
