"""The server's home, and a league's front page and news."""

from operator import attrgetter
from typing import Any

from league.pages.base import LeaguePage, Page
from league.pages.paging import PAGE_SIZE, paged
from league.pages.site.results import latest_first, under_headings
from league.queries.accounts import profile
from league.queries.boards import boards
from league.queries.directory import directory
from league.queries.games import TO_COME, Game, games
from league.queries.news import news
from league.queries.places import places
from league.queries.seasons import competition_titles
from league.queries.standings import standings

_STORIES = 6


class Home(Page):
    template = "site/home.html"

    def values(self) -> dict[str, Any]:
        leagues = directory(self.token)
        return {
            "mine": [each for each in leagues if each.roles],
            "others": [each for each in leagues if not each.roles],
            "may_found": self.token and profile(self.token, now=self.now).may_found,
        }


class Front(LeaguePage):
    template = "site/front.html"
    section = "league"

    def values(self) -> dict[str, Any]:
        values = {
            "stories": news(self.viewer, limit=_STORIES),
            "tables": standings(self.viewer),
            "zones": places(self.viewer, self.league.season).zones,
        }
        return values | (self._boards() if self.sport.has_boards else self._games())

    def _boards(self) -> dict[str, Any]:
        return {"boards": latest_first(boards(self.viewer))}

    def _games(self) -> dict[str, Any]:
        """Until a season has a result, its first games take their place."""
        season = games(self.viewer)
        played = [game for game in season if game.score]
        coming = [game for game in season if game.status in TO_COME]
        latest = _of_week(played, max((game.week for game in played), default=0))
        soonest = _of_week(coming, min((game.week for game in coming), default=0))
        shown, own = latest or soonest, set(self.viewer.sides)
        titles = competition_titles(self.viewer, self.league.season)
        return {
            "week": shown[0] if shown else None,
            "groups": under_headings(shown, self.league.divisions, titles),
            "own_games": [game for game in soonest if own & {game.home, game.away}],
        }


def _of_week(found: list[Game], week: int) -> list[Game]:
    return [game for game in found if game.week == week]


class News(LeaguePage):
    template = "site/news.html"
    section = "league"

    def values(self) -> dict[str, Any]:
        page = paged(
            self,
            lambda window: news(self.viewer, limit=PAGE_SIZE + 1, before=window.after),
            attrgetter("seq"),
        )
        return {"page": page}
