"""What a change does to each value, for those who must play by it."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any

import msgspec
from msgspec import Struct

from rules.core.charts import csv_lines
from rules.core.documents import parse_toml
from rules.core.options import as_typed
from rules.core.words import money
from rules.season.business.policy import HouseAward
from rules.season.state.league import Section


class RuleDifference(Struct, frozen=True, kw_only=True):
    section: Section
    name: str
    """The option, the chart or the key of the award."""
    place: str = ""
    """In a chart, the line or the key."""
    before: str | None
    after: str | None
    """Null where there was nothing, or is nothing."""

    def __str__(self) -> str:
        where = ", ".join(filter(None, [self.name, self.place]))
        if self.before is None:
            return f"{where}: added as {self.after}"
        if self.after is None:
            return f"{where}: removed (was {self.before})"
        return f"{where}: was {self.before}; becomes {self.after}"


def differences(section: Section, name: str, before: Any, after: Any) -> list[RuleDifference]:
    """A chart whose comments or layout alone were changed has none."""
    if section == "charts":
        found = _keys(before, after) if name.endswith(".toml") else _rows(before, after)
    else:
        shown = as_typed if section == "options" else _award
        found = iter([("", shown(before), shown(after))])
    return [
        RuleDifference(section=section, name=name, place=place, before=old, after=new)
        for place, old, new in found
        if old != new
    ]


def _award(value: object) -> str | None:
    if value is None:
        return None
    award = msgspec.convert(value, HouseAward)
    terms = [
        "by vote" if award.decided_by == "vote" else "by the commissioner's choice",
        f"division {award.division} only" if award.division else "",
        f"prize {money(award.prize)}" if award.prize else "",
    ]
    return f"{award.name} ({', '.join(filter(None, terms))})"


def _keys(before: str, after: str) -> Iterator[tuple[str, str | None, str | None]]:
    old, new = (dict(_leaves(parse_toml(text), "")) for text in (before, after))
    return ((key, old.get(key), new.get(key)) for key in old | new)


def _leaves(value: object, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for name, item in value.items():
            yield from _leaves(item, f"{key}.{name}" if key else name)
    elif isinstance(value, list) and any(isinstance(item, dict) for item in value):
        for number, item in enumerate(value, start=1):
            yield from _leaves(item, f"{key}[{number}]")
    else:
        yield key, as_typed(value)


def _rows(before: str, after: str) -> Iterator[tuple[str, str | None, str | None]]:
    old, new = _spelled_rows(before), _spelled_rows(after)
    matcher = SequenceMatcher(None, [row for _, row in old], [row for _, row in new])
    for _, old_from, old_to, new_from, new_to in matcher.get_opcodes():
        pairs = zip_longest(old[old_from:old_to], new[new_from:new_to], fillvalue=(0, None))
        for (old_line, was), (new_line, now) in pairs:
            yield f"line {new_line or old_line}", was, now


def _spelled_rows(text: str) -> list[tuple[int, str]]:
    """Return each row's line number, and its cells under their headings."""
    (_, headings), *rows = csv_lines("", text)
    return [
        (
            line,
            ", ".join(
                f"{name} {cell}" for name, cell in zip(headings, cells, strict=False) if cell
            ),
        )
        for line, cells in rows
    ]
