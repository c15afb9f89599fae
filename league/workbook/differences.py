"""How a workbook differs from the league that it is imported into again."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from typing import Literal

from msgspec import Struct

from league.importers.divisions import division_number
from league.importers.headings import plain
from league.workbook.plans import LEAGUE_SHEET, OPTIONS, Book, plans_of
from league.workbook.reading import ReadBook
from rules.core.errors import Suggester
from rules.season.moving_in import sheets
from rules.season.moving_in.columns import NO, Cells
from rules.season.moving_in.sheets import SheetPlan
from rules.season.names import name_key
from rules.season.state import LEAGUE, League

_NOT_COMPARED = ("what_it_means", "made_from", "no")
_UNWRITTEN = (0, NO)
"""What a blank cell of the league's own workbook stands for."""
_ALWAYS = ("competition", "season")
"""A blank in these has a meaning, so they tell rows apart even if the file never fills them."""
_PARTLY_GIVEN = (LEAGUE_SHEET.name, OPTIONS, sheets.GAMES, sheets.CALENDAR, sheets.ALIASES)
"""A file need not have every row of these. It should have every result.

It may also lack the pool, and the absences that are served.
"""


class Difference(Struct, frozen=True, kw_only=True):
    kind: Literal["changed", "only_in_file", "only_in_league"]
    sheet: str
    place: str | None
    subject: str
    column: str | None = None
    in_file: int | str | None = None
    in_league: int | str | None = None
    hint: str = ""
    """A name in the league that is near one which is only in the file."""


class Comparison:
    """Blank cells, and sheets with no rows, say nothing and are passed over."""

    def __init__(self, file: ReadBook, league: League, own: Book) -> None:
        self._file, self._league, self._own = file, league, own
        aliases = [*own[sheets.ALIASES], *(row.cells for row in file.sheets[sheets.ALIASES])]
        self._meanings = {
            name_key(str(row["also_written"])): name_key(str(row["means"])) for row in aliases
        }
        clubs = [str(row["club"]) for row in own[sheets.CLUBS]]
        players = [str(row["player"]) for row in (*own[sheets.PLAYERS], *own[sheets.PAST_PLAYERS])]
        self._clubs, self._players = (
            (set(map(name_key, names)), Suggester(names)) for names in (clubs, players)
        )

    def differences(self) -> Iterator[Difference]:
        for name, plan in plans_of(self._file.sport).items():
            if not self._file.sheets[name]:
                continue
            for place, cells, own in self.pairs(plan):
                yield from self._differences(plan, place, cells, own)

    def pairs(self, plan: SheetPlan) -> Iterator[tuple[str | None, Cells | None, Cells | None]]:
        """Yield each row with its place in the file and the league's own. Either may be missing."""
        ours = defaultdict[tuple[str, ...], list[Cells]](list)
        rows = sorted(self._file.sheets[plan.name], key=lambda row: int(row.cells.get("week", 0)))
        keys = [key for key in plan.identity if key in _ALWAYS or any(key in r.cells for r in rows)]
        for own in self._own[plan.name]:
            ours[self._identity(plan, own, keys)].append(own)
        for row in rows:
            alike = ours[self._identity(plan, row.cells, keys)]
            nearest = min(alike, key=self._distance(plan, row.cells), default=None)
            if nearest is not None:
                alike.remove(nearest)
            yield row.place, row.cells, nearest
        yield from ((None, None, own) for left in ours.values() for own in left)

    def changed(self, plan: SheetPlan, cells: Cells, own: Cells) -> list[str]:
        """Return the keys of the cells that are filled, and not as the league has them."""
        return [
            key
            for key, value in cells.items()
            if key not in _NOT_COMPARED
            and (key in own or value not in _UNWRITTEN)
            and self._plain(plan, key, value) != self._plain(plan, key, own.get(key, ""))
        ]

    def _distance(self, plan: SheetPlan, cells: Cells) -> Callable[[Cells], tuple[bool, int]]:
        return lambda own: (own.get("no") != cells.get("no"), len(self.changed(plan, cells, own)))

    def _identity(self, plan: SheetPlan, cells: Cells, keys: Sequence[str]) -> tuple[str, ...]:
        return tuple(self._plain(plan, key, cells.get(key, "")) for key in keys)

    def _plain(self, plan: SheetPlan, key: str, value: int | str) -> str:
        column, text = next(each for each in plan.columns if each.key == key), name_key(str(value))
        if key == "division":
            return str(division_number(self._league.divisions, text) or text)
        if column.kind == "decimal" and text:
            return f"{Decimal(text).normalize():f}"
        if key in ("competition", "stage", "option", "setting"):
            return plain(text or LEAGUE * (key == "competition"))
        if column.kind == "name":
            return self._meanings.get(text, text)
        return text.replace(" ", "") if key in ("value", "next_season") else text

    def _differences(
        self, plan: SheetPlan, place: str | None, cells: Cells | None, own: Cells | None
    ) -> Iterator[Difference]:
        row = own or cells or {}
        subject = ", ".join(str(row[key]) for key in plan.identity if key in row)
        if cells is None:
            in_the_pool = plan.name == sheets.PLAYERS and "club" not in row
            optional = in_the_pool or row.get("games_left") == 0
            if (plan.name not in _PARTLY_GIVEN or "home_goals" in row) and not optional:
                yield Difference(
                    kind="only_in_league", sheet=plan.name, place=None, subject=subject
                )
        elif own is None:
            names = (each for each in (*plan.players, *plan.clubs, *plan.identity) if each in cells)
            hint = next(filter(None, (self._hint(plan, key, str(cells[key])) for key in names)), "")
            yield Difference(
                kind="only_in_file", sheet=plan.name, place=place, subject=subject, hint=hint
            )
        else:
            for key in self.changed(plan, cells, own):
                yield Difference(
                    kind="changed",
                    sheet=plan.name,
                    place=place,
                    subject=subject,
                    column=plan.heading(key),
                    in_file=cells[key],
                    in_league=own.get(key),
                )

    def _hint(self, plan: SheetPlan, key: str, typed: str) -> str:
        if key not in ("player", "club", *plan.clubs):
            return ""
        known, suggest = self._players if key == "player" else self._clubs
        return "" if self._plain(plan, key, typed) in known else suggest(typed).strip()
