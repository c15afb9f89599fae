"""All that a club's manager has to do, and what he has sent. It tells nothing that is sealed."""

from contextlib import suppress
from datetime import datetime
from typing import Literal, TypeAlias

from django.db.models import Q
from msgspec import Struct

from games.rulebooks import rulebook
from league.access.viewer import Viewer
from league.projections.models import GameRow, OrdersRow, SealRow
from league.projections.snapshots import load_league
from league.queries.clubs import known_club
from league.queries.games import title_of
from league.queries.leagues import club_names
from league.queries.questions import QuestionView, questions_in
from league.queries.receipts import voucher_for
from league.queries.reports import ReportView, numbered_reports
from league.queries.trades import TradeView, numbered_trades
from rules.core.errors import Refused
from rules.core.events import ClubId
from rules.season.business.offers import trades_of
from rules.season.business.votes import BALLOT, is_last_turn
from rules.season.clerk import STANDING
from rules.season.modifiers import tokens
from rules.season.paperwork.business import ballot_layout
from rules.season.reported.decisions import reportable
from rules.season.seals import in_play
from rules.season.sport import Sport
from rules.season.state import Fixture, League

OrdersState: TypeAlias = Literal["sent", "standing", "holding", "missing"]
"""Orders are `holding` in a sport where the last that were sent hold until they are replaced."""
SentKind: TypeAlias = Literal["orders", "standing_orders", "club_orders", "ballot"]

_REMEMBERED = 10


class Match(Struct, frozen=True, kw_only=True):
    """One of this week's games that is still to be played."""

    game: str
    title: str
    competition: str
    side: str
    side_name: str
    """The club, or a nation that its manager runs."""
    orders: OrdersState | None
    """Null unless it takes orders now."""
    under_way: bool
    reportable: bool


class Sent(Struct, frozen=True, kw_only=True):
    seq: int
    kind: SentKind
    game: str | None = None
    title: str | None = None
    at: datetime
    by_you: bool
    voucher: str | None
    """For its receipt, which is the club's business."""


class Agenda(Struct, frozen=True, kw_only=True):
    club: str
    name: str
    sides: list[str]
    """The club, and the nations that its manager runs."""
    matches: list[Match]
    questions: list[QuestionView]
    reports: list[ReportView]
    trades: list[TradeView]
    standing_orders: bool | None
    club_orders: bool | None
    ballot: bool | None
    """Whether each is sealed. Null if the club cannot send one now."""
    vote_closes: bool
    """Whether the vote closes at this turn's deadline."""
    can_trade: bool
    tokens: int


def agenda(viewer: Viewer, club: str) -> Agenda:
    club = known_club(viewer, club)
    viewer.as_manager(club)
    league = load_league(viewer.league).league
    sport = rulebook(league.rulebook, league.revision)
    own, sides = league.club(club), _sides(league, club)
    matches = [
        _match(league, sport, fixture, side)
        for fixture in league.season.this_week()
        for side in sides
        if side in fixture.clubs and not fixture.is_over
    ]
    games = {match.game for match in matches}
    takes_club_orders = not in_play(league) and sport.club_orders_layout(league, club)
    return Agenda(
        club=club,
        name=own.name,
        sides=sides,
        matches=matches,
        questions=[
            each
            for each in questions_in(league, viewer)
            if each.club in sides or (each.club is None and each.yours and each.game in games)
        ],
        reports=numbered_reports(
            viewer, [n for n, each in league.season.reports.items() if each.game in games]
        ),
        trades=numbered_trades(viewer, league, [each.number for each in trades_of(league, club)]),
        standing_orders=bool(own.standing_seal) if sport.orders_type else None,
        club_orders=club in league.business.seals if takes_club_orders else None,
        ballot=club in league.business.ballot_seals if _has_vote(league, sport, club) else None,
        vote_closes=is_last_turn(league),
        can_trade=bool(own.squad),
        tokens=len(tokens(league, club)),
    )


def latest_sent(viewer: Viewer, club: ClubId) -> list[Sent]:
    """Return the last few orders and ballots of the club and its manager's nations."""
    viewer.as_manager(club)
    sides = viewer.sides if viewer.runs(club) else (club,)
    where = {"league": viewer.league, "club__in": sides}
    own = Q(standing=False) | Q(game=STANDING)
    orders = list(OrdersRow.objects.filter(own, **where).order_by("-sealed_by")[:_REMEMBERED])
    seals = SealRow.objects.filter(**where).order_by("-sealed_by")[:_REMEMBERED]
    games = GameRow.objects.filter(league=viewer.league).filter(
        game__in=[STANDING, *(row.game for row in orders)]
    )
    names = club_names(viewer)
    titles = {row.game: title_of(row.clubs, names) for row in games}

    def sent(row: OrdersRow | SealRow) -> Sent:
        game = row.game if isinstance(row, OrdersRow) and not row.standing else None
        entitled = viewer.books or viewer.runs(club) or row.by == viewer.by
        return Sent(
            seq=row.sealed_by,
            kind=_kind(row),
            game=game,
            title=titles.get(game or ""),
            at=datetime.fromisoformat(row.at),
            by_you=row.by == viewer.by,
            voucher=voucher_for(viewer, viewer.league, row.sealed_by) if entitled else None,
        )

    found = [*map(sent, orders), *map(sent, seals)]
    return sorted(found, key=lambda each: -each.seq)[:_REMEMBERED]


def _kind(row: OrdersRow | SealRow) -> SentKind:
    if isinstance(row, OrdersRow):
        return "standing_orders" if row.standing else "orders"
    return "ballot" if row.subject == BALLOT else "club_orders"


def _sides(league: League, club: ClubId) -> list[ClubId]:
    nations = (each.id for each in league.clubs.values() if each.kind == "nation")
    return [club, *(nation for nation in nations if league.run_by(nation) == club)]


def _match(league: League, sport: Sport, fixture: Fixture, side: ClubId) -> Match:
    orders: OrdersState = "holding" if sport.orders_hold else "missing"
    if side in fixture.seals or league.clubs[side].standing_seal:
        orders = "sent" if side in fixture.seals else "standing"
    competition = league.season.competitions.get(fixture.competition)
    names = {each: league.clubs[each].name for each in fixture.clubs}
    return Match(
        game=fixture.game,
        title=title_of(fixture.clubs, names),
        competition=competition.title if competition else fixture.competition.capitalize(),
        side=side,
        side_name=names[side],
        orders=orders if sport.orders_type and fixture.stage == "open" else None,
        under_way=fixture.stage == "frozen",
        reportable=_is_reportable(league, sport, fixture),
    )


def _is_reportable(league: League, sport: Sport, fixture: Fixture) -> bool:
    with suppress(Refused):
        return bool(reportable(league, sport, fixture.game))
    return False


def _has_vote(league: League, sport: Sport, club: ClubId) -> bool:
    with suppress(Refused):
        return bool(ballot_layout(league, sport.awards(league), club))
    return False
