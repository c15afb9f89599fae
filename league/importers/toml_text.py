"""Parses TOML, and explains its syntax errors to someone who has never heard of it."""

import re
import tomllib
from decimal import Decimal
from typing import Any

from msgspec import Struct

from league.importers.upload import Upload, line_place, unpasted, unreadable
from rules.core.documents import PastLimit, parse_toml
from rules.core.errors import Fault

_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_LONGEST_QUOTE = 80
_LONGEST_STUDIED = 2000


class _Slip(Struct, frozen=True):
    """A usual mistake, known by patterns for the line and for the parser's complaint."""

    advice: str
    line: str = ""
    complaint: str = ""


_SLIPS = (
    _Slip(
        'Change the curly quotation marks to straight ones (").',
        line=r'(^|[=\[,])\s*[\u2018\u201c\u201e]|^[^"]*"[^"]*\u201d[^"]*$',
    ),
    _Slip('A quotation mark (") is missing.', line=r'^[^"]*("[^"]*"[^"]*)*"[^"]*$'),
    _Slip(
        "Give each section once, and start each division with [[divisions]].",
        line=r"^\[",
        complaint="overwrite|twice",
    ),
    _Slip("This setting is given twice. Remove one.", complaint="overwrite"),
    _Slip("A comma is missing between two items, or the ] after the last.", complaint="Unclosed"),
    _Slip("Write a backslash twice.", complaint="Unescaped|hex value"),
    _Slip("Write true or false, in small letters.", line=r"(?i)=\s*(true|false|yes|no)\s*(#|$)"),
    _Slip("Write a decimal with a point, and a list in [brackets].", line=r"=\s*\d+,\s*\d"),
    _Slip("The value after = is missing.", line=r"=\s*(#|$)"),
    _Slip('Write a list in brackets, like ["Rovers", "United"].', line=r'=\s*"[^"]*"\s*,'),
    _Slip(
        'Write a setting like time_zone = "UTC", and start a comment with #.',
        complaint="Expected '='|Invalid statement",
    ),
    _Slip(
        "Put text in quotation marks, and see that any list above ends with ].",
        complaint="Invalid value|Expected newline",
    ),
)


def read_toml(upload: Upload, text: str) -> dict[str, Any]:
    """Return the document with its floats as `Decimal`, or raise `Refused` with the line."""
    text = unpasted(text)
    try:
        return parse_toml(text, Decimal)
    except tomllib.TOMLDecodeError as error:
        raise unreadable(upload, [_explained(upload, text, str(error))]) from error
    except PastLimit as error:
        raise unreadable(upload, [Fault(upload.name, str(error))]) from error


def _explained(upload: Upload, text: str, complaint: str) -> Fault:
    position = _POSITION.search(complaint)
    number = int(position[1]) if position and position[1] else text.rstrip().count("\n") + 1
    line = text.split("\n")[number - 1].strip()[:_LONGEST_STUDIED]
    likely = (
        slip.advice
        for slip in _SLIPS
        if re.search(slip.complaint, complaint) and re.search(slip.line, line)
    )
    advice = next(likely, f"{_POSITION.sub('', complaint)}.")
    return Fault(
        line_place(upload, number), f"Reading stopped at `{line[:_LONGEST_QUOTE]}`. {advice}"
    )
