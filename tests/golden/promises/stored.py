"""Each sport's revisions and options, and each event's fields: type, default and audience."""

import msgspec
from msgspec import inspect as types

from games.play import game_codec
from games.rulebooks import revisions
from rules.core.visibility import Record, _declared
from rules.season.decisions import LEAGUE_CODEC
from rules.season.options import offered_options
from tests.golden.make import SPORTS
from tests.golden.promises.lines import NEEDS, bounds

_BOUNDS = {
    "ge": "value >=",
    "le": "value <=",
    "gt": "value >",
    "lt": "value <",
    "min_length": "length >=",
    "max_length": "length <=",
}


def stored():
    yield from shape("league", types.type_info(LEAGUE_CODEC._decoder.type))
    for name in SPORTS:
        for number, sport in revisions(name).items():
            revision = f"{name} {number}"
            for option in offered_options(sport).values():
                yield (place := f"{revision} option {option.name}")
                yield from shape(place, option.kind)
            yield from shape(revision, types.type_info(game_codec(name, number)._decoder.type))


def shape(place, kind):
    if isinstance(kind, types.StructType):
        yield from _record(f"{place} {kind.tag}" if kind.tag else place, kind)
        return
    yield from (f"{place} may be {value}" for value in _choices(kind))
    yield from bounds(place, {words: getattr(kind, key, None) for key, words in _BOUNDS.items()})
    if pattern := getattr(kind, "pattern", None):
        yield f"{place}{NEEDS}pattern {pattern}"
    for each in _parts(kind):
        yield from shape(place, each)


def _record(place, kind):
    yield place
    if issubclass(kind.cls, Record):
        yield f"{place} is seen by {kind.cls.audience.value}"
        for _, name, audience in _declared(kind.cls):
            yield f"{place}.{name} is seen by {audience.value}"
    for field in kind.fields:
        inner = f"{place}.{field.encode_name}"
        yield from (inner, f"{inner} holds {_in_words(field.type)}")
        if field.required:
            yield f"{place}{NEEDS}{field.encode_name}"
        else:
            made = field.default_factory is not msgspec.NODEFAULT
            default = field.default_factory() if made else field.default
            yield f"{inner} is by default {msgspec.json.encode(default).decode()}"
        yield from shape(inner, field.type)


def _in_words(kind):
    """Name a type as JSON has it, so that a class may be renamed and a list become a tuple."""
    parts = [_in_words(each) for each in _parts(kind)]
    match kind:
        case types.Metadata() | types.UnionType():
            return " or ".join(sorted(set(parts)))
        case types.LiteralType() | types.EnumType():
            return " or ".join(sorted({type(value).__name__ for value in _choices(kind)}))
        case types.CollectionType():
            name = "list"
        case _:
            name = type(kind).__name__.removesuffix("Type").lower()
    return f"{name}[{', '.join(parts)}]" if parts else name


def _choices(kind):
    if isinstance(kind, types.EnumType):
        return [member.value for member in kind.cls]
    return getattr(kind, "values", ())


def _parts(kind):
    held = (getattr(kind, name, None) for name in ("type", "item_type", "key_type", "value_type"))
    return (*getattr(kind, "types", ()), *getattr(kind, "item_types", ()), *filter(None, held))
