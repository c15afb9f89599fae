"""Importing a workbook into a league that exists: it is compared, and nothing is added twice."""

from league.access.viewer import Viewer
from league.commands.desk import Desk, desk_for, rehearsal
from league.commands.importing import Imported
from league.workbook.contents import contents
from league.workbook.differences import Comparison, Difference
from league.workbook.plans import plans_of
from league.workbook.reading import ReadBook
from rules.core.errors import Refused
from rules.season.moving_in import sheets
from rules.season.moving_in.aliasing import AliasesGiven
from rules.season.moving_in.corrections import CardsCorrected, Correction
from rules.season.moving_in.intake import NOTHING_IMPORTED
from rules.season.names import name_key

_ONLY_A_REHEARSAL = "It is a rehearsal. To found the real league under its slug, delete it first."


class Compared(Imported, frozen=True, kw_only=True):
    differences: list[Difference]
    """Those that remain. They hold hidden ratings."""
    cards_corrected: int
    aliases_added: int


def compare_workbook(
    viewer: Viewer, book: ReadBook, *, correct_cards: bool = False, dry_run: bool = False
) -> Compared:
    """New aliases are remembered. With `correct_cards`, players take the workbook's ratings."""
    by = viewer.as_commissioner()
    viewer.check_books()
    if book.faults:
        raise Refused("bad_rows", NOTHING_IMPORTED, book.faults)
    with rehearsal(dry_run), desk_for(viewer) as desk:
        league = desk.league
        if book.sport.name != league.rulebook:
            problem = (
                f"This is a {book.sport.name} workbook, and {league.name} plays {league.rulebook}."
            )
            raise Refused("wrong_sport", problem)
        added = _learn_aliases(desk, by, book)
        corrected = _correct_cards(desk, by, book) if correct_cards else 0
        differences = list(Comparison(book, league, contents(league, desk.sport)).differences())
    return Compared(
        slug=league.slug,
        founded=False,
        clubs=len(league.member_clubs()),
        notes=book.notes + [_ONLY_A_REHEARSAL] * league.rehearsal,
        dry_run=dry_run,
        differences=differences,
        cards_corrected=corrected,
        aliases_added=added,
    )


def _learn_aliases(desk: Desk, by: str, book: ReadBook) -> int:
    known = desk.league.aliases.spellings
    rows = (row.cells for row in book.sheets[sheets.ALIASES])
    given = {str(row["also_written"]): str(row["means"]) for row in rows}
    if new := {each: meant for each, meant in given.items() if name_key(each) not in known}:
        desk.enter(AliasesGiven(by=by, meanings=new))
    return len(new)


def _correct_cards(desk: Desk, by: str, book: ReadBook) -> int:
    ratings = desk.sport.workbook.correctable
    if not ratings:
        raise desk.sport.lacks("typed_cards")
    plan = plans_of(desk.sport)[sheets.PLAYERS]
    comparison = Comparison(book, desk.league, contents(desk.league, desk.sport))
    corrections = tuple(
        Correction(place=place, player=int(own["no"]), ratings={key: cells[key] for key in keys})
        for place, cells, own in comparison.pairs(plan)
        if place and cells and own
        if (keys := [key for key in comparison.changed(plan, cells, own) if key in ratings])
    )
    if corrections:
        desk.enter(CardsCorrected(by=by, cards=corrections))
    return len(corrections)
