"""Who is behind a league's member numbers."""

from typing import NamedTuple

from league.access.admission import member_viewer, nations_by_club
from league.access.models import Account, Membership
from league.access.viewer import Viewer
from league.projections.models import MemberRow


class Recipient(NamedTuple):
    account: Account
    membership: Membership
    viewer: Viewer
    """What he may be told."""


def roster(slug: str) -> list[Recipient]:
    """Return everyone who has not left the league, with a role or without, by number."""
    joined = list(Membership.objects.filter(league=slug).select_related("account"))
    rows = {row.number: row for row in MemberRow.objects.filter(league=slug)}
    nations = nations_by_club(slug)
    return [
        Recipient(membership.account, membership, member_viewer(rows[membership.number], nations))
        for membership in sorted(joined, key=lambda membership: membership.number)
        if membership.number in rows
    ]


def recipients(slug: str) -> list[Recipient]:
    """Return those who hold a role now. Not every account has an email address."""
    return [person for person in roster(slug) if person.viewer.roles]
