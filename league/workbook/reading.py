"""Reads the sheets of a workbook, or CSV files that are named after them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path, PurePath

from msgspec import Struct
from msgspec.structs import force_setattr

from games.rulebooks import installed, rulebook
from league.importers.headings import plain
from league.importers.sheet import Sheet
from league.importers.squads import read_row
from league.importers.table import TOTALS, Table, counted, open_sheets, read_sheet
from league.importers.upload import Upload, read_file, read_files, too_large
from league.workbook.edition import check_edition
from league.workbook.plans import GUIDE, INSTRUCTIONS, LEAGUE_SHEET, SHEETS, SPORT, plans_of
from rules.core.errors import Fault, Refused, suggestion
from rules.core.limits import MOST_CELLS
from rules.season import sizes
from rules.season.moving_in.events import SheetRow
from rules.season.moving_in.intake import NOTHING_IMPORTED
from rules.season.moving_in.sheets import ALIASES, CLUBS, GAMES, HONOURS, PLAYERS, SheetPlan
from rules.season.names import name_key
from rules.season.sport import Sport

_TEXT_FILES = (".csv", ".tsv", ".txt")
_NAMES = {plain(name): name for name in SHEETS} | {
    "teams": CLUBS,
    "squads": PLAYERS,
    "rosters": PLAYERS,
    "honors": HONOURS,
    **dict.fromkeys(("fixtures", "results", "schedule"), GAMES),
}


class Source(Struct, frozen=True):
    """A sheet that has not been read yet."""

    title: str
    upload: Upload
    splits: Sequence[Sheet]
    notes: Sequence[str]

    @property
    def place(self) -> str:
        in_a_workbook = self.splits[0].title is not None
        return f'{self.upload.name}, sheet "{self.title}"' if in_a_workbook else self.upload.name

    @property
    def hidden(self) -> bool:
        return self.splits[0].hidden

    def is_for(self, name: str) -> bool:
        """A file may have words before its sheet's name, as in "League - Clubs.csv"."""
        parts = [self.title] if self.splits[0].title else self.title.split("-")
        endings = (plain("".join(parts[start:])) for start in range(len(parts)))
        return next((_NAMES[each] for each in endings if each in _NAMES), None) == name

    def read(self, plan: SheetPlan) -> Table | None:
        return read_sheet(Upload(self.place, b""), self.splits, plan.layout, self.notes)


class ReadBook(Struct, kw_only=True):
    source: str
    sport: Sport
    sheets: dict[str, list[SheetRow]]
    faults: list[Fault]
    notes: list[str]

    def fault(self, row: SheetRow, heading: str, message: str) -> None:
        self.faults.append(Fault(f'{row.place}, column "{heading}"', message))
        # A row is frozen as part of an event, which it is not yet.
        force_setattr(row, "spoiled", True)


def files_at(path: Path) -> list[Upload]:
    """Return a workbook, or the CSV files of a folder."""
    if not path.is_dir():
        return [read_file(path)]
    files = sorted(each for each in path.iterdir() if each.suffix.lower() in _TEXT_FILES)
    if uploads := read_files([each for each in files if not each.name.startswith((".", "~"))]):
        return uploads
    raise Refused("no_files", f"{path} has no CSV files. Name a workbook, or a folder of sheets.")


def read_book(
    uploads: Sequence[Upload],
    *,
    sport: str | None = None,
    aliases: Mapping[str, str] = {},
    encoding: str | None = None,
) -> ReadBook:
    """Read every cell that can be read. Only a file that is of no use at all raises `Refused`."""
    sources = list(_all_sources(uploads, encoding))
    name = uploads[0].name if len(uploads) == 1 else f"{len(uploads)} files"
    _check_required(name, sources)
    book = ReadBook(source=name, sport=_sport(sources, sport), sheets={}, faults=[], notes=[])
    plans = plans_of(book.sport)
    book.sheets = {name: [] for name in plans}
    unreadable = False
    for source in sources:
        if plan := next((plan for plan in plans.values() if source.is_for(plan.name)), None):
            if source.hidden:
                if any(each.is_for(plan.name) and not each.hidden for each in sources):
                    book.notes.append(f"{source.place} is hidden, and was not read.")
                    continue
                book.notes.append(f"{source.place} is hidden, but was read.")
            try:
                _add(book, plan, source.read(plan))
            except Refused as refusal:
                book.faults += refusal.faults
                unreadable |= plan.name in (CLUBS, PLAYERS)
        elif not (source.is_for(INSTRUCTIONS) or source.is_for(GUIDE)):
            book.notes.append(f"{source.place} was not read.{_likely_sheet(source.title, plans)}")
    if unreadable:
        # Every name on every other sheet would be a fault too.
        raise Refused("bad_rows", NOTHING_IMPORTED, book.faults)
    _check_size(book.sheets)
    book.sheets[ALIASES] += [
        SheetRow(place=f'alias "{spelling}"', cells={"also_written": spelling, "means": meant})
        for spelling, meant in aliases.items()
    ]
    return book


