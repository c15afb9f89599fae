"""Following each league's log, and queueing the notices that it calls for.

No command knows of notices, so none can forget one or fail because of one.
"""

import logging
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db import IntegrityError, transaction
from msgspec.structs import replace

from games import log
from league import hosting
from league.access.viewer import Viewer
from league.deadlines.questions import pending
from league.deadlines.turns import deadline_of
from league.notices.kinds import KINDS, REMINDER
from league.notices.models import Cursor, Message
from league.notices.news import News, Seen, Week, ended_weeks
from league.notices.outbox import waiting
from league.notices.readers import messages, readers
from league.notices.reminders import is_near
from league.projections.models import GameRow, LeagueRow
from league.projections.snapshots import load_league
from rules.core.events import Event, Roll
from rules.season.decisions import LEAGUE_CODEC
from rules.season.inputs import LeagueRestored
from rules.season.moving_in.events import MoveCompleted

REPORTS_AN_HOUR = 5
"""More weeks than this get one report, of the last. It waits if the hour's reports are spent."""

logger = logging.getLogger(__name__)


def compose(now: datetime) -> None:
    """Queue the notices of every league that has any. One league's trouble stops no other."""
    cursors = Cursor.objects.in_bulk()
    # A game's questions are not in its league's stream, so no cursor shows that one is new.
    locked = LeagueRow.objects.filter(locked=True).values("league")
    frozen = GameRow.objects.filter(league__in=locked, stage="frozen")
    in_play = set(frozen.values_list("league", flat=True))
    leagues = LeagueRow.objects.filter(rehearsal=False).order_by("pk")
    for slug, deadline in leagues.values_list("league", "deadline"):
        cursor = cursors.get(slug)
        try:
            if cursor is None or slug in in_play or _has_news(cursor, deadline, now):
                _compose_league(slug, now)
        except IntegrityError:
            logger.warning("A reader of %s has just gone. The next sweep will try again.", slug)
        except Exception:
            # A league that is deleted meanwhile can make any of the reads fail, in any way.
            if hosting.is_hosted(slug):
                logger.exception("The notices of %s could not be composed.", slug)


def _has_news(cursor: Cursor, deadline: datetime | None, now: datetime) -> bool:
    return (
        (is_near(deadline, now) and deadline != cursor.reminded_of)
        or (cursor.weeks_waiting and _reports_left(cursor, now) > 0)
        or log.tip(cursor.league_id).events > cursor.seq
    )


def _compose_league(slug: str, now: datetime) -> None:
    # The league's lock is held just long enough to find its state and its tip at one moment.
    with transaction.atomic():
        hosting.lock(slug)
        cursor, _ = Cursor.objects.get_or_create(league_id=slug)
        league, tip = load_league(slug).league, log.tip(slug)
    unmoved = Cursor.objects.filter(league=slug, seq=cursor.seq, weeks_seq=cursor.weeks_seq)
    may_report = _reports_left(cursor, now) > 0
    after, events = _read(tip, after=cursor.weeks_seq if may_report else cursor.seq)
    ended = list(ended_weeks(events, league, after=after))
    by_type = defaultdict(list)
    for seen in events:
        by_type[type(seen.event)].append(seen)
    news = News(
        viewer=Viewer(league=slug),
        league=league,
        tip=tip,
        now=now,
        by_type=by_type,
        after=max(after, cursor.seq),
        until=tip.events,
        weeks=_to_report(ended, _reports_left(cursor, now)),
        pending=pending(league),
    )
    queued = list(_messages(news))
    if may_report:
        cursor.weeks_seq = ended[-1].until if ended else after
    cursor.weeks_waiting = not may_report and (cursor.weeks_waiting or bool(ended))
    _spend_reports(cursor, len(news.weeks), now)
    cursor.seq = tip.events
    cursor.reminded_of = deadline_of(league) if is_near(deadline_of(league), now) else None
    with transaction.atomic():
        hosting.lock(slug)
        # If another sweep has moved the cursor, it has also queued what lay before it.
        if unmoved.exists():
            cursor.save()
            Message.objects.bulk_create(queued, batch_size=100, ignore_conflicts=True)
            _withdraw_reminders(slug, queued, now)


def _read(tip: log.Tip, *, after: int) -> tuple[int, list[Seen[Event]]]:
    """Return where the news starts, and its events. What was restored or moved in is no news."""
    events: list[Seen[Event]] = []
    lines = log.read(tip.stream, after=after, until=tip.events)
    for seq, event in enumerate(map(LEAGUE_CODEC.decode, lines), start=after + 1):
        if isinstance(event, LeagueRestored | MoveCompleted):
            after, events = seq, []
        elif not isinstance(event, Roll):
            events.append(Seen(seq, event))
    return after, events


def _messages(news: News) -> Iterator[Message]:
    for reader in readers(news.league.slug):
        since = reader.channel.since if reader.channel else 0
        own = replace(
            news,
            viewer=reader.viewer,
            after=max(news.after, since),
            weeks=[week for week in news.weeks if week.until > since],
        )
        for kind in reader.kinds:
            for notice in KINDS[kind].compose(own):
                yield from messages(reader, kind, notice, own)


def _withdraw_reminders(slug: str, current: list[Message], now: datetime) -> None:
    """Drop the unsent reminders that orders, a pause or a new deadline have made untrue."""
    keys = [message.key for message in current if message.kind == REMINDER]
    waiting().filter(league=slug, kind=REMINDER, expires_at__gt=now).exclude(key__in=keys).delete()


def _to_report(weeks: list[Week], room: int) -> list[Week]:
    if len(weeks) <= room:
        return weeks
    return [weeks[-1]._replace(passed_over=len(weeks) - 1)] if room else []


def _reports_left(cursor: Cursor, now: datetime) -> int:
    spent = cursor.reports_this_hour if cursor.hour_ends and now < cursor.hour_ends else 0
    return REPORTS_AN_HOUR - spent


def _spend_reports(cursor: Cursor, reports: int, now: datetime) -> None:
    if reports and not (cursor.hour_ends and now < cursor.hour_ends):
        cursor.hour_ends, cursor.reports_this_hour = now + timedelta(hours=1), 0
    cursor.reports_this_hour += reports
