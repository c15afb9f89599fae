"""Reads one cell as a name, a number or a choice."""

import datetime
import re
import unicodedata
from decimal import Decimal

from league.importers.headings import plain
from league.importers.sheet import Cell
from rules.core.columns import Column
from rules.core.errors import suggestion
from rules.season.names import name_problem

_NUMBER = re.compile(r"[+-]?(\d{1,15}([.,]\d{0,20})?|[.,]\d{1,20})(e[+-]?\d\d?)?")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}([., '])\d{3}(\1\d{3}){0,3}")
_NO_CENTS = re.compile(r"[.,]00?(?=[)-]?$)")
_ACCOUNTANTS_MINUS = re.compile(r"\((\d.*)\)|(\d.*)-")
_NOT_KNOWN = {"-", "--", "\N{EN DASH}", "\N{EM DASH}", "?", "n/a", "na", "null"}
_TOO_LARGE = 10**15
_LONGEST_QUOTE = 40


class BadCell(Exception):
    """Says what is wrong with a cell. The row that holds it adds the place."""


def quoted(cell: Cell) -> str:
    text = str(cell)
    return f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[:_LONGEST_QUOTE]}..."'


def read_text(cell: Cell) -> str:
    if isinstance(cell, datetime.date):
        raise BadCell(
            f"The spreadsheet turned this cell into a date ({cell}). "
            "Format the column as Text, and type the value again."
        )
    return f"{cell:f}" if isinstance(cell, Decimal) else str(cell)


def read_figures(cell: Cell) -> str:
    """Return a cell in small letters and plain digits, without the ' that marks it as text."""
    text = unicodedata.normalize("NFKC", read_text(cell))
    return text.casefold().removeprefix("'").replace("\N{MINUS SIGN}", "-")


def read_name(cell: Cell) -> str:
    name = read_text(cell)
    if not name:
        raise BadCell("The name is missing.")
    if problem := name_problem(name):
        raise BadCell(problem)
    return name


def read_value(column: Column, cell: Cell) -> int | str | None:
    """Read a cell as `column` describes it. An optional cell that is blank gives None."""
    text = read_text(cell)
    needed = column.required and not column.may_be_blank
    if column.kind == "name":
        return read_name(cell) if text or needed else None
    if column.choices and (choice := _choice(column, text)) is not None:
        return choice
    if not text or (text.casefold() in _NOT_KNOWN and not needed):
        if needed:
            raise BadCell(f"The cell is empty. It must be {in_words(column)}.")
        return None
    if column.choices:
        raise BadCell(_will_not_do(column, cell) + suggestion(text, column.choices))
    if column.kind == "text":
        return text
    number = read_number(column, cell)
    return int(number) if column.kind != "decimal" else f"{number.normalize():f}"


def read_number(column: Column, cell: Cell) -> Decimal:
    """Read a number with a decimal point or comma. The column's range settles what 1,250 means."""
    readings = [cell] if isinstance(cell, Decimal) else _readings(_figures(column, cell))
    if column.kind == "money":
        # Money is whole, so 500,000 has no second reading.
        readings = readings[-1:]
    match [number for number in readings if _fits(column, number)]:
        case [number]:
            return number
        case [small, large]:
            raise BadCell(
                f"{quoted(cell)} could mean {small.normalize():f} or {large}. "
                "Write it with no thousands separator, and with more or fewer than three decimals."
            )
        case _:
            raise BadCell(_will_not_do(column, cell))


def _figures(column: Column, cell: Cell) -> str:
    text = read_figures(cell)
    if column.kind == "money":
        text = "".join(each for each in text if unicodedata.category(each) != "Sc").strip()
        text = _NO_CENTS.sub("", text)
    below_nought = _ACCOUNTANTS_MINUS.fullmatch(text)
    return f"-{below_nought[1] or below_nought[2]}" if below_nought else text


def _readings(text: str) -> list[Decimal]:
    readings = []
    if _NUMBER.fullmatch(text):
        readings.append(Decimal(text.replace(",", ".")))
    if grouped := _THOUSANDS.fullmatch(text):
        readings.append(Decimal(text.replace(grouped[1], "")))
    return readings


def _fits(column: Column, number: Decimal) -> bool:
    return (
        abs(number) < _TOO_LARGE
        and (column.kind == "decimal" or number == number.to_integral_value())
        and (column.least is None or number >= column.least)
        and (column.most is None or number <= column.most)
    )


def _choice(column: Column, text: str) -> str | None:
    choices = column.choices.items()
    return next((value for spelling, value in choices if plain(spelling) == plain(text)), None)


def _will_not_do(column: Column, cell: Cell) -> str:
    return f"{quoted(cell)} will not do. It must be {in_words(column)}."


def in_words(column: Column) -> str:
    if column.choices:
        return "one of " + ", ".join(dict.fromkeys(column.choices.values()))
    kind = {"text": "filled in", "decimal": "a number"}.get(column.kind, "a whole number")
    match column.least, column.most:
        case None, None:
            return kind
        case least, None:
            return f"{kind}, {least} or more"
        case None, most:
            return f"{kind}, {most} or less"
        case least, most:
            return f"{kind} from {least} to {most}"
