"""Asking how some orders would do."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from games.rulebooks import rulebook
from league.access.viewer import Viewer
from league.batches import allowance
from league.commands.order_review import Reviewer, Typed
from league.projections.snapshots import load_league
from league.queries.orders import check_unplayed
from league.trials.batch import MOST_CANDIDATES, USUAL_RUNS, TryOrders
from league.trials.plan import DRAFT, Candidate
from rules.core.errors import Fault, Refused
from rules.core.events import ClubId, Json
from rules.season.names import name_problem
from rules.season.seals import open_fixture


class Offered(NamedTuple):
    name: str
    orders: Json | Typed
    place: str = ""
    """What the place of each of its faults begins with."""


def trial_request(
    viewer: Viewer,
    game: str,
    club: ClubId,
    sheets: Sequence[Offered],
    *,
    runs: int = USUAL_RUNS,
    seed: str = "",
) -> TryOrders:
    """Review named orders as if they were sent. One sheet alone is tried against the draft."""
    viewer.as_manager(club)
    league = load_league(viewer.league).league
    sport = rulebook(league.rulebook, league.revision)
    if sport.orders_type is None:
        raise sport.lacks("orders")
    check_unplayed(viewer, game)
    fixture = open_fixture(league, game, club)
    if not 1 <= len(sheets) <= MOST_CANDIDATES:
        raise Refused("bad_candidates", f"A trial takes from 1 to {MOST_CANDIDATES} sheets.")
    # As the public, so that it does not read the club's sealed orders for its other games.
    reviewer = Reviewer(Viewer(league=viewer.league), league, fixture, club)
    candidates = _reviewed(reviewer, sheets)
    if len(candidates) == 1 and candidates[0].name != DRAFT:
        draft = reviewer.review(sport.draft_orders(league, fixture, club)).orders
        if draft != candidates[0].orders:
            candidates.insert(0, Candidate(name=DRAFT, orders=draft))
    return TryOrders(game=game, club=club, candidates=tuple(candidates), runs=runs, seed=seed)


def trials_left(viewer: Viewer, now: datetime) -> int:
    by = viewer.as_role_holder()
    return allowance.left(viewer.league, by, TryOrders.kind(), TryOrders.per_day, now)


def _reviewed(reviewer: Reviewer, sheets: Sequence[Offered]) -> list[Candidate]:
    candidates, faults, names = [], [], set()
    for name, given, place in sheets:
        if problem := "Another sheet has that name." if name in names else name_problem(name):
            faults.append(Fault(place.rstrip(". ,"), f"It cannot be called “{name}”. {problem}"))
        names.add(name)
        try:
            orders = reviewer.review(given).orders
        except Refused as refusal:
            faults += (
                Fault(f"{place}{fault.place}".rstrip(". ,"), fault.message)
                for fault in refusal.faults or [Fault("", refusal.message)]
            )
        else:
            orders.pop("nonce", None)
            candidates.append(Candidate(name=name, orders=orders))
    if faults:
        raise Refused("bad_orders", "The orders cannot be tried.", faults)
    return candidates
