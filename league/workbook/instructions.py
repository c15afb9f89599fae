"""What a workbook tells the person who opens it."""

from collections.abc import Iterator, Mapping

from league.importers.cells import in_words
from rules.core.columns import Column
from rules.season.moving_in.sheets import SheetPlan

STEPS = (
    (
        "Fill it in",
        "Only Clubs and Players are needed, and in them only the columns with dark headings. "
        "Whatever you leave blank gets its usual value or is rolled, and you are told of each.",
    ),
    (
        "Keep the headings",
        "You may sort rows, move columns, and add columns and sheets of your own. "
        "Click a heading to see what belongs under it, or look on the last sheet, Columns.",
    ),
    (
        "Names",
        "Write a club or a player as its own sheet has it. Put other spellings on Aliases. "
        'If two players share a name, add his number: "Ben Nel #17".',
    ),
    ("Check it", "commish import league FILE.xlsx --league my-league --dry-run"),
    ("Try it out", "commish import league FILE.xlsx --league trial --rehearse"),
    ("Move in", "commish import league FILE.xlsx --league my-league"),
    (
        "Keep it to yourself",
        "A league's workbook holds its hidden ratings. Do not send it to a manager.",
    ),
    (
        "What it cannot hold",
        "People and their roles, deadlines, orders of any kind, draft lists, bids, votes, open "
        "offers and questions, the ledger and its fines, rulings, the rolls of games, and the "
        "games and absences of past seasons. To carry the whole record, use commish export.",
    ),
)


def guide(plans: Mapping[str, SheetPlan]) -> Iterator[tuple[str, str, str, str]]:
    """Yield each column's sheet, heading, what it takes and what it means."""
    for plan in plans.values():
        for column in plan.columns:
            yield plan.name, column.heading, takes(column), column.about


def takes(column: Column) -> str:
    unbounded = column.kind == "money" or (column.most or 0) >= 10_000
    kinds = {"name": "a name", "text": "text", "money": "money", "whole": "a whole number"}
    plain = not column.choices and (unbounded or column.kind in ("name", "text"))
    words = kinds[column.kind] if plain else in_words(column)
    return f"{words} (needed)" if column.required and not column.may_be_blank else words
