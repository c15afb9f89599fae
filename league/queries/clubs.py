"""Clubs and their squads."""

from collections.abc import Iterable

from django.db.models import QuerySet
from msgspec import Struct

from league.access.viewer import Viewer
from league.projections.models import ClubRow, MilestoneRow, PlayerRow
from league.queries.leagues import club_name, club_names, league_row, sport_of
from rules.core.errors import NotFound
from rules.core.events import ClubId, Json, PlayerId
from rules.season.club_names import match_club
from rules.season.finder import Finder


class Club(Struct, frozen=True, kw_only=True):
    slug: str
    name: str
    division: int
    balance: int
    players: int
    managed: bool
    """False if the auto-manager runs it."""
    counters: dict[str, int]
    """The sport's running figures, such as morale."""


class Player(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    position: str
    card: Json
    """The ratings that everyone sees."""
    counters: dict[str, int]
    """The sport's running figures, such as stamina."""
    disciplinary_points: int
    injured_for: int
    suspended_for: int
    hidden: Json | None
    """Null unless you see the books."""


def clubs(viewer: Viewer) -> list[Club]:
    rows = ClubRow.objects.filter(league=viewer.league, kind="club")
    return [shown_club(row) for row in rows.order_by("division", "number")]


def any_club(viewer: Viewer, club: str) -> tuple[Club, str]:
    """Return a side of any kind, and that kind: `club`, `guest`, `nation` or `former`."""
    row = ClubRow.objects.get(league=viewer.league, slug=known_club(viewer, club))
    return shown_club(row), row.kind


def shown_club(row: ClubRow) -> Club:
    return Club(
        slug=row.slug,
        name=row.name,
        division=row.division,
        balance=row.balance,
        players=row.players,
        managed=row.managed,
        counters=dict(sorted(row.counters.items())),
    )


def players(viewer: Viewer, club: ClubId) -> list[Player]:
    club = known_club(viewer, club)
    if ClubRow.objects.filter(league=viewer.league, slug=club, kind="nation").exists():
        places = f"nations/{club}/players/, or `commish nations {viewer.league} {club}`"
        name = club_name(viewer, club)
        raise NotFound("no_such_club", f"{name} is a nation. For its players, see {places}.")
    rows = PlayerRow.objects.filter(league=viewer.league, club=club)
    return [shown_player(viewer, row) for row in rows.order_by("number")]


def shown_player(viewer: Viewer, row: PlayerRow) -> Player:
    return Player(
        id=row.number,
        name=row.name,
        position=row.position,
        card=dict(sorted(row.card.items())),
        counters=dict(sorted(row.counters.items())),
        disciplinary_points=row.disciplinary_points,
        injured_for=row.injured_for,
        suspended_for=row.suspended_for,
        hidden=dict(sorted(row.hidden.items())) if viewer.books else None,
    )


def club_player(viewer: Viewer, typed: str) -> PlayerRow:
    """Return the player of that number or name, who must be at a club now."""
    return _one_of(PlayerRow.objects.filter(league=viewer.league).exclude(club=""), viewer, typed)


def known_player(viewer: Viewer, typed: str) -> PlayerRow:
    """Return the player of that number or name. Those who have left are looked at last."""
    everyone = PlayerRow.objects.filter(league=viewer.league)
    gone = MilestoneRow.objects.filter(league=viewer.league, kind="left").values("player")
    try:
        return _one_of(everyone.exclude(number__in=gone), viewer, typed)
    except NotFound:
        return _one_of(everyone, viewer, typed)


def player_names(viewer: Viewer, players: Iterable[PlayerId]) -> dict[PlayerId, str]:
    """Return the present names of these players, whether or not they are still in the league."""
    rows = PlayerRow.objects.filter(league=viewer.league, number__in=set(players))
    return dict(rows.values_list("number", "name"))


def ratings(viewer: Viewer) -> list[str]:
    """Return the figures by which the league's sport describes a player, in its order."""
    return list(sport_of(league_row(viewer)).ratings)


def known_club(viewer: Viewer, club: str) -> ClubId:
    """Return the slug of the club with that slug or name."""
    return match_club(club_names(viewer), club)


def _one_of(rows: QuerySet[PlayerRow], viewer: Viewer, typed: str) -> PlayerRow:
    names, known = dict(rows.values_list("number", "name")), club_names(viewer)
    clubs = {number: known.get(club, "") for number, club in rows.values_list("number", "club")}
    return rows.get(number=Finder(names, league_row(viewer).name, clubs).one(typed))
