"""The one reader of tables, for CSV files and workbooks alike."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, repeat
from typing import TypeVar

from msgspec import Struct

from league.importers.cells import BadCell
from league.importers.delimited import splittings
from league.importers.headings import Header, Matcher, missing_columns, plain, runs_of, spellings
from league.importers.sheet import Cell, Line, Sheet, Spoiled
from league.importers.signatures import foreign_format, is_workbook
from league.importers.upload import Upload, decode, unreadable
from league.importers.xlsx import worksheets
from rules.core.columns import Layout
from rules.core.errors import Fault, suggestion
from rules.core.limits import MOST_COLUMNS, MOST_TITLE_ROWS

T = TypeVar("T")

_COLUMN = re.compile(', (?:column|field) "')
_RULED = re.compile(r"[-=_:+ ]*|```\w*")
TOTALS = ("total", "totals", "grandtotal", "sum", "average")
_CREDIT = re.compile(r"(provided by|generated|source:) ", re.IGNORECASE)
_NO_HEADING = re.compile(r"|Unnamed: \d+")
_FIGURE = re.compile(r"[-\d., ]+")
_TITLE_OR_HEADER = (
    "This row could be a title or headings, and fuller headings follow. "
    "If it is a title, remove it. If not, give it the same headings."
)


class Row(Struct, frozen=True):
    place: str
    cells: dict[str, Cell]
    """The filled cells of the layout's columns, by key."""
    header: Header
    overflows: bool
    """Whether it has filled cells beyond the end of the header, as after a stray comma."""
    unheaded: tuple[Cell, ...] = ()
    """Its filled cells that stand under no heading."""

    def fault(self, key: str, message: str) -> Fault:
        heading = self.header.heading(self.header.positions[key][0])
        return Fault(f'{self.place}, {self.header.part} "{heading}"', message)

    def read(self, key: str, reader: Callable[[Cell], T], faults: list[Fault]) -> T | None:
        """Return the value of a cell. If it is bad, add to `faults` and return None."""
        cell = self.cells.get(key, "")
        if isinstance(cell, Spoiled):
            faults.append(self.fault(key, cell.problem))
            return None
        try:
            return reader(cell)
        except BadCell as error:
            faults.append(self.fault(key, str(error)))
            return None


class Table(Struct, frozen=True):
    header: Header
    rows: list[Row]
    faults: list[Fault]
    """The lines that could not be made into rows."""
    notes: list[str]

    def ignored_columns(self) -> list[str]:
        """Return a note for each heading that is not the layout's."""
        headers = {each.line.place: each for each in (self.header, *(r.header for r in self.rows))}
        seen: set[str] = set()
        notes = (note for header in headers.values() for note in _ignored(header, seen))
        return list(islice(notes, MOST_COLUMNS))

    def ignored_cells(self) -> list[str]:
        """Return those notes, and one for the cells that have no heading."""
        places = [row.place for row in self.rows if row.unheaded and not row.overflows]
        return self.ignored_columns() + counted("Cells with no heading were ignored", places)

    def in_order(self, faults: Iterable[Fault]) -> list[Fault]:
        """Sort faults as their rows stand in the file, after any that belong to no row."""
        numbers = {row.place: number for number, row in enumerate(self.rows)}
        return sorted(faults, key=lambda fault: numbers.get(_COLUMN.split(fault.place)[0], -1))


def read_table(upload: Upload, layouts: Sequence[Layout], *, encoding: str | None = None) -> Table:
    """Read the rows below the first line that has every required column of one of `layouts`.

    Raises `Refused` if there is no such line, or if the file is no table at all.
    """
    return read_tables(upload, layouts, encoding=encoding, most=1)[0]


def read_tables(
    upload: Upload, layouts: Sequence[Layout], *, encoding: str | None, most: int | None = None
) -> list[Table]:
    """Read as `read_table` does. From a workbook, take the first sheet of each kind of layout."""
    sheets, notes = open_sheets(upload, encoding)
    matchers = [Matcher(layout) for layout in layouts]
    tried: list[Header] = []
    found = []
    for sheet in sheets:
        lines = iter(sheet.lines)
        if header := _find_header(lines, matchers, tried):
            found.append((sheet, header, lines))
    if not found:
        raise unreadable(upload, _why_no_header(upload, tried, layouts))
    firsts: dict[str, tuple[Sheet, Header, Iterator[Line]]] = {}
    for sheet, header, lines in found:
        firsts.setdefault(header.layout.name, (sheet, header, lines))
    # The sheets of a text file are only different ways to split it.
    is_text = found[0][0].title is None
    taken = list(firsts.values())[: 1 if is_text else most]
    titles = [sheet.title for sheet, _, _ in taken]
    read = " and ".join(f'"{title}"' for title in titles)
    notes += [
        f'{upload.name}: only sheet {read} was read, and not "{other.title}".'
        for other, _, _ in found
        if other.title not in titles
    ]
    return [
        _body(header, lines, [] if index else notes, is_text=is_text)
        for index, (_, header, lines) in enumerate(taken)
    ]


def read_sheet(
    upload: Upload, splits: Sequence[Sheet], layout: Layout, notes: Sequence[str] = ()
) -> Table | None:
    """Read one sheet, which may have no rows or be quite empty. Raises `Refused`.

    `splits` is a workbook's sheet, or each way to split a text file.
    """
    tried: list[Header] = []
    found = []
    for sheet in splits:
        lines = iter(sheet.lines)
        if header := _find_header(lines, [Matcher(layout)], tried):
            found.append((header, lines))
    if not tried and not found:
        return None
    if not found:
        raise unreadable(upload, _why_no_header(upload, tried, [layout]))
    header, lines = max(found, key=lambda each: len(each[0].positions))
    return _body(header, lines, list(notes), is_text=splits[0].title is None, may_be_empty=True)


