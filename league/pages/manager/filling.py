"""A sport's layout as a Django form: from what was sent to its boxes, and back again."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Any

from django import forms
from django.http import QueryDict
from msgspec.structs import replace

from league.pages.manager.parts import Block, Entry, Line, Note, Part
from league.pages.manager.places import Tree, at
from league.queries.paperwork import Paper
from rules.core.events import Json
from rules.season.paperwork.layout import Box, Row, Section, within

_MOST_ROWS = 200


class Filling:
    """A paper, as it starts or as it was posted. A box is named by its place."""

    def __init__(self, paper: Paper, posted: QueryDict | None = None) -> None:
        self._start, self._posted, self._ids = paper.start, posted, count(1)
        self.blocks = [self._block(section) for section in paper.layout]
        self.homes: dict[str, Part] = {}
        """The part that each place of what was read came from."""

    def parts(self) -> Iterator[Part]:
        for block in self.blocks:
            yield block
            for line in block.lines:
                yield from (line, *line.entries)

    def read(self) -> Json | None:
        """Return what the boxes say, or note why they cannot be read."""
        entries = [entry for block in self.blocks for entry in block.entries]
        form = forms.Form({entry.place: entry.value for entry in entries})
        form.fields = {entry.place: entry.form_field() for entry in entries}
        for entry in entries:
            entry.notes += (Note(str(text), True) for text in form.errors.get(entry.place, ()))
        tree = Tree[Part]()
        for block in self.blocks:
            if block.section.whole and len({entry.is_blank for entry in block.entries}) > 1:
                block.notes.append(Note("Some of these are blank. Fill in every one.", True))
            _plant(tree, block, form.cleaned_data)
        read, self.homes = tree.grown()
        return None if any(part.has_fault for part in self.parts()) else read

    def _block(self, section: Section) -> Block:
        rows = self._grown(section) if section.spare else section.rows
        cleared = self._posted is not None and self._posted.get("clear") == section.place
        lines = [self._line(section, row, cleared=cleared) for row in rows]
        return Block(
            id=self._id(), place=section.place, label=section.title, section=section, lines=lines
        )

    def _grown(self, section: Section) -> list[Row]:
        (pattern,) = section.rows
        used = len(at(self._start, section.place) or ())
        if self._posted is not None:
            item = re.compile(rf"{re.escape(section.place)}\[(\d{{1,3}})\]")
            filled = (item.match(name) for name in self._posted if self._posted[name])
            used = max((int(found[1]) + 1 for found in filled if found), default=0)
        return [
            replace(pattern, place=f"{section.place}[{n}]", label=f"{pattern.label} {n + 1}")
            for n in range(min(used + section.spare, _MOST_ROWS))
        ]

    def _line(self, section: Section, row: Row, *, cleared: bool) -> Line:
        start = at(self._start, row.place)
        if row.fixed:
            items: Iterable[Json] = at(self._start, section.place) or ()
            start = next((each for each in items if each | row.fixed == each), None)
        entries = []
        for box in row.boxes:
            place = within(row.place, box.field)
            label = row.label if row.label and not box.field else box.label
            if row.label and box.field:
                label = f"{row.label}, {box.label if box.label.isupper() else box.label.lower()}"
            value = "" if cleared else self._value(box, place, at(start, box.field))
            entries.append(Entry(id=self._id(), place=place, label=label, box=box, value=value))
        label = row.label or section.title
        return Line(id=self._id(), place=row.place, label=label, row=row, entries=entries)

    def _value(self, box: Box, place: str, start: Any) -> object:
        if (posted := self._posted) is not None:
            if box.kind == "many":
                return posted.getlist(place)
            return place in posted if box.kind == "flag" else posted.get(place, "").strip()
        start = box.default if start is None else start
        if box.kind == "many":
            return [str(each) for each in start or ()]
        if box.kind == "flag":
            return bool(start)
        if start is None:
            return ""
        return (
            json.dumps(start) if box.kind == "json" and not isinstance(start, str) else str(start)
        )

    def _id(self) -> str:
        return f"part-{next(self._ids)}"


def _plant(tree: Tree[Part], block: Block, values: Mapping[str, Any]) -> None:
    tree.mark(block.place, block)
    if block.section.sent_empty:
        tree.extend(block.place, [], block)
    for line in block.lines:
        if line.is_blank and line.place.endswith("]"):
            continue
        tree.mark(line.place, line)
        for name, value in line.row.fixed.items():
            tree.put(within(line.place, name), value, line)
        for entry in line.entries:
            value = values.get(entry.place)
            if entry.box.kind == "many":
                tree.extend(entry.place, value or [], entry)
            elif value not in (None, ""):
                tree.put(entry.place, value, entry)
            elif entry.box.null:
                tree.put(entry.place, None, entry)
            else:
                tree.mark(entry.place, entry)
