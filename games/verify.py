"""Checking a history, trusting none of it: every hash, every roll and every fact."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain
from tempfile import SpooledTemporaryFile
from typing import IO

import msgspec
from msgspec import Struct

from games.caveats import Caveat, caveats, taken_on_trust
from games.chains import ChainCheck
from games.evidence import Evidence
from games.links import LinkCheck
from games.promises import Promises
from games.receipts import ReceiptCheck
from games.replay import GameReplay, Remark
from games.rulebooks import revisions
from games.signatures import Receipt, fingerprint
from games.streams import Stream
from rules.core.charts import Charts
from rules.core.decimals import usual_decimals
from rules.core.game import Outcome
from rules.core.replay import Divergence
from rules.season.inputs import LeagueFounded
from rules.season.replay import ReplayClerk

Progress = Callable[[int, int], None]
"""Is told how much is done, out of how much."""

_IN_MEMORY = 2**20
"""How many bytes of a league's past are kept before they go to a temporary file."""


class Verdict(Struct, kw_only=True):
    """What a check found. On failure, `stream` and `seq` name the first event that is wrong."""

    ok: bool = True
    stream: str = ""
    is_league: bool = False
    """False for a single game."""
    events: int = 0
    games: int = 0
    reported: int = 0
    """How many of the games were played elsewhere. Their scores are taken on trust."""
    score: tuple[int, ...] | None = None
    """Only for a single game. A whole board has each seat's wins."""
    board_game: int | None = None
    """Set if `score` is that of one game at the board, counted from 1."""
    head: str | None = None
    pinned: str | None = None
    """The event up to which a head hash that the auditor brought vouches for the history."""
    linked: str | None = None
    """For a single game, the signed event of its league up to which the file ties it in."""
    fingerprint: str | None = None
    """Of the key that signed the archive."""
    receipts: list[ReceiptCheck] = []
    unchecked: list[Caveat] = []
    """What had to be taken on trust."""
    seq: int | None = None
    problem: str | None = None


def verify(
    streams: Iterable[Stream], *, head: bytes | None = None, progress: Progress | None = None
) -> Verdict:
    """Check one game, or a league followed by its games. `head` must turn up in its chain."""
    return Audit(Evidence(head=head), progress).run(streams)


class _Typed(Struct):
    type: str


