"""League options: declared as structs, set by name from a file or the command line.

A group of options is a struct whose fields have defaults and a `Meta(description=...)`.
All groups share one namespace, and a league stores the value of every option in its log.
"""

from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec import inspect as types

from rules.core.errors import Fault, Refused, suggestion
from rules.core.events import Json

G = TypeVar("G", bound=Struct)

_YES_AND_NO = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}
_UNSET = ("", "none", "null", "off")


class Option(Struct, frozen=True):
    name: str
    description: str
    default: Any
    group: type[Struct]
    kind: types.Type


def declared(groups: Iterable[type[Struct]]) -> dict[str, Option]:
    """Return the options of the groups, by name."""
    return {option.name: option for group in groups for option in _options_of(group)}


def resolve(
    groups: Iterable[type[Struct]], given: Mapping[str, object], current: Json | None = None
) -> Json:
    """Return every option's value: as given, or else as it is now, or else its default.

    Values may be text as people type it: `yes`, `off`, `80,70,65`. Raises `Refused`.
    """
    options = declared(groups)
    values = {name: option.default for name, option in options.items()} | (current or {})
    faults = []
    for typed_name, value in given.items():
        name = typed_name.strip().lower().replace("-", "_")
        if name not in options:
            faults.append(Fault(typed_name, f"There is no such option.{suggestion(name, options)}"))
            continue
        try:
            values[name] = _checked(options[name], value)
        except ValueError as error:
            faults.append(Fault(name, str(error)))
    if faults:
        raise Refused("bad_options", "The options cannot be used.", faults)
    return values


def group_of(group: type[G], values: Json) -> G:
    """Pick one group out of a league's options."""
    return msgspec.convert(values, group)


@cache
def _options_of(group: type[Struct]) -> list[Option]:
    info = types.type_info(group)
    assert isinstance(info, types.StructType)
    defaults = _plain(group())
    options = []
    for field in info.fields:
        assert isinstance(field.type, types.Metadata), f"{field.name} has no description"
        description = (field.type.extra_json_schema or {})["description"]
        options.append(
            Option(field.name, description, defaults[field.name], group, field.type.type)
        )
    return options


def _checked(option: Option, value: object) -> object:
    try:
        group = msgspec.convert(
            {option.name: _read(value, option.kind)}, option.group, strict=False
        )
    except msgspec.ValidationError as error:
        # A group's own `__post_init__` explains itself better than a description of the type.
        reason = str(error.__cause__ or f"It must be {_in_words(option.kind)}.")
        raise ValueError(f'"{value}" will not do. {reason}') from error
    return _plain(getattr(group, option.name))


def _read(value: object, kind: types.Type) -> object:
    """Turn text as people type it into what msgspec can convert."""
    if isinstance(value, float | Decimal):
        value = str(value)
    match kind, value:
        case types.Metadata(), _:
            return _read(value, kind.type)
        case types.UnionType(), _:
            unset = value is False or str(value).strip().lower() in _UNSET
            return None if unset and kind.includes_none else _read(value, kind.types[0])
        case types.VarTupleType(), list() | tuple():
            return [_read(item, kind.item_type) for item in value]
        case types.VarTupleType(), _:
            return [_read(item, kind.item_type) for item in _items(str(value))]
        case types.DictType(), str():
            return dict(item.replace("=", ":").partition(":")[::2] for item in _items(value))
        case types.BoolType(), str():
            return _YES_AND_NO.get(value.strip().lower(), value)
        case types.LiteralType() | types.EnumType(), str():
            return value.strip().lower().replace("-", "_").replace(" ", "_")
        case _:
            return value.strip() if isinstance(value, str) else value


def _items(text: str) -> Iterator[str]:
    items = (item.strip(" \"'") for item in text.strip("[] ").split(","))
    return (item for item in items if item)


def _in_words(kind: types.Type) -> str:
    match kind:
        case types.Metadata():
            return _in_words(kind.type)
        case types.UnionType():
            return f"{_in_words(kind.types[0])}, or off"
        case types.VarTupleType():
            return f"a list with commas between its items, each {_in_words(kind.item_type)}"
        case types.DictType():
            return f"a list of NAME:VALUE, each value {_in_words(kind.value_type)}"
        case types.BoolType():
            return "yes or no"
        case types.LiteralType():
            return "one of " + ", ".join(map(str, kind.values))
        case types.IntType(ge=int(low), le=int(high)):
            return f"a whole number from {low:,} to {high:,}"
        case _:
            return "a number"


def _plain(value: object) -> Any:
    """Return `value` as it would come back from the log."""
    return msgspec.json.decode(msgspec.json.encode(value))
