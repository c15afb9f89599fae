"""The ledger added up: a club's statement for a season, and the whole league's trial balance."""

from django.db.models import Q, Sum
from msgspec import Struct

from games.rulebooks import rulebook
from league.access.viewer import Viewer
from league.projections.models import PostingRow
from league.projections.rows import club_account
from league.projections.snapshots import load_league
from league.queries.clubs import known_club
from league.queries.leagues import club_names, league_row, season_of
from rules.core.events import ClubId


class AccountTotal(Struct, frozen=True, kw_only=True):
    account: str
    received: int
    paid: int
    net: int


class Statement(Struct, frozen=True, kw_only=True):
    club: str
    club_name: str
    season: int
    opening_balance: int
    accounts: list[AccountTotal]
    closing_balance: int
    """For a season that is under way, the balance now."""
    running_costs: dict[str, int] | None
    """What the club now pays for each league round, by account. Null for a past season."""


class TrialBalance(Struct, frozen=True, kw_only=True):
    season: int
    """Every posting up to the end of this season is counted."""
    accounts: dict[str, int]
    """The balance of each club, as `club:SLUG`, and of each of the league's own accounts."""
    total: int
    """It is 0, unless money has been made or lost."""


def statement(viewer: Viewer, club: str, *, season: int | None = None) -> Statement:
    club, league = known_club(viewer, club), league_row(viewer)
    viewer.check_club_business(club)
    season = season_of(league, season)
    rows = PostingRow.objects.filter(league=viewer.league, account=club_account(club))
    opening = rows.filter(season__lt=season).aggregate(sum=Sum("amount", default=0))["sum"]
    totals = (
        rows.filter(season=season)
        .values_list("kind")
        .annotate(received=Sum("amount", filter=Q(amount__gt=0), default=0), net=Sum("amount"))
    )
    accounts = [
        AccountTotal(account=account, received=received, paid=received - net, net=net)
        for account, received, net in sorted(totals)
    ]
    return Statement(
        club=club,
        club_name=club_names(viewer)[club],
        season=season,
        opening_balance=opening,
        accounts=accounts,
        closing_balance=opening + sum(each.net for each in accounts),
        running_costs=_running_costs(viewer, club) if season == league.season else None,
    )


def trial_balance(viewer: Viewer, *, season: int | None = None) -> TrialBalance:
    viewer.check_books()
    season = season_of(league_row(viewer), season)
    rows = PostingRow.objects.filter(league=viewer.league, season__lte=season)
    accounts = dict(sorted(rows.values_list("account").annotate(Sum("amount"))))
    return TrialBalance(season=season, accounts=accounts, total=sum(accounts.values()))


def _running_costs(viewer: Viewer, club: ClubId) -> dict[str, int]:
    league = load_league(viewer.league).league
    if club not in league.clubs or not league.clubs[club].is_member:
        return {}
    return rulebook(league.rulebook, league.revision).running_costs(league, club)
