"""The fields of a team file, and reading them so that every fault is found."""

from collections.abc import Mapping
from contextlib import suppress
from decimal import Decimal
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from rules.core.errors import Fault
from rules.core.events import Json
from rules.core.forms import field_faults
from rules.football.positions import POSITIONS, Position
from rules.football.sheet import CMA, NSL, Caps, Level, Morale, Rating

# Text holds nothing that a log or a terminal would choke on, and a name is not blank.
_PLAIN = r"[^\x00-\x1f\x7f-\x9f\ud800-\udfff]*\Z"
_Text = Annotated[str, Meta(max_length=100, pattern=rf"\A{_PLAIN}")]
_Name = Annotated[str, Meta(max_length=100, pattern=rf"\A(?=.*\S){_PLAIN}")]


class Field(Struct, frozen=True):
    kind: Any
    wanted: str
    fallback: Any
    """Its value if it is left out. It also stands in for a bad one, so that checking can go on."""
    required: bool = False


_NAME = Field(_Name, "a name in quotes, of at most 100 characters", "", required=True)
_POSITION = Field(Position, f"one of {', '.join(POSITIONS)}", "MF", required=True)
_RATING = Field(Rating, "a whole number from 1 to 5", 1, required=True)
_CODE = Field(_Text | None, "a short code in quotes, or null", None)
_FLAG = Field(bool, "true or false", False)
_LEVEL = Field(Level, "a whole number from 0 to 10", 0)
_LIST = "a list in square brackets"

TEAM = {
    "club": _NAME,
    "style": _CODE,
    "tactic": _CODE,
    "captain": _NAME,
    "grudge": _FLAG,
    "boost": _FLAG,
    "morale": Field(Morale, "a whole number from -2 to 2, or 5", 0),
    "cma": Field(Decimal, str(CMA), Decimal(0)),
    "physio": _LEVEL,
    "scout": _LEVEL,
    "starters": Field(list, _LIST, (), required=True),
    "bench": Field(list, _LIST, ()),
    "markers": Field(list, _LIST, ()),
}
STARTER = {
    "name": _NAME,
    "position": _POSITION,
    "plays": _POSITION,
    "nsl": Field(Decimal, str(NSL), Decimal(1), required=True),
    "leadership": _RATING,
    "determination": _RATING,
    "ethic": _RATING,
    "discipline": _RATING,
    "stamina": Field(
        Annotated[int, Meta(ge=1, le=36)], "a whole number from 1 to 36", 1, required=True
    ),
    "caps": Field(Caps, "a whole number from 0 to 1000", 0),
}
RESERVE = STARTER | {"plays": Field(Any, "anything", None)}
MARKING = {"marker": _NAME, "target": _NAME}


def read_fields(given: object, fields: Mapping[str, Field], at: str, faults: list[Fault]) -> Json:
    """Return a value for every field, and add to `faults` whatever is wrong with those given."""
    values = {name: field.fallback for name, field in fields.items()}
    if not isinstance(given, dict):
        faults.append(Fault(at, "It must be a set of fields in curly brackets."))
        return values
    kinds = {
        name: Annotated[field.kind, Meta(description=field.wanted)]
        for name, field in fields.items()
    }
    required = (name for name, field in fields.items() if field.required)
    faults += field_faults(given, kinds, required, at)
    for name in given.keys() & fields.keys():
        with suppress(msgspec.ValidationError, UnicodeError):
            values[name] = msgspec.convert(given[name], fields[name].kind)
    return values
