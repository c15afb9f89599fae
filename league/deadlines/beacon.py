"""drand's quicknet: a public random value every three seconds, which nobody knows beforehand."""

import logging
import re
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from http.client import HTTPException
from urllib.request import Request, urlopen

import msgspec
from msgspec import Struct

from rules.core.errors import Fault, Refused

CHAIN = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971"
MARGIN = timedelta(seconds=30)
"""From the close of orders to the round. It allows for a server whose clock is a little slow."""

_GENESIS = datetime.fromtimestamp(1692803367, UTC)
"""When round 1 came out."""
_PERIOD = timedelta(seconds=3)
_NAME = "drand-quicknet:"
_TIMEOUT_SECONDS = 5
_LONGEST_ANSWER = 4096

logger = logging.getLogger(__name__)


class _Published(Struct):
    round: int
    randomness: str
    signature: str


def round_after(closing: datetime) -> str:
    """Name the first round that is at least `MARGIN` later than a close of orders."""
    periods = -((_GENESIS - closing - MARGIN) // _PERIOD)
    return f"{_NAME}{periods + 1}"


def time_of(name: str) -> datetime:
    return _GENESIS + (_number(name) - 1) * _PERIOD


def path_of(name: str) -> str:
    """Return where any drand relay publishes the round."""
    return f"/{CHAIN}/public/{_number(name)}"


def read_name(typed: str) -> str:
    """Return a round's full name, from that or from its number."""
    return _NAME + typed.strip().removeprefix(_NAME)


def read_value(typed: str) -> str:
    value = typed.strip().lower()
    if not re.fullmatch("[0-9a-f]{64}", value):
        fault = Fault("value", 'Copy the round\'s "randomness": 64 of the characters 0-9 and a-f.')
        raise Refused("bad_beacon_value", "That is not a beacon's value.", [fault])
    return value


def fetch(relay: str, name: str) -> str | None:
    """Return a round's value, or None if the relay cannot give it now.

    The value must be the hash of its signature. The signature itself is left to auditors.
    """
    request = Request(relay + path_of(name), headers={"User-Agent": "Commish"})
    try:
        with urlopen(request, timeout=_TIMEOUT_SECONDS) as answer:
            published = msgspec.json.decode(answer.read(_LONGEST_ANSWER), type=_Published)
        value = sha256(bytes.fromhex(published.signature)).hexdigest()
    except (OSError, HTTPException, ValueError) as error:
        logger.warning("COMMISH_BEACON_URL did not give %s: %s", name, error)
        return None
    if (published.round, published.randomness) != (_number(name), value):
        logger.warning("COMMISH_BEACON_URL gave something other than %s.", name)
        return None
    return value


def _number(name: str) -> int:
    return int(name.removeprefix(_NAME))
