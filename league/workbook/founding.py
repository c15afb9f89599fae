"""Reads, from a workbook's first sheets, what its league is founded with."""

from collections import defaultdict
from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from league import hosting
from league.importers.cells import BadCell, read_value
from league.importers.divisions import division_names, division_number
from league.importers.headings import plain
from league.importers.league_file import Division, LeagueFile, league_from
from league.workbook.plans import CHARTS, DIVISIONS, LEAGUE_SHEET, OPTIONS, settings_of
from league.workbook.reading import ReadBook
from rules.core.charts import Charts
from rules.core.errors import Fault, Refused, suggestion
from rules.core.events import Json
from rules.core.options import option_name, resolve
from rules.season.moving_in import sheets
from rules.season.moving_in.columns import YES, Cells
from rules.season.moving_in.events import SheetRow
from rules.season.names import name_key
from rules.season.options import founding_options, option_groups

_NO_DIVISION = (sheets.NATION, sheets.JOINING, sheets.FORMER, sheets.GUEST, sheets.FORMER_GUEST)
_EMPTY = "(none)"
"""Stands for an option's empty list, since a blank cell means its usual value."""


class Founding(Struct, frozen=True, kw_only=True):
    plan: LeagueFile
    settings: Cells
    """Those of the first sheet that were given."""
    season: int
    next_options: Json
    charts: dict[str, str]
    next_charts: dict[str, str]


def read_founding(
    book: ReadBook, slug: str, *, name: str | None, options: Mapping[str, object]
) -> Founding:
    """A bad value is added to the book's faults and passed over, so that reading can go on."""
    settings = _settings(book) | ({"name": name} if name else {})
    now = _options(book, "value", founding_options(book.sport, options), keep=options)
    coming = _options(book, "next_season", now)
    past = (sheets.PAST_TABLES, sheets.HONOURS, sheets.CAREERS)
    seasons = (int(row.cells.get("season", 0)) for each in past for row in book.sheets[each])
    plan = LeagueFile(
        name=str(settings.get("name", slug)),
        slug=slug,
        sport=book.sport.name,
        time_zone=str(settings.get("time_zone", "UTC")),
        public=settings.get("public") == YES,
        divisions=tuple(Division(each, ()) for each in _number_divisions(book)),
        options=now,
    )
    return Founding(
        plan=plan,
        settings=settings,
        season=int(settings.get("season", max(seasons, default=0) + 1)),
        next_options={key: value for key, value in coming.items() if value != now[key]},
        charts=_charts(book, next_season=False),
        next_charts=_charts(book, next_season=True),
    )


def typed_option(text: str) -> str:
    return text or _EMPTY


def check_short_ids(book: ReadBook) -> None:
    for row in book.sheets[sheets.CLUBS]:
        if (slug := str(row.cells.get("short_id", ""))) and not hosting.is_slug(slug):
            advice = "Use small letters, digits and hyphens, or leave it blank."
            _fault(book, row, "Short id", f'"{slug}" will not do. {advice}')


def _fault(book: ReadBook, row: SheetRow, heading: str, message: str) -> None:
    book.faults.append(Fault(f'{row.place}, column "{heading}"', message))
    for rows in book.sheets.values():
        rows[:] = [replace(row, spoiled=True) if each is row else each for each in rows]


def _settings(book: ReadBook) -> Cells:
    known = {plain(column.key): column for column in settings_of(book.sport.workbook)}
    values: Cells = {}
    for row in book.sheets[LEAGUE_SHEET.name]:
        typed = str(row.cells.get("setting", ""))
        if not (column := known.get(plain(typed))):
            hint = suggestion(typed, (each.heading for each in known.values()))
            _fault(book, row, "Setting", f'There is no setting "{typed}".{hint}')
            continue
        try:
            value = read_value(column, str(row.cells.get("value", "")))
            if value and column.key == "time_zone":
                value = league_from({"name": "-", "sport": "-", "time_zone": value}).time_zone
        except (BadCell, Refused) as error:
            problem = error.faults[0].message if isinstance(error, Refused) else str(error)
            _fault(book, row, "Value", problem)
        else:
            if value is not None and values.setdefault(column.key, value) != value:
                _fault(book, row, "Value", f"{column.heading} is given twice. Remove one row.")
    return values


def _options(book: ReadBook, key: str, before: Json, keep: Mapping[str, object] = {}) -> Json:
    """Options that are in `keep` were set by the command, which has the last word."""
    rows: dict[str, SheetRow] = {}
    kept = set(map(option_name, keep))
    for row in book.sheets[OPTIONS]:
        name = option_name(str(row.cells.get("option", "")))
        if name and key in row.cells and name not in kept and rows.setdefault(name, row) is not row:
            _fault(book, row, "Option", f"This repeats {rows[name].place}. Remove one.")
    given = {name: str(row.cells[key]).replace(_EMPTY, "") for name, row in rows.items()}
    while True:
        try:
            return resolve(option_groups(book.sport), given, before)
        except Refused as refusal:
            for fault in refusal.faults:
                names = fault.place.split(", ")
                heading = key.replace("_", " ").capitalize() if names[0] in before else "Option"
                _fault(book, rows[names[0]], heading, fault.message)
                given = {name: value for name, value in given.items() if name not in names}


def _number_divisions(book: ReadBook) -> list[str]:
    """Put each division's number in the place of its name, and return the names from the top."""
    listed = sorted(book.sheets[DIVISIONS], key=lambda row: int(row.cells.get("level", 1001)))
    spelled = {
        name_key(name): name for row in listed if (name := str(row.cells.get("division", "")))
    }
    playing = [
        row for row in book.sheets[sheets.CLUBS] if row.cells.get("status") not in _NO_DIVISION
    ]
    typed = [str(row.cells["division"]) for row in playing if "division" in row.cells]
    names = list(spelled.values()) or division_names(typed)
    for row in playing if names[1:] else ():
        if "division" not in row.cells:
            _fault(book, row, "Division", f"It is empty. Choose from: {', '.join(names)}.")
    for row in (*book.sheets[sheets.CLUBS], *book.sheets[sheets.PAST_TABLES]):
        if name := str(row.cells.pop("division", "")):
            if number := division_number(names, name):
                row.cells["division"] = number
            else:
                hint = suggestion(name, names) or f" The divisions are: {', '.join(names)}."
                _fault(book, row, "Division", f'There is no division "{name}".{hint}')
    return names


def _charts(book: ReadBook, *, next_season: bool) -> dict[str, str]:
    usual, lines = book.sport.charts().texts, defaultdict[str, list[SheetRow]](list)
    for row in book.sheets[CHARTS]:
        if not row.spoiled and (row.cells.get("next_season") == YES) == next_season:
            lines[str(row.cells["chart"])].append(row)
    texts = {}
    for name, rows in sorted(lines.items()):
        rows.sort(key=lambda row: int(row.cells["line"]))
        text = "".join(f"{row.cells['text']}\n" for row in rows)
        if name not in usual:
            _fault(book, rows[0], "Chart", f'There is no chart "{name}".{suggestion(name, usual)}')
            continue
        texts[name] = text
    try:
        book.sport.check_charts(Charts(usual | texts))
    except Refused as refusal:
        place = f'sheet "{CHARTS}"'
        book.faults += [Fault(f"{place}, {each.place}", each.message) for each in refusal.faults]
        book.faults += [] if refusal.faults else [Fault(place, refusal.message)]
        return {}
    return texts
