"""Puts a chart that a spreadsheet or a word processor has saved back in its plain form."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from io import StringIO

from league.importers.delimited import SEPARATORS
from league.importers.headings import plain
from league.importers.upload import unpasted
from rules.core.charts import csv_lines
from rules.core.limits import MOST_TITLE_ROWS

_DECIMAL_COMMA = re.compile(r"[+-]?\d+,\d+")

Rows = list[list[str]]


def as_chart(name: str, text: str, *, in_force: str | None) -> str:
    """Every row keeps its line, so that a fault can name it. A sound chart is not changed."""
    text = unicodedata.normalize("NFC", unpasted(text)).replace("\N{MINUS SIGN}", "-")
    if not (name.endswith(".csv") and in_force):
        return text
    headings = {plain(heading): heading for heading in csv_lines(name, in_force)[0][1]}
    tries = [
        (len(headings.keys() & map(plain, row)), separator, rows, number)
        for separator, rows in _splittings(text)
        for number, row in enumerate(rows[: MOST_TITLE_ROWS + 1])
    ]
    if not any(found for found, *_ in tries):
        return text
    _, separator, rows, start = max(tries, key=lambda each: each[0])
    header = [headings.get(plain(cell), cell) for cell in rows[start]]
    body = [[] if row == rows[start] else row for row in rows[start + 1 :]]
    if separator != ",":
        body = [list(map(_with_point, row)) for row in body]
    tidied: Rows = [*([] for _ in range(start)), header, *body]
    if separator == "," and tidied == rows:
        return text
    written = StringIO()
    csv.writer(written, lineterminator="\n").writerows(tidied)
    return written.getvalue()


def _splittings(text: str) -> Iterator[tuple[str, Rows]]:
    for separator in SEPARATORS:
        try:
            yield separator, list(csv.reader(StringIO(text), delimiter=separator, strict=True))
        except csv.Error:
            continue


def _with_point(cell: str) -> str:
    return cell.replace(",", ".") if _DECIMAL_COMMA.fullmatch(cell) else cell
