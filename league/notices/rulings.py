"""Telling everyone of a ruling."""

from collections.abc import Iterator

from league.notices.news import News, Notice
from league.notices.text import one_line, paragraphs
from league.queries.why.names import LeagueNames
from rules.core.events import reference
from rules.season.rulings.kinds import KINDS
from rules.season.telling import tell


def ruled(news: News) -> Iterator[Notice]:
    if made := news.of(*KINDS.values()):
        names, slug = LeagueNames(news.viewer), news.league.slug
        lines = (
            one_line(f"{tell(ruling, names, news.viewer.sight)} ({reference(slug, seq)})")
            for seq, ruling in made
        )
        yield Notice(
            key=str(made[-1].seq),
            subject=f"{len(made)} rulings were made" if made[1:] else "A ruling was made",
            text=paragraphs(*lines),
            events=made,
        )
