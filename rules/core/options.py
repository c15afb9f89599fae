"""League options: declared as structs, set by name from a file or the command line.

A group of options is a struct whose fields have defaults and a `Meta(description=...)`.
All groups share one namespace, and a league stores the value of every option in its log.
It has none for an option that a later release adds, so read them through `group_of`.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec import inspect as types

from rules.core.codec import as_json
from rules.core.errors import Fault, Refused, suggestion
from rules.core.events import Json
from rules.core.kinds import in_words

G = TypeVar("G", bound=Struct)

_YES_AND_NO = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}
_UNSET = ("", "none", "null", "off")
_WHOLE = re.compile(r"[+-]?(\d+|[1-9]\d{0,2}(,\d{3})+)(\.0)?")
_DECIMAL = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)")


class Option(Struct, frozen=True):
    name: str
    description: str
    default: Any
    group: type[Struct]
    kind: types.Type
    annotation: Any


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
    before = {name: option.default for name, option in options.items()} | (current or {})
    changes: dict[type[Struct], Json] = {}
    faults = []
    for typed_name, value in given.items():
        name = option_name(typed_name)
        if name not in options:
            faults.append(Fault(typed_name, f"There is no such option.{suggestion(name, options)}"))
            continue
        option = options[name]
        try:
            checked = msgspec.convert(_read(value, option.kind), option.annotation, strict=False)
            changes.setdefault(option.group, {})[name] = as_json(checked)
        except ValueError:
            wanted = in_words(option.kind, unset="off", flag="yes or no")
            faults.append(Fault(name, f'"{as_typed(value)}" will not do. It must be {wanted}.'))
    values: Json = as_json(before)
    for group, changed in changes.items():
        faults += _objections(group, before, changed)
        values |= changed
    if faults:
        raise Refused("bad_options", "The options cannot be used.", faults)
    return values


def option_name(typed: str) -> str:
    """Return an option's name as the league spells it."""
    return _folded(typed.strip())


def group_of(group: type[G], values: Json) -> G:
    """Pick one group out of a league's options."""
    return msgspec.convert(values, group, str_keys=True)


@cache
def _options_of(group: type[Struct]) -> list[Option]:
    defaults = group()
    options = []
    for field in msgspec.structs.fields(group):
        info = types.type_info(field.type)
        assert isinstance(info, types.Metadata), f"{field.name} has no description"
        description = (info.extra_json_schema or {})["description"]
        default = as_json(getattr(defaults, field.name))
        options.append(Option(field.name, description, default, group, info.type, field.type))
    return options


def _objections(group: type[Struct], before: Json, changed: Json) -> list[Fault]:
    """Return what the group's own `__post_init__` holds against the changes, taken together."""
    together = _objection(group, before | changed)
    if together is None:
        return []
    alone = [
        Fault(name, f'"{as_typed(value)}" will not do. {reason}')
        for name, value in changed.items()
        if (reason := _objection(group, before | {name: value}))
    ]
    return alone or [Fault(", ".join(changed), together)]


def _objection(group: type[Struct], values: Json) -> str | None:
    try:
        group_of(group, values)
    except msgspec.ValidationError as error:
        return str(error.__cause__ or error)
    return None


def _read(value: object, kind: types.Type) -> object:
    """Turn text as people type it into what msgspec can convert, or raise `ValueError`."""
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
        case types.DictType(), dict():
            return _read_pairs(list(value.items()), kind)
        case types.DictType(), str():
            pairs = [item.replace("=", ":").partition(":")[::2] for item in _items(value)]
            return _read_pairs(pairs, kind)
        case _, str() | float() | Decimal():
            return _read_word(str(value).strip(), kind)
        case _:
            return value


def _read_pairs(pairs: Sequence[tuple[object, object]], kind: types.DictType) -> object:
    read = {_read(key, kind.key_type): _read(value, kind.value_type) for key, value in pairs}
    if len(read) < len(pairs):
        raise ValueError("A name is given twice.")
    return read


def _read_word(text: str, kind: types.Type) -> object:
    match kind:
        case types.BoolType():
            return _YES_AND_NO.get(text.lower(), text)
        case types.LiteralType() | types.EnumType():
            return _choice(text, kind)
        case types.IntType() if _WHOLE.fullmatch(text):
            return int(text.replace(",", "").removesuffix(".0"))
        case types.DecimalType() if _DECIMAL.fullmatch(text):
            return Decimal(text)
        case types.IntType() | types.DecimalType():
            # msgspec itself would take NaN, Infinity and 1e999999, and read 25.000 as 25.
            raise ValueError(f"{text} is not written in plain figures.")
        case _:
            return text


def _choice(text: str, kind: types.LiteralType | types.EnumType) -> object:
    choices = kind.values if isinstance(kind, types.LiteralType) else [m.value for m in kind.cls]
    return {_folded(str(choice)): choice for choice in choices}.get(_folded(text), text)


def _folded(text: str) -> str:
    return text.lower().replace("-", "_").replace(" ", "_")


def _items(text: str) -> Iterator[str]:
    items = (item.strip(" \"'") for item in text.strip("[] ").split(","))
    return (item for item in items if item)


def as_typed(value: object) -> str:
    """Return an option's value as a person would type it."""
    if value is None or isinstance(value, bool):
        return {None: "off", False: "no", True: "yes"}[value]
    if isinstance(value, dict):
        return ",".join(f"{key}:{item}" for key, item in value.items())
    return ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
