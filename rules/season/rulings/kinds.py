"""Every kind of ruling, and what follows from it."""

from collections.abc import Callable
from typing import Any

from rules.core.events import Input
from rules.season.decision import Decision
from rules.season.office import Office
from rules.season.reasons import check_reason
from rules.season.rulings import acts, games, players, replays, reversals, sanctions, swaps
from rules.season.sport import Sport
from rules.season.state import League

_FOLLOWS: dict[type[acts.Ruling], Callable[[Office, Sport, Any], None]] = {
    acts.GameVoided: games.void,
    acts.ReplayRuled: replays.replay,
    acts.ResultRuled: games.award,
    acts.GamePostponed: games.postpone,
    acts.DispensationGranted: sanctions.grant_dispensation,
    acts.PointsDeducted: sanctions.deduct_points,
    acts.FineRuled: sanctions.impose_fine,
    acts.SuspensionRuled: sanctions.suspend,
    acts.InjuryRuled: sanctions.correct_injury,
    acts.PlayerCorrected: players.correct_player,
    acts.NationsSwapped: swaps.swap_nations,
    acts.RulingReversed: reversals.reverse,
}

KINDS = {ruling.kind: ruling for ruling in _FOLLOWS}


def _check(league: League, ruling: acts.Ruling) -> None:
    check_reason(ruling.reason)


DECISIONS: dict[type[Input], Decision] = {
    ruling: Decision(_check, follow) for ruling, follow in _FOLLOWS.items()
}
