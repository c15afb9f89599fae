"""Asking for a comparison of house rules, and adopting the change."""

from typing import Any

import msgspec
from django import forms
from django.db import transaction

from league.commands.batches import start_batch
from league.commands.charts import load_charts
from league.commands.options import set_options
from league.importers.upload import Upload
from league.pages.commissioner.actions import Action, Done
from league.pages.commissioner.base import ActionPage, OfficePage
from league.pages.commissioner.options import (
    OptionFields,
    RuleChanging,
    chart_field,
    chart_title,
    starts,
)
from league.pages.whatif.base import WhatIfPage
from league.queries import charts
from league.queries.jobs import find_job, one_batch
from league.whatif.comparing import batch as comparing
from league.whatif.comparing.plan import Rules


class Comparing(Action):
    button = "Compare them"

    def add_size(self) -> None:
        self.fields["runs"] = forms.IntegerField(
            label="Runs",
            min_value=comparing.FEWEST_RUNS,
            max_value=comparing.MOST_RUNS,
            required=False,
            help_text=f"If you leave it out, {comparing.USUAL_RUNS}. "
            "Four times as many halve the margins, and take four times as long.",
        )
        self.fields["in_a_row"] = forms.IntegerField(
            label="Seasons in each run",
            min_value=1,
            max_value=comparing.MOST_SEASONS,
            initial=1,
            help_text="Take several for a rule that works slowly, such as one on money or ageing.",
        )

    def start(self, rules: Rules, runs: int | None, seasons: int) -> Done:
        batch = comparing.CompareRules(rules=rules, runs=runs, seasons=seasons)
        job = start_batch(self.viewer, batch, now=self.page.now)
        return Done(then=self.address("house_rules_result", job.id))


class CompareOptions(OptionFields, Comparing):
    def prepare(self) -> None:
        self.add_options()
        self.add_size()

    def run(self, runs: int | None, in_a_row: int, **typed: str) -> Done:
        return self.start(Rules(options=self.changed_options(typed)), runs, in_a_row)


class CompareChart(Comparing):
    def prepare(self) -> None:
        self.chart = charts.chart(self.viewer, self.about["chart"])
        self.fields["text"] = chart_field(chart_title(self.chart.name))
        self.initial["text"] = self.chart.next_season or self.chart.text
        self.add_size()

    def run(self, text: str, runs: int | None, in_a_row: int) -> Done:
        """A browser ends each line with a carriage return."""
        changed = {self.chart.name: text.replace("\r\n", "\n")}
        return self.start(Rules(charts=changed), runs, in_a_row)


class HouseRules(WhatIfPage, ActionPage):
    """`?chart=` compares a chart in place of the options."""

    template = "whatif/house_rules.html"

    def admit(self) -> None:
        super().admit()
        self.actions = (CompareChart if self.request.GET.get("chart") else CompareOptions,)

    def values(self) -> dict[str, Any]:
        return {"charts": [(chart_title(it.name), it.name) for it in charts.charts(self.viewer)]}


class AdoptRules(RuleChanging):
    button = "Adopt these rules"

    def prepare(self) -> None:
        job = one_batch(self.viewer, self.about["job"], comparing.CompareRules.kind())
        asked = msgspec.convert(find_job(self.viewer, job.id).task, comparing.CompareRules)
        self.rules = asked.rules
        super().prepare()

    @transaction.atomic
    def run(self, **when: Any) -> Done:
        files = [Upload(name, text.encode()) for name, text in self.rules.charts.items()]
        changes = [
            set_options(self.viewer, self.rules.options, **when).change,
            load_charts(self.viewer, files, **when).change,
        ]
        change = next(filter(None, changes), None)
        news = f"They hold {starts(change)}." if change else "The league has those rules already."
        return Done(news, then=self.address("office_options"))


class Adopt(OfficePage):
    template = "whatif/adopt.html"
    tab = "what_if"
    actions = (AdoptRules,)
