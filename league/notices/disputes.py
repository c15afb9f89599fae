"""Telling those who have a part in a dispute what the others did."""

from collections import defaultdict
from collections.abc import Iterator

from league.notices.business import api_of
from league.notices.news import News, Notice, Seen
from league.notices.text import one_line, paragraphs, section
from league.queries.disputes import numbered_disputes
from league.queries.why.names import LeagueNames
from rules.core.visibility import Sight
from rules.season.disputes import (
    DisputeCommented,
    DisputeDecided,
    DisputeOpened,
    DisputeStep,
    DisputeWithdrawn,
)
from rules.season.telling import tell

_WITH_COMMENTS = Sight(books=True)
"""A comment's text is the only hidden field of these events, and their readers may see it."""


def disputes(news: News) -> Iterator[Notice]:
    viewer, steps = news.viewer, defaultdict[int, list[Seen[DisputeOpened | DisputeStep]]](list)
    taken: list[Seen[DisputeOpened | DisputeStep]] = news.of(
        DisputeOpened, DisputeCommented, DisputeWithdrawn, DisputeDecided
    )
    for seen in taken:
        if seen.event.by != viewer.by:
            number = seen.seq if isinstance(seen.event, DisputeOpened) else seen.event.dispute
            steps[number].append(seen)
    for found in numbered_disputes(viewer, steps) if steps else ():
        if viewer.has_part_in(found.parties):
            own, names = steps[found.id], LeagueNames(viewer)
            is_new = own[0].seq == found.id
            change = "was opened" if is_new else "has a new comment"
            change = change if found.status == "open" else f"was {found.status}"
            yield Notice(
                key=str(own[-1].seq),
                subject=f"Dispute {found.id} {change}",
                text=paragraphs(
                    *(one_line(str(tell(event, names, _WITH_COMMENTS))) for _, event in own),
                    section("The audit", map(str, found.audit)) if is_new else None,
                    f"All of it: GET {api_of(news)}/disputes/{found.id}/",
                ),
                events=own,
            )
