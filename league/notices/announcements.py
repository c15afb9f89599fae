"""Notices of what someone did. Each is one message however often it was done since the last."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from league.deadlines.moments import in_words, zone_of
from league.deadlines.turns import CALENDAR
from league.notices.news import News, Notice, Seen
from league.notices.text import one_line, paragraphs, section
from rules.core.events import Event
from rules.season.facts import CommissionerAlerted
from rules.season.inputs import (
    OrdersLocked,
    OrdersSealed,
    RoleGranted,
    StandingOrdersSealed,
    TokenIssued,
)
from rules.season.rollbacks import LeagueRolledBack
from rules.season.timetable import DeadlineSet, Paused, Resumed, ScheduleSet


def orders_entered(news: News) -> Iterator[Notice]:
    """Tell a manager of orders that someone else entered for his club, since he took it over."""
    club = news.viewer.club
    taken_over = max((s.seq for s in news.of(RoleGranted) if s.event.club == club), default=0)
    sealed: list[Seen[OrdersSealed | StandingOrdersSealed]] = [
        *news.of(OrdersSealed),
        *news.of(StandingOrdersSealed),
    ]
    entered = [
        seen
        for seen in sealed
        if seen.event.club == club and seen.event.by != news.viewer.by and seen.seq > taken_over
    ]
    if club and entered:
        yield _notice(
            entered,
            f"Orders were entered for {news.club_name(club)}",
            "\n".join(dict.fromkeys(_entry(news, event) for _, event in entered)),
            "If that is not what you want, send your own. The last before the deadline count.",
            news.next_deadline(),
        )


def token_issued(news: News) -> Iterator[Notice]:
    viewer = news.viewer
    issued = [
        seen
        for seen in news.of(TokenIssued)
        if seen.event.member == viewer.member and seen.event.by != viewer.by
    ]
    if issued:
        lines = (f"{_person(each.by)} issued one for you as {each.role}." for _, each in issued)
        yield _notice(
            issued,
            "A token was issued in your name",
            "Whoever holds a token in your name can act as you in this league.",
            "\n".join(dict.fromkeys(lines)),
            "If you did not ask for it, revoke it and tell a commissioner.",
        )


def deadline_moved(news: News) -> Iterator[Notice]:
    """Tell of a change to the deadline in force, unless a report or a resumption tells it."""
    locked = max((seen.seq for seen in news.of(OrdersLocked)), default=0)
    # Resuming and setting a schedule each set the deadline too, in the very next event.
    knock_on = {seen.seq + 1 for seen in news.of(Resumed, ScheduleSet)}
    moves = [
        seen
        for seen in news.of(DeadlineSet)
        if seen.event.reason and seen.seq > locked and seen.seq not in knock_on
    ][-1:]
    schedules = news.of(ScheduleSet)[-1:]
    if moves or schedules:
        yield _notice(
            [*moves, *schedules],
            "The deadline has moved" if moves else "The schedule has changed",
            *(_schedule(each) for _, each in schedules),
            *(one_line(f"{_person(e.by)} moved the deadline: {e.reason}") for _, e in moves),
            news.next_deadline(),
        )


def paused(news: News) -> Iterator[Notice]:
    if news.league.timetable.paused and (pauses := news.of(Paused)[-1:]):
        pause = pauses[0].event
        yield _notice(
            pauses,
            "The league is paused",
            one_line(f"{_person(pause.by)} paused the league: {pause.reason}"),
            "No deadline passes until it is resumed. Orders can still be sent.",
            _how_to_resume(news) if news.viewer.commissioner and pause.by == CALENDAR else None,
        )


def rolled_back(news: News) -> Iterator[Notice]:
    if rollbacks := news.of(LeagueRolledBack)[-1:]:
        zone = zone_of(news.league.timetable.schedule, news.league.time_zone)
        when = in_words(datetime.fromisoformat(rollbacks[0].event.to), zone)
        yield _notice(
            rollbacks,
            "The league was put back to a backup",
            f"The league is back as it was on {when}, and paused. Orders, results and rulings"
            " since then are gone, and receipts given since then no longer match.",
            "Check your orders, and send them again if they are missing or have been seen."
            " Games that take orders have new dice.",
            "If you revoked a token or a calendar address since then, or ended a role,"
            " check that it is still gone.",
            _how_to_resume(news) if news.viewer.commissioner else None,
        )


def resumed(news: News) -> Iterator[Notice]:
    if not news.league.timetable.paused and (resumptions := news.of(Resumed)[-1:]):
        by = _person(resumptions[0].event.by)
        yield _notice(
            resumptions, "The league has resumed", f"{by} ended the pause.", news.next_deadline()
        )


def alerts(news: News) -> Iterator[Notice]:
    if news.viewer.commissioner and (raised := news.of(CommissionerAlerted)):
        lines = (one_line(f"{alert.message} (rule {alert.rule})") for _, alert in raised)
        yield _notice(raised, "A club needs your attention", "\n".join(dict.fromkeys(lines)))


def _notice(events: Sequence[Seen[Event]], subject: str, *text: str | None) -> Notice:
    key = str(max(seen.seq for seen in events))
    return Notice(key=key, subject=subject, text=paragraphs(*text), events=events)


def _person(by: str) -> str:
    """Name whoever acted as the log does, since a league's channel may be read by anyone."""
    return f"A commissioner ({by})" if by.startswith("member ") else f"The {by}"


def _entry(news: News, event: OrdersSealed | StandingOrdersSealed) -> str:
    if isinstance(event, OrdersSealed):
        deed = f"entered orders for game {event.game}"
    else:
        deed = f"{'entered' if event.seal else 'withdrew'} your standing orders"
    at = news.when(datetime.fromisoformat(event.at))
    return f"{_person(event.by)} {deed} on {at}."


def _schedule(event: ScheduleSet) -> str:
    change = f"set the schedule: {event.schedule}" if event.schedule else "removed the schedule"
    early = " A week is played early once all its orders are in." if event.play_early else ""
    return one_line(f"{_person(event.by)} {change}.{early}")


def _how_to_resume(news: News) -> str:
    slug = news.league.slug
    return section(
        "Once managers can reach the server again, resume the league:",
        (
            f"POST /api/v1/leagues/{slug}/timetable/resume/",
            f"or, on the server: commish resume {slug}",
        ),
    )
