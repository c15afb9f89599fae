"""Stepping through a game, and taking its archive away."""

from typing import Any

from django.http import HttpRequest, HttpResponseBase

from league.api.views.archives import archive_download
from league.pages.base import LeaguePage
from league.queries.audits import audit_game, game_archive
from league.queries.positions import game_position
from rules.core.errors import Conflict


class Replay(LeaguePage):
    template = "games/replay.html"
    section = "fixtures"

    def values(self) -> dict[str, Any]:
        game = self.kwargs["game"]
        audit = audit_game(self.viewer, game)
        try:
            position = game_position(self.viewer, game, self.number("at"))
        except Conflict:
            # A log that is too damaged to tell still has its verdict shown.
            position = None
        return {"game": game, "audit": audit, "position": position}


class Archive(LeaguePage):
    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        return archive_download(iter([game_archive(self.viewer, kwargs["game"])]), zipped=False)
