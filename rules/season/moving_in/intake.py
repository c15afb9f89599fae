"""A workbook on its way in: its rows, what is wrong with them, and what they leave blank."""

from collections.abc import Collection, Iterable, Mapping

from msgspec import Struct

from rules.core.errors import Fault, Refused
from rules.season.moving_in.columns import Cells
from rules.season.moving_in.events import RULE, Blank, LeagueMovedIn, RowTaken
from rules.season.moving_in.layouts import sheets_of
from rules.season.moving_in.sheets import SheetPlan
from rules.season.office import Office
from rules.season.sport import Sport

NOTHING_IMPORTED = "Nothing was imported. Correct these and try again:"


class Line(Struct, eq=False):
    """A row. Once its names have been looked up, their cells hold ids."""

    plan: SheetPlan
    place: str
    cells: Cells
    sound: bool

    def text(self, key: str) -> str:
        return str(self.cells.get(key, ""))

    def number(self, key: str) -> int:
        """A blank is 0."""
        return int(self.cells.get(key, 0))

    def given(self, key: str) -> int | None:
        return self.number(key) if key in self.cells else None


def by_number(lines: Iterable[Line]) -> list[Line]:
    """Those that have no number follow, as they were listed."""
    return sorted(lines, key=lambda line: ("no" not in line.cells, line.number("no")))


class Intake:
    """Faults are collected, so that one refusal can list them all."""

    def __init__(self, office: Office, sport: Sport, event: LeagueMovedIn) -> None:
        self.office, self.league, self.sport, self.event = office, office.league, sport, event
        self.columns = sport.workbook
        self.faults: list[Fault] = []
        self.blanks: list[Blank] = []
        self._flawed: set[str] = set()
        self._opening = office.last
        self.sheets = {
            name: [
                Line(plan, row.place, dict(row.cells), not row.spoiled)
                for row in event.sheets.get(name, ())
            ]
            for name, plan in sheets_of(sport).items()
        }

    def is_sound(self, *sheets: str) -> bool:
        return all(
            name not in self._flawed and all(line.sound for line in self.sheets[name])
            for name in sheets
        )

    def rows(self, sheet: str) -> list[Line]:
        """Return a sheet's sound rows in order."""
        return by_number(line for line in self.sheets.get(sheet, ()) if line.sound)

    def fault(self, line: Line, key: str | None, message: str) -> None:
        column = f', column "{line.plan.heading(key)}"' if key else ""
        self.faults.append(Fault(line.place + column, message))
        line.sound = False

    def fault_sheet(self, sheet: str, message: str) -> None:
        """Record a fault that belongs to no one row."""
        self.faults.append(Fault(f'sheet "{sheet}"', message))
        self._flawed.add(sheet)

    def once_each(self, lines: Iterable[Line], *keys: str) -> list[Line]:
        """Return the rows that repeat no earlier one in those columns, and fault the others."""
        firsts: dict[tuple[str, ...], Line] = {}
        for line in lines:
            first = firsts.setdefault(tuple(map(line.text, keys)), line)
            if first is not line:
                self.fault(line, keys[0], f"This repeats {first.place}. Change or remove one.")
        return list(firsts.values())

    def stop_if_flawed(self) -> None:
        if not self.is_sound(*self.sheets):
            raise Refused("bad_rows", NOTHING_IMPORTED, self.faults)

    def take(self, line: Line) -> int:
        """Note that what follows comes from a row, and return that event's number."""
        return self.office.note(RowTaken(place=line.place, because=(self._opening,), rule=RULE))

    def cause(self, line: Line) -> str:
        return self.office.cite(self.take(line))

    def fill(
        self,
        source: Line | str,
        subject: str,
        values: Mapping[str, int | str],
        rolled: Collection[str] = (),
    ) -> None:
        """Record those of the values that a row did not give. A sheet's name stands for no row."""
        sheet, place, given = (
            (source, "", {})
            if isinstance(source, str)
            else (source.plan.name, source.place, source.cells)
        )
        if blank := {key: value for key, value in values.items() if key not in given}:
            self.blanks.append(
                Blank(
                    sheet=sheet,
                    place=place,
                    subject=subject,
                    defaulted={key: value for key, value in blank.items() if key not in rolled},
                    rolled={key: value for key, value in blank.items() if key in rolled},
                )
            )
