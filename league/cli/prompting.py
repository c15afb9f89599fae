"""Playing a game at the terminal, a roll or an answer at a time."""

import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Protocol

from games.prompts import CONFIRM, Prompt
from games.replay import Remark
from league.cli.output import console, say
from rules.core.errors import Refused

HELP = """\
Type a roll, or several with spaces between them. You can also type:
  undo       take back your last roll (undo 57 goes back to the roll numbered 57)
  auto       let the computer make this roll
  auto-run   let it make all the rolls in a row that are for the same thing, such as a shuffle
  auto-rest  let it roll the rest of the game
  stop       go on another time"""


class Sitting(Protocol):
    """A game that waits. Each move returns what it led to, or raises `Refused`."""

    @property
    def prompt(self) -> Prompt | None: ...

    def answer(self, answer: str | None) -> list[Remark]: ...

    def roll(self, rolls: Sequence[str]) -> list[Remark]: ...

    def take_back(self, roll: int | None) -> list[Remark]: ...


def converse(game: Sitting, *, stderr: bool = False) -> None:
    """Ask until there is nothing left to ask, or the person stops."""
    say(f"{HELP}\n", stderr=stderr)
    with suppress(KeyboardInterrupt):
        while prompt := game.prompt:
            show_prompt(prompt, stderr=stderr)
            console(stderr=stderr).print("> ", end="")
            line = sys.stdin.readline()
            if not sys.stdin.isatty():
                say(line.strip(), stderr=stderr)
            if not line or line.strip().lower() == "stop":
                return
            try:
                show_told(_act(game, prompt, line.strip(), stderr), stderr=stderr)
            except Refused as refusal:
                say(str(refusal), style="red", stderr=stderr)


def show_prompt(prompt: Prompt, *, stderr: bool = False) -> None:
    say(prompt.text or "", style="bold", stderr=stderr)
    width = max(map(len, prompt.options or [""]))
    for option in prompt.options or ():
        label = (prompt.labels or {}).get(option, "")
        mark = " (the default)" if option == prompt.default else ""
        say(f"  {option:{width}}  {label}".rstrip() + mark, stderr=stderr)


def show_told(remarks: Iterable[Remark], *, stderr: bool = False) -> None:
    for each in remarks:
        style = "dim" if each.type == "roll" else ""
        say(f"{each.seq:>5}  {each.text}", style=style, stderr=stderr)


def _act(game: Sitting, prompt: Prompt, line: str, stderr: bool) -> list[Remark]:
    match line.lower().split():
        case ["undo"]:
            return game.take_back(None)
        case ["undo", number] if number.isascii() and number.isdigit() and len(number) < 10:
            return game.take_back(int(number))
        case _ if prompt.kind == "question":
            return game.answer(line or None)
        case [] | ["help" | "?"]:
            say(HELP, stderr=stderr)
            return []
        case typed if prompt.kind == "roll":
            return game.roll(typed)
        case [word] if word == CONFIRM:
            return game.answer(CONFIRM)
    raise Refused("illegal_answer", f"Type {CONFIRM}, or undo.")
