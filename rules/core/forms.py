"""Checking what people have typed against a type, so that every fault is found and named."""

from collections.abc import Iterable, Iterator, Mapping
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

import msgspec
from msgspec import Struct
from msgspec import inspect as types

from rules.core.errors import Fault, suggestion
from rules.core.kinds import in_words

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


def within(place: str, faults: Iterable[Fault]) -> list[Fault]:
    """Return faults as seen from the field that holds their fields."""
    return [Fault(_field(place, fault.place), fault.message) for fault in faults]


def faults_in(value: object, kind: Any, place: str) -> list[Fault]:
    """Return a fault for each of the smallest parts of `value` that do not fit `kind`."""
    try:
        msgspec.convert(value, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        # A struct's own objection is the cause of msgspec's error.
        message = str(error.__cause__ or f"It must be {_wanted(kind)}.")
        return list(_part_faults(value, _bare(kind), place)) or [Fault(place, message)]
    return []


def field_faults(
    given: Mapping[str, object], kinds: Mapping[str, Any], required: Iterable[str], place: str
) -> Iterator[Fault]:
    """Yield the fields that are unknown, wrong or missing."""
    for name, value in given.items():
        if name in kinds:
            yield from faults_in(value, kinds[name], _field(place, name))
        else:
            shown = ascii(str(name))[1:-1]
            yield Fault(_field(place, shown), f"There is no such field.{suggestion(shown, kinds)}")
    for name in required:
        if name not in given:
            yield Fault(_field(place, name), f"It is missing. It must be {_wanted(kinds[name])}.")


def _part_faults(value: object, kind: Any, place: str) -> Iterator[Fault]:
    origin, parts = get_origin(kind), get_args(kind)
    if isinstance(value, dict) and origin is None and issubclass(kind, Struct):
        fields = msgspec.structs.fields(kind)
        kinds = {field.encode_name: field.type for field in fields}
        required = [field.encode_name for field in fields if field.required]
        yield from field_faults(value, kinds, required, place)
    elif isinstance(value, dict) and origin is dict:
        listed = get_args(parts[0]) if get_origin(parts[0]) is Literal else value
        yield from field_faults(value, dict.fromkeys(listed, parts[1]), listed, place)
    elif isinstance(value, list | tuple) and origin is tuple:
        each = [parts[0]] * len(value) if parts[-1] is ... else parts
        if len(each) == len(value):
            for index, item in enumerate(value):
                yield from faults_in(item, each[index], f"{place}[{index}]")


def _bare(kind: Any) -> Any:
    """Strip a type of its limits, and of the chance that it is null."""
    if get_origin(kind) in (Annotated, Union, UnionType):
        return _bare(next(part for part in get_args(kind) if part is not NoneType))
    return kind


def _wanted(kind: Any) -> str:
    return _in_words(types.type_info(kind))


def _in_words(kind: types.Type) -> str:
    match kind:
        case types.Metadata():
            return (kind.extra_json_schema or {}).get("description") or _in_words(kind.type)
        case types.UnionType():
            return ", or ".join(map(_in_words, kind.types))
        case types.StructType() | types.DictType():
            return "a set of fields in curly brackets"
        case types.TupleType():
            return f"a list of {len(kind.item_types)} in square brackets"
        case types.VarTupleType():
            return "a list in square brackets" + (", and not empty" if kind.min_length else "")
        case types.LiteralType():
            return "one of " + ", ".join(msgspec.json.encode(each).decode() for each in kind.values)
        case _:
            return in_words(kind, unset="null", flag="true or false")


def _field(place: str, name: str) -> str:
    return ".".join(filter(None, (place, name)))
