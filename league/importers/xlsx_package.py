"""The zip archive that a workbook is, which gives out no more than the limits allow."""

import re
from collections import Counter
from io import BytesIO
from itertools import chain, islice, pairwise
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from league.importers.upload import Upload, too_large
from league.importers.xlsx_merges import Merge, merges_in
from rules.core import limits
from rules.core.errors import Refused

_SPACE = rb"(?:\w{1,20}:)?"
_CELL = re.compile(rb"<%bc[\s/>]" % _SPACE)
_FORMULA = re.compile(rb"<%bf[\s/>]|\0" % _SPACE)
_STRING = re.compile(rb"<%bsi[\s/>]" % _SPACE)
_ROW = re.compile(rb"<%brow[\s/>]" % _SPACE)
_MARKUP = re.compile(rb"<(?!/|%b(?:c|v|f|is|t|si|row)[\s/>])" % _SPACE)
_ROW_OR_STRING = re.compile(rb"<%b(?:row|si)[\s/>]" % _SPACE)
_MOST_OPENINGS = 8
"""Reading a workbook opens a part four times at most. More means that sheets share one."""


class Package(ZipFile):
    """It weighs each part as it is first opened: counting tags is far quicker than parsing them."""

    def __init__(self, upload: Upload) -> None:
        super().__init__(BytesIO(upload.content))
        self._upload = upload
        self._openings = Counter[str]()
        self._found = Counter[re.Pattern[bytes]]()
        self.has_formulas = False
        self.merges: dict[str, list[Merge]] = {}
        """By part, for those that have been opened."""
        # With these two methods, zipfile never unpacks more than the size that a part declares.
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in self.infolist()):
            raise BadZipFile("No spreadsheet program packs a workbook like this.")
        if sum(part.file_size for part in self.infolist()) > limits.LARGEST_UNPACKED:
            raise self.past(f"unpacks to more than {limits.megabytes(limits.LARGEST_UNPACKED)}")

    def open(self, name: Any, *args: Any, **options: Any) -> IO[bytes]:
        self._openings[name] += 1
        if self._openings[name] > _MOST_OPENINGS:
            raise BadZipFile(f"Several sheets share {name}.")
        with super().open(name) as part:
            xml = part.read(limits.LARGEST_UNPACKED)
        if self._openings[name] == 1:
            self._weigh(xml)
            self.merges[name] = merges_in(xml)
        return BytesIO(xml)

    def past(self, reason: str) -> Refused:
        return too_large(self._upload, reason)

    def _weigh(self, xml: bytes) -> None:
        self.has_formulas |= bool(_FORMULA.search(xml))
        for tag, most, things in (
            (_CELL, limits.MOST_CELLS, "cells"),
            (_STRING, limits.MOST_CELLS, "pieces of text"),
            (_ROW, limits.MOST_LINES, "rows, with the empty ones"),
            (_MARKUP, limits.MOST_MARKUP, "styles, links, merged cells and the like"),
        ):
            self._found[tag] += sum(1 for _ in islice(tag.finditer(xml), most + 1))
            if self._found[tag] > most:
                raise self.past(f"has more than {most:,} {things}")
        # Rows and strings are parsed one at a time, and anything else is held whole.
        starts = chain([0], (tag.start() for tag in _ROW_OR_STRING.finditer(xml)), [len(xml)])
        if any(xml.count(b"<", *span) > 2 * limits.MOST_MARKUP for span in pairwise(starts)):
            raise BadZipFile("A row is wider than any sheet.")
