"""A table as a file for a spreadsheet, in which people's text never becomes a formula."""

import csv
from collections.abc import Iterable, Sequence
from decimal import Decimal
from io import BytesIO, StringIO
from typing import TypeAlias

from django.http import FileResponse
from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from league.workbook.writing import FORMULA_STARTS, put

Row: TypeAlias = Sequence[int | str | Decimal | None]

_WIDEST = 60


def sheet_response(name: str, form: str, rows: Iterable[Row]) -> FileResponse:
    """Return `name.csv` or `name.xlsx`. The first row holds the headings."""
    write, media_type = _FORMS[form]
    return FileResponse(
        BytesIO(write(list(rows))),
        as_attachment=True,
        filename=f"{name}.{form}",
        content_type=media_type,
    )


def _csv(rows: Sequence[Row]) -> bytes:
    text = StringIO()
    # Quoted, a name stays whole in a program that splits at semicolons too.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_inert(value) for value in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(value: object) -> object:
    risky = isinstance(value, str) and value.lstrip().startswith(FORMULA_STARTS)
    return f"'{value}" if risky else value


def _xlsx(rows: Sequence[Row]) -> bytes:
    book, file = Workbook(), BytesIO()
    sheet = book.worksheets[0]
    for column, values in enumerate(zip(*rows, strict=True), start=1):
        for row, value in enumerate(values, start=1):
            if value is not None:
                put(sheet, row, column, value)
        sheet.cell(1, column).font = Font(bold=True)
        width = min(_WIDEST, max(len(str(value)) for value in values) + 2)
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.freeze_panes = "A2"
    book.save(file)
    return file.getvalue()


_FORMS = {
    "csv": (_csv, "text/csv; charset=utf-8"),
    "xlsx": (_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}
