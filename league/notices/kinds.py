"""The kinds of notice. A new one is a function from `News` to notices, and a line here."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from league.notices import (
    announcements,
    business,
    disputes,
    questions,
    reminders,
    reported_games,
    reports,
    rule_changes,
    rulings,
    season_end,
)
from league.notices.news import News, Notice
from rules.core.errors import Fault, suggestion

REMINDER = "reminder"

_EVERYTHING = "*"
"""Among the muted kinds, it stands also for those that a later release adds."""


class Kind(NamedTuple):
    compose: Callable[[News], Iterable[Notice]]
    description: str
    optional: bool = True


KINDS = {
    "results": Kind(reports.results, "Each week's results and tables, and news of your club"),
    "orders_entered": Kind(announcements.orders_entered, "Orders entered for you by someone else"),
    # If this could be muted, whoever held the token could mute it.
    "token_issued": Kind(announcements.token_issued, "A token issued in your name", optional=False),
    "rolled_back": Kind(announcements.rolled_back, "A backup was restored", optional=False),
    "paused": Kind(announcements.paused, "The league was paused"),
    "resumed": Kind(announcements.resumed, "The league was resumed"),
    "deadline_moved": Kind(announcements.deadline_moved, "The deadline or the schedule changed"),
    "question": Kind(questions.your_turn, "A game or the league waits for your answer"),
    "ruling": Kind(rulings.ruled, "A commissioner made a ruling"),
    "dispute": Kind(disputes.disputes, "A dispute that you have a part in has news"),
    "rule_change": Kind(rule_changes.rules_changed, "Options, charts or awards are changing"),
    "arranged": Kind(rule_changes.arranged, "A payment or a friendly was arranged for your club"),
    "trade": Kind(business.trades, "A trade of yours was offered, answered or settled"),
    "report": Kind(reported_games.reports, "A game of yours was reported, or its report answered"),
    "market": Kind(business.market, "Lots won, bids lost and club orders that failed"),
    "vote": Kind(business.votes_due, "The season's vote is closing and your ballot is not in"),
    "trade_agreed": Kind(business.trades_to_review, "For commissioners: a trade can be vetoed"),
    "season_end": Kind(
        season_end.approval_needed, "For commissioners: a season waits for approval"
    ),
    "alert": Kind(announcements.alerts, "For commissioners: a club needs attention"),
    REMINDER: Kind(reminders.reminder, "A deadline is near and your orders are not in"),
}

OPTIONAL = [name for name, kind in KINDS.items() if kind.optional]


def all_but(muted: Collection[str]) -> list[str]:
    """Return the kinds that go to someone who has muted these."""
    silent = OPTIONAL if _EVERYTHING in muted else muted
    return [name for name in KINDS if name not in silent]


def muted_for(wanted: Collection[str]) -> list[str]:
    """Return what to store for someone who wants just these kinds."""
    muted = [name for name in OPTIONAL if name not in wanted]
    return [_EVERYTHING] if muted == OPTIONAL else muted


def kind_faults(wanted: Iterable[str]) -> list[Fault]:
    choose = f" Choose from: {', '.join(KINDS)}."
    return [
        Fault(f"kinds[{index}]", f'There is no kind "{name}".{suggestion(name, KINDS) or choose}')
        for index, name in enumerate(wanted)
        if name not in KINDS
    ]
