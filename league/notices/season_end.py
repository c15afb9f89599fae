"""Telling commissioners that a season waits for them."""

from collections.abc import Iterator

from django.conf import settings

from league.notices.news import News, Notice
from league.notices.text import paragraphs, section
from rules.season.closing import awaits_approval
from rules.season.facts import SeasonPlayedOut


def approval_needed(news: News) -> Iterator[Notice]:
    played_out = news.of(SeasonPlayedOut)[-1:]
    if news.viewer.commissioner and played_out and awaits_approval(news.league):
        slug, season = news.league.slug, news.league.season.number
        route = f"{settings.COMMISH_URL}/api/v1/leagues/{slug}/season-end/"
        yield Notice(
            key=str(season),
            subject=f"Season {season} waits for your approval",
            text=paragraphs(
                "Its last week is over. No deadline runs, and no prize is paid, until you approve.",
                section("See the outcome:", (f"GET {route}", f"or: commish season-end {slug}")),
                section("Approve it:", (f"POST {route}approve/", f"or: commish approve {slug}")),
            ),
            events=played_out,
        )
