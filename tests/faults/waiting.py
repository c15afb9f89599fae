"""Waiting for things, without spinning."""

import time

PATIENCE_SECONDS = 240
"""Only a run that is going to fail waits this long."""


class Broken(AssertionError):
    """Commish did not keep a promise."""


def until(look, what, *, slowest=0.5):
    """Return the first true answer of `look()`, which is asked less and less often."""
    pause, give_up = min(0.05, slowest), time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        if time.monotonic() > give_up:
            raise Broken(f"{what} never came.")
        time.sleep(pause)
        pause = min(slowest, pause * 1.5)
    return found
