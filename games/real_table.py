"""An exhibition that is played with real dice. Its archive is all that is kept of it."""

from collections import deque
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from games.archive import archive_file, read_archive
from games.exhibition import Exhibition
from games.play import OPENING_CODEC
from games.prompts import CONFIRM, Prompt, dice_prompt, question_prompt, told_since
from games.replay import Remark
from games.sitting import go_on
from games.streams import Stream
from games.verify import verify
from rules.core.codec import encode
from rules.core.company import Answer, Company, Confirm, Move, TakeBack, Throw
from rules.core.errors import Refused
from rules.core.game import GameEnded, Outcome
from rules.core.waits import Asked, RollWanted

TYPIST = "player"


class RealTable:
    """One person types for every seat. Each move returns what it led to, or raises `Refused`."""

    def __init__(self, exhibition: Exhibition, log: Path | None = None) -> None:
        """Take up the game in `log` if there is one, and write it there after every move."""
        self._exhibition, self._log = exhibition, log
        self._opening = replace(exhibition.opening, dice="typed", commitment=None)
        self._lines = [encode(1, self._opening)]
        if log and log.exists():
            self._lines = self._taken_up(log)
        else:
            self._move()

    @property
    def prompt(self) -> Prompt | None:
        """What the game waits for, unless it is over."""
        rules, last = self._exhibition.rules, OPENING_CODEC.decode(self._lines[-1])
        if isinstance(last, Asked):
            return question_prompt(rules, last.question)
        if isinstance(last, RollWanted | GameEnded):
            return dice_prompt(rules, self._opening, last)
        return None

    @property
    def outcome(self) -> Outcome:
        ended = OPENING_CODEC.decode(self._lines[-2])
        assert isinstance(ended, GameEnded), "only a game that is over has an outcome"
        return ended.outcome

    @property
    def stream(self) -> Stream:
        return self._exhibition.stream_of(self._lines)

    def so_far(self) -> list[Remark]:
        return told_since(self._lines, self._exhibition.charts, 0)

    def answer(self, answer: str | None) -> list[Remark]:
        if self.prompt and self.prompt.kind == "confirmation" and answer == CONFIRM:
            return self._move(Confirm(by=TYPIST))
        return self._move(Answer(by=TYPIST, answer=answer))

    def roll(self, rolls: Sequence[str]) -> list[Remark]:
        return self._move(*(Throw(by=TYPIST, text=text) for text in rolls))

    def take_back(self, roll: int | None) -> list[Remark]:
        return self._move(TakeBack(by=TYPIST, roll=roll))

    def save(self, log: Path) -> None:
        with archive_file(log) as write:
            write([self.stream])

    def _move(self, *moves: Move) -> list[Remark]:
        exhibition, before = self._exhibition, len(self._lines)
        company = Company(people=[seat.club for seat in self._opening.seats], moves=deque(moves))
        events = go_on(self._lines, exhibition.key, exhibition.charts, company)
        self._lines += [encode(seq, event) for seq, event in enumerate(events, start=before + 1)]
        if self._log:
            self.save(self._log)
        return told_since(self._lines, exhibition.charts, before)

    def _taken_up(self, log: Path) -> list[bytes]:
        """Rolls that people made cannot be made again, so no file is ever written over."""
        with read_archive(log) as streams:
            verdict = verify(streams)
        with read_archive(log) as streams:
            lines = list(next(streams).lines) if verdict.ok and not verdict.is_league else []
        if lines[:1] != self._lines:
            raise Refused(
                "another_game",
                f"{log} holds something other than this game. To go on with a game, give the same "
                "teams and options as before. To start one, name a new file.",
            )
        return lines
