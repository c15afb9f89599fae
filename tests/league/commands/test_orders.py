import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Semaphore

import pytest
from django.db import connection
from django.utils import timezone

from games import log
from games.vault import Vault
from league.access.viewer import Viewer
from league.commands.advancing import advance
from league.commands.archives import rebuild
from league.commands.order_review import Reviewer
from league.commands.orders import send_orders
from league.commands.preconditions import Precondition, Stale
from league.projections.snapshots import load_league
from league.queries.orders import draft_orders, open_game_of, sent_orders
from rules.core.codec import chain, chain_start
from rules.core.errors import Conflict, Refused
from tests.league.world import found


def manager_of(club):
    return Viewer(league="harbour", by="member 1", member=1, club=club)


def at_once(work, items):
    def closing(item):
        try:
            return work(item)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(closing, items))


def test_a_fault_never_tells_a_commissioner_what_is_in_a_clubs_other_orders(db):
    harbour = found(grudge_cards=1)
    game = open_game_of(harbour, "rovers")
    orders = draft_orders(harbour, game, "rovers") | {"grudge": True}
    send_orders(manager_of("rovers"), game, "rovers", orders, now=timezone.now())
    league = load_league("harbour").league
    first, second, *_ = (each for each in league.season.fixtures.values() if "rovers" in each.clubs)
    second.week = first.week

    with pytest.raises(Refused, match="in its orders for other matches"):
        Reviewer(manager_of("rovers"), league, second, "rovers").review(orders)
    assert Reviewer(harbour, league, second, "rovers").review(orders).orders["grudge"]


def test_of_several_tabs_that_saw_the_same_orders_only_one_overwrites_them(committing_db):
    found()
    viewer = manager_of("rovers")
    game = open_game_of(viewer, "rovers")
    draft, start = draft_orders(viewer, game, "rovers"), Barrier(6)
    seen = send_orders(viewer, game, "rovers", draft, now=timezone.now()).receipt.seq
    unchanged = Precondition(one_of=frozenset([str(seen)]))

    def overwrite(tab):
        start.wait()
        try:
            orders = draft | {"nonce": tab}
            send_orders(viewer, game, "rovers", orders, now=timezone.now(), only_if=unchanged)
        except Stale:
            return None
        return tab

    winners = [tab for tab in at_once(overwrite, "abcdef") if tab]

    assert winners == [sent_orders(viewer, game, "rovers").orders["nonce"]]


@pytest.mark.slow
def test_forty_managers_sending_around_the_lock_lose_nothing(committing_db):
    clubs = [f"club-{number}" for number in range(40)]
    harbour = found(divisions=(clubs[:20], clubs[20:]), meetings=1)
    games = {club: open_game_of(harbour, club) for club in clubs}
    drafts = {club: draft_orders(harbour, games[club], club) for club in clubs}
    start, accepted = Barrier(41), Semaphore(0)

    def keep_sending(club):
        """Return the last receipt that came before any refusal, with its nonce."""
        last = None
        for attempt in range(3):
            orders = drafts[club] | {"nonce": f"{club} {attempt}"}
            try:
                answer = send_orders(
                    manager_of(club), games[club], club, orders, now=timezone.now()
                )
            except Conflict:
                return last
            last = answer.receipt, orders["nonce"]
            accepted.release()
        return last

    def take_part(club):
        start.wait()
        if club:
            return keep_sending(club)
        for _ in range(30):
            assert accepted.acquire(timeout=60)
        return advance(harbour, weeks=1)

    *receipts, advanced = at_once(take_part, [*clubs, None])

    assert advanced.games == 20
    assert any(receipts)
    for club, last in zip(clubs, receipts, strict=True):
        seats = json.loads(log.line(games[club], 1))["seats"]
        played = next(seat.get("orders") for seat in seats if seat["club"] == club)
        assert (played and json.loads(played)["nonce"]) == (last and last[1])
        if last:
            history = log.read("harbour", until=last[0].seq)
            assert chain(chain_start("harbour"), history).hex() == last[0].head
        assert Vault("harbour").orders(games[club], club) is None
    assert rebuild(harbour, check=True).ok
