"""Disputes: opened by a club, discussed, and then decided or withdrawn. They change no result."""

from typing import Literal, TypeAlias

from rules.core.errors import Conflict, NotFound, Refused
from rules.core.events import ClubId, Input, reference
from rules.core.visibility import Public, Record
from rules.season.decision import Decision
from rules.season.fold import folds
from rules.season.inputs import Act
from rules.season.names import name_problem
from rules.season.office import Office
from rules.season.reasons import check_reason
from rules.season.rulings.acts import Ruling
from rules.season.sport import Sport
from rules.season.state import League
from rules.season.state.disputes import OpenDispute

MOST_OPEN = 3
"""For one club."""
MOST_COMMENTS = 20
"""By one person on one dispute."""
LONGEST_COMMENT = 2000

Judgement: TypeAlias = Literal["upheld", "rejected"]


class Finding(Record, frozen=True, kw_only=True):
    """What a replay found. It does not say what was wrong, as that could show a hidden value."""

    check: Public[Literal["game", "step"]]
    """A whole game, or the one step of the league that holds the disputed event."""
    ok: Public[bool]
    stream: Public[str]
    first: Public[int]
    last: Public[int]
    head: Public[str]
    """The stream's head hash after `last`."""
    failed_at: Public[str | None] = None
    unchecked: Public[tuple[str, ...]] = ()
    """The codes of what had to be taken on trust."""


class DisputeOpened(Act, tag="dispute_opened", frozen=True, kw_only=True):
    """Its number is the dispute's."""

    club: Public[ClubId]
    subject: Public[str]
    """A game, or an event as `STREAM#SEQ`."""
    parties: Public[tuple[ClubId, ...]]
    reason: Public[str]
    audit: Public[tuple[Finding, ...]]


class Comment(Record, frozen=True, kw_only=True):
    text: str


class DisputeCommented(Act, tag="dispute_commented", frozen=True, kw_only=True):
    dispute: Public[int]
    comment: Public[Comment]
    """Everyone may know that it was made. Its text is for those who have a part in the dispute."""


class DisputeWithdrawn(Act, tag="dispute_withdrawn", frozen=True, kw_only=True):
    dispute: Public[int]


class DisputeDecided(Act, tag="dispute_decided", frozen=True, kw_only=True):
    dispute: Public[int]
    decision: Public[Judgement]
    reason: Public[str]
    ruling: Public[int | None] = None
    """The ruling that acts on it."""


DisputeStep: TypeAlias = DisputeCommented | DisputeWithdrawn | DisputeDecided


def check_may_open(league: League, club: ClubId, subject: str, reason: str) -> None:
    check_reason(reason)
    name = league.club(club).name
    own = {each.subject: number for number, each in league.disputes.items() if each.club == club}
    if subject in own:
        problem = f"{name} is disputing that already. Comment on dispute {own[subject]}."
        raise Conflict("already_disputed", problem)
    if len(own) >= MOST_OPEN:
        problem = f"{name} has {len(own)} disputes open. Withdraw one, or wait for a decision."
        raise Conflict("too_many_disputes", problem)


def _check_opening(league: League, event: DisputeOpened) -> None:
    check_may_open(league, event.club, event.subject, event.reason)


def _check_still_open(league: League, event: DisputeStep) -> None:
    if event.dispute not in league.disputes:
        raise Conflict("dispute_closed", f"Dispute {event.dispute} is not open.")


def _check_comment(league: League, event: DisputeCommented) -> None:
    _check_still_open(league, event)
    if problem := name_problem(event.comment.text.replace("\n", " "), longest=LONGEST_COMMENT):
        raise Refused("bad_comment", f"The comment cannot be used. {problem}")
    if league.disputes[event.dispute].comments.get(event.by, 0) >= MOST_COMMENTS:
        problem = f"Nobody may comment more than {MOST_COMMENTS} times on one dispute."
        raise Conflict("too_many_comments", problem)


def _check_decision(league: League, event: DisputeDecided) -> None:
    _check_still_open(league, event)
    check_reason(event.reason)


def _check_ruling(office: Office, sport: Sport, event: DisputeDecided) -> None:
    if event.ruling is not None and not isinstance(office.history.event(event.ruling), Ruling):
        named = reference(office.league.slug, event.ruling)
        raise NotFound("no_such_ruling", f"{named} is no ruling. Make the ruling, then name it.")


@folds
def _opened(league: League, seq: int, event: DisputeOpened) -> None:
    league.disputes[seq] = OpenDispute(club=event.club, subject=event.subject)


@folds
def _commented(league: League, seq: int, event: DisputeCommented) -> None:
    made = league.disputes[event.dispute].comments
    made[event.by] = made.get(event.by, 0) + 1


@folds
def _withdrawn(league: League, seq: int, event: DisputeWithdrawn) -> None:
    del league.disputes[event.dispute]


@folds
def _decided(league: League, seq: int, event: DisputeDecided) -> None:
    del league.disputes[event.dispute]


DECISIONS: dict[type[Input], Decision] = {
    DisputeOpened: Decision(_check_opening),
    DisputeCommented: Decision(_check_comment),
    DisputeWithdrawn: Decision(_check_still_open),
    DisputeDecided: Decision(_check_decision, _check_ruling),
}
