"""What programs and stored leagues rely on, as lists of promises.

`python -m tests.golden.surface` records what has been added. It drops a promise only with
`--force`. A line with "needs" in it is a demand: it may be dropped, but not added to anything
that was released.
"""

import inspect
import json
import os
import re
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import django
import msgspec

from tests.golden.codes import kinds_by_code

HERE = Path(__file__).parent / "surface"
PYTHON_PAGE = Path(__file__).parents[2] / "docs/interfaces/python.md"

_NEEDS = " needs "


def broken(released, current):
    """Return the promises that are gone, and the demands that are new."""
    gone = {line for line in released - current if _NEEDS not in line}
    new = (line.partition(_NEEDS) for line in current - released)
    return sorted(gone | {"".join(line) for line in new if line[1] and line[0] in released})


def openapi():
    from django.test import Client

    return Client().get("/api/v1/schema/", headers={"host": "localhost"}).json()


def routes(document):
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            yield from (route, f"{route} is {operation['operationId']}")
            for each in operation.get("parameters", ()):
                name = f"{each['in']} {each['name']}"
                yield from _shape(document, each["schema"], f"{route} {name}", sent=True)
                if each.get("required"):
                    yield f"{route}{_NEEDS}{name}"
            body = operation.get("requestBody", {})
            if body.get("required"):
                yield f"{route}{_NEEDS}a body"
            for part, holder in {"body": body, **operation["responses"]}.items():
                if part.startswith("2"):
                    yield f"{route} {part}"
                for media, content in holder.get("content", {}).items():
                    place = f"{route} {part} {media} "
                    yield from _shape(document, content["schema"], place, sent=part == "body")


def _shape(document, schema, place, *, sent, within=()):
    """Go by where a field is, so that a component may be renamed."""

    def inner(part, step=""):
        return _shape(document, part, place + step, sent=sent, within=within)

    if name := schema.get("$ref", "").rpartition("/")[2]:
        if name not in within:
            within = (*within, name)
            yield from inner(document["components"]["schemas"][name])
        return
    yield place
    kinds = schema.get("type", [])
    for kind in [kinds] if isinstance(kinds, str) else kinds:
        yield f"{place}: {kind}"
    yield from (f"{place} may be {value}" for value in schema.get("enum", ()))
    for name in schema.get("required", ()):
        yield f"{place}{_NEEDS}{name}" if sent else f"{place} always has {name}"
    for name, part in schema.get("properties", {}).items():
        yield from inner(part, f".{name}")
    items = schema.get("items"), schema.get("additionalProperties"), *schema.get("prefixItems", ())
    for part in (each for each in items if isinstance(each, dict)):
        yield from inner(part, "[]")
    for part in (each for key in ("allOf", "anyOf", "oneOf") for each in schema.get(key, ())):
        yield from inner(part)


def commands():
    from typer import Typer

    from league.cli.help import joined
    from league.cli.main import _MODULES

    parts = [import_module(f"league.cli.{name}").app for name in _MODULES]
    return _command("commish", joined(Typer(callback=lambda: None, add_completion=False), parts))


def _command(name, command):
    yield name
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        if each in arguments:
            spellings = [f"argument {arguments.index(each) + 1} {each.name}"]
        else:
            spellings = [*each.opts, *each.secondary_opts]
        yield from (f"{name} {spelling}" for spelling in spellings)
        for choice in each.type_descriptor.choices or ():
            yield f"{name} {spellings[0]} may be {getattr(choice, 'value', choice)}"
        if each.required:
            yield f"{name}{_NEEDS}{spellings[0]}"
    for word, inner in getattr(command, "commands", {}).items():
        yield from _command(f"{name} {word}", inner)


