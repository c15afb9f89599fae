"""Whether a game's dice are rolled by the server, or at a real table."""

from typing import Literal

from rules.core.errors import Conflict
from rules.core.events import Input
from rules.core.options import group_of
from rules.core.visibility import Public
from rules.season.decision import Decision
from rules.season.fold import folds
from rules.season.inputs import Act
from rules.season.options import TableOptions
from rules.season.state import Fixture, League


class DiceChosen(Act, tag="dice_chosen", frozen=True, kw_only=True):
    """One game gets its dice from here, whatever the league's option says."""

    game: Public[str]
    dice: Public[Literal["seed", "typed"]]


def dice_source(league: League, fixture: Fixture) -> Literal["seed", "typed"]:
    return fixture.dice or group_of(TableOptions, league.options).dice


def _check_choice(league: League, event: DiceChosen) -> None:
    if league.fixture(event.game).stage not in ("scheduled", "open", "locked"):
        raise Conflict("game_started", f"It is too late to choose the dice of {event.game}.")


@folds
def _chosen(league: League, seq: int, event: DiceChosen) -> None:
    league.season.fixtures[event.game].dice = event.dice


DECISIONS: dict[type[Input], Decision] = {DiceChosen: Decision(_check_choice)}
