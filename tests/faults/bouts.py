"""A bout: some leagues make a move, and a fault strikes while they are at it."""

import time
from concurrent.futures import ThreadPoolExecutor, wait

from tests.faults.waiting import Broken

WRITE, TURN, COMMAND = "a write", "a turn", "a command"
"""Moments: a write is unanswered, a job is on a turn, or a command has locked one."""

_GLANCE_SECONDS = 0.01
_LONGEST_DELAY = {WRITE: 0.03, TURN: 0.05, COMMAND: 0.02}
_LONGEST_OUTAGE = 1.5
_UNTIL_FELT_SECONDS = 4


class _Missed(Exception):
    """The moves were over before the moment came."""


class Bout:
    def __init__(self, stage, leagues, dice):
        self.stage, self.leagues, self._dice = stage, leagues, dice
        self.repeats = 0
        self._moves = []
        self._setbacks, self._retries = self._count_setbacks(), self._count_retries()

    def play(self, fault):
        """Return the moment at which the fault struck. If it never came, nothing is struck."""
        self._moment = self._dice.choice(fault.moments)
        with ThreadPoolExecutor() as self._people:
            try:
                struck = self._strike(fault)
                while wait(self._moves, timeout=1).not_done:
                    self._check_processes()
                for move in self._moves:
                    move.result()
            except BaseException:
                for league in self.leagues:
                    league.abandoned = True
                raise
        self._check_processes()
        return self._moment if struck else None

    def wait_for_moment(self):
        """Set the leagues moving, and return a little way into the work, while it is in flight."""
        first, *others = self.leagues
        moment, sent = self._moment, len(first.receipts)
        way = "command" if moment == COMMAND else self._dice.choice(("request", "sweep"))
        self._moves = [self._people.submit(first.move, way)]
        self._moves += [self._people.submit(league.move) for league in others]
        delay = self._dice.uniform(0, _LONGEST_DELAY[moment])
        # Otherwise the first write of a move would take every blow.
        if moment == WRITE and self._dice.random() < 0.5:
            while not self.is_over() and len(first.receipts) == sent:
                time.sleep(_GLANCE_SECONDS)
        while not self.is_over():
            if self._is_in_flight(moment):
                time.sleep(delay)
                if self._is_in_flight(moment):
                    return
                delay /= 2
            time.sleep(_GLANCE_SECONDS)
        raise _Missed

    def is_over(self):
        return all(move.done() for move in self._moves)

    def was_felt(self):
        """Whether a request or a command failed, a job was taken back, or a task came twice."""
        return self._has_failed() or self._count_retries() > self._retries or self.repeats > 0

    def linger(self, *, until_felt=False):
        give_up = time.monotonic() + _UNTIL_FELT_SECONDS
        while until_felt and not (
            self._has_failed() or self.is_over() or time.monotonic() > give_up
        ):
            time.sleep(5 * _GLANCE_SECONDS)
        time.sleep(self._dice.uniform(0, _LONGEST_OUTAGE))

    def _strike(self, fault):
        try:
            fault.strike(self.stage, self)
        except _Missed:
            return False
        return True

    def _is_in_flight(self, moment):
        league = self.leagues[0]
        if moment == WRITE:
            return bool(league.writes)
        ours = f"league_id = '{league.slug}'"
        if moment == TURN:
            return self.stage.ask(f"SELECT 1 FROM league_job WHERE {ours} AND state = 'running'")
        locked = f"SELECT 1 FROM league_leaguerow WHERE {ours} AND locked"
        return league.command and self.stage.ask(locked) and league.command

    def _count_setbacks(self):
        return sum(league.setbacks for league in self.leagues)

    def _has_failed(self):
        return self._count_setbacks() > self._setbacks

    def _count_retries(self):
        return self.stage.ask("SELECT coalesce(sum(attempts - 1), 0) FROM league_job")[0][0]

    def _check_processes(self):
        for process in self.stage.lasting():
            if process.main.poll() is not None:
                raise Broken(f"{process.main.args} stopped:\n{process.output()[-3000:]}")
