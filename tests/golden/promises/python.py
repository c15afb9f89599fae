"""The Python names that the manual offers."""

import inspect
import re
from pkgutil import resolve_name

from tests.golden.codes import CHECKOUT
from tests.golden.promises.lines import NEEDS

PYTHON_PAGE = CHECKOUT / "docs/interfaces/python.md"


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
            yield f"{name}{NEEDS}{each.name}"
