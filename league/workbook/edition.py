"""The number of a workbook's layout. It is a property of the file, out of the way of its cells."""

from contextlib import suppress
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from defusedxml.ElementTree import ParseError, fromstring  # type: ignore[import-untyped]
from openpyxl import Workbook
from openpyxl.packaging.custom import IntProperty

from league.importers.upload import Upload
from rules.core.errors import Refused

EDITION = 1
"""Raise it when an earlier release would misread the sheets, or pass over what matters."""

_NAME = "Commish workbook"
_PART = "docProps/custom.xml"
_LONGEST_PART = 2**16


def mark(workbook: Workbook) -> None:
    workbook.custom_doc_props.append(IntProperty(name=_NAME, value=EDITION))  # type: ignore[attr-defined]


def check_edition(upload: Upload) -> None:
    """A file with no number, such as one made by hand, is read as it stands."""
    edition = EDITION
    with (
        suppress(BadZipFile, KeyError, ParseError, ValueError),
        ZipFile(BytesIO(upload.content)) as zipped,
        zipped.open(_PART) as part,
    ):
        for each in fromstring(part.read(_LONGEST_PART)):
            if each.get("name") == _NAME:
                edition = int("".join(each.itertext()))
    if edition > EDITION:
        problem = f"{upload.name} was written by a newer Commish, in layout {edition}."
        raise Refused("newer_workbook", f"{problem} Upgrade Commish to read it.")
