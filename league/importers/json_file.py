"""Reads a file of JSON: orders, a report or a season's results."""

import re

import msgspec

from league.importers.upload import Upload, decode, unpasted, unreadable
from rules.core.documents import parse_json
from rules.core.errors import Fault
from rules.core.events import Json
from rules.core.limits import LONGEST_DOCUMENT

_OPENS_AN_OBJECT = re.compile(rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff|[\s\0]|(?:```|//)[^\n]*+)*+\{")


def is_json(content: bytes) -> bool:
    """Whether it starts with a curly bracket, in any encoding and below any fence or remark."""
    return bool(_OPENS_AN_OBJECT.match(content)) and not content.startswith(b"{\\rtf")


def read_json(upload: Upload, *, holds: str, encoding: str | None = None) -> Json:
    """Return the object as the API would have read it, or raise `Refused`."""
    text = unpasted(decode(upload, encoding).text)
    json_in(upload, text, holds=holds)
    try:
        return msgspec.json.decode(text, type=Json)
    except msgspec.DecodeError as error:
        raise unreadable(
            upload, [Fault(upload.name, f"This is not valid JSON: {error}.")]
        ) from error


def json_in(upload: Upload, text: str, *, holds: str, longest: int = LONGEST_DOCUMENT) -> Json:
    faults: list[Fault] = []
    if (document := parse_json(text, faults, holds=holds, longest=longest)) is not None:
        return document
    places = (", ".join(filter(None, (upload.name, fault.place))) for fault in faults)
    raise unreadable(upload, map(Fault, places, (fault.message for fault in faults)))
