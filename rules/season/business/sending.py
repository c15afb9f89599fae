"""Sealing what a manager sends to a live league, and opening it when its time comes."""

from collections.abc import Mapping

import msgspec

from rules.core.events import ClubId, Json
from rules.season.business import orders, votes
from rules.season.clerk import LiveClerk
from rules.season.seals import ballots_due, club_orders_due, seal
from rules.season.sport import Review


def send_club_orders(clerk: LiveClerk, club: ClubId, given: Json, *, by: str, at: str) -> Review:
    """Check and seal club orders, in place of any that the club sent this week."""
    orders.check_open(clerk.league, club)
    review = clerk.sport.review_club_orders(clerk.league, club, given)
    sealed = _seal(clerk, orders.CLUB_ORDERS, club, review.orders)
    clerk.enter(orders.ClubOrdersSealed(by=by, club=club, seal=sealed, at=at))
    return review


def send_ballot(
    clerk: LiveClerk, club: ClubId, given: Mapping[str, str], *, by: str, at: str
) -> dict[str, ClubId]:
    """Check and seal a manager's votes, by award, in place of all that he cast this season."""
    ballot = votes.review_ballot(clerk.league, clerk.sport.awards(clerk.league), club, given)
    sealed = _seal(clerk, votes.BALLOT, club, ballot)
    clerk.enter(votes.BallotSealed(by=by, club=club, seal=sealed, at=at))
    return ballot


def reveal_business(clerk: LiveClerk) -> None:
    """Open the club orders and the ballots whose deadline has passed."""
    business = clerk.league.business
    for club in sorted(business.seals) if club_orders_due(clerk.league) else ():
        salt, text = clerk.vault.unseal(orders.CLUB_ORDERS, club)
        clerk.enter(orders.ClubOrdersRevealed(club=club, salt=salt, orders=text))
    for club in sorted(business.ballot_seals) if ballots_due(clerk.league) else ():
        salt, text = clerk.vault.unseal(votes.BALLOT, club)
        clerk.enter(votes.BallotRevealed(club=club, salt=salt, votes=text))


def _seal(clerk: LiveClerk, subject: str, club: ClubId, body: Json) -> str:
    text = msgspec.json.encode(body, order="sorted").decode()
    return seal(clerk.vault.seal(subject, club, text), text)
