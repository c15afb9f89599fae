"""Reading what people have typed as structs, so that every fault is found and named."""

from typing import TypeVar

import msgspec
from msgspec import Struct

from rules.core.errors import Fault
from rules.core.events import Json
from rules.core.forms import faults_in

T = TypeVar("T")


class Form(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Something that people fill in. A field that it does not know is a fault."""


def read(value: object, kind: type[T], place: str, faults: list[Fault]) -> T | None:
    """Return `value` as a `kind`, or add to `faults` all that is wrong with it."""
    try:
        return msgspec.convert(value, kind)
    except (msgspec.ValidationError, UnicodeError):
        faults += faults_in(value, kind, place)
        return None


def as_json(form: Struct) -> Json:
    """Return a struct as it would come back from the log."""
    return msgspec.json.decode(msgspec.json.encode(form), type=Json)
