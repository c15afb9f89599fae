"""The rules that a league can change: its options and its charts."""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePath
from typing import Any, NamedTuple

from django import forms
from django.forms import BoundField
from msgspec import inspect as types

from league import wording
from league.commands.charts import load_charts
from league.commands.options import set_options
from league.commands.rule_changes import withdraw_change
from league.importers.upload import Upload
from league.pages.commissioner.actions import Action, OnRow, PreviewedAction
from league.pages.commissioner.base import OfficePage
from league.pages.commissioner.fields import tick
from league.pages.fields import ReasonField
from league.queries import charts
from league.queries.choices import season_has_begun
from league.queries.leagues import OptionValue, league_row, options, sport_of
from league.queries.rule_changes import RuleChange, rule_changes
from rules.competition.standings import TableRules
from rules.core.errors import Conflict, Fault
from rules.core.kinds import in_words
from rules.core.limits import LONGEST_DOCUMENT
from rules.core.options import Option, as_typed
from rules.core.words import sentence, series, words
from rules.season.options import SeasonOptions, TableOptions, offered_options

_TITLES: dict[type, str] = {
    TableRules: "Points and tie-breaks",
    SeasonOptions: "The season",
    TableOptions: "Questions, dice and reports",
}


class RuleChanging(Action):
    """In a season under way a change waits for the next, unless he gives a reason."""

    def prepare(self) -> None:
        if season_has_begun(self.viewer):
            self.fields["at_once"] = tick(
                "Do it at once", "Otherwise it waits for next season. Games played never change."
            )
            self.fields["reason"] = ReasonField("Why it cannot wait", required=False)


def starts(change: RuleChange) -> str:
    return "from now on" if change.at_once else f"from season {change.starts}"


class OptionFields(Action):
    """A form with a field for every option, as the next season will have it."""

    def add_options(self) -> None:
        self.declared = offered_options(sport_of(league_row(self.viewer)))
        for held in options(self.viewer):
            self.fields[held.name] = _field(self.declared[held.name], held)

    def groups(self) -> Iterator[tuple[str, list[BoundField], bool]]:
        """Yield each group's title and fields, and whether any of them has a fault."""
        for group in dict.fromkeys(option.group for option in self.declared.values()):
            fields = [self[name] for name, option in self.declared.items() if option.group is group]
            yield _title(group), fields, any(field.errors for field in fields)

    def reworded(self, fault: Fault) -> Fault:
        if fault.place not in self.declared:
            return fault
        typed, mark, advice = fault.message.rpartition('"')
        return Fault(fault.place, typed + mark + words(advice))

    def closing_fields(self) -> list[BoundField]:
        return [self[name] for name in self.fields if name not in self.declared]

    def changed_options(self, typed: Mapping[str, str]) -> dict[str, str]:
        """Only what he changed counts, so an old page undoes nobody else's changes."""
        return {name: typed[name] for name in self.changed_data if name in self.declared}


class SetOptions(OptionFields, RuleChanging):
    button = "Save the options"

    def prepare(self) -> None:
        self.add_options()
        super().prepare()

    def run(self, at_once: bool = False, reason: str = "", **typed: str) -> str:
        changed = self.changed_options(typed)
        change = set_options(self.viewer, changed, at_once=at_once, reason=reason).change
        if change is None:
            return "Nothing was changed."
        values = series(f"{words(name)} is {changed[name] or 'empty'}" for name in changed)
        return sentence(f"{starts(change)}, {values}")


class WithdrawChange(OnRow):
    def run(self, row: int) -> str:
        withdraw_change(self.viewer, row)
        return "The change is withdrawn."


def _title(group: type) -> str:
    parts = re.findall(r"[A-Z][a-z]*", group.__name__.removesuffix("Options"))
    return _TITLES.get(group) or " ".join(parts).capitalize()


def _field(option: Option, held: OptionValue) -> forms.Field:
    kind = option.kind.type if isinstance(option.kind, types.Metadata) else option.kind
    choices = _choices(kind)
    notes = [option.description]
    if not choices:
        notes.append(sentence(words(in_words(kind, unset="off", flag="yes or no"))))
    if held.value != held.next_season:
        notes.append(f"This season it is still {wording.option_text(held.value) or 'empty'}.")
    if held.default != held.next_season:
        notes.append(f"The default is {wording.option_text(held.default) or 'empty'}.")
    common: dict[str, Any] = {
        "label": wording.option_title(option.name),
        "help_text": " ".join(notes),
        "initial": (wording.option_text if _lists_choices(kind) else as_typed)(held.next_season),
        "show_hidden_initial": True,
    }
    if choices:
        return forms.ChoiceField(choices=[(it, words(it)) for it in choices], **common)
    return forms.CharField(required=False, **common)


def _choices(kind: types.Type) -> list[str]:
    if isinstance(kind, types.BoolType):
        return ["yes", "no"]
    return list(map(str, kind.values)) if isinstance(kind, types.LiteralType) else []


def _lists_choices(kind: types.Type) -> bool:
    """Such a list is read alike with spaces or underscores, which free text is not."""
    named = types.LiteralType | types.EnumType
    return isinstance(kind, types.VarTupleType) and isinstance(kind.item_type, named)


def chart_title(name: str) -> str:
    return words(PurePath(name).stem).capitalize()


def chart_field(label: str) -> forms.CharField:
    widget = forms.Textarea({"rows": 20, "class": "chart-text", "spellcheck": "false"})
    return forms.CharField(label=label, strip=False, max_length=LONGEST_DOCUMENT, widget=widget)


class Options(OfficePage):
    template = "commissioner/options.html"
    actions = (SetOptions, WithdrawChange)

    def values(self) -> dict[str, Any]:
        pending = rule_changes(self.viewer, status="pending")
        named = [(chart_title(each.name), each) for each in charts.charts(self.viewer)]
        return {"charts": named, "pending": pending}


class ChartPreview(NamedTuple):
    lines: list[str]
    starts: str


class CorrectChart(RuleChanging, PreviewedAction):
    button, confirm = "Preview the changes", "Load the chart"

    text = chart_field("The chart")

    def prepare(self) -> None:
        self.chart = charts.chart(self.viewer, self.about["chart"])
        self.title = chart_title(self.chart.name)
        self.initial["text"] = self.chart.next_season or self.chart.text
        super().prepare()

    def preview(self, **typed: Any) -> ChartPreview:
        change = self._load(**typed, dry_run=True)
        return ChartPreview(change.lines, starts(change))

    def run(self, **typed: Any) -> str:
        return f"The chart counts {starts(self._load(**typed))}."

    def _load(self, text: str, **how: Any) -> RuleChange:
        upload = Upload(self.chart.name, text.encode())
        if change := load_charts(self.viewer, [upload], **how).change:
            return change
        raise Conflict("no_change", "The league has that chart already.")


class OneChart(OfficePage):
    template = "commissioner/chart.html"
    tab = "office_options"
    actions = (CorrectChart,)
