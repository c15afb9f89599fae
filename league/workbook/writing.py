"""Lays a league's rows out as an Excel workbook."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from io import BytesIO
from textwrap import wrap

from openpyxl import Workbook
from openpyxl.cell import Cell
from openpyxl.styles import DEFAULT_FONT, Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from league.workbook import instructions
from league.workbook.edition import mark
from league.workbook.plans import DIVISIONS, GUIDE, INSTRUCTIONS, Book, plans_of
from rules.core.columns import Column
from rules.season.moving_in.columns import Cells
from rules.season.moving_in.sheets import CLUBS, LISTS, SheetPlan
from rules.season.sport import Sport

MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

_SPARE_ROWS = 2000
"""The empty rows that get drop-down lists too."""
_WIDEST = 70
_MANY_COLUMNS = 25
"""A sheet with more cuts long text short on screen, since wrapping would make every row tall."""
FORMULA_STARTS = ("=", "+", "-", "@")

_DARK, _PALE = "1F3864", "D9E2F3"
_WRAPPED = Alignment(wrap_text=True, vertical="top")
_CENTRED = Alignment(wrap_text=True, horizontal="center", vertical="top")
_LEFT = Alignment(horizontal="left", vertical="top")
_RIGHT = Alignment(horizontal="right", vertical="top", indent=1)
_FIGURES = {"whole": _CENTRED, "decimal": _CENTRED, "money": _RIGHT}
_LINE = 15
"""The height of a line of text, in points."""


def write_workbook(title: str, sport: Sport, book: Book) -> bytes:
    plans, workbook = plans_of(sport), Workbook()
    mark(workbook)
    del workbook[workbook.sheetnames[0]]
    _write_instructions(workbook.create_sheet(INSTRUCTIONS), title, plans)
    for name, plan in plans.items():
        _write_rows(workbook.create_sheet(name), plan, book.get(name, []))
    _write_guide(workbook.create_sheet(GUIDE), plans)
    for sheet in workbook.worksheets:
        sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
        sheet.sheet_properties.pageSetUpPr.fitToPage = True  # type: ignore[union-attr]
    file = BytesIO()
    workbook.save(file)
    return file.getvalue()


def _bold(color: str, size: int = 11) -> Font:
    return Font(
        name=DEFAULT_FONT.name, family=DEFAULT_FONT.family, bold=True, size=size, color=color
    )


def put(sheet: Worksheet, row: int, column: int, value: int | str | Decimal) -> Cell:
    cell = sheet.cell(row, column, value)
    assert isinstance(cell, Cell)
    if isinstance(value, str):
        # openpyxl would take "=..." for a formula and "#N/A" for an error.
        cell.data_type = "s"
        if value.startswith(FORMULA_STARTS):
            cell.quotePrefix = True
    return cell


def _write_instructions(sheet: Worksheet, title: str, plans: Mapping[str, SheetPlan]) -> None:
    sheet.sheet_view.showGridLines = False
    sheets = [(plan.name, plan.about) for plan in plans.values()]
    row = 1
    for heading, lines in (("How to use it", instructions.STEPS), ("The sheets", sheets)):
        row += 2
        _head(sheet, row, [(heading, True), ("", True)])
        for name, text in lines:
            row += 1
            _put_wrapped(sheet, row, (name, text))
            sheet.cell(row, 1).font = _bold(_DARK)
    _fit(sheet, (22, 110))
    put(sheet, 1, 1, title).font = _bold(_DARK, size=16)
    sheet.row_dimensions[1].height = 2 * _LINE


def _write_guide(sheet: Worksheet, plans: Mapping[str, SheetPlan]) -> None:
    _head(sheet, 1, [(each, True) for each in ("Sheet", "Column", "It takes", "What it means")])
    for row, line in enumerate(instructions.guide(plans), start=2):
        _put_wrapped(sheet, row, line)
    _fit(sheet, (14, 22, 48, _WIDEST))
    sheet.freeze_panes = "A2"


def _put_wrapped(sheet: Worksheet, row: int, texts: Iterable[str]) -> None:
    for column, text in enumerate(texts, start=1):
        put(sheet, row, column, text).alignment = _WRAPPED


def _head(sheet: Worksheet, row: int, headings: Sequence[tuple[str, bool]]) -> None:
    for column, (heading, dark) in enumerate(headings, start=1):
        cell = put(sheet, row, column, heading)
        cell.font = _bold("FFFFFF" if dark else _DARK)
        cell.fill = PatternFill("solid", fgColor=_DARK if dark else _PALE)
        cell.alignment = _WRAPPED


def _fit(sheet: Worksheet, widths: Sequence[int], *, rows: int | None = None) -> None:
    """Set the columns' widths, and make room for wrapped text, which not every program does."""
    for number, values in enumerate(sheet.iter_rows(max_row=rows, values_only=True), start=1):
        texts = zip(values, widths, strict=False)
        lines = max(len(wrap(str(text or ""), width - 2)) for text, width in texts)
        if lines > 1:
            sheet.row_dimensions[number].height = lines * _LINE
    for column, width in enumerate(widths, start=1):
        sheet.column_dimensions[get_column_letter(column)].width = width


