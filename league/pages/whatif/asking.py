"""Choosing what to suppose: its kind, then its subject, and then its form."""

from typing import Any, NamedTuple

from django import forms as django_forms

from league.pages.commissioner.base import ActionPage
from league.pages.commissioner.fields import Choices, pick
from league.pages.commissioner.rulings import (
    by_week,
    fixture_label,
    grouped,
    named_rulings,
    ruling_kinds,
)
from league.pages.whatif import forms
from league.pages.whatif.base import WhatIfPage
from league.queries.choices import NamedFixture, season_fixtures, signed_players
from league.queries.jobs import JobView, jobs
from league.queries.rulings import rulings
from league.templatetags.pages import option_value
from league.whatif.comparing.batch import CompareRules
from league.whatif.forks.batch import WhatIf
from league.whatif.forks.planning import check_may_fork
from rules.core.errors import NotFound
from rules.core.words import series, words

_KINDS: dict[str, type[forms.Supposing]] = {
    "leave-out": forms.LeaveOut,
    "alter": forms.Alter,
    "ruling": forms.AddRuling,
    "orders": forms.OtherOrders,
    "answer": forms.OtherAnswer,
    "options": forms.OtherOptions,
}
_RESULT_PAGES = {WhatIf.kind(): "what_if_result", CompareRules.kind(): "house_rules_result"}
_MOST_LISTED = 10
_NOT_OFFERED = ("correct_player", "reverse")
"""Their forms show the league as it is today. To undo a ruling, leave it out."""


class Asked(NamedTuple):
    job: JobView
    title: str
    url: str


class Subject(NamedTuple):
    """Something that must be chosen before a form can be shown."""

    name: str
    label: str
    choices: Choices
    by_season: bool = False


class Hub(WhatIfPage):
    template = "whatif/hub.html"

    def values(self) -> dict[str, Any]:
        own = [it for it in jobs(self.viewer) if it.kind in _RESULT_PAGES and not it.withheld]
        asked = [
            Asked(job, _title(job), self.url(_RESULT_PAGES[job.kind], job=job.id))
            for job in own[::-1][:_MOST_LISTED]
        ]
        return {"kinds": _kinds_for(self).items(), "asked": asked}


def _title(job: JobView) -> str:
    result = job.result or {}
    if job.kind == WhatIf.kind():
        return " ".join(result.get("changes", ())) or "A what-if"
    options = result.get("options", ())
    changed = [f"{words(it['name'])} to {option_value(it['after'])}" for it in options]
    changed += result.get("charts", ())
    return f"House rules: {series(changed)}" if changed else "House rules"


def _kinds_for(page: WhatIfPage) -> dict[str, type[forms.Supposing]]:
    lacking = {"orders": not page.sport.orders_type, "answer": not page.sport.has_boards}
    return {name: form for name, form in _KINDS.items() if not lacking.get(name)}


class Suppose(WhatIfPage, ActionPage):
    def admit(self) -> None:
        super().admit()
        check_may_fork(self.viewer)
        if (kind := _kinds_for(self).get(self.kwargs["change"])) is None:
            raise NotFound("no_such_change", "This league has no such what-if.")
        self.kind, self.subject = kind, self._subject_wanted(kind)
        if self.subject:
            self.template, self.by_season = "whatif/subject.html", self.subject.by_season
        else:
            self.template, self.actions = "whatif/form.html", (kind,)

    def values(self) -> dict[str, Any]:
        if not (subject := self.subject):
            return {"kind": self.kind}
        chooser = django_forms.Form()
        chooser.fields[subject.name] = pick(subject.label, subject.choices)
        return {"kind": self.kind, "chooser": chooser if subject.choices else None}

    def _subject_wanted(self, kind: type[forms.Supposing]) -> Subject | None:
        asked = self.request.GET
        if kind is forms.Alter and not asked.get("ruling"):
            found = [it for it in rulings(self.viewer) if forms.figures_of(it.kind)]
            listed = named_rulings(self.viewer, found)
            choices = [(it.ruling.seq, f"{it.title}: {it.about}") for it in listed]
            return Subject("ruling", "The ruling", choices)
        if kind is forms.OtherOrders and not asked.get("side"):
            return Subject("side", "The club and the game", _sides(self._played()), by_season=True)
        if kind is forms.OtherAnswer and not asked.get("game"):
            return Subject("game", "The board", by_week(self._played()), by_season=True)
        return self._subject_of_ruling() if kind is forms.AddRuling else None

    def _subject_of_ruling(self) -> Subject | None:
        asked = self.request.GET
        offered = {it.kind: it for it in ruling_kinds(self.viewer) if it.kind not in _NOT_OFFERED}
        if (form := offered.get(asked.get("kind", ""))) is None:
            kinds = [(kind, it.title) for kind, it in offered.items()]
            return Subject("kind", "The kind of ruling", kinds)
        if form.subject == "game" and not asked.get("game"):
            return Subject("game", "The game", by_week(self._played()), by_season=True)
        if form.subject == "player" and not asked.get("player"):
            players = grouped(
                signed_players(self.viewer), lambda it: it.club_name, lambda it: (it.id, it.name)
            )
            return Subject("player", "The player", players)
        return None

    def _played(self) -> list[NamedFixture]:
        return [it for it in season_fixtures(self.viewer, self.season) if it.status == "played"]


def _sides(fixtures: list[NamedFixture]) -> Choices:
    sides = [
        (game.week, f"{game.id}:{club}", f"{name} in {fixture_label(game)}")
        for game in fixtures
        for club, name in game.sides.items()
    ]
    return grouped(sides, lambda it: f"Week {it[0]}", lambda it: it[1:])
