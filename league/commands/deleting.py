"""Deleting an account, or a whole league."""

from django.db import transaction

from league import hosting
from league.access.models import Account
from league.access.viewer import Viewer, member_name
from league.commands import roles
from league.commands.accounts import lock_account
from league.commands.desk import desk_of
from league.notices.outbox import forget_address
from league.projections.models import LeagueRow
from rules.core.errors import Conflict, Fault, Refused


@transaction.atomic
def delete_account(account: Account, *, by: str | None = None) -> None:
    """Leave every league, then forget the person. Logs keep his member numbers and no more.

    Without `by`, he leaves in his own name.
    """
    account, faults = lock_account(account), []
    for membership in account.memberships.order_by("league"):
        try:
            with desk_of(membership.league_id) as desk:
                roles.dismiss(desk, by or member_name(membership.number), membership.number)
        except Conflict as refusal:
            faults.append(Fault(membership.league_id, refusal.message))
    if faults:
        raise Conflict("last_commissioner", "The account cannot be deleted yet.", faults)
    if account.email:
        forget_address(account.email)
    account.delete()


@transaction.atomic
def delete_league(viewer: Viewer, confirm: str) -> None:
    """Delete all that the server holds of a league. `confirm` is its slug, but for a rehearsal."""
    viewer.as_commissioner()
    slug = viewer.league
    if confirm != slug and not LeagueRow.objects.filter(league=slug, rehearsal=True).exists():
        fault = Fault("confirm", f'Type "{slug}" to delete the league for good.')
        raise Refused("not_confirmed", "Nothing was deleted.", [fault])
    hosting.lock(slug)
    viewer.check_in_office()
    people = list(Account.objects.filter(memberships__league=slug).values_list("pk", flat=True))
    hosting.unhost(slug)
    # Such as those that were made to hold an issued token. Nobody could ever sign in to them.
    Account.objects.filter(
        pk__in=people, email=None, founder=False, memberships=None, tokens=None, sign_in_links=None
    ).delete()
