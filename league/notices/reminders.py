"""Reminders before a deadline."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.conf import settings

from games.rulebooks import rulebook
from league.notices.news import News, Notice
from league.notices.text import one_line, paragraphs, section
from rules.season.state import Fixture

WARNING = timedelta(hours=24)


def is_near(deadline: datetime | None, now: datetime) -> bool:
    return deadline is not None and now < deadline <= now + WARNING


def reminder(news: News) -> Iterator[Notice]:
    """Remind a manager who has sent no orders. The league's channels are not told who has."""
    if news.deadline is None or not is_near(news.deadline, news.now):
        return
    if not rulebook(news.league.rulebook).orders_type:
        return
    season = news.league.season
    games = [fixture for fixture in season.this_week() if fixture.stage == "open"]
    games.sort(key=lambda fixture: fixture.round)
    missing = [
        _what_is_missing(news, side, unsent)
        for side in news.viewer.sides
        if (unsent := [game for game in games if side in game.clubs and side not in game.seals])
    ]
    if missing or (games and news.viewer.member is None):
        yield Notice(
            key=str(int(news.deadline.timestamp())),
            subject=f"Orders for week {season.week} are due",
            text=paragraphs(news.next_deadline(), *missing),
            expires_at=news.deadline,
        )


def _what_is_missing(news: News, club: str, games: list[Fixture]) -> str:
    api = f"{settings.COMMISH_URL}/api/v1/leagues/{news.league.slug}"
    lines = (
        line
        for game in games
        for line in (
            one_line(" v ".join(map(news.club_name, game.clubs))),
            f"{api}/games/{game.game}/orders/{club}/",
        )
    )
    side = news.league.clubs[club]
    standing = side.standing_seal or rulebook(news.league.rulebook).orders_hold
    return paragraphs(
        section(f"{news.club_name(club)} has sent no orders for:", lines),
        "If you send none, your standing orders will be used." if standing else None,
        "If you send none, the job passes to another manager." if side.kind == "nation" else None,
    )
