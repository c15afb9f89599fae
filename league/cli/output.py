"""How commands print: JSON for programs, tables for people, and progress on standard error."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import msgspec
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.text import Text

from league.cli.layout import Column, table_lines
from league.faults import folded
from rules.core.errors import Refused
from rules.core.words import count as count
from rules.core.words import money as money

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


def say(text: str = "", *, style: str = "", stderr: bool = False, whole: bool = False) -> None:
    """Print text. A terminal breaks it between words, unless it is to be copied `whole`."""
    out = console(stderr=stderr)
    whole = whole or not out.is_terminal or " " not in text
    out.print(Text(printable(text), style=style), soft_wrap=whole)


def show_table(
    title: str, headings: Sequence[str], rows: Iterable[Sequence[object]], *, empty: str = "None."
) -> None:
    """Print rows under headings. A heading that starts with `>` is over a column of figures.

    In a narrow window, the last columns are the first to go.
    """
    say()
    say(title, style="bold")
    cells = list(zip(*([_cell(value) for value in row] for row in rows), strict=True))
    if not cells:
        say(empty)
        return
    out = console()
    columns = [Column(*each) for each in zip(headings, cells, strict=True)]
    out.print(Text("\n").join(table_lines(columns, out)), soft_wrap=True)


def show_refusal(refusal: Refused, *, as_json: bool) -> None:
    """In JSON, a refusal has the same fields as the API's."""
    shown = Refused(refusal.code, refusal.message, folded(refusal.faults))
    say(str(shown), style="red", stderr=True)
    errors = [{"field": fault.place, "detail": fault.message} for fault in refusal.faults]
    document = {"code": refusal.code, "detail": refusal.message, "errors": errors}
    answer(document, as_json, lambda _: None)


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
    return Text("" if value is None else printable(str(value)).replace("\n", " "))
