"""The tables that reads come from. Every row can be made again from the log."""

from league.projections.models.base import ID, DatedRow, Projection
from league.projections.models.business import FailureRow, MilestoneRow, SaleRow, SealRow, TradeRow
from league.projections.models.disputes import CommentRow, DisputeRow
from league.projections.models.entries import AbsenceRow, EntryRow, HonourRow, PostingRow, RulingRow
from league.projections.models.games import CompetitionRow, GameRow, OrdersRow, StandingRow, StatRow
from league.projections.models.history import CheckpointRow, LinkRow, WeekStartRow
from league.projections.models.interventions import InterventionRow
from league.projections.models.leagues import (
    ChartsRow,
    ClubRow,
    LeagueRow,
    MemberRow,
    NationRow,
    PlayerRow,
    Snapshot,
)
from league.projections.models.luck import LuckSums
from league.projections.models.records import RecordsRow
from league.projections.models.reports import ReportRow
from league.projections.models.rule_changes import RuleChangeRow
from league.projections.models.weeks import PlacesRow, WeekRow
from league.projections.models.z_chart import ZEventRow

__all__ = [
    "ID",
    "PROJECTIONS",
    "AbsenceRow",
    "ChartsRow",
    "CheckpointRow",
    "ClubRow",
    "CommentRow",
    "CompetitionRow",
    "DatedRow",
    "DisputeRow",
    "EntryRow",
    "FailureRow",
    "GameRow",
    "HonourRow",
    "InterventionRow",
    "LeagueRow",
    "LinkRow",
    "LuckSums",
    "MemberRow",
    "MilestoneRow",
    "NationRow",
    "OrdersRow",
    "PlacesRow",
    "PlayerRow",
    "PostingRow",
    "Projection",
    "RecordsRow",
    "ReportRow",
    "RuleChangeRow",
    "RulingRow",
    "SaleRow",
    "SealRow",
    "Snapshot",
    "StandingRow",
    "StatRow",
    "TradeRow",
    "WeekRow",
    "WeekStartRow",
    "ZEventRow",
]

PROJECTIONS: tuple[type[Projection], ...] = (
    LeagueRow,
    MemberRow,
    ClubRow,
    PlayerRow,
    GameRow,
    OrdersRow,
    StandingRow,
    PlacesRow,
    StatRow,
    AbsenceRow,
    PostingRow,
    RulingRow,
    ChartsRow,
    DisputeRow,
    CommentRow,
    RuleChangeRow,
    InterventionRow,
    SealRow,
    SaleRow,
    TradeRow,
    ReportRow,
    FailureRow,
    MilestoneRow,
    HonourRow,
    ZEventRow,
    CompetitionRow,
    LinkRow,
    WeekStartRow,
    CheckpointRow,
    NationRow,
    WeekRow,
    RecordsRow,
)
