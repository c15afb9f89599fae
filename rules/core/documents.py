"""Parsing the JSON and TOML that people write, within the limits on its length and nesting."""

import json
import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from rules.core.errors import Fault
from rules.core.events import Json
from rules.core.limits import DEEPEST_NESTING, LONGEST_DOCUMENT

TOO_DEEP = f"It is nested more than {DEEPEST_NESTING} levels deep, which is the limit."

_TOO_LARGE = "It holds a number that is far too large."
_KEY = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_LONG_KEY = re.compile(rf"(?m)(?:^|[\[{{,])(?:[ \t]*+{_KEY}[ \t]*+\.){{{DEEPEST_NESTING + 1}}}")
"""tomllib takes time and memory by the square of the parts in a dotted key."""


class PastLimit(ValueError):
    """A document is too long or too deep to be read. It says which, in a sentence."""


def is_too_deep(value: object) -> bool:
    """Whether lists and objects are nested in more than `DEEPEST_NESTING` levels."""
    level: list[Any] = [value] if isinstance(value, dict | list) else []
    for _ in range(DEEPEST_NESTING):
        if not level:
            break
        inner = (each.values() if isinstance(each, dict) else each for each in level)
        level = [item for items in inner for item in items if isinstance(item, (dict, list))]
    return bool(level)


def parse_toml(text: str, parse_float: Callable[[str], object] = float) -> Json:
    """Raises `ValueError`: a `PastLimit`, or a `TOMLDecodeError` that says where it stopped."""
    _check_length(text, LONGEST_DOCUMENT)
    if _LONG_KEY.search(text):
        raise PastLimit(TOO_DEEP)
    document: Json = _parsed(tomllib.loads, text, parse_float=parse_float)
    return document


def parse_json(
    text: str, faults: list[Fault], *, holds: str, longest: int = LONGEST_DOCUMENT
) -> Json | None:
    """Read an object with its decimals exact, or add to `faults` why it cannot be."""
    found: list[Fault] = []

    def fields(pairs: list[tuple[str, object]]) -> Json:
        if len(named := dict(pairs)) < len(pairs):
            times = Counter(name for name, _ in pairs)
            twice = (json.dumps(name) for name in times if times[name] > 1)
            found.extend(Fault("", f"The field {name} is given twice.") for name in twice)
        return named

    try:
        _check_length(text, longest)
        document = _parsed(json.loads, text, parse_float=Decimal, object_pairs_hook=fields)
    except json.JSONDecodeError as error:
        found.append(Fault(f"line {error.lineno}", f"This is not valid JSON: {error.msg}."))
    except PastLimit as error:
        found.append(Fault("", str(error)))
    else:
        if not isinstance(document, dict):
            found.append(Fault("", f"It must hold {holds}, in curly brackets."))
        elif not found:
            return document
    faults += dict.fromkeys(found)
    return None


def parse_team(text: str, faults: list[Fault]) -> Json | None:
    """Spellings of a name that look the same are made the same."""
    text = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")
    return parse_json(text, faults, holds="one team")


def _check_length(text: str, longest: int) -> None:
    if len(text) > longest:
        raise PastLimit(f"It has more than {longest:,} characters, which is the limit.")


def _parsed(loads: Callable[..., Any], text: str, **options: object) -> Any:
    try:
        document = loads(text.removeprefix("\N{BYTE ORDER MARK}"), **options)
    except (json.JSONDecodeError, tomllib.TOMLDecodeError, PastLimit):
        raise
    except RecursionError as error:
        raise PastLimit(TOO_DEEP) from error
    except (ArithmeticError, ValueError) as error:
        raise PastLimit(_TOO_LARGE) from error
    if is_too_deep(document):
        raise PastLimit(TOO_DEEP)
    return document
