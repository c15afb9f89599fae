"""The report of a game or a board."""

from typing import Any

from league.pages.base import LeaguePage
from league.queries.game_reports import game_report


class Report(LeaguePage):
    template = "games/report/{sport}.html"
    section = "fixtures"

    def values(self) -> dict[str, Any]:
        report = game_report(self.viewer, self.kwargs["game"])
        players = report.account.players if report.account else []
        seats = report.board.seats if report.board else []
        return {
            "report": report,
            "game": report.game,
            "fixture": report.game or report.board,
            "account": report.account,
            "write_up": report.account and report.account.write_up,
            "stream": report.stream,
            "statistics": list(dict.fromkeys(name for each in players for name in each.stats)),
            "seats": sorted(seats, key=lambda seat: seat.place or len(seats) + 1),
            "games_by_end": {each.last: each.game for each in report.games},
        }
