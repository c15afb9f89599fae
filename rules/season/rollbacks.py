"""A league that was put back to a backup, and so has lost whatever happened after it."""

from rules.core.errors import Conflict
from rules.core.events import Input
from rules.core.visibility import Public
from rules.season.decision import Decision
from rules.season.fold import folds
from rules.season.inputs import Act
from rules.season.state import League


class LeagueRolledBack(Act, tag="league_rolled_back", frozen=True, kw_only=True):
    """It is paused, with its sealed orders and its roles as they were.

    Secrets may have been revealed in the time that was lost, so new ones are promised wherever
    someone could still act on them.
    """

    to: Public[str]
    """When the backup was taken, in ISO 8601."""
    step_commitment: Public[str]
    commitments: Public[dict[str, str]]
    """For the games that take orders."""


def taking_orders(league: League) -> list[str]:
    """A game whose orders have locked keeps its dice, so that it is not rolled twice."""
    return [each.game for each in league.season.fixtures.values() if each.stage == "open"]


def _check(league: League, event: LeagueRolledBack) -> None:
    if event.commitments.keys() != set(taking_orders(league)):
        raise Conflict("out_of_turn", "Just the games that take orders get new secrets.")


@folds
def _rolled_back(league: League, seq: int, event: LeagueRolledBack) -> None:
    league.timetable.paused = "The server was restored from a backup."
    league.step_commitment = event.step_commitment
    for game, commitment in event.commitments.items():
        league.season.fixtures[game].commitment = commitment


DECISIONS: dict[type[Input], Decision] = {LeagueRolledBack: Decision(_check)}
