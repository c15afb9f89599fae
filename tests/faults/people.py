"""A league's commissioner and managers, who use it through the API as careful people would.

What they send depends only on the seed and on what they are asked. They repeat what was not
acknowledged, and never what was.
"""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from http.client import HTTPException
from random import Random

from tests.faults.waiting import Broken, until
from tests.journeys.processes import Caller

SPORTS = {
    "football": (["Ann", "Bob", "Cy", "Di"], ["ann", "bob"], {"meetings": 1}),
    "hockey": (
        ["Ann", "Bob", "Cy", "Di"],
        ["ann", "bob"],
        {"meetings": 2, "rounds_per_week": 2, "playoff_teams": 2, "series_wins": 2},
    ),
    "slapshot": (["Ann", "Bob"], ["ann"], {}),
}
"""Each sport's clubs, those that have managers, and options that keep a season short."""
WAYS = ("request", "sweep", "command")
"""A turn is closed by `POST advance/`, by the sweep once all orders are in, or by a command."""

_ANSWERS_A_MOVE = 5


class Person(Caller):
    """Tries again when the server is away or says 503. Any other server error is a failure."""

    def __init__(self, league, token):
        super().__init__(league.stage.port, league.slug, token)
        self._league = league

    def send(self, method, path, body=None):
        return until(lambda: self._try(method, path, body), f"An answer to {method} {path}")

    def _try(self, method, path, body):
        league, mark = self._league, object()
        if league.abandoned:
            raise Broken("The run is over.")
        if method != "GET":
            league.writes.add(mark)
        try:
            reply = super().send(method, path, body)
        except (OSError, HTTPException):
            reply = None
        finally:
            league.writes.discard(mark)
        if reply is None or reply.status == 503:
            league.setbacks += 1
            return None
        if reply.status >= 500:
            raise Broken(f"{method} {path} in {self.slug} answered {reply.text}")
        return reply


class League:
    def __init__(self, stage, sport, slug, seed):
        self.stage, self.sport, self.slug, self.seed = stage, sport, slug, seed
        self.moves = self.setbacks = 0
        self.receipts, self.jobs, self.writes = [], set(), set()
        self.command, self.abandoned, self._plays_early = None, False, False
        clubs, managed, options = SPORTS[sport]
        self.boss = Person(self, stage.token)
        # A forecast after every turn would cost far more than the turn.
        options = options | {"odds": False}
        plan = {"name": slug, "sport": sport, "divisions": [{"clubs": clubs}], "options": options}
        self.boss.post("/api/v1/leagues/", plan | {"seed": seed})
        # Playing early needs a schedule. No deadline of this one comes during a run.
        schedule = f"{datetime.now(UTC) + timedelta(days=4):%A} noon UTC"
        self.boss.ok("PATCH", "timetable/", {"schedule": schedule})
        self.managers = {club: self._appoint(club) for club in managed}

    def move(self, way="request"):
        """Play a turn until it ends or asks a question, or else answer a few questions."""
        turn = self._timetable()["turn"]
        if questions := self._questions():
            self._answer(turn, questions[0])
        else:
            self._play(turn, way)
        self.moves += 1

    def finish(self):
        """Take the defaults in a turn that is half played, so that all of it can be compared."""
        if self._questions():
            turn = self._timetable()["turn"]
            self._advance(turn, take_defaults=True)
            until(lambda: self._timetable()["turn"] > turn, f"The end of {self.slug}'s turn")

    def _appoint(self, club):
        issued = self.boss.post("tokens/", {"role": "manager", "club": club})
        return Person(self, issued.json()["token"])

    def _play(self, turn, way):
        games = self.boss.results("games/?status=open")
        sheets = [(game["id"], game[side]) for game in games for side in ("home", "away")]
        sheets = [(game, club) for game, club in sheets if club in self.managers]
        early = way == "sweep" and bool(sheets)
        if early != self._plays_early:
            self.boss.ok("PATCH", "timetable/", {"play_early": early})
            self._plays_early = early
        # A draft may depend on the orders that are in, so all are drafted before any is sent.
        drafts = [self._draft(*sheet) for sheet in sheets]
        with ThreadPoolExecutor() as managers:
            list(managers.map(self._send_orders, sheets, drafts))
        if way == "command":
            self._advance_by_command(turn)
        elif not early:
            self._advance(turn)
        self._wait(turn)

    def _draft(self, game, club):
        draft = self.managers[club].get(f"games/{game}/orders/{club}/draft/")
        # The nonce goes into the dice, so lost orders change the game.
        return draft | {"nonce": f"{self.seed} {game} {club}"}

    def _send_orders(self, sheet, orders):
        game, club = sheet
        manager, path = self.managers[club], f"games/{game}/orders/{club}/"
        reply = manager.send("PUT", path, orders)
        if reply.status == 200:
            self.receipts.append(reply.json()["receipt"])
        # The sweep may have closed the turn on a first try whose answer was lost.
        elif not self._plays_early or manager.get(path)["nonce"] != orders["nonce"]:
            raise Broken(f"Orders for {game} were refused: {reply.text}")

    def _advance(self, turn, **more):
        self.jobs.add(self.boss.post("advance/", {"turn": turn, **more}).json()["id"])

    def _advance_by_command(self, turn):
        self.command = self.stage.start("advance", self.slug)
        status = self.command.main.wait()
        self.command = None
        if status:
            self.setbacks += 1
            timetable = self._timetable()
            if timetable["turn"] == turn and not timetable["locked"]:
                self._advance(turn)

    def _answer(self, turn, question):
        for _ in range(_ANSWERS_A_MOVE):
            manager = self.managers[question["club"]]
            if not question.get("options"):
                (question,) = manager.results("questions/?mine=true")
            answer = Random(f"{self.seed} {question['id']}").choice(question["options"])
            setbacks = self.setbacks
            reply = manager.send("POST", "answers/", {"question": question["id"], "answer": answer})
            if reply.status == 200:
                self.receipts.append(reply.json()["receipt"])
            elif reply.json()["code"] != "stale_question" or self.setbacks == setbacks:
                raise Broken(f"The answer to {question['id']} was refused: {reply.text}")
            question = reply.json().get("next") or self._wait(turn)
            if not question:
                return

    def _wait(self, turn):
        """Wait, doing nothing, until the turn is over or asks a question. Return the question."""
        asked = []

        def has_gone_on():
            timetable = self._timetable()
            if timetable["turn"] == turn and timetable["locked"] and self.sport == "slapshot":
                asked.extend(self._questions())
            return asked or timetable["turn"] > turn

        until(has_gone_on, f"The end of turn {turn} in {self.slug}", slowest=1)
        return asked[0] if asked else None

    def _timetable(self):
        return self.boss.get("timetable/")

    def _questions(self):
        return self.boss.results("questions/")
