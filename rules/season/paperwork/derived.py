"""A form that is made from the shape of a sport's orders, for a sport that lays out none."""

from collections.abc import Iterator

from msgspec import NODEFAULT, Struct
from msgspec import inspect as types

from rules.core.words import words
from rules.season.paperwork.layout import (
    Box,
    BoxKind,
    Layout,
    Option,
    Row,
    Section,
    listing,
    within,
)

_KINDS: dict[type[types.Type], BoxKind] = {
    types.BoolType: "flag",
    types.IntType: "number",
    types.StrType: "text",
    types.DecimalType: "text",
}
_DEEPEST = 3
"""A shape may hold itself."""


def derived_layout(shape: type[Struct]) -> Layout:
    info = types.type_info(shape)
    assert isinstance(info, types.StructType)
    plain: list[Box] = []
    sections = []
    for field in info.fields:
        name, title, kind = field.encode_name, _label(field.name), _bare(field.type)
        about = _description(field.type)
        if isinstance(kind, types.VarTupleType | types.ListType):
            boxes = _boxes("", title, kind.item_type)
            sections.append(listing(title, name, "Number", *boxes, about=about, sent_empty=True))
        elif isinstance(kind, types.StructType | types.TupleType):
            sections.append(Section(title, [Row([*_boxes("", "", kind)], name)], name, about))
        else:
            plain += _boxes(name, title, field.type, field.default)
    return [Section("Orders", [Row(plain)]), *sections] if plain else sections


def _boxes(
    place: str, label: str, given: types.Type, default: object = NODEFAULT, depth: int = 0
) -> Iterator[Box]:
    kind = _bare(given)
    if isinstance(kind, types.StructType) and depth < _DEEPEST:
        for field in kind.fields:
            name = _label(f"{label} {field.name}" if place else field.name)
            inner = within(place, field.encode_name)
            yield from _boxes(inner, name, field.type, field.default, depth + 1)
    elif isinstance(kind, types.TupleType):
        for index, item in enumerate(kind.item_types):
            name = f"{label or 'Number'} {index + 1}"
            yield from _boxes(f"{place}[{index}]", name, item, depth=depth + 1)
    else:
        options = [Option(value, _label(str(value))) for value in _values(kind)]
        yield Box(
            place,
            label,
            "one" if options else _KINDS.get(type(kind), "json"),
            options,
            blank="Not chosen",
            help=_description(given),
            default=default if isinstance(default, int | str) and not depth else None,
        )


def _values(kind: types.Type) -> list[int | str]:
    if isinstance(kind, types.EnumType):
        return [member.value for member in kind.cls]
    listed = kind.values if isinstance(kind, types.LiteralType) else ()
    return [value for value in listed if value is not None]


def _bare(kind: types.Type) -> types.Type:
    """Strip a type of its notes, and of the chance that it is null."""
    if isinstance(kind, types.Metadata):
        return _bare(kind.type)
    if isinstance(kind, types.UnionType):
        rest = [each for each in kind.types if not isinstance(each, types.NoneType)]
        return kind if rest[1:] else _bare(rest[0])
    return kind


def _description(kind: types.Type) -> str:
    notes = kind.extra_json_schema if isinstance(kind, types.Metadata) else None
    return str((notes or {}).get("description", ""))


def _label(name: str) -> str:
    text = words(name)
    return text[:1].upper() + text[1:]