class Audit:
    """One run of checks. After a single game, `remarks` tells as much of it as held up."""

    def __init__(self, evidence: Evidence | None = None, progress: Progress | None = None) -> None:
        self._verdict = Verdict()
        self._evidence = evidence or Evidence()
        self._trusted = Counter[str]()
        self._progress = progress
        self._promises = Promises()
        self._game: GameReplay | None = None

    def remarks(self) -> list[Remark]:
        return list(self._game.remarks()) if self._game else []

    def run(self, streams: Iterable[Stream]) -> Verdict:
        try:
            with usual_decimals():
                self._check(iter(streams))
        except Divergence as divergence:
            self._verdict.ok = False
            self._verdict.seq, self._verdict.problem = divergence.seq, divergence.problem
        self._verdict.unchecked = caveats(self._trusted)
        return self._verdict

    def _check(self, streams: Iterator[Stream]) -> None:
        verdict = self._verdict
        root = self._start(next(streams))
        lines = iter(root)
        first = next(lines, b"")
        verdict.is_league = _founds_a_league(first)
        if verdict.is_league:
            with SpooledTemporaryFile(_IN_MEMORY) as past:
                self._check_league(root, chain([first], lines), streams, past)
            signed = root.stream.signed
        else:
            charts = None if root.stream.charts is None else Charts(root.stream.charts)
            self._game = GameReplay(root.stream.id, chain([first], lines))
            outcome = self._run(self._game, charts)
            if outcome:
                self._take_score(outcome, root.stream.board_game)
            self._finish(root)
            if stray := next(streams, None):
                self._start(stray)
                raise Divergence(1, "This stream is no part of the game.")
            signed = self._check_link(self._game, root.stream, outcome)
        verdict.stream, verdict.head = root.stream.id, root.head.hex()
        root.check_signature()
        verdict.fingerprint = self._evidence.signer = fingerprint(signed.key) if signed else None
        self._weigh_evidence(root.events)

    def _take_score(self, outcome: Outcome, board_game: int | None) -> None:
        verdict = self._verdict
        if board_game is None:
            verdict.score = outcome.score
        elif 1 <= board_game <= len(outcome.games):
            verdict.score = outcome.games[board_game - 1].score
            verdict.games, verdict.board_game = 1, board_game
        else:
            raise Divergence(1, f"Its heading names game {board_game}, which it does not hold.")

    def _check_link(
        self, replay: GameReplay, game: Stream, outcome: Outcome | None
    ) -> Receipt | None:
        """Return the signed head that a lone game is tied to."""
        opening = replay.opening
        if opening.league is None:
            self._trusted.update(["exhibition"])
            return None
        if opening.dice != "reported":
            self._trusted.update(["sides"])
        if game.link is None or outcome is None:
            self._trusted.update(["unlinked"])
            return None
        self._verdict.stream = opening.league
        check = LinkCheck(replay, game, outcome)
        check.run(game.link, self._evidence.heads)
        self._trusted.update(check.gaps)
        self._trusted["predictable"] = game.link.predictable
        signed = game.link.stretches[-1].signed
        self._verdict.linked = signed.place
        return signed

    def _weigh_evidence(self, last: int) -> None:
        verdict, evidence = self._verdict, self._evidence
        verdict.pinned, verdict.receipts = evidence.heads.found_at, evidence.receipts()
        self._trusted.update(evidence.gaps())
        for check in sorted(verdict.receipts, key=lambda each: each.finding != "contradicted"):
            if check.finding != "in_history":
                verdict.stream = check.stream
                raise Divergence(check.seq, check.text)
        if objection := evidence.objection():
            raise Divergence(last, objection)

    def _check_league(
        self, root: ChainCheck, lines: Iterable[bytes], games: Iterator[Stream], past: IO[bytes]
    ) -> None:
        clerk = ReplayClerk(lines, revisions, self._promises.see, file=past)
        if clerk.league.slug != root.stream.id:
            raise Divergence(1, f"It founds {clerk.league.slug}, not {root.stream.id}.")
        self._trusted.update(inputs=1, predictable=clerk.league.predictable)
        in_force = [clerk.league.charts]
        for opened in clerk.decisions():
            if clerk.league.charts is not in_force[-1]:
                in_force.append(clerk.league.charts)
            self._promises.end_decision(clerk.table.last - len(clerk.table.events) + 1, opened)
            self._report(root.events, 2 * root.stream.events)
        self._trusted.update(wording=clerk.table.reworded, lost=len(self._promises.restores))
        self._evidence.restores[root.stream.id] = self._promises.restores
        self._finish(root)
        charts = {each.digest: each for each in map(Charts, in_force)}
        total = len(self._promises.by_game)
        for stream in games:
            self._check_game(root.stream.id, self._start(stream), charts)
            self._report(2 * total - len(self._promises.by_game), 2 * total)
        for game, promise in self._promises.by_game.items():
            self._verdict.stream = root.stream.id
            raise Divergence(promise.opened_by, f"It opened {game}, which is missing.")

    def _check_game(self, league: str, check: ChainCheck, charts: Mapping[str, Charts]) -> None:
        promise = self._promises.by_game.pop(check.stream.id, None)
        if promise is None:
            raise Divergence(1, "The league never opened this game, or it is here twice.")
        replay = GameReplay(check.stream.id, check)
        promise.check_start(league, replay)
        outcome: Outcome | None = None
        if promise.closed_by or check.events > 1:
            outcome = self._run(replay, charts.get(replay.opening.charts or ""))
        self._finish(check)
        if promise.closed_by is None:
            self._evidence.unsigned.add(check.stream.id)
            self._trusted["unfinished"] += check.events == 1
            return
        if what := promise.broken_by(check, outcome):
            self._verdict.stream = league
            raise Divergence(promise.closed_by, f"It has the wrong {what} for {check.stream.id}.")

    def _run(self, game: GameReplay, charts: Charts | None) -> Outcome | None:
        outcome = game.run(charts)
        self._trusted.update(taken_on_trust(game.opening))
        self._trusted.update(restored=game.was_restored, unfinished=outcome is None)
        if outcome is None:
            return None
        self._verdict.games += len(outcome.games) if outcome.places else 1
        self._verdict.reported += game.opening.dice == "reported"
        return outcome

    def _start(self, stream: Stream) -> ChainCheck:
        self._verdict.stream = stream.id
        return ChainCheck(stream, self._evidence.heads)

    def _finish(self, check: ChainCheck) -> None:
        check.finish()
        self._verdict.events += check.events

    def _report(self, done: int, total: int) -> None:
        if self._progress:
            self._progress(done, total)


def _founds_a_league(line: bytes) -> bool:
    try:
        return msgspec.json.decode(line, type=_Typed).type == LeagueFounded.type_name()
    except (ValueError, RecursionError):
        return False