def _all_sources(uploads: Sequence[Upload], encoding: str | None) -> Iterator[Source]:
    """Several files together may hold what one workbook may."""
    cells = 0
    for upload in uploads:
        for source in _sources(upload, encoding):
            cells += max(sum(len(line.cells) for line in each.lines) for each in source.splits)
            if cells > MOST_CELLS:
                raise too_large(upload, f"brings the import to more than {MOST_CELLS:,} cells")
            yield source


def _check_size(sheets: Mapping[str, Sequence[SheetRow]]) -> None:
    sizes.check_league_size(name_key(str(row.cells.get("division"))) for row in sheets[CLUBS])
    sizes.check_players(len(sheets[PLAYERS]))
    clubs = (row.cells.get("club") for row in sheets[PLAYERS])
    sizes.check_squads(name_key(str(club)) for club in clubs if club)


def _sources(upload: Upload, encoding: str | None) -> list[Source]:
    sheets, notes = open_sheets(upload, encoding)
    check_edition(upload)
    if sheets and sheets[0].title is None:
        splits = [Sheet(list(sheet.lines)) for sheet in sheets]
        return [Source(PurePath(upload.name).stem, upload, splits, notes)]
    return [Source(str(sheet.title), upload, [sheet], notes) for sheet in sheets]


def _check_required(name: str, sources: Sequence[Source]) -> None:
    titles = [source.title for source in sources]
    faults = [
        Fault(name, f'There is no sheet or file called "{sheet}".{_rename(sheet, titles)}')
        for sheet in (CLUBS, PLAYERS)
        if not any(source.is_for(sheet) for source in sources)
    ]
    if faults:
        problem = "A league needs its clubs and its players. The blank workbook shows the sheets."
        raise Refused("bad_workbook", problem, faults)


def _rename(sheet: str, titles: Sequence[str]) -> str:
    return (
        suggestion(sheet, titles).replace("Did you mean", "Rename").replace("?", ", if it is that.")
    )


def _likely_sheet(title: str, names: Iterable[str]) -> str:
    meant = (_NAMES.get(plain(word)) for word in title.split())
    name = next(filter(None, meant), None)
    near = (each for each in names if each[0] == title[:1].upper())
    return f' To have it read, call it "{name}".' if name else suggestion(title, near)


def _sport(sources: Sequence[Source], asked: str | None) -> Sport:
    """Unless it is named, it is the one that can read the most of the players' cells."""
    named = asked or _named_sport(sources)
    if named:
        return rulebook(name_key(named))
    players = next(source for source in sources if source.is_for(PLAYERS))
    fits = {name: _cells_read(players, rulebook(name)) for name in installed()}
    best = [name for name in fits if fits[name] == max(fits.values())]
    if len(best) > 1:
        advice = f'Name it as "{SPORT.heading}" on the sheet "League".'
        raise Refused("unknown_sport", f"The players do not show which sport this is. {advice}")
    return rulebook(best[0])


def _named_sport(sources: Sequence[Source]) -> str | None:
    for source in sources:
        table = source.read(LEAGUE_SHEET) if source.is_for(LEAGUE_SHEET.name) else None
        for row in table.rows if table else ():
            if plain(str(row.cells.get("setting"))) == SPORT.key and "value" in row.cells:
                return str(row.cells["value"])
    return None


def _cells_read(players: Source, sport: Sport) -> int:
    try:
        table = players.read(plans_of(sport)[PLAYERS])
    except Refused:
        return 0
    faults: list[Fault] = []
    rows = [read_row(row, faults) for row in table.rows] if table else []
    return sum(len(row.values) for row in rows if row) - len(faults)


def _add(book: ReadBook, plan: SheetPlan, table: Table | None) -> None:
    if table is None:
        return
    book.faults += table.faults
    book.notes += [*table.notes, *(table.ignored_cells() if table.rows else ())]
    subtotals = []
    for row in table.rows:
        faults: list[Fault] = []
        read = read_row(row, faults) if row.cells else None
        # A club's own total names the club, so only its bad cells tell it from a player.
        if faults and plain(str(row.cells.get("player", ""))) in TOTALS:
            subtotals.append(row.place)
            continue
        book.faults += faults
        if read:
            taken = SheetRow(place=row.place, cells=read.values, spoiled=bool(faults))
            book.sheets[plan.name].append(taken)
    book.notes += counted("Skipped as a club's total", subtotals)
