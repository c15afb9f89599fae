"""The options that are in force in a league, and the figures that hockey keeps for it."""

from functools import lru_cache

import msgspec
from msgspec import Struct

from rules.hockey.league.options import DraftOptions, FineOptions, LeagueOptions
from rules.season.state import LEAGUE, Fixture, League

# The league's counters, which describe its card set. Invented cards have none.
SEASON_NUMBERS = ("pace", "goal_scale", "penalty_scale")
REAL_GAMES = "real_games"
"""The length of the season that the cards are from."""
NEXT = "next_"
"""Comes before each of those names, for a set that waits for the next season."""

# A club's.
DRAFT_PLACE = "draft_place"
"""Its turn in each round of the coming draft. A club that has never played has none."""

# A player's.
STARTS_IN_A_ROW = "starts_in_a_row"
FIRST_SEASON = "first_season"
"""Set for one who came early. He waits in the pool, and nobody can have him before then."""
LAST_SEASON = "last_season"
"""An invented player retires after it."""
SUCCEEDS = "succeeds"
"""For a card of a later set: the number that the same man had in the set before."""


class Laws(Struct, frozen=True):
    league: LeagueOptions
    draft: DraftOptions
    fines: FineOptions


def laws_of(league: League) -> Laws:
    return _read(msgspec.json.encode(league.options))


def next_laws(league: League) -> Laws:
    """Return the options as they will be when the next season opens."""
    return _read(msgspec.json.encode(league.planned("options")))


def has_real_cards(league: League) -> bool:
    return bool(league.counters.get(REAL_GAMES))


def is_replay(league: League) -> bool:
    return has_real_cards(league) and laws_of(league).league.mode == "replay"


@lru_cache(maxsize=16)
def _read(options: bytes) -> Laws:
    return Laws(
        msgspec.json.decode(options, type=LeagueOptions),
        msgspec.json.decode(options, type=DraftOptions),
        msgspec.json.decode(options, type=FineOptions),
    )


def is_play_off(fixture: Fixture) -> bool:
    return fixture.competition != LEAGUE and not fixture.is_friendly
