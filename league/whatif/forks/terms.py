"""Reading the terms of a supposed ruling, which may all be text as people type it."""

import re
from typing import Any

import msgspec
from msgspec.structs import fields

from rules.core.errors import Fault, Refused, suggestion
from rules.core.events import Json
from rules.season.rulings.kinds import KINDS

_NAMES = ("game", "club", "partner", "player", "ruling", "name", "position", "reason")
_SCORES = ("score", "shootout", "places")
_FLAGS = ("same_dice", "overtime")
_PAIRS = ("ratings", "orders")


def read_terms(kind: str, given: Json) -> Json:
    """Return them as `read_ruling` takes them, or raise `Refused` with every fault."""
    if kind not in KINDS:
        raise Refused("bad_ruling", f'"{kind}" is no ruling. Choose from {", ".join(KINDS)}.')
    known = [each.name for each in fields(KINDS[kind]) if each.name not in ("by", "hidden")]
    terms, faults = {}, []
    for name, value in given.items():
        if name not in known:
            faults.append(Fault(name, f"This ruling has no such term.{suggestion(name, known)}"))
        elif value is not None:
            try:
                terms[name] = _read(name, value)
            except ValueError:
                faults.append(Fault(name, f"It must be {_wanted(name)}."))
    if "player" in terms and "club" not in terms:
        faults.append(Fault("club", "Say whose player he is."))
    if "ratings" in terms and "player" not in terms:
        faults.append(Fault("player", "Say whose ratings they are."))
    if faults:
        raise Refused("bad_ruling", "The ruling cannot be read.", faults)
    return terms


def _read(name: str, value: Any) -> object:
    if name in _NAMES:
        return str(msgspec.convert(value, str | int))
    if name in _SCORES:
        figures = re.split("[-,:]", value) if isinstance(value, str) else value
        return msgspec.convert(figures, list[int], strict=False)
    if name in _FLAGS:
        return msgspec.convert({"yes": True, "no": False}.get(str(value), value), bool)
    if name in _PAIRS and isinstance(value, str):
        pairs = (pair.split(":") for pair in value.split(","))
        return {key: int(text) if text.isdigit() else text for key, text in pairs}
    return msgspec.convert(value, Json if name in _PAIRS else int, strict=False)


def _wanted(name: str) -> str:
    kinds = {
        _NAMES: "text",
        _SCORES: "figures, like 2-1",
        _FLAGS: "yes or no",
        _PAIRS: "pairs, like NAME:VALUE",
    }
    return next((words for names, words in kinds.items() if name in names), "a whole number")
