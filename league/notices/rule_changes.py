"""Telling everyone of a change to the rules, and a club of its payments and friendlies."""

from collections.abc import Iterator, Sequence

from league.notices.news import News, Notice, Seen
from league.notices.text import one_line, paragraphs, section
from league.queries.rule_changes import RuleChange, numbered_changes
from league.queries.why.names import LeagueNames
from rules.season.business.payments import PaymentMade
from rules.season.changes import events
from rules.season.friendlies import FriendlyCancelled, FriendlyScheduled
from rules.season.telling import tell

_MOST_LINES = 40

_Arrangement = PaymentMade | FriendlyScheduled | FriendlyCancelled


def rules_changed(news: News) -> Iterator[Notice]:
    made = news.of(events.OptionsChanged, events.ChartsChanged, events.AwardsChanged)
    withdrawn = news.of(events.ChangeWithdrawn)
    if made or withdrawn:
        numbers = {*(seen.seq for seen in made), *(seen.event.change for seen in withdrawn)}
        yield Notice(
            key=str(max(seen.seq for seen in (*made, *withdrawn))),
            subject="The rules are changing" if made else "A rule change was withdrawn",
            text=paragraphs(*map(_announcement, numbered_changes(news.viewer, numbers))),
            # A chart's whole text is too much for a webhook.
            events=[it for it in (*made, *withdrawn) if type(it.event) is not events.ChartsChanged],
        )


def arranged(news: News) -> Iterator[Notice]:
    every: list[Seen[_Arrangement]] = news.of(PaymentMade, FriendlyScheduled, FriendlyCancelled)
    if not every:
        return
    names, viewer = LeagueNames(news.viewer), news.viewer
    if own := [seen for seen in every if viewer.club in _clubs(seen.event, names)]:
        friendly = any(not isinstance(seen.event, PaymentMade) for seen in own)
        yield Notice(
            key=str(own[-1].seq),
            subject="News of a friendly" if friendly else "A payment was made",
            text=paragraphs(
                *(one_line(str(tell(seen.event, names, viewer.sight))) for seen in own),
                news.next_deadline() if friendly else None,
            ),
            events=own,
        )


def _announcement(change: RuleChange) -> str:
    lines, rest = change.lines[:_MOST_LINES], change.lines[_MOST_LINES:]
    lines += [f"And {len(rest)} more, in the list of rule changes."] if rest else []
    lines += [f"Reason: {change.reason}"] if change.reason else []
    return section(str(change), map(one_line, lines))


def _clubs(event: _Arrangement, names: LeagueNames) -> Sequence[str]:
    if isinstance(event, FriendlyCancelled):
        row = names.game_row(event.game)
        return row.clubs if row else ()
    return event.clubs if isinstance(event, PaymentMade) else (event.home, event.away)
