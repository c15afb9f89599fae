"""Every input that a league takes: how it is checked, and what follows from it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from rules.core.codec import Codec
from rules.core.events import Input
from rules.season import calendar, entrants, inputs, members, reports, rulings, seals
from rules.season.entries import ENTRIES
from rules.season.facts import FACTS
from rules.season.office import Office
from rules.season.sport import Sport
from rules.season.state import League


class Decision(NamedTuple):
    """Either part may raise `Refused`, after which the league in memory is thrown away."""

    check: Callable[[League, Any], None] | None = None
    """Sees the league before the input is folded."""
    follow: Callable[[Office, Sport, Any], None] | None = None
    """Rolls and notes what the input leads to."""


DECISIONS: dict[type[Input], Decision] = {
    inputs.ClubsEntered: Decision(entrants.check_clubs, entrants.enter_clubs),
    inputs.PlayersImported: Decision(follow=entrants.sign_players),
    inputs.ResultsImported: Decision(follow=reports.enter_reports),
    inputs.OptionsChanged: Decision(follow=rulings.change_options),
    inputs.PointsDeducted: Decision(rulings.check_deduction, rulings.deduct_points),
    inputs.DispensationGranted: Decision(rulings.check_dispensation),
    inputs.RoleGranted: Decision(members.check_grant),
    inputs.TokenIssued: Decision(),
    inputs.ArchiveExported: Decision(),
    inputs.LeagueRestored: Decision(),
    inputs.GamesCommitted: Decision(seals.check_commitments),
    inputs.OrdersSealed: Decision(seals.check_sealed),
    inputs.OrdersRevealed: Decision(seals.check_revealed),
    inputs.SeasonOpened: Decision(calendar.check_season_opening, calendar.open_season),
    inputs.OrdersLocked: Decision(calendar.check_step),
    inputs.RoundOpened: Decision(calendar.check_step, calendar.open_round),
    inputs.GameFinished: Decision(calendar.check_finished_game, calendar.enter_result),
    inputs.WeekEnded: Decision(calendar.check_step, calendar.end_week),
    inputs.SeasonEnded: Decision(calendar.check_step, calendar.end_season),
}

LEAGUE_CODEC = Codec(
    [inputs.LeagueFounded, inputs.StepSecretRevealed, *DECISIONS, *FACTS, *ENTRIES]
)
"""Reads a league's stream, in any sport."""
