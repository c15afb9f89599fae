"""Words in a fact that are there only for people. A later release may put them otherwise."""

from functools import cache
from typing import Annotated, TypeVar, get_type_hints

from msgspec import Struct
from msgspec.structs import replace

T = TypeVar("T")
S = TypeVar("S", bound=Struct)

_MARK = "prose"

Prose = Annotated[T, _MARK]
"""Marks a field, as in `Public[Prose[str]]`. No rule may decide anything by what it says."""


@cache
def prose_fields(record: type[Struct]) -> frozenset[str]:
    hints = get_type_hints(record, include_extras=True)
    return frozenset(
        name for name, hint in hints.items() if _MARK in getattr(hint, "__metadata__", ())
    )


def worded_like(record: S, other: object) -> S:
    """Return `record` with the prose of `other`, at any depth, and with all else its own."""
    if type(other) is not type(record):
        return record
    prose = prose_fields(type(record))
    fields = {
        name: getattr(other, name)
        if name in prose
        else _value_like(getattr(record, name), getattr(other, name))
        for name in record.__struct_fields__
    }
    return replace(record, **fields)


def _value_like(value: object, other: object) -> object:
    if isinstance(value, Struct):
        return worded_like(value, other)
    if isinstance(value, tuple) and isinstance(other, tuple) and len(value) == len(other):
        return tuple(map(_value_like, value, other))
    return value
