"""The site's tables as CSV and XLSX. Each takes the same query as its page."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from django.http import HttpRequest, HttpResponseBase

from league.forecasts.wording import FATES
from league.pages.sheets import Row, sheet_response
from league.pages.site.players import Leaders
from league.pages.site.results import in_order
from league.pages.site.season import SeasonPage
from league.queries import entries
from league.queries.forecasts import forecasts
from league.queries.games import games
from league.queries.honours import honours
from league.queries.market import sales
from league.queries.seasons import competition_titles
from league.queries.standings import standings
from league.wording import in_words, label
from rules.core.errors import NotFound
from rules.season.state import AbsenceKind


class Download(Leaders, SeasonPage):
    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        sheets = {
            "tables": self._tables,
            "odds": self._odds,
            "fixtures": self._fixtures,
            "leaders": self._leaders,
            "injuries": lambda: self._absences("injury"),
            "suspensions": lambda: self._absences("suspension"),
            "fines": self._fines,
            "transfers": self._transfers,
            "honours": self._honours,
            "ledger": self._ledger,
        }
        sheet, form = kwargs["sheet"], kwargs["form"]
        if sheet not in sheets or form not in ("csv", "xlsx"):
            raise NotFound("no_such_download", "There is no such table to download.")
        name = f"{self.league.slug}-season-{self.season}-{sheet}"
        return sheet_response(name, form, sheets[sheet]())

    def _tables(self) -> Iterator[Row]:
        figures = ("played", "won", "drawn", "lost", "lost_in_overtime", "goals_for")
        columns = ("place", "club", *figures, "goals_against", "points", "adjustment", "decided_by")
        yield "Table", *(in_words(name).capitalize() for name in columns)
        for table in standings(self.viewer, self.season, by=self.grouping()):
            for row in table.rows:
                yield table.name, *(getattr(row, name) for name in columns)

    def _odds(self) -> Iterator[Row]:
        yield "Before week", "Division", "Club", "Of", "Chance", "Low", "High"
        for forecast in forecasts(self.viewer, season=self.season):
            for club in forecast.clubs:
                chances = {name: club.of(fate) for fate, name in FATES.items()}
                chances |= {f"Place {n}": each for n, each in enumerate(club.places, start=1)}
                whose = forecast.week, forecast.divisions[club.division - 1], club.club
                for name, each in chances.items():
                    if each:
                        figures = (each.chance, each.low, each.high)
                        yield *whose, name, *(Decimal(f"{it:.4f}") for it in figures)

    def _fixtures(self) -> Iterator[Row]:
        titles = competition_titles(self.viewer, self.season)
        yield (
            *("Week", "Competition", "Phase", "Home", "Away", "Home goals", "Away goals"),
            *("Overtime", "Home shoot-out", "Away shoot-out", "Status"),
        )
        for game in in_order(games(self.viewer, season=self.season)):
            yield (
                *(game.week, titles.get(game.competition, game.competition)),
                *(in_words(game.phase or ""), game.home_name, game.away_name),
                *(game.score or (None, None)),
                "yes" if game.overtime else None,
                *(game.shootout or (None, None)),
                game.status,
            )

    def _leaders(self) -> Iterator[Row]:
        columns = ("name", "club", "games", *self.sport.stats.names)
        yield [label(name) for name in columns]
        for row in self.ranked():
            yield [row[name] for name in columns]

    def _absences(self, kind: AbsenceKind) -> Iterator[Row]:
        yield "Week", "Club", "Player", "Games", "Games left", "Reason", "Rule"
        for each in entries.absences(self.viewer, kind, season=self.season):
            games_out = each.games, each.games_left
            yield each.week, each.club_name, each.player, *games_out, each.reason, each.rule

    def _fines(self) -> Iterator[Row]:
        yield "Week", "Club", "Amount", "Reason", "Rule"
        for fine in entries.fines(self.viewer, season=self.season):
            yield fine.week, fine.club_name, fine.amount, fine.reason, fine.rule

    def _transfers(self) -> Iterator[Row]:
        yield "Week", "Player", "From", "To", "Price"
        for sale in sales(self.viewer, season=self.season):
            seller, buyer = (self.club_names.get(club or "") for club in (sale.seller, sale.buyer))
            yield sale.week, sale.player, seller, buyer, sale.price

    def _honours(self) -> Iterator[Row]:
        yield "Honour", "Winner", "Club", "For", "Prize"
        for each in honours(self.viewer, season=self.season):
            yield each.name, each.winner, each.club_name, each.citation, each.prize

    def _ledger(self) -> Iterator[Row]:
        yield "Week", "Account", "Amount", "Reason", "Rule"
        club = self.request.GET.get("club", "")
        for each in entries.ledger(self.viewer, club, season=self.season):
            yield each.week, in_words(each.account), each.amount, each.reason, each.rule
