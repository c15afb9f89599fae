"""A league's history as it stood at an export."""

from collections.abc import Iterator

from games import log
from games.notary import signed_history
from games.streams import Stream
from league.access.viewer import Viewer


def exported_history(viewer: Viewer, events: int, head: str) -> Iterator[Stream]:
    """Return again the streams of an export, whose own event is the last of them."""
    viewer.check_books()
    return signed_history(viewer.league, log.Tip(viewer.league, events, bytes.fromhex(head)))
