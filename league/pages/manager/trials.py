"""Trying the orders in the editor, beside those that were tried before."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

import msgspec

from league.access.viewer import Viewer
from league.commands.batches import start_batch
from league.commands.trials import Offered, trial_request, trials_left
from league.pages.batches import BatchPage
from league.pages.manager.base import DeskPage
from league.queries import games
from league.queries.jobs import JobView, find_job, one_batch
from league.queries.orders import as_sheet
from league.trials.batch import MOST_CANDIDATES, TryOrders
from league.trials.plan import DRAFT, Candidate
from league.trials.result import Trial, TriedOrders
from rules.core.errors import NotFound
from rules.core.events import ClubId, Json

_NAME = "Sheet "


class TrialPage(BatchPage, DeskPage):
    template = "manager/trial.html"
    batch_type, result_type = TryOrders, Trial

    def values(self) -> dict[str, Any]:
        viewer, asked = self.viewer, _request(self.viewer, self.job.id)
        game = games.game_title(viewer, asked.game)
        is_open = game.status == "open"
        editor = is_open and self.url("orders", club=asked.club, game=asked.game)
        trial: Trial | None = self.result
        if trial is None:
            return {"game": game, "editor": editor, "newest": len(asked.candidates)}
        return {
            "game": game,
            "seen_in": trial.line_up_from and games.game_title(viewer, trial.line_up_from),
            "editor": editor,
            "sheets": [
                (each, is_open and as_sheet(viewer, trial.game, trial.club, each.orders))
                for each in trial.candidates
            ],
            "hides_ratings": not self.sport.open_odds,
            "left": trials_left(viewer, self.now),
            "most": MOST_CANDIDATES,
        }


def _request(viewer: Viewer, job: int) -> TryOrders:
    return msgspec.convert(find_job(viewer, job).task, TryOrders)


def tried_in(viewer: Viewer, job: int, game: str | None, club: ClubId) -> Sequence[Candidate]:
    """A trial that has no answer still has its sheets."""
    found = one_batch(viewer, job, TryOrders.kind()).result
    trial = msgspec.convert(found, Trial) if found else _request(viewer, job)
    if (trial.game, trial.club) != (game, club):
        raise NotFound("no_such_trial", "That trial has no sheets for this club and game.")
    return trial.candidates


def try_beside(
    viewer: Viewer,
    game: str,
    club: ClubId,
    orders: Json,
    tried: Sequence[Candidate],
    now: datetime,
) -> JobView:
    """If there is no room for one more, the worst of the earlier sheets makes way."""
    others = [each for each in tried if each.orders != orders]
    if len(others) >= MOST_CANDIDATES:
        others.remove(min(others, key=_points))
    same = [each.name for each in tried if each.orders == orders]
    numbers = [each.name.removeprefix(_NAME) for each in tried if each.name != DRAFT]
    number = 1 + max((int(each) for each in numbers if each.isdecimal()), default=0)
    sheets = [Offered(each.name, each.orders) for each in others]
    sheets.append(Offered(same[0] if same else f"{_NAME}{number}", orders))
    return start_batch(viewer, trial_request(viewer, game, club, sheets), now=now)


def _points(sheet: Candidate) -> float:
    return sheet.points.value if isinstance(sheet, TriedOrders) else 0
