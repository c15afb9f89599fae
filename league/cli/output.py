"""How commands print: JSON for programs, tables for people, and progress on standard error."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import msgspec
from rich import box
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.table import Table
from rich.text import Text

from rules.core.errors import Refused

T = TypeVar("T")

CHECK_FAILED = 1
BAD_INPUT = 2

_PIPED_WIDTH = 140
_encode = msgspec.json.Encoder(decimal_format="number").encode


def console(*, stderr: bool = False) -> Console:
    """Return a console on which users' text stays text. Into a pipe, lines are seldom wrapped."""
    terminal = (sys.stderr if stderr else sys.stdout).isatty()
    width = None if terminal else _PIPED_WIDTH
    return Console(stderr=stderr, width=width, markup=False, emoji=False, highlight=False)


def answer(value: T, as_json: bool, show: Callable[[T], None]) -> None:
    """Print a command's result as one JSON document, or else for a person."""
    if as_json:
        sys.stdout.flush()
        sys.stdout.buffer.write(msgspec.json.format(_encode(value)) + b"\n")
        sys.stdout.buffer.flush()
    else:
        show(value)


def say(text: str = "", *, style: str = "", stderr: bool = False) -> None:
    console(stderr=stderr).print(Text(printable(text), style=style), soft_wrap=True)


def show_table(
    title: str, headings: Sequence[str], rows: Iterable[Sequence[object]], *, empty: str = "None."
) -> None:
    """Print rows under headings. A heading that starts with `>` is over a column of figures."""
    say()
    say(title, style="bold")
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in headings:
        figures = heading.startswith(">")
        table.add_column(
            heading.removeprefix(">"),
            justify="right" if figures else "left",
            no_wrap=figures,
            overflow="fold",
        )
    for row in rows:
        table.add_row(*map(_cell, row))
    if table.row_count:
        console().print(table)
    else:
        say(empty)


def show_refusal(refusal: Refused, *, as_json: bool) -> None:
    say(str(refusal), style="red", stderr=True)
    document = {"error": refusal.code, "message": refusal.message, "faults": refusal.faults}
    answer(document, as_json, lambda _: None)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def label(name: str) -> str:
    """Return a field's name as a heading. A short one is taken for an abbreviation."""
    return name.upper() if len(name) <= 3 and name != "age" else name.replace("_", " ").capitalize()


def money(amount: int) -> str:
    return f"{'-' if amount < 0 else ''}${abs(amount):,}"


def printable(text: str) -> str:
    """Return text with nothing in it that a terminal would obey."""
    return "".join("\ufffd" if _is_control(each) else each for each in text)


@contextmanager
def progress_bar(doing: str) -> Iterator[Callable[[int, int], None]]:
    """Give a function to tell of progress. The bar shows only on a terminal, and then vanishes."""
    columns = (TextColumn(doing), BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    errors = console(stderr=True)
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task(doing, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _is_control(character: str) -> bool:
    return character != "\n" and (character < " " or "\x7f" <= character <= "\x9f")


def _cell(value: object) -> Text:
    if isinstance(value, Text):
        return value
    return Text("" if value is None else printable(str(value)))
