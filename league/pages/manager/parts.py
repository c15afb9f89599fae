"""The sections, rows and boxes of a form, with what they hold and what is said of them."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from django import forms

from rules.core.documents import is_too_deep
from rules.season.paperwork.layout import Box, Option, Row, Section

_LARGEST = 10**12


@dataclass
class Note:
    text: str
    is_fault: bool
    fine: int = 0


@dataclass(kw_only=True)
class Part:
    """What a note can be about. `label` names it from anywhere on the page."""

    id: str
    place: str
    label: str
    notes: list[Note] = field(default_factory=list)

    @property
    def has_fault(self) -> bool:
        return any(note.is_fault for note in self.notes)


@dataclass(kw_only=True)
class Entry(Part):
    box: Box
    value: Any
    """As it is shown: text, a list of texts, or whether it is ticked."""

    @property
    def is_blank(self) -> bool:
        return not self.value

    @property
    def options(self) -> list[tuple[Option, bool]]:
        """Each, with whether it is picked."""
        picked = self.value if self.box.kind == "many" else [self.value]
        return [(option, str(option.value) in picked) for option in self.box.options]

    def form_field(self) -> forms.Field:
        box = self.box
        values = {str(option.value): option.value for option in box.options}
        gone = {"invalid_choice": "That is no longer on offer. Pick again."}
        picks: dict[str, Any] = {
            "choices": [(text, text) for text in values],
            "coerce": values.get,
            "error_messages": gone,
            "required": False,
        }
        match box.kind:
            case "one":
                return forms.TypedChoiceField(**picks)
            case "many":
                return forms.TypedMultipleChoiceField(**picks)
            case "flag":
                return forms.BooleanField(required=False)
            case "number":
                return _Number(required=False, min_value=-_LARGEST, max_value=_LARGEST)
            case "text":
                return forms.CharField(required=False)
            case "json":
                return _Anything(required=False)


@dataclass(kw_only=True)
class Line(Part):
    row: Row
    entries: list[Entry]

    @property
    def is_blank(self) -> bool:
        return all(entry.is_blank for entry in self.entries)


@dataclass(kw_only=True)
class Block(Part):
    section: Section
    lines: list[Line]

    @property
    def entries(self) -> list[Entry]:
        return [entry for line in self.lines for entry in line.entries]

    @property
    def can_be_cleared(self) -> bool:
        return self.section.whole and all(entry.box.blank for entry in self.entries)

    @property
    def is_open(self) -> bool:
        """One that is seldom wanted opens for a note, or if it is a list with something on it."""
        noted = any(part.notes for part in (self, *self.lines, *self.entries))
        listed = self.section.spare and not self.lines[0].is_blank
        return not self.section.folded or noted or bool(listed)


class _Number(forms.IntegerField):
    def to_python(self, value: Any) -> int | None:
        """People write money with its sign and its commas."""
        return super().to_python(re.sub(r"[$\s]|,(?=\d{3}(\D|$))", "", value or ""))


class _Anything(forms.CharField):
    def clean(self, value: Any) -> object:
        text = super().clean(value)
        try:
            value = json.loads(text)
        except (ValueError, RecursionError):
            return text
        return text if is_too_deep(value) else value
