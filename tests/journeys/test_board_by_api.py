"""Two people play a whole board through the API, and each learns only what the rules let him."""

import json
import os
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from games.rulebooks import rulebook
from rules.slapshot.deck import read_deck
from tests.games.forgery import Archive
from tests.journeys.processes import Caller, site_on, until
from tests.league.notices.servers import serving
from tests.league.walk import league_routes

pytestmark = pytest.mark.slow

BOARD = "pond.1.1"
FIRST_PILE = 38
"""The order of the forwards follows the opening and their 36 rolls."""
DATABASE = "postgresql" if os.environ.get("DATABASE_URL", "").startswith("postgres") else "sqlite"
"""On PostgreSQL, Celery's workers play the board."""
LEAGUE = 'name = "Pond"\nsport = "slapshot"\nclubs = ["Ann", "Bob"]'
CHARTS = rulebook("slapshot").charts()
DECK = read_deck(CHARTS)
DECK_FILE = json.dumps(CHARTS.texts["deck.csv"], ensure_ascii=False)
"""Anyone may read the list of the cards that there are."""


class Player(Caller):
    """Keeps all that he is sent, each with how many events the board then had at most."""

    def __init__(self, site, club, hook):
        super().__init__(site.port, "pond", site.caller("pond", "manager", club).token)
        self.club, self.hook, self.plan = club, hook, ["trade:", "draft:"]
        self.unsorted, self.heard = [], []

    def send(self, method, path, *arguments, **headers):
        reply = super().send(method, path, *arguments, **headers)
        self.unsorted.append((path, reply.text))
        return reply

    def file_away(self, events):
        self.unsorted += [("a notice", json.dumps(notice)) for notice in self.hook.take()]
        self.heard += [(events, *each) for each in self.unsorted]
        self.unsorted = []

    def look_around(self, rival, events, *, only=""):
        """Read every route, or those with `only` in their address, asking after his rival."""
        routes = league_routes(only=only, game=BOARD, board=BOARD, club=rival.club)
        paths = {path for method, _, path in routes if method == "GET"}
        paths |= {
            f"why/?event={BOARD}%23{events}",
            f"why/?event={BOARD}%23{FIRST_PILE}",
            f"games/{BOARD}/events/?limit=1000",
            f"games/{BOARD}/steps/?limit=1000&states=true",
            f"games/{BOARD}/steps/{events}/state/",
        }
        for path in sorted(paths):
            assert self.send("GET", path).status < 500, path

    def was_told(self):
        return "a notice" in {where for _, where, _ in self.heard}

    def choose(self, question):
        """Trade once and draft once, and then play at every turn."""
        if question["purpose"] != "turn":
            return question["default"]
        wanted = self.plan.pop(0) if self.plan else "play:"
        return next(each for each in question["options"] if each.startswith(wanted))


def cards_in(text):
    text = text.replace(DECK_FILE, "")
    ids = set(re.findall(r"\b[FDG]\d\d\b", text))
    return {card.id for card in DECK if card.id in ids or card.name in text}


def may_know(club, events):
    """Return the cards that were turned up in a game, or passed through the club's hands."""
    return {
        card["id"]
        for event in events
        if event["type"] == "faced_off"
        or (event["type"] in ("team_held", "card_traded") and event["club"] == club)
        for card in event.get("cards", [event["card"]] if "card" in event else [])
    }


def play_out(site, ann, bob):
    """Answer each question as it comes. The server is killed in the middle of the first trade."""
    restarted = False
    while waiting := ann.results("questions/"):
        (open_now,) = waiting
        mover, rival = (ann, bob) if open_now["club"] == ann.club else (bob, ann)
        events = int(open_now["id"].partition("#")[2])
        (question,) = mover.results("questions/?mine=true")
        body = {"question": question["id"], "answer": mover.choose(question)}
        for player in (ann, bob):
            player.get(f"boards/{BOARD}/")
            player.file_away(events)
        if restarted or question["purpose"] != "give_back":
            mover.post("answers/", body)
            continue
        assert rival.send("POST", "answers/", body).status == 403
        rival.look_around(mover, events)
        rival.file_away(events)
        until(lambda mover=mover: mover.hook.requests or mover.was_told(), "The notice of a turn")
        site.server.kill()
        until(lambda: not site.server.members(), "The end of the server")
        site.start_server()
        assert mover.results("questions/?mine=true") == [question]
        with ThreadPoolExecutor() as pool:
            sent = [pool.submit(mover.send, "POST", "answers/", body) for _ in range(2)]
        assert sorted(each.result().status for each in sent) == [200, 409]
        restarted = True
    assert restarted


def test_two_managers_play_a_board_across_a_restart_and_see_no_hidden_card(tmp_path):
    with site_on(DATABASE, tmp_path, COMMISH_PRIVATE_WEBHOOKS="1") as site, ExitStack() as hooks:
        (tmp_path / "pond.toml").write_text(LEAGUE)
        site.commish("create", "pond.toml", "--seed", "board")
        ann, bob = (Player(site, club, hooks.enter_context(serving())) for club in ("ann", "bob"))
        boss = site.caller("pond", "commissioner")
        site.start_everything()
        for player in (ann, bob):
            player.post(
                "channels/", {"service": "webhook", "url": player.hook.url, "personal": True}
            )
        boss.finish(boss.post("advance/"))

        play_out(site, ann, bob)

        until(lambda: boss.get(f"boards/{BOARD}/")["status"] == "played", "The board's result")
        audit = boss.get(f"games/{BOARD}/audit/")
        for player, rival in ((ann, bob), (bob, ann)):
            player.look_around(rival, audit["events"], only="{game}")
            player.file_away(audit["events"])
        lines = Archive(boss.ok("GET", f"games/{BOARD}/archive/").text.encode()).lines[BOARD]
        assert not site.tracebacks()

    log = [json.loads(line) for line in lines]
    assert (audit["ok"], max(audit["score"])) == (True, 9)
    assert log[FIRST_PILE - 1]["type"] == "pile_shuffled"
    choices = [event for event in log if event["type"] == "choice"]
    assert {(each["club"], each["by"]) for each in choices} == {
        ("ann", "member 1"),
        ("bob", "member 2"),
    }
    assert {"trade", "draft", "play"} <= {each["answer"].partition(":")[0] for each in choices}
    for player in (ann, bob):
        for events, where, text in player.heard:
            assert cards_in(text) <= may_know(player.club, log[:events]), (player.club, where)
            assert log[-1]["secret"] not in text, where
            assert not re.search(r'"type": ?"(roll|pile_shuffled|team_shuffled)"', text), where
        # The search can find cards: at the first question he had been shown his six, and no more.
        first = player.heard[0][0]
        assert len(cards_in("".join(text for at, _, text in player.heard if at == first))) == 6
