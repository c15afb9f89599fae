"""What a club sends sealed besides its team: its club orders and its manager's ballot."""

import json
from typing import Literal

from msgspec import Struct

from games.rulebooks import rulebook
from games.vault import Vault
from league.access.viewer import Viewer
from league.projections.models import FailureRow, SealRow
from league.projections.snapshots import load_league
from league.queries.clubs import known_club
from league.queries.leagues import club_name, league_row, season_of
from league.queries.paging import EVERYTHING, Window
from rules.core.errors import NotFound
from rules.core.events import ClubId, Json
from rules.season.business.orders import CLUB_ORDERS
from rules.season.business.votes import BALLOT
from rules.season.seals import seal
from rules.season.state import League


class Sealing(Struct, frozen=True, kw_only=True):
    """That something arrived. It says nothing of what it holds."""

    seq: int
    by: str
    at: str


class ClubArrival(Struct, frozen=True, kw_only=True):
    club: str
    name: str
    managed: bool
    orders: Sealing | None
    """This week's club orders, while they are sealed."""
    ballot: Sealing | None
    """This season's votes, while they are sealed."""


class FailedOrder(Struct, frozen=True, kw_only=True):
    seq: int
    season: int
    week: int
    kind: Literal["bid_lost", "order_failed"]
    lot: int | None
    amount: int | None
    field: str | None
    """Where it stood in the club's orders."""
    reason: str


def draft_club_orders(viewer: Viewer, club: str) -> Json:
    """Return club orders that change nothing. They tell of the club's standing instructions."""
    club = known_club(viewer, club)
    viewer.as_manager(club)
    viewer.check_club_business(club)
    league = load_league(viewer.league).league
    return rulebook(league.rulebook, league.revision).draft_club_orders(league, club)


def sent_club_orders(
    viewer: Viewer, club: str, *, season: int | None = None, week: int | None = None
) -> tuple[Json, Sealing]:
    """Return the club orders that count for a week, by default this one."""
    league = load_league(viewer.league).league
    when = {"season": _season(viewer, season), "week": week or league.season.week}
    current = when == {"season": league.season.number, "week": league.season.week}
    return _sent(viewer, league, CLUB_ORDERS, club, when, current=current)


def sent_ballot(viewer: Viewer, club: str, *, season: int | None = None) -> tuple[Json, Sealing]:
    league, season = load_league(viewer.league).league, _season(viewer, season)
    current = season == league.season.number
    return _sent(viewer, league, BALLOT, club, {"season": season}, current=current)


def sealed_row(league: League, subject: str, club: ClubId) -> SealRow | None:
    """Return the row of what the club has waiting in the vault."""
    sealed = _seals(league, subject).get(club)
    return SealRow.objects.filter(league=league.slug, seal=sealed).first() if sealed else None


def club_arrivals(viewer: Viewer) -> list[ClubArrival]:
    viewer.as_commissioner()
    league = load_league(viewer.league).league
    orders, ballots = _seals(league, CLUB_ORDERS), _seals(league, BALLOT)
    rows = SealRow.objects.filter(
        league=league.slug, seal__in=[*orders.values(), *ballots.values()]
    )
    arrived = {(row.subject, row.club): _sealing(row) for row in rows}
    return [
        ClubArrival(
            club=club.id,
            name=club.name,
            managed=club.managed,
            orders=arrived.get((CLUB_ORDERS, club.id)),
            ballot=arrived.get((BALLOT, club.id)),
        )
        for club in league.member_clubs()
    ]


def failed_orders(
    viewer: Viewer, club: str, *, season: int | None = None, window: Window = EVERYTHING
) -> list[FailedOrder]:
    """Return a season's losing bids, and the club orders that could not be carried out."""
    club = known_club(viewer, club)
    viewer.check_club_business(club)
    rows = FailureRow.objects.filter(
        league=viewer.league, club=club, season=_season(viewer, season)
    )
    return [
        FailedOrder(
            seq=row.entry,
            season=row.season,
            week=row.week,
            kind="order_failed" if row.lot is None else "bid_lost",
            lot=row.lot,
            amount=row.amount,
            field=row.field or None,
            reason=row.reason,
        )
        for row in window.of(rows, "entry")
    ]


def _sent(
    viewer: Viewer, league: League, subject: str, club: str, when: dict[str, int], *, current: bool
) -> tuple[Json, Sealing]:
    club = known_club(viewer, club)
    viewer.check_club_business(club)
    rows = SealRow.objects.filter(league=league.slug, subject=subject, club=club)
    if current and club in _seals(league, subject):
        viewer.check_sealed(club)
        # The vault is read first, so that the row is that of its text even if they were replaced.
        if kept := Vault(league.slug).kept_orders(subject, club):
            return json.loads(kept[1]), _sealing(rows.get(seal=seal(*kept)))
    if row := rows.filter(**when).exclude(text="").order_by("sealed_by").last():
        return json.loads(row.text), _sealing(row)
    period = ", ".join(f"{unit} {number}" for unit, number in when.items())
    code, what = ("no_ballot", "ballot") if subject == BALLOT else ("no_orders", "club orders")
    raise NotFound(code, f"{club_name(viewer, club)} has no {what} for {period}.")


def _seals(league: League, subject: str) -> dict[ClubId, str]:
    return league.business.ballot_seals if subject == BALLOT else league.business.seals


def _sealing(row: SealRow) -> Sealing:
    return Sealing(seq=row.sealed_by, by=row.by, at=row.at)


def _season(viewer: Viewer, season: int | None) -> int:
    return season_of(league_row(viewer), season)
