"""What a move made of a workbook, for the commissioner to check."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from league.importers.table import counted
from league.workbook.founding import Founding
from league.workbook.plans import OPTIONS, plans_of, settings_of
from league.workbook.reading import ReadBook
from rules.core.events import Event
from rules.core.options import as_typed, option_name
from rules.season.facts import PlayerJoined
from rules.season.moving_in import sheets
from rules.season.moving_in.columns import answer
from rules.season.moving_in.events import RULE, Blank, BlanksFilled, CompetitionLeftOut
from rules.season.moving_in.sheets import SETTINGS
from rules.season.state import POOL, League

How = Literal["defaulted", "rolled"]


class FilledCell(Struct, frozen=True, kw_only=True):
    subject: str
    """Whom or what its row is about."""
    place: str | None
    """Null if the workbook has no row for it."""
    value: int | str


class Filled(Struct, frozen=True, kw_only=True):
    """The values of one column that the workbook did not give."""

    sheet: str
    column: str
    how: How
    cells: list[FilledCell]


def filled_in(
    book: ReadBook, founding: Founding, events: Iterable[Event], *, set_here: Iterable[str]
) -> list[Filled]:
    """`set_here` names the options that the command set."""
    blanks = list(_founding_blanks(book, founding, set_here))
    blanks += [each for event in events if isinstance(event, BlanksFilled) for each in event.blanks]
    plans = plans_of(book.sport)
    headings = {(name, each.key): each.heading for name in plans for each in plans[name].columns}
    headings |= {(SETTINGS, each.key): each.heading for each in settings_of(book.sport.workbook)}
    columns = defaultdict[tuple[str, str, How], list[FilledCell]](list)
    for blank in sorted(blanks, key=lambda blank: list(plans).index(blank.sheet)):
        kinds: dict[How, dict[str, int | str]] = {
            "defaulted": blank.defaulted,
            "rolled": blank.rolled,
        }
        for how, values in kinds.items():
            for key, value in values.items():
                cell = FilledCell(subject=blank.subject, place=blank.place or None, value=value)
                columns[blank.sheet, headings.get((blank.sheet, key), key), how].append(cell)
    return [
        Filled(sheet=sheet, column=column, how=how, cells=cells)
        for (sheet, column, how), cells in columns.items()
    ]


def remarks(
    book: ReadBook, league: League, events: Iterable[Event], filled: Iterable[Filled]
) -> Iterator[str]:
    pool = [row.place for row in book.sheets[sheets.PLAYERS] if "club" not in row.cells]
    yield from counted("In the pool, as no club is given", pool)
    yield from _empty_clubs(book, league, events)
    for event in events:
        if isinstance(event, CompetitionLeftOut):
            yield (
                f"This season will have no {event.title}: it should have begun by week "
                f"{league.season.week}, and none of its games is given. It returns when next due."
            )
    for each in filled:
        new = [cell for cell in each.cells if cell.place is None]
        if new and (each.sheet, each.column) == (sheets.GAMES, "Week"):
            weeks = [int(cell.value) for cell in new]
            yield f"{len(new):,} more games were drawn, for weeks {min(weeks)} to {max(weeks)}."
        if new and (each.sheet, each.column) == (sheets.PLAYERS, "Position"):
            yield f"The dice made {len(new):,} players, for a transfer list or a club with none."


def _empty_clubs(book: ReadBook, league: League, events: Iterable[Event]) -> Iterator[str]:
    """Among clubs that have players, one with none may be a subheading or a footnote."""
    joined = (each for each in events if isinstance(each, PlayerJoined) and each.rule == RULE)
    staffed = {each.club for each in joined} - {POOL}
    empty = {club.id for club in league.member_clubs() if not club.withdrawn} - staffed
    for row in book.sheets[sheets.CLUBS] if staffed else ():
        if row.cells["short_id"] in empty:
            yield (
                f'Warning: "{row.cells["club"]}" ({row.place}) has no players. '
                "If it is no club, remove the row."
            )


def _founding_blanks(
    book: ReadBook, founding: Founding, set_here: Iterable[str]
) -> Iterator[Blank]:
    plan = founding.plan
    usual: dict[str, int | str] = {
        "name": plan.name,
        "sport": plan.sport,
        "season": founding.season,
        "time_zone": plan.time_zone,
        "public": answer(plan.public),
    }
    left = {key: value for key, value in usual.items() if key not in founding.settings}
    yield Blank(sheet=SETTINGS, place="", subject="", defaulted=left)
    typed = (str(row.cells["option"]) for row in book.sheets[OPTIONS] if "value" in row.cells)
    given = set(map(option_name, (*typed, *set_here)))
    for name, value in plan.options.items():
        if name not in given:
            yield Blank(sheet=OPTIONS, place="", subject=name, defaulted={"value": as_typed(value)})
