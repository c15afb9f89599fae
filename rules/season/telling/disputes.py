"""Disputes, from their opening to their end."""

from rules.season import disputes
from rules.season.telling.registry import Names, actor, quoted, tells


@tells
def _opened(event: disputes.DisputeOpened, names: Names) -> str:
    subject = f"event {event.subject}" if "#" in event.subject else names.game(event.subject)
    club = names.club(event.club)
    return f"{actor(event.by)} disputed {subject} for {club}: {quoted(event.reason)}"


@tells
def _commented(event: disputes.DisputeCommented, names: Names) -> str:
    said = f": {quoted(event.comment.text)}" if event.comment.text else ""
    return f"{actor(event.by)} commented on dispute {event.dispute}{said}"


@tells
def _withdrawn(event: disputes.DisputeWithdrawn, names: Names) -> str:
    return f"{actor(event.by)} withdrew dispute {event.dispute}"


@tells
def _decided(event: disputes.DisputeDecided, names: Names) -> str:
    ruling = f", with ruling {event.ruling}" if event.ruling else ""
    decided = f"{event.decision} dispute {event.dispute}{ruling}"
    return f"{actor(event.by)} {decided}: {quoted(event.reason)}"
