"""Every input that a league takes: how it is checked, and what follows from it."""

from rules.core.codec import Codec
from rules.core.events import Input
from rules.season import (
    calendar,
    closing,
    dice_source,
    disputes,
    entrants,
    friendlies,
    inputs,
    members,
    modifiers,
    questions,
    rare_events,
    reports,
    rollbacks,
    seals,
    timetable,
)
from rules.season.business import decisions as business
from rules.season.changes import decisions as changes
from rules.season.competitions import corrections, discipline, sides
from rules.season.competitions import facts as competitions
from rules.season.decision import Decision
from rules.season.entries import ENTRIES
from rules.season.facts import FACTS
from rules.season.moving_in import decisions as moving_in
from rules.season.reported import decisions as reported
from rules.season.rulings import facts as ruled
from rules.season.rulings import kinds as rulings
from rules.season.shape import forfeits, founders, membership, withdrawals

DECISIONS: dict[type[Input], Decision] = {
    inputs.ClubsEntered: Decision(entrants.check_clubs, entrants.enter_clubs),
    inputs.PlayersImported: Decision(follow=entrants.sign_players),
    inputs.ResultsImported: Decision(follow=reports.enter_reports),
    inputs.ArchiveExported: Decision(),
    inputs.LeagueRestored: Decision(),
    inputs.GamesCommitted: Decision(seals.check_commitments),
    inputs.OrdersSealed: Decision(seals.check_sealed),
    inputs.StandingOrdersSealed: Decision(seals.check_standing),
    inputs.OrdersRevealed: Decision(seals.check_revealed),
    inputs.SeasonOpened: Decision(calendar.check_season_opening, calendar.open_season),
    inputs.OrdersLocked: Decision(calendar.check_step, calendar.lock_orders),
    inputs.RoundOpened: Decision(calendar.check_step, calendar.open_round),
    inputs.GameFinished: Decision(calendar.check_finished_game, calendar.enter_result),
    inputs.TurnOpened: Decision(calendar.check_step, calendar.open_turn),
    inputs.WeekEnded: Decision(calendar.check_step, calendar.end_week),
    closing.SeasonEndApproved: Decision(closing.check_approval),
    inputs.SeasonEnded: Decision(calendar.check_step, closing.end_season),
    closing.ClosingStepTaken: Decision(calendar.check_step, closing.take_step),
    modifiers.ImmunityGiven: Decision(modifiers.check_gift, modifiers.give_token),
    **changes.DECISIONS,
    **friendlies.DECISIONS,
    **members.DECISIONS,
    **questions.DECISIONS,
    **reported.DECISIONS,
    **dice_source.DECISIONS,
    **disputes.DECISIONS,
    **rollbacks.DECISIONS,
    **rulings.DECISIONS,
    **timetable.DECISIONS,
    **membership.DECISIONS,
    **founders.DECISIONS,
    **withdrawals.DECISIONS,
    **business.DECISIONS,
    **moving_in.DECISIONS,
}

LEAGUE_CODEC = Codec(
    [
        inputs.LeagueFounded,
        inputs.StepSecretRevealed,
        *DECISIONS,
        *FACTS,
        *ENTRIES,
        *business.FACTS,
        *moving_in.FACTS,
        *competitions.FACTS,
        *questions.FACTS,
        *reported.FACTS,
        *sides.FACTS,
        *corrections.FACTS,
        *ruled.FACTS,
        *modifiers.FACTS,
        *rare_events.FACTS,
        *discipline.ENTRIES,
        closing.ClosingPlanned,
        forfeits.GameAwarded,
        membership.ClubLeft,
        withdrawals.WithdrawalSettled,
    ]
)
"""Reads a league's stream, in any sport."""
