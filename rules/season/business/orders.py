"""Club orders: one sealed set for each club and week. The sport says what they hold."""

import msgspec

from rules.core.errors import Conflict
from rules.core.events import ClubId, Input, Json
from rules.core.prose import Prose
from rules.core.visibility import Audience, ForClub, Public
from rules.season.decision import Decision
from rules.season.facts import PublicFact
from rules.season.fold import folds
from rules.season.inputs import Act, PublicInput
from rules.season.office import Office
from rules.season.seals import club_orders_due, in_play, seal
from rules.season.sport import Sport
from rules.season.state import League

CLUB_ORDERS = "club-orders"
"""The subject under which a vault keeps club orders."""


class ClubOrdersSealed(Act, tag="club_orders_sealed", frozen=True, kw_only=True):
    """Club orders arrived, in place of any before them. The log holds only their salted hash."""

    audience = Audience.CLUB

    club: Public[ClubId]
    seal: Public[str]
    at: Public[str]


class ClubOrdersRevealed(PublicInput, tag="club_orders_revealed", frozen=True, kw_only=True):
    """Rivals never see them, since they hold the bids that lost."""

    audience = Audience.CLUB

    club: Public[ClubId]
    salt: ForClub[str]
    orders: ForClub[str]


class OrderFailed(PublicFact, tag="order_failed", frozen=True, kw_only=True):
    """A club order could no longer be carried out. `reason` is a sentence for the manager."""

    audience = Audience.CLUB

    club: Public[ClubId]
    field: Public[str]
    reason: Public[Prose[str]]


class InstructionsKept(PublicFact, tag="instructions_kept", frozen=True, kw_only=True):
    """A list from a club's orders is kept for a later week. An empty one is dropped."""

    audience = Audience.CLUB

    club: Public[ClubId]
    topic: Public[str]
    items: Public[tuple[int | str, ...]]


def check_open(league: League, club: ClubId) -> None:
    """Refuse unless the club may send club orders now: before a deadline, or between seasons."""
    league.club(club)
    if in_play(league):
        raise Conflict(
            "orders_locked", "A deadline has passed. Send them once its games are played."
        )


def orders_in_force(league: League, club: ClubId) -> Json | None:
    """Return the club orders that were revealed this week."""
    text = league.business.orders.get(club)
    return None if text is None else msgspec.json.decode(text, type=Json)


def instructions(league: League, club: ClubId, topic: str) -> tuple[int | str, ...]:
    return league.business.instructions.get(club, {}).get(topic, ())


def keep_instructions(
    office: Office, club: ClubId, topic: str, items: tuple[int | str, ...], *, rule: str
) -> None:
    if items != instructions(office.league, club, topic):
        office.note(InstructionsKept(club=club, topic=topic, items=items, rule=rule))


def _check_sealed(league: League, event: ClubOrdersSealed) -> None:
    check_open(league, event.club)


def _check_revealed(league: League, event: ClubOrdersRevealed) -> None:
    promised = league.business.seals.get(event.club)
    if not club_orders_due(league) or promised != seal(event.salt, event.orders):
        raise Conflict("broken_seal", f"These are not the club orders that {event.club} sealed.")


def _take(office: Office, sport: Sport, event: ClubOrdersRevealed) -> None:
    if office.league.clubs[event.club].is_member:
        sport.take_club_orders(office, event.club, msgspec.json.decode(event.orders, type=Json))


@folds
def _sealed(league: League, seq: int, event: ClubOrdersSealed) -> None:
    league.business.seals[event.club] = event.seal


@folds
def _revealed(league: League, seq: int, event: ClubOrdersRevealed) -> None:
    del league.business.seals[event.club]
    league.business.orders[event.club] = event.orders


@folds
def _instructions_kept(league: League, seq: int, event: InstructionsKept) -> None:
    kept = league.business.instructions.pop(event.club, {}) | {event.topic: event.items}
    if kept := {topic: items for topic, items in kept.items() if items}:
        league.business.instructions[event.club] = kept


DECISIONS: dict[type[Input], Decision] = {
    ClubOrdersSealed: Decision(_check_sealed),
    ClubOrdersRevealed: Decision(_check_revealed, _take),
}
FACTS = (OrderFailed, InstructionsKept)
