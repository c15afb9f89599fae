"""How an attempt to send a message can fail."""

from datetime import timedelta

TIME_LIMIT = 10
"""Seconds for one attempt."""


class Undelivered(Exception):
    """This message did not go, and may go later. `problem` is a sentence for a commissioner."""

    def __init__(self, problem: str) -> None:
        super().__init__(problem)
        self.problem = problem


class Unreachable(Undelivered):
    """The far end takes nothing at present."""


class Throttled(Unreachable):
    """The far end asked for a pause."""

    def __init__(self, problem: str, wait: timedelta) -> None:
        super().__init__(problem)
        self.wait = wait


class Rejected(Undelivered):
    """This message will never be taken."""


class Gone(Rejected):
    """No message will ever be taken."""
