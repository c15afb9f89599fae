"""Reads, from a workbook's first sheets, what its league is founded with."""

from collections import defaultdict
from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from league import hosting
from league.importers.cells import BadCell, read_value
from league.importers.headings import plain
from league.importers.league_file import Division, LeagueFile, league_from
from league.workbook.divisions import number_divisions
from league.workbook.plans import CHARTS, LEAGUE_SHEET, OPTIONS, settings_of
from league.workbook.reading import ReadBook
from rules.core.charts import Charts
from rules.core.errors import Fault, Refused, suggestion
from rules.core.events import Json
from rules.core.options import option_name, resolve
from rules.season.moving_in import sheets
from rules.season.moving_in.columns import YES, Cells
from rules.season.moving_in.events import SheetRow
from rules.season.options import founding_options, option_groups

_EMPTY = "(none)"
"""Stands for an option's empty list, since a blank cell means its usual value."""


class Founding(Struct, frozen=True, kw_only=True):
    plan: LeagueFile
    settings: Cells
    """Those of the first sheet that were given."""
    season: int
    former_divisions: tuple[str, ...]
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
    divisions, former = number_divisions(book)
    plan = LeagueFile(
        name=str(settings.get("name", slug)),
        slug=slug,
        sport=book.sport.name,
        time_zone=str(settings.get("time_zone", "UTC")),
        public=settings.get("public") == YES,
        divisions=tuple(Division(each, ()) for each in divisions),
        options=now,
    )
    return Founding(
        plan=plan,
        settings=settings,
        season=int(settings.get("season", max(seasons, default=0) + 1)),
        former_divisions=tuple(former),
        next_options={key: value for key, value in coming.items() if value != now[key]},
        charts=_charts(book, next_season=False),
        next_charts=_charts(book, next_season=True),
    )


def stated_name(book: ReadBook) -> str:
    """Return what a workbook calls its league, if anything. Its faults are left for later."""
    rows = {LEAGUE_SHEET.name: [replace(row) for row in book.sheets[LEAGUE_SHEET.name]]}
    return str(_settings(replace(book, faults=[], sheets=rows)).get("name", ""))


def typed_option(text: str) -> str:
    return text or _EMPTY


def check_short_ids(book: ReadBook) -> None:
    for row in book.sheets[sheets.CLUBS]:
        if (slug := str(row.cells.get("short_id", ""))) and not hosting.is_slug(slug):
            advice = "Use small letters, digits and hyphens, or leave it blank."
            book.fault(row, "Short id", f'"{slug}" will not do. {advice}')


def _settings(book: ReadBook) -> Cells:
    known = {plain(column.key): column for column in settings_of(book.sport.workbook)}
    values: Cells = {}
    for row in book.sheets[LEAGUE_SHEET.name]:
        typed = str(row.cells.get("setting", ""))
        if not (column := known.get(plain(typed))):
            hint = suggestion(typed, (each.heading for each in known.values()))
            book.fault(row, "Setting", f'There is no setting "{typed}".{hint}')
            continue
        try:
            value = read_value(column, str(row.cells.get("value", "")))
            if value and column.key == "time_zone":
                value = league_from({"name": "-", "sport": "-", "time_zone": value}).time_zone
        except (BadCell, Refused) as error:
            problem = error.faults[0].message if isinstance(error, Refused) else str(error)
            book.fault(row, "Value", problem)
        else:
            if value is not None and values.setdefault(column.key, value) != value:
                book.fault(row, "Value", f"{column.heading} is given twice. Remove one row.")
    return values


def _options(book: ReadBook, key: str, before: Json, keep: Mapping[str, object] = {}) -> Json:
    """Options that are in `keep` were set by the command, which has the last word."""
    rows: dict[str, SheetRow] = {}
    kept = set(map(option_name, keep))
    for row in book.sheets[OPTIONS]:
        name = option_name(str(row.cells.get("option", "")))
        if name and key in row.cells and name not in kept and rows.setdefault(name, row) is not row:
            book.fault(row, "Option", f"This repeats {rows[name].place}. Remove one.")
    given = {name: str(row.cells[key]).replace(_EMPTY, "") for name, row in rows.items()}
    while True:
        try:
            return resolve(option_groups(book.sport), given, before)
        except Refused as refusal:
            for fault in refusal.faults:
                names = fault.place.split(", ")
                heading = key.replace("_", " ").capitalize() if names[0] in before else "Option"
                book.fault(rows[names[0]], heading, fault.message)
                given = {name: value for name, value in given.items() if name not in names}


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
            book.fault(rows[0], "Chart", f'There is no chart "{name}".{suggestion(name, usual)}')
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
