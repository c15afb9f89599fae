from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from tests.league.api.club import Manager, events_in
from tests.league.world import CLUBS, Api, found


def follow(api, cursor, limit):
    """Return the numbers of the events after a cursor, and the cursor to use next."""
    seen = []
    while True:
        page = api.get(f"events/?after={cursor}&limit={limit}")
        seen += [event["seq"] for event in page["results"]]
        cursor = page["cursor"]
        if page["next"] is None:
            return seen, cursor


def test_pages_of_any_size_give_the_same_events_though_some_are_hidden(harbour):
    public = Api("harbour")
    whole, _ = follow(public, 0, 1000)

    assert len(whole) < events_in(harbour)
    assert follow(public, 0, 17) == follow(public, 0, len(whole)) == (whole, events_in(harbour))


def test_the_cursor_moves_past_hidden_events_and_rests_at_the_end(harbour):
    mo, public = Manager.of(harbour), Api("harbour")
    _, cursor = follow(public, 0, 1000)

    seq = mo.put().json()["receipt"]["seq"]

    assert follow(mo, cursor, 5) == ([seq], seq)
    assert follow(public, cursor, 5) == follow(public, seq, 5) == ([], seq)
    assert follow(public, seq + 1000, 5) == ([], seq)


def test_a_follower_misses_nothing_while_others_write(committing_db):
    harbour = found()
    managers = [Manager.of(harbour, club.lower()) for club in CLUBS]
    auditor = Api.with_role(harbour, "auditor")
    seen, cursor = [], events_in(harbour)

    def write(manager):
        try:
            return [manager.put().json()["receipt"]["seq"] for _ in range(5)]
        finally:
            connection.close()

    with ThreadPoolExecutor(len(managers)) as pool:
        writers, finished = [pool.submit(write, manager) for manager in managers], False
        while not finished:
            finished = all(writer.done() for writer in writers)
            more, cursor = follow(auditor, cursor, 3)
            seen += more

    assert seen == sorted(seq for writer in writers for seq in writer.result())