def counted(what: str, places: Sequence[str]) -> list[str]:
    """Return one note for all the rows at `places`, or none if there are none."""
    if len(places) > 1:
        return [f"{what}: {len(places)} rows, the first at {places[0]}."]
    return [f"{what}: {place}." for place in places]


def open_sheets(upload: Upload, encoding: str | None) -> tuple[list[Sheet], list[str]]:
    if is_workbook(upload.content):
        return worksheets(upload), []
    if kind := foreign_format(upload.content):
        advice = "Put the table in a spreadsheet program, and save it as .xlsx or as CSV."
        raise unreadable(upload, [Fault(upload.name, f"This is {kind}. {advice}")])
    decoded = decode(upload, encoding)
    return splittings(upload, decoded.text), list(decoded.notes)


def _ignored(header: Header, seen: set[str]) -> Iterator[str]:
    """Pass over the headings that are in `seen`, and add the others to it."""
    if not (names := [name for name in dict.fromkeys(header.ignored) if name not in seen]):
        return
    seen.update(names)
    lacking = [column for column in header.layout.columns if column.key not in header.positions]
    absent = [spelling for column in lacking for spelling in spellings(column)]
    out_of_place = {run.heading for column in lacking for run in runs_of(column)}
    unused = set(map(plain, header.layout.unused)) - out_of_place
    for name in names:
        if plain(name) not in unused and not _NO_HEADING.fullmatch(name):
            yield f'{header.line.place}: column "{name}" was ignored.{suggestion(name, absent)}'


def _find_header(
    lines: Iterator[Line], matchers: Sequence[Matcher], tried: list[Header]
) -> Header | None:
    for line in islice(lines, MOST_TITLE_ROWS + 1):
        for matcher in matchers:
            header = matcher.header(line)
            if not header.missing:
                return header
            tried.append(header)
    return None


def _why_no_header(
    upload: Upload, tried: Sequence[Header], layouts: Sequence[Layout]
) -> list[Fault]:
    if not tried:
        return [Fault(upload.name, "The file is empty.")]
    nearest = max(tried, key=lambda header: len(header.positions) - len(header.missing) / 2)
    if nearest.positions:
        return list(missing_columns(nearest))
    for header in tried:
        if header.line.problem:
            return [Fault(header.line.place, header.line.problem)]
    required = ([each for each in layout.columns if each.required] for layout in layouts)
    fewest = min(required, key=len)
    wanted = ", ".join(spellings(column)[0] for column in fewest)
    problem = f"No row of headings was found. Add one above the data, a cell for each of: {wanted}."
    return [Fault(upload.name, problem)]


def _body(
    header: Header,
    lines: Iterable[Line],
    notes: list[str],
    *,
    is_text: bool,
    may_be_empty: bool = False,
) -> Table:
    matcher = Matcher(header.layout)
    current = header
    rows: list[Row] = []
    faults, remarks = [], []
    for line in lines:
        if line.problem:
            faults.append(Fault(line.place, line.problem))
        elif not (repeated := matcher.header(line)).missing:
            if rows and current is header and len(header.positions) == 1 < len(repeated.positions):
                faults.append(Fault(header.line.place, _TITLE_OR_HEADER))
                rows.clear()
            # Tables that were pasted together need not have their columns in the same order.
            current = repeated
        elif _is_comment_or_total(line):
            remarks.append(line.place)
        elif not all(_RULED.fullmatch(str(cell)) for cell in line.cells):
            cells, clashes = _pick(current, line)
            overflows = is_text and any(line.cells[len(current.line.cells) :])
            rows.append(Row(line.place, cells, current, overflows, _unheaded(current, line)))
            faults += clashes
    if not (rows or faults or may_be_empty):
        faults.append(Fault(header.line.place, "There are no rows below these headings."))
    notes = [*notes, *counted("Skipped as a comment or a total", remarks)]
    return Table(header, rows, list(dict.fromkeys(faults)), notes)


def _is_comment_or_total(line: Line) -> bool:
    first, *rest = (str(cell) for cell in line.cells if cell != "")
    if plain(first) in TOTALS:
        return all(_FIGURE.fullmatch(cell) for cell in rest)
    if not rest and _CREDIT.match(first):
        return True
    # Beside other cells, "#7" is a shirt number and "#1 Fans" is a club.
    return first.startswith("# " if rest else "#")


def _unheaded(header: Header, line: Line) -> tuple[Cell, ...]:
    pairs = zip(line.cells, chain(header.line.cells, repeat("")), strict=False)
    return tuple(cell for cell, above in pairs if cell != "" and not _is_heading(above))


def _is_heading(cell: Cell) -> bool:
    return isinstance(cell, str) and not _NO_HEADING.fullmatch(cell)


def _pick(header: Header, line: Line) -> tuple[dict[str, Cell], list[Fault]]:
    """Take the layout's cells from a line. A column may be repeated, if its copies agree."""
    cells, clashes = {}, []
    for key, indexes in header.positions.items():
        filled = [line.cells[i] for i in indexes if i < len(line.cells) and line.cells[i] != ""]
        if filled:
            cells[key] = filled[0]
        if len(set(filled)) > 1:
            names = " and ".join(f'{i + 1} ("{header.heading(i)}")' for i in indexes)
            problem = f"Columns {names} stand for the same thing, but differ. Keep only one."
            clashes.append(Fault(header.line.place, problem))
    return cells, clashes