def python_names():
    """A class keeps the members that its row of the page names, and a verdict all its fields."""
    page = PYTHON_PAGE.read_text(encoding="utf-8")
    for name, use in re.findall(r"^\| `([\w.]+)` \|(.*)", page, re.MULTILINE):
        thing = resolve_name(name)
        yield name
        if inspect.isfunction(thing) or re.search(rf"`{name.rpartition('.')[2]}\(", use):
            yield from _signature(name, thing)
        if inspect.isclass(thing):
            fields = getattr(thing, "__struct_fields__", ())
            named = fields if use.startswith(" The fields") else re.findall(r"[`.](\w+)[`(]", use)
            for member in (each for each in named if hasattr(thing, each)):
                yield f"{name}.{member}"
                if inspect.isfunction(method := getattr(thing, member)):
                    yield from _signature(f"{name}.{member}", method)


def _signature(name, function):
    parameters = inspect.signature(function).parameters.values()
    for place, each in enumerate((it for it in parameters if it.name != "self"), start=1):
        if each.kind is not each.KEYWORD_ONLY:
            yield f"{name} argument {place} {each.name}"
        if each.kind is not each.POSITIONAL_ONLY:
            yield f"{name} keyword {each.name}"
        if each.default is each.empty:
            yield f"{name}{_NEEDS}{each.name}"


def stored():
    """Yield each sport's revisions and options, and each event's fields with their defaults."""
    from games.play import game_codec
    from games.rulebooks import revisions
    from rules.season.decisions import LEAGUE_CODEC
    from rules.season.options import offered_options
    from tests.golden.make import SPORTS

    yield from _stored_shape("league", msgspec.inspect.type_info(LEAGUE_CODEC._decoder.type))
    for name in SPORTS:
        for number, sport in revisions(name).items():
            revision = f"{name} {number}"
            yield from (f"{revision} option {option}" for option in offered_options(sport))
            events = msgspec.inspect.type_info(game_codec(name, number)._decoder.type)
            yield from _stored_shape(revision, events)


def _stored_shape(place, kind):
    if isinstance(kind, msgspec.inspect.StructType):
        place = f"{place} {kind.tag}" if kind.tag else place
        yield place
        for field in kind.fields:
            inner = f"{place}.{field.encode_name}"
            if field.required:
                yield from (inner, f"{place}{_NEEDS}{field.encode_name}")
            else:
                made = field.default_factory is not msgspec.NODEFAULT
                default = field.default_factory() if made else field.default
                yield from (inner, f"{inner} is by default {msgspec.json.encode(default).decode()}")
            yield from _stored_shape(inner, field.type)
    elif isinstance(kind, msgspec.inspect.LiteralType):
        yield from (f"{place} may be {value}" for value in kind.values)
    else:
        held = (getattr(kind, name, None) for name in ("type", "item_type", "value_type"))
        for each in (*getattr(kind, "types", ()), *filter(None, held)):
            yield from _stored_shape(place, each)


def codes():
    return (f"{code} is {kind}" for code, kinds in kinds_by_code().items() for kind in kinds)


LISTS = {
    "codes.txt": codes,
    "commands.txt": commands,
    "python.txt": python_names,
    "stored.txt": stored,
}
FILES = ("openapi.json", *LISTS)


def current_text(name):
    if name in LISTS:
        return "".join(f"{line}\n" for line in sorted(set(LISTS[name]())))
    return json.dumps(openapi(), indent=1, sort_keys=True) + "\n"


def promises(name, text):
    return set(text.splitlines() if name in LISTS else routes(json.loads(text)))


def broken_in(name, text):
    released = (HERE / name).read_text(encoding="utf-8")
    return broken(promises(name, released), promises(name, text))


def main(arguments):
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "league.config.settings")
    django.setup()
    texts = {name: current_text(name) for name in FILES}
    held = () if arguments == ["--force"] else FILES
    if lost := [line for name in held for line in broken_in(name, texts[name])]:
        sys.exit("\n".join(["Nothing was written. These would break a promise:", *lost]))
    HERE.mkdir(exist_ok=True)
    for name, text in texts.items():
        (HERE / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
