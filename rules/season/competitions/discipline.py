"""Disciplinary points and bans that belong to one competition alone."""

from rules.core.events import ClubId, PlayerId
from rules.core.visibility import Public
from rules.season.entries import Entry, Suspended
from rules.season.fold import folds
from rules.season.state import Absence, League


class SeparatePointsAdded(Entry, tag="separate_points_added", frozen=True, kw_only=True):
    """Disciplinary points in a competition that keeps its own count."""

    competition: Public[str]
    club: Public[ClubId]
    player: Public[PlayerId]
    points: Public[int]


class Barred(Suspended, tag="barred", frozen=True, kw_only=True):
    """A ban that holds, and is served, in one competition only."""

    competition: Public[str]


@folds
def _points_added(league: League, seq: int, event: SeparatePointsAdded) -> None:
    records = league.players[event.player].separate_discipline
    records.setdefault(event.competition, {})[seq] = event.points


@folds
def _barred(league: League, seq: int, event: Barred) -> None:
    league.players[event.player].absences.append(
        Absence(entry=seq, kind="suspension", games_left=event.games, competition=event.competition)
    )


ENTRIES = (SeparatePointsAdded, Barred)
