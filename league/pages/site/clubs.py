"""Clubs, their squads and their money."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any

from league.pages.base import LeaguePage
from league.pages.paging import sliced
from league.pages.site import results
from league.pages.site.charts import cash_chart
from league.queries import clubs
from league.queries.entries import ledger
from league.queries.games import games
from league.queries.honours import honours
from league.queries.nations import internationals
from league.queries.people import members
from league.queries.seasons import competition_titles
from league.queries.standings import standings
from league.queries.statements import statement
from league.queries.z_chart import z_effects
from league.wording import figures_of
from rules.core.events import Json


def ratings_among(ratings: Sequence[str], cards: Iterable[Json]) -> list[str]:
    """Return those of a sport's ratings that are on at least one of the cards."""
    held = {name for card in cards for name in card}
    return [name for name in ratings if name in held]


class Clubs(LeaguePage):
    template = "site/clubs.html"
    section = "clubs"

    def values(self) -> dict[str, Any]:
        every = clubs.clubs(self.viewer)
        return {
            "divisions": [
                (name, [club for club in every if club.division == number])
                for number, name in enumerate(self.league.divisions, start=1)
            ],
            "managers": {each.club: each.name for each in members(self.viewer)},
            "has_money": any(club.balance for club in every),
        }


class Club(LeaguePage):
    template = "site/club.html"
    section = "clubs"
    by_season = True

    def values(self) -> dict[str, Any]:
        club, kind = clubs.any_club(self.viewer, self.kwargs["club"])
        slug, won = club.slug, dict[str, list[int]]()
        for honour in honours(self.viewer, club=slug):
            if honour.kind == "title":
                won.setdefault(honour.name, []).append(honour.season)
        squad = (internationals if kind == "nation" else clubs.players)(self.viewer, slug)
        cards = [player.card | player.counters for player in squad]
        ratings = ratings_among(self.sport.ratings, cards)
        season = results.in_order(games(self.viewer, season=self.season, club=slug))
        tables = standings(self.viewer, self.season)
        return {
            "side": club,
            "kind": kind,
            "manager": next((each for each in members(self.viewer) if each.club == slug), None),
            "places": [(each, row) for each in tables for row in each.rows if row.slug == slug],
            "squad": list(zip(squad, figures_of(cards, ratings), strict=True)),
            "ratings": ratings,
            "games": [results.from_side(game, slug) for game in season],
            "titles": competition_titles(self.viewer, self.season),
            "won": list(won.items()),
            "effects": z_effects(self.viewer, club=slug),
            "sees_ledger": kind != "nation" and self.viewer.sees_business_of(slug),
        }


class Ledger(LeaguePage):
    template = "site/ledger.html"
    section = "clubs"
    by_season = True

    def values(self) -> dict[str, Any]:
        summed = statement(self.viewer, self.kwargs["club"], season=self.season)
        postings = ledger(self.viewer, summed.club, season=self.season)
        net = Counter[int]()
        for posting in postings:
            net[posting.week] += posting.amount
        net[0] += summed.opening_balance
        weeks = range(max(net) + 1)
        balances = dict(zip(weeks, accumulate(net[week] for week in weeks), strict=True))
        return {
            "statement": summed,
            "balances": list(balances.items()),
            "chart": cash_chart(balances),
            "page": sliced(self, postings[::-1]),
        }
