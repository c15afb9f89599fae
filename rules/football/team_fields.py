"""The fields of a team file, and reading them so that every fault is found."""

import json
from collections import Counter
from collections.abc import Mapping
from decimal import Decimal
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from rules.core.errors import Fault, suggestion
from rules.core.events import Json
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


def parse(text: str, faults: list[Fault]) -> Json | None:
    """Read a JSON object with its decimals exact, or add to `faults` why it cannot be."""
    try:
        value = json.loads(
            text.removeprefix("\ufeff"), parse_float=Decimal, object_pairs_hook=_without_repeats
        )
    except json.JSONDecodeError as error:
        faults.append(Fault(f"line {error.lineno}", f"This is not valid JSON: {error.msg}."))
    except _Repeated as error:
        faults.append(Fault("", f"The field {error} is given twice in one place."))
    except (ValueError, ArithmeticError, RecursionError):
        faults.append(Fault("", "It holds a number or a nesting that is too big to read."))
    else:
        if isinstance(value, dict):
            return value
        faults.append(Fault("", "It must hold one team, in curly brackets."))
    return None


def read_fields(given: object, fields: Mapping[str, Field], at: str, faults: list[Fault]) -> Json:
    """Return a value for every field, and add to `faults` whatever is wrong with those given."""
    values = {name: field.fallback for name, field in fields.items()}
    if not isinstance(given, dict):
        faults.append(Fault(at, "It must be a set of fields in curly brackets."))
        return values
    prefix = f"{at}." if at else ""
    for name, value in given.items():
        if name not in fields:
            hint = suggestion(name, fields)
            faults.append(Fault(prefix + ascii(name)[1:-1], f"There is no such field.{hint}"))
            continue
        try:
            values[name] = msgspec.convert(value, fields[name].kind)
        except (msgspec.ValidationError, UnicodeError):
            faults.append(Fault(prefix + name, f"It must be {fields[name].wanted}."))
    faults += (
        Fault(prefix + name, f"It is missing. It must be {field.wanted}.")
        for name, field in fields.items()
        if field.required and name not in given
    )
    return values


class _Repeated(Exception):
    pass


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    for name, count in Counter(name for name, _ in pairs).items():
        if count > 1:
            raise _Repeated(json.dumps(name))
    return dict(pairs)
