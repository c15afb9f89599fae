"""Small files, built in memory."""

from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

from league.importers.upload import Upload, read_file

FIRST_SHEET = "xl/worksheets/sheet1.xml"


def sample(name):
    return read_file(Path(__file__).parents[3] / "fixtures" / "samples" / name)


def text_file(*lines, name="a.csv"):
    return Upload(name, "\n".join([*lines, ""]).encode())


def workbook(hidden=(), merged=(), formats=(), **sheets):
    """`merged` and `formats` name cells of the last sheet."""
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    for cells in merged:
        sheet.merge_cells(cells)
    for cell, pattern in formats:
        sheet[cell].number_format = pattern
    content = BytesIO()
    book.save(content)
    return Upload("a.xlsx", content.getvalue())


def edited(upload, old, new):
    """Return a workbook with a change to the XML of its first sheet."""
    content = BytesIO()
    with ZipFile(BytesIO(upload.content)) as source, ZipFile(content, "w", ZIP_DEFLATED) as copy:
        assert old in source.read(FIRST_SHEET)
        for name in source.namelist():
            part = source.read(name)
            copy.writestr(name, part.replace(old, new) if name == FIRST_SHEET else part)
    return Upload(upload.name, content.getvalue())


def only_fault(outcome):
    """Return the one fault of a file or a refusal, as it would be printed."""
    (fault,) = outcome.faults
    return str(fault)
