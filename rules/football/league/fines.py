"""Fining a club. A league turns a fine off by setting it to 0."""

from rules.core.events import ClubId
from rules.season.entries import Fined
from rules.season.office import Office


def fine(office: Office, club: ClubId, amount: int, reason: str, *, cause: str, rule: str) -> None:
    if amount:
        office.note(Fined(club=club, amount=amount, reason=reason, cause=cause, rule=rule))
