"""A league as one reader knows it, for playing games that must give nothing away."""

from collections.abc import Callable

import msgspec

from rules.core.events import ClubId, Json
from rules.core.visibility import Audience, Sight
from rules.season.business.state import Business
from rules.season.state import League, Player, Timetable


def as_known(league: League, sight: Sight, stand_in: Callable[[Player], Json]) -> League:
    """Return a copy. Nobody's has a seal, a promised secret or an open question in it."""
    known = msgspec.json.decode(msgspec.json.encode(league), type=League)
    _forget_the_pending(known)
    if not sight.books:
        for player in known.players.values():
            player.hidden = {}
            player.hidden = stand_in(player)
        known.business.marks = {}
    for club in known.clubs:
        if not sight.covers(Audience.CLUB, club):
            _forget_business_of(known, club)
    return known


def _forget_the_pending(league: League) -> None:
    league.step_commitment, league.timetable = "", Timetable()
    league.questions, league.disputes, league.season.reports = {}, {}, {}
    for club in league.clubs.values():
        club.standing_seal = None
    for fixture in league.season.fixtures.values():
        fixture.seals, fixture.commitment = {}, fixture.commitment and ""
    for event in league.season.rare_events.values():
        if not event.begun:
            event.answers = {}
    was = league.business
    league.business = Business(
        instructions=was.instructions,
        lots=was.lots,
        lots_made=was.lots_made,
        choices=was.choices,
        marks=was.marks,
        last_points=was.last_points,
    )


def _forget_business_of(league: League, club: ClubId) -> None:
    league.clubs[club].last_orders = None
    league.business.instructions.pop(club, None)
    for fixture in league.season.fixtures.values():
        fixture.orders.pop(club, None)
    for clubs in league.season.tallies.values():
        for tally in clubs.get(club, {}).values():
            tally.private = {}
