"""Playing a league's frozen games, with its managers in their seats."""

from collections import deque
from collections.abc import Collection
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from games import frozen
from games.vault import Vault
from league import hosting
from league.commands.desk import Desk
from league.deadlines.questions import deadline_for
from league.projections.models import GameRow
from rules.core.charts import Charts
from rules.core.company import Company, Move
from rules.season.state import League


def play_frozen(league: League, games: Collection[str]) -> None:
    """Start those of the games that nobody has. Only storing them takes the league's lock."""
    slug, now = league.slug, timezone.now()
    stretches = frozen.play_on(
        frozen.unstarted(games), Vault(slug), Charts(league.charts), lambda: _company(league, now)
    )
    with transaction.atomic():
        hosting.lock(slug)
        # A ruling may have called one off meanwhile.
        rows = GameRow.objects.filter(league=slug, game__in=games, stage="frozen")
        still_on = set(rows.values_list("game", flat=True))
        frozen.store(slug, [each for each in stretches if each.after.stream in still_on])


def play_on(desk: Desk, games: Collection[str], *moves: Move, stand_in: str | None = None) -> None:
    """Take games on under the lock, with the moves that one of them was waiting for."""

    def company() -> Company:
        present = _company(desk.league, desk.now)
        present.moves, present.stand_in = deque(moves), stand_in
        return present

    stretches = frozen.play_on(games, desk.vault, Charts(desk.league.charts), company)
    frozen.store(desk.league.slug, stretches)


def _company(league: League, now: datetime) -> Company:
    return Company(
        people={club for club in league.clubs if league.run_by(club)},
        deadline=lambda question, missed: deadline_for(league, question, now, missed=missed),
    )
