"""A league as it stands. Only a fold changes it."""

from rules.season.state.clubs import MISSED_WEEKS, Club, ClubKind, Withdrawal, WithdrawalPolicy
from rules.season.state.fixtures import (
    FRIENDLY,
    LEAGUE,
    Fixture,
    Stage,
    board_game_id,
    game_id,
    game_number,
    stream_of,
)
from rules.season.state.league import League, Member, Timetable, step_id
from rules.season.state.modifiers import LOAN, TOKEN, Effect, Modifier, RareEvent, Term
from rules.season.state.players import NATION, POOL, Absence, AbsenceKind, Player
from rules.season.state.questions import OpenQuestion
from rules.season.state.seasons import Season, Tally

__all__ = [
    "FRIENDLY",
    "LEAGUE",
    "LOAN",
    "MISSED_WEEKS",
    "NATION",
    "POOL",
    "TOKEN",
    "Absence",
    "AbsenceKind",
    "Club",
    "ClubKind",
    "Effect",
    "Fixture",
    "League",
    "Member",
    "Modifier",
    "OpenQuestion",
    "Player",
    "RareEvent",
    "Season",
    "Stage",
    "Tally",
    "Term",
    "Timetable",
    "Withdrawal",
    "WithdrawalPolicy",
    "board_game_id",
    "game_id",
    "game_number",
    "step_id",
    "stream_of",
]
