"""Players: their careers and cards, the leaders, those who are out, and those for sale."""

from typing import Any

from league.pages.base import LeaguePage
from league.pages.paging import sliced
from league.pages.site.clubs import ratings_among
from league.queries.cards import card
from league.queries.careers import Totals, career
from league.queries.entries import absences, fines
from league.queries.market import sales, transfer_list
from league.queries.seasons import competition_titles
from league.queries.standings import stats
from rules.core.events import Json
from rules.core.options import option_name
from rules.season.state import LEAGUE, AbsenceKind


class Player(LeaguePage):
    template = "site/player.html"
    section = "clubs"

    def values(self) -> dict[str, Any]:
        found, kept = career(self.viewer, str(self.kwargs["player"])), self.sport.stats
        columns = [name for name in kept.names if kept.figure(name, found.total.stats)]

        def figures(totals: Totals) -> list[tuple[str, object]]:
            return [(name, kept.figure(name, totals.stats)) for name in columns]

        values = {
            "career": found,
            "columns": columns,
            "lines": [(line, figures(line)) for line in reversed(found.lines)],
            "total": figures(found.total),
            "titles": competition_titles(self.viewer),
        }
        if not found.left:
            shown = card(self.viewer, str(found.id))
            known = shown.player.card | shown.player.counters
            first = ratings_among(self.sport.ratings, [known])
            names = dict.fromkeys([*first, *shown.player.card])
            ratings = [(name, known[name]) for name in names if name != "position"]
            values |= {"card": shown, "ratings": ratings}
        return values


class Leaders(LeaguePage):
    template = "site/leaders.html"
    section = "leaders"
    by_season = True

    def ranked(self) -> list[Json]:
        asked = self.request.GET
        competition = asked.get("competition") or LEAGUE
        return stats(self.viewer, self.season, by=asked.get("by") or None, competition=competition)

    def values(self) -> dict[str, Any]:
        page, names = sliced(self, self.ranked()), self.sport.stats.names
        by = option_name(self.request.GET.get("by") or next(iter(names), ""))
        rest = [name for name in names if name != by and any(row[name] for row in page.items)]
        return {
            "page": page,
            "by": by,
            "columns": [by, *rest],
            "statistics": names,
            "titles": list(competition_titles(self.viewer, self.season).items()),
            "competition": self.request.GET.get("competition") or LEAGUE,
            "slugs": {name: slug for slug, name in self.club_names.items()},
            "has_players": bool(self.sport.ratings),
        }


class Absences(LeaguePage):
    template = "site/absences.html"
    section = "injuries"
    by_season = True
    kind: AbsenceKind = "injury"

    def values(self) -> dict[str, Any]:
        found = absences(self.viewer, self.kind, season=self.season)
        found.sort(key=lambda each: (not each.games_left, -each.seq))
        return {"page": sliced(self, found), "injuries": self.kind == "injury"}


class Fines(LeaguePage):
    template = "site/fines.html"
    section = "injuries"
    by_season = True

    def values(self) -> dict[str, Any]:
        return {"page": sliced(self, fines(self.viewer, season=self.season)[::-1])}


class Transfers(LeaguePage):
    template = "site/transfers.html"
    section = "transfers"
    by_season = True

    def values(self) -> dict[str, Any]:
        market = transfer_list(self.viewer)
        cards = (each.card for each in (*market.lots, *market.listings))
        return {
            "market": market if self.season == self.league.season else None,
            "ratings": ratings_among(self.sport.ratings, cards),
            "page": sliced(self, sales(self.viewer, season=self.season)[::-1]),
        }