def _write_rows(sheet: Worksheet, plan: SheetPlan, rows: Sequence[Cells]) -> None:
    _head(sheet, 1, [(column.heading, column.required) for column in plan.columns])
    widths = []
    for number, column in enumerate(plan.columns, start=1):
        values = {at: row[column.key] for at, row in enumerate(rows, 2) if column.key in row}
        longest = max((len(str(value)) for value in values.values()), default=0)
        if len(plan.columns) > _MANY_COLUMNS:
            longest = min(longest, _WIDEST // 2)
        alignment = _FIGURES.get(column.kind, _WRAPPED if longest > _WIDEST - 2 else _LEFT)
        if column.kind in _FIGURES:
            sheet.cell(1, number).alignment = _CENTRED
        for at, value in values.items():
            cell = put(sheet, at, number, Decimal(value) if column.kind == "decimal" else value)
            cell.alignment = alignment
            if column.kind == "money":
                cell.number_format = "#,##0"
        least = 6 if values or column.kind in _FIGURES else 14
        word = max(map(len, column.heading.split()))
        widths.append(
            min(_WIDEST, max(least, word + 2, longest + 2 * (column.kind == "money")) + 2)
        )
        _guide_typing(sheet, plan, column, get_column_letter(number), len(rows) + _SPARE_ROWS)
    _fit(sheet, widths, rows=None if _WIDEST in widths else 1)
    sheet.freeze_panes = "B2" if plan.columns[0].kind == "name" else "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(plan.columns))}{len(rows) + 1}"
    sheet.print_title_rows = "1:1"


def _guide_typing(
    sheet: Worksheet, plan: SheetPlan, column: Column, letter: str, last: int
) -> None:
    """Lists only warn, since the reader also knows other spellings."""
    takes = instructions.takes(column)
    prompt = f"{column.about} It takes {takes}.".strip()[:255]
    hint = DataValidation(prompt=prompt, promptTitle=column.heading[:32], showInputMessage=True)
    hint.add(f"{letter}1")
    sheet.add_data_validation(hint)
    if choices := _choices(plan, column):
        check = DataValidation(type="list", formula1=choices, errorStyle="warning")
    elif column.kind in ("whole", "decimal") and column.least is not None:
        kind: str = column.kind
        check = DataValidation(type=kind, formula1=column.least, formula2=column.most)  # type: ignore[arg-type]
        check.operator = "between"
    else:
        return
    check.allow_blank = check.showErrorMessage = True
    check.error = f"This column takes {takes}."[:255]
    check.add(f"{letter}2:{letter}{last}")
    sheet.add_data_validation(check)


def _choices(plan: SheetPlan, column: Column) -> str | None:
    if column.choices:
        return f'"{",".join(dict.fromkeys(column.choices.values()))}"'
    if column.key in plan.clubs and column.key not in LISTS:
        return f"{CLUBS}!$A$2:$A$500"
    if column.key == "division" and plan.name != DIVISIONS:
        return f"{DIVISIONS}!$A$2:$A$50"
    return None
