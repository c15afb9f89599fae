"""Commands for a league's notices."""

from collections.abc import Sequence
from typing import Annotated

from django.utils import timezone
from typer import Argument, Exit, Option, Typer

from league.access.members import recipients
from league.access.viewer import Viewer
from league.cli.arguments import AsJson, LeagueSlug
from league.cli.operator import operator_of
from league.cli.output import CHECK_FAILED, answer, say, show_table
from league.notices import channels, records, subscriptions
from league.notices.delivery import deliver
from league.notices.kinds import KINDS
from league.notices.outbox import waiting
from league.notices.services import ServiceName
from rules.core.errors import NotFound, Refused

_PANEL = "Notices"

app = Typer(rich_help_panel=_PANEL)
channel_app = Typer(help="Send notices to Discord, Slack or a webhook.", no_args_is_help=True)
app.add_typer(channel_app, name="channel", rich_help_panel=_PANEL)

ChannelId = Annotated[int, Argument(metavar="CHANNEL", help="Its id, as `channel list` shows it.")]
ForMember = Annotated[int | None, Option(help="Act for this member, by his number.")]
Kinds = Annotated[
    list[str] | None,
    Option("--kind", help=f"Only this kind. May be given many times. One of: {', '.join(KINDS)}."),
]


@channel_app.command("add")
def add_channel(
    league: LeagueSlug,
    service: Annotated[ServiceName, Argument(help="What is at the other end.")],
    url: Annotated[str, Argument(help="The webhook's address.")],
    kinds: Kinds = None,
    member: ForMember = None,
    as_json: AsJson = False,
) -> None:
    """Add a channel for the league's public notices, or for one member's own."""
    viewer = _viewer(league, member)
    added = channels.add_channel(viewer, service, url, personal=member is not None, kinds=kinds)
    answer(added, as_json, _show_added)


@channel_app.command("list")
def list_channels(league: LeagueSlug, member: ForMember = None, as_json: AsJson = False) -> None:
    """List the league's channels, or a member's."""
    answer(channels.channels(_viewer(league, member)), as_json, _show_channels)


@channel_app.command("test")
def send_test(
    league: LeagueSlug, channel: ChannelId, member: ForMember = None, as_json: AsJson = False
) -> None:
    """Send a channel a test message now, after any that wait for it."""
    viewer, now = _viewer(league, member), timezone.now()
    message = channels.queue_test(viewer, channel, now=now)
    queue = waiting().filter(channel=channel)
    deliver(queue, now)
    message.refresh_from_db()
    tested = records.delivery(viewer, message)
    problem = (queue.order_by("id").first() or message).problem or "It is still on its way."
    sent = tested.status == "sent"
    answer(tested, as_json, lambda _: say("It arrived." if sent else f"Not sent. {problem}"))
    if not sent:
        raise Exit(CHECK_FAILED)


@channel_app.command("remove")
def remove_channel(
    league: LeagueSlug, channel: ChannelId, member: ForMember = None, as_json: AsJson = False
) -> None:
    """Remove a channel."""
    viewer = _viewer(league, member)
    channels.remove_channel(viewer, channel)
    answer(channels.channels(viewer), as_json, _show_channels)


@app.command()
def deliveries(
    league: LeagueSlug,
    status: Annotated[records.DeliveryStatus | None, Option(help="Only these.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show what became of a league's notices."""
    answer(records.deliveries(operator_of(league), status=status), as_json, _show_deliveries)


@app.command()
def subscription(
    league: LeagueSlug,
    member: Annotated[int, Argument(help="His number, as `member list` shows it.")],
    kinds: Kinds = None,
    none: Annotated[bool, Option("--none", help="Stop every kind that can be stopped.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show which kinds of notice a member is mailed, or choose them with --kind."""
    viewer = _viewer(league, member)
    if kinds and none:
        raise Refused("bad_usage", "Give either --kind or --none.")
    if kinds or none:
        subscriptions.choose_kinds(viewer, kinds or [])
    answer(subscriptions.choices(viewer), as_json, _show_choices)


@app.command()
def calendar(
    league: LeagueSlug,
    member: Annotated[
        int | None, Option(help="Make this member a secret address, in place of his last.")
    ] = None,
    revoke: Annotated[bool, Option("--revoke", help="Revoke the member's address.")] = False,
    as_json: AsJson = False,
) -> None:
    """Give the address from which calendar apps can take a league's deadlines."""
    viewer = _viewer(league, member)
    if member is not None and revoke:
        subscriptions.revoke_calendar_address(viewer)
        url = None
    elif member is not None:
        url = subscriptions.make_calendar_address(viewer).url
    elif revoke or not (url := subscriptions.public_calendar(viewer)):
        problem = "Only a member's address can be revoked" if revoke else "The league is private"
        raise Refused("bad_usage", f"{problem}. Name a member with --member.")
    answer({"url": url}, as_json, lambda _: say(url or "The address no longer works."))


def _viewer(league: str, member: int | None) -> Viewer:
    operator = operator_of(league)
    if member is None:
        return operator
    for person in recipients(league):
        if person.viewer.member == member:
            return person.viewer
    raise NotFound("no_such_member", f"{league} has no member {member} with a role.")


def _show_added(added: channels.AddedChannel) -> None:
    say(f"Channel {added.channel.id} was added. `commish channel test` tries it.")
    if added.secret:
        say("Its requests are signed with this secret, which is shown this once:")
        say(added.secret)


def _show_channels(found: Sequence[channels.NoticeChannel]) -> None:
    rows = (
        (
            *(each.id, each.service, each.url, "a member" if each.personal else "the league"),
            "all" if each.kinds == list(KINDS) else ", ".join(each.kinds),
            each.stopped,
        )
        for each in found
    )
    show_table("Channels", [">Id", "Service", "Address", "For", "Kinds", "Stopped"], rows)


def _show_deliveries(found: Sequence[records.Delivery]) -> None:
    rows = (
        (
            *(f"{each.queued_at:%Y-%m-%d %H:%M}", each.to),
            f"{each.service} {each.channel or ''}".strip(),
            *(each.kind, each.status, each.attempts, each.problem),
        )
        for each in found
    )
    headings = ["Queued (UTC)", "To", "By", "Kind", "Status", ">Tries", "Problem"]
    show_table("Deliveries", headings, rows)


def _show_choices(chosen: subscriptions.NoticeChoices) -> None:
    rows = ((each.kind, "yes" if each.wanted else "no", each.description) for each in chosen.kinds)
    show_table("Notices by email", ["Kind", "Wanted", "About"], rows)
    if not chosen.mailed:
        say("\nNone is sent: he has no email address, or this server has no EMAIL_URL.")
