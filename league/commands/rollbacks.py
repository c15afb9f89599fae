"""Owning up, in a league's log, to a restore from a backup."""

from datetime import datetime

from games import frozen
from league.access.viewer import OPERATOR
from league.commands.desk import Desk, desk_of
from league.commands.playing import play_on
from league.commands.sealing import stamp
from rules.core.dice import commitment
from rules.season.rollbacks import LeagueRolledBack, taking_orders


def record_rollback(slug: str, *, to: datetime) -> None:
    """Pause the league, and replace each secret that anyone could profit from having seen."""
    with desk_of(slug) as desk:
        league = desk.league
        games = [fixture.game for fixture in league.season.frozen()]
        play_on(desk, frozen.unstarted(games))
        # A seed would give the same secrets again, and they were never secret.
        waiting = {} if league.predictable else frozen.waits(games)
        for game in waiting:
            desk.vault.take_secret(game)
        frozen.replace_dice(slug, waiting.values(), desk.vault, by=OPERATOR)
        desk.enter(
            LeagueRolledBack(
                by=OPERATOR,
                to=stamp(to),
                step_commitment=_promise_anew(desk, league.next_step),
                commitments={game: _promise_anew(desk, game) for game in taking_orders(league)},
            )
        )


def _promise_anew(desk: Desk, subject: str) -> str:
    desk.vault.take_secret(subject)
    return commitment(desk.vault.secret(subject))
