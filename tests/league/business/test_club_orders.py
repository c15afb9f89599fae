from datetime import timedelta

import time_machine

from league.commands.advancing import advance
from league.commands.members import grant_role
from league.commands.timetable import set_timetable
from league.deadlines.turns import deadline_of
from league.projections.snapshots import load_league
from tests.league.access.cast import done, refusal
from tests.league.api.club import events_in, fields_at_fault, outcome
from tests.league.business.deals import BALLOT, ORDERS, bid, cheapest_lot, offer, statuses


def test_only_its_manager_reads_club_orders_until_the_deadline(harbour, cast, rival):
    people = (cast.commissioner, cast.manager, rival, cast.outsider, cast.public)
    lot = cheapest_lot(cast.public)
    assert statuses(people, "GET", f"{ORDERS}draft/") == [200, 200, 403, 403, 401]
    assert statuses(people, "PUT", ORDERS, {}) == [200, 200, 403, 403, 401]
    accepted = bid(cast.manager, "rovers", lot, 1_234)
    bid(rival, "united", lot, 2_000)

    assert statuses(people, "GET", ORDERS) == [403, 200, 403, 403, 401]
    assert statuses(people, "GET", "club-orders/") == [200, 403, 403, 403, 401]
    arrivals = {each["club"]: each["orders"] for each in cast.commissioner.results("club-orders/")}
    assert (arrivals["rovers"]["seq"], arrivals["athletic"]) == (accepted["receipt"]["seq"], None)

    advance(harbour, weeks=1)

    assert refusal(cast.manager, "GET", ORDERS) == (404, "no_orders")
    assert cast.commissioner.get(f"{ORDERS}?week=1") == accepted["orders"]
    for path in (f"{ORDERS}?week=1", f"{ORDERS}failed/"):
        assert statuses(people, "GET", path) == [200, 200, 403, 403, 401]
    [lost], [sale] = cast.manager.results(f"{ORDERS}failed/"), cast.public.results("sales/")
    assert (lost["kind"], lost["amount"]) == ("bid_lost", lot["reserve"] + 1_234)
    assert (sale["buyer"], sale["price"]) == ("united", lot["reserve"] + 2_000)
    assert len(cast.public.results("sales/?unsold")) == 6


def test_club_orders_are_checked_and_stored_only_over_the_version_seen(harbour, cast):
    manager, before = cast.manager, events_in(harbour)
    draft = manager.get(f"{ORDERS}draft/")
    bad = {"bids": [{"lot": 999, "amount": 1}], "cuts": ["Nobody"]}

    assert done(manager, "PUT", f"{ORDERS}?dry_run=1", draft)["receipt"] is None
    assert set(fields_at_fault(manager.send("PUT", ORDERS, bad))) == {"bids[0].lot", "cuts[0]"}
    assert manager.send("PUT", ORDERS).status_code == 400
    assert events_in(harbour) == before

    first = manager.send("PUT", ORDERS, draft, if_none_match="*")["ETag"]
    second = manager.send("PUT", ORDERS, {}, if_match=first)["ETag"]

    assert outcome(manager.send("PUT", ORDERS, draft, if_match=first)) == (412, "stale_orders")
    assert manager.send("GET", ORDERS)["ETag"] == second != first


def test_a_commissioner_with_a_club_cannot_read_a_rivals_instructions_in_a_draft(harbour, cast):
    grant_role(harbour, 1, "manager", "athletic")

    assert refusal(cast.commissioner, "GET", f"{ORDERS}draft/") == (403, "forbidden")


def test_the_deadline_closes_orders_and_trades_but_not_yet_the_vote(harbour, cast, rival):
    set_timetable(harbour, schedule="Fridays 20:00 Africa/Johannesburg")
    trade, closed = offer(cast.manager), (409, "orders_locked")

    with time_machine.travel(deadline_of(load_league("harbour").league) + timedelta(seconds=1)):
        assert refusal(cast.manager, "PUT", ORDERS, {}) == closed
        assert refusal(rival, "POST", f"{trade}accept/") == closed
        assert refusal(cast.commissioner, "POST", f"{trade}veto/", {"reason": "Late"}) == closed
        assert done(cast.manager, "PUT", BALLOT, {"votes": {"pressman": "united"}})


def test_the_api_document_gives_the_shape_of_club_orders(cast):
    put = cast.public.get("/schema/")["paths"]["/api/v1/leagues/{league}/clubs/{club}/orders/"][
        "put"
    ]

    [content] = put["requestBody"]["content"].values()
    assert {"$ref": "#/components/schemas/ClubOrders"} in content["schema"]["anyOf"]
