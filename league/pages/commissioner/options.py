"""The rules that a league can change: its options and its charts."""

import re
from collections.abc import Iterator
from typing import Any

from django import forms
from django.forms import BoundField
from msgspec import inspect as types

from league.commands.charts import LONGEST_CHART, ChartsLoaded, load_charts
from league.commands.options import set_options
from league.importers.upload import Upload
from league.pages.commissioner.actions import Action, PreviewedAction
from league.pages.commissioner.base import OfficePage
from league.pages.commissioner.fields import when_field
from league.queries import charts
from league.queries.leagues import OptionValue, league_row, options, sport_of
from rules.competition.standings import TableRules
from rules.core.kinds import in_words
from rules.core.options import Option, as_typed, declared
from rules.core.words import sentence, series, words
from rules.season.options import SeasonOptions, TableOptions, option_groups

_TITLES: dict[type, str] = {
    TableRules: "Points and tie-breaks",
    SeasonOptions: "The season",
    TableOptions: "Questions, dice and reports",
}


class SetOptions(Action):
    button = "Save the options"

    def prepare(self) -> None:
        self.declared = declared(option_groups(sport_of(league_row(self.viewer))))
        for held in options(self.viewer):
            self.fields[held.name] = _field(self.declared[held.name], held)
        self.fields["at_once"] = when_field()

    def groups(self) -> Iterator[tuple[str, list[BoundField], bool]]:
        """Yield each group's title and fields, and whether any of them has a fault."""
        for group in dict.fromkeys(option.group for option in self.declared.values()):
            fields = [self[name] for name, option in self.declared.items() if option.group is group]
            yield _title(group), fields, any(field.errors for field in fields)

    def closing_fields(self) -> list[BoundField]:
        return [self[name] for name in self.fields if name not in self.declared]

    def run(self, at_once: bool, **typed: str) -> str:
        """Only what he changed is sent, so an old page undoes nobody else's changes."""
        changed = {name: typed[name] for name in self.changed_data if name in typed}
        done = set_options(self.viewer, changed, at_once=at_once)
        said = [
            f"{when}: {series(f'{words(name)} is {as_typed(new[name])}' for name in new)}."
            for when, new in (("From now on", done.now), ("From next season", done.next_season))
            if new
        ]
        return " ".join(said) or "Nothing was changed."


def _title(group: type) -> str:
    parts = re.findall(r"[A-Z][a-z]*", group.__name__.removesuffix("Options"))
    return _TITLES.get(group) or " ".join(parts).capitalize()


def _field(option: Option, held: OptionValue) -> forms.Field:
    kind = option.kind.type if isinstance(option.kind, types.Metadata) else option.kind
    choices = _choices(kind)
    notes = [option.description]
    if not choices:
        notes.append(sentence(in_words(kind, unset="off", flag="yes or no")))
    if held.value != held.next_season:
        notes.append(f"This season it is still {as_typed(held.value) or 'empty'}.")
    if held.default != held.next_season:
        notes.append(f"The default is {as_typed(held.default) or 'empty'}.")
    common: dict[str, Any] = {
        "label": words(option.name).capitalize(),
        "help_text": " ".join(notes),
        "initial": as_typed(held.next_season),
        "show_hidden_initial": True,
    }
    if choices:
        return forms.ChoiceField(choices=[(it, words(it)) for it in choices], **common)
    return forms.CharField(required=False, **common)


def _choices(kind: types.Type) -> list[str]:
    if isinstance(kind, types.BoolType):
        return ["yes", "no"]
    return list(map(str, kind.values)) if isinstance(kind, types.LiteralType) else []


class Options(OfficePage):
    template = "commissioner/options.html"
    actions = (SetOptions,)

    def values(self) -> dict[str, Any]:
        return {"charts": charts.charts(self.viewer)}


class CorrectChart(PreviewedAction):
    button, confirm = "Preview the changes", "Load the chart"

    text = forms.CharField(
        label="The chart",
        strip=False,
        max_length=LONGEST_CHART,
        widget=forms.Textarea({"rows": 24, "class": "chart-text", "spellcheck": "false"}),
        help_text="A line that starts with # is a comment. Games already played keep the old one.",
    )
    at_once = when_field()

    def prepare(self) -> None:
        self.chart = charts.chart(self.viewer, self.about["chart"])
        self.initial["text"] = self.chart.next_season or self.chart.text

    def preview(self, text: str, at_once: bool) -> ChartsLoaded:
        return self._load(text, at_once=at_once, dry_run=True)

    def run(self, text: str, at_once: bool) -> str:
        loaded = self._load(text, at_once=at_once)
        return f"The chart counts from {'now on' if loaded.at_once else 'next season'}."

    def _load(self, text: str, **how: bool) -> ChartsLoaded:
        return load_charts(self.viewer, [Upload(self.chart.name, text.encode())], **how)


class OneChart(OfficePage):
    template = "commissioner/chart.html"
    tab = "office_options"
    actions = (CorrectChart,)
