"""A form for each thing that can be supposed."""

from typing import Any, ClassVar

from django import forms

from league.commands.batches import start_batch
from league.pages.commissioner.actions import Action, Done
from league.pages.commissioner.fields import Choices, pick
from league.pages.commissioner.options import OptionFields
from league.pages.commissioner.ruling_forms import RULING_FORMS
from league.pages.commissioner.rulings import grouped, named_rulings
from league.queries.choices import named_fixture
from league.queries.leagues import club_names, league_row
from league.queries.paging import LAST_EVENT
from league.queries.rule_changes import rule_changes
from league.queries.rulings import rulings
from league.whatif import supposing
from league.whatif.forks.batch import WhatIf
from league.whatif.forks.starting_points import real_answers, team_sheet
from league.wording import label
from rules.core.errors import NotFound, Refused
from rules.core.events import Json
from rules.core.words import words
from rules.season.rulings.kinds import KINDS

FIGURES = ("points", "amount", "games", "week", "score")
"""The terms of a ruling that its form lets a person alter."""


class Supposing(Action):
    """`changes` turns the form's own fields into those of a `Supposition`."""

    title: ClassVar[str]
    meaning: ClassVar[str]
    button = "Play it again"
    subject_name = ""
    do_not_call_in_templates = True

    def prepare(self) -> None:
        self.add_fields()
        spans = [(1, "To the end of that season"), (2, "Through the next season too")]
        spans += [(n, f"For {n} seasons") for n in range(3, supposing.MOST_SEASONS + 1)]
        self.fields["seasons"] = forms.TypedChoiceField(
            label="How far to follow it",
            choices=spans,
            coerce=int,
            initial=supposing.USUAL_SEASONS,
            help_text="It never goes past today.",
        )

    def add_fields(self) -> None:
        raise NotImplementedError

    def changes(self, typed: Json) -> Json:
        raise NotImplementedError

    def add_moment(self, advice: str) -> None:
        latest = league_row(self.viewer).season
        self.fields["from_season"] = forms.IntegerField(
            label="In season", min_value=1, max_value=max(latest, 1), required=False
        )
        self.fields["from_week"] = forms.IntegerField(
            label="At the start of week",
            min_value=1,
            max_value=LAST_EVENT,
            required=False,
            help_text=advice,
        )

    def run(self, seasons: int, **typed: Any) -> Done:
        season, week = typed.pop("from_season", None), typed.pop("from_week", None)
        supposed = supposing.Supposition(
            season=season, week=week, seasons=seasons, **self.changes(typed)
        )
        job = start_batch(self.viewer, WhatIf(supposed=supposed), now=self.page.now)
        return Done(then=self.address("what_if_result", job.id))


class LeaveOut(Supposing):
    title = "Leave something out"
    meaning = "A ruling or a change of rules was never made, or a trade never offered."

    def add_fields(self) -> None:
        made = [(it.id, it.lines[0]) for it in rule_changes(self.viewer)]
        choices = [*_ruling_choices(self), *([("Changes of rules", made)] if made else [])]
        self.fields["act"] = pick("A ruling or a change of rules", choices, required=False)
        self.fields["event"] = forms.IntegerField(
            label="Or the number of any event",
            min_value=1,
            max_value=LAST_EVENT,
            required=False,
            help_text="Anything that a person did. A “why” page shows its number after the #.",
        )

    def changes(self, typed: Json) -> Json:
        if not (events := {int(each) for each in typed.values() if each}):
            raise Refused("bad_changes", "Choose what to leave out.")
        return {"leave_out": tuple(sorted(events))}


def _ruling_choices(form: Action) -> Choices:
    return grouped(
        named_rulings(form.viewer, rulings(form.viewer)),
        lambda it: f"Rulings of season {it.ruling.season}",
        lambda it: (it.ruling.seq, f"{it.title}: {it.about}"),
    )


class Alter(Supposing):
    title = "Alter a ruling"
    meaning = "It gave other points, another fine, another ban or another score."

    def add_fields(self) -> None:
        found = [it for it in rulings(self.viewer) if it.seq == self.page.number("ruling")]
        if not found:
            raise NotFound("no_such_ruling", "There is no such ruling.")
        self.ruling, self.subject_name = found[0], found[0].text
        for name in figures_of(self.ruling.kind):
            value = self.ruling.terms.get(name)
            shown = "-".join(map(str, value)) if isinstance(value, list) else value
            self.fields[name] = forms.CharField(label=label(name), initial=shown, required=False)

    def changes(self, typed: Json) -> Json:
        terms = {name: text for name, text in typed.items() if text}
        return {"alter": (supposing.AlteredRuling(event=self.ruling.seq, terms=terms),)}


def figures_of(kind: str) -> list[str]:
    return [name for name in FIGURES if name in KINDS[kind].__struct_fields__]


class AddRuling(Supposing):
    title = "Add a ruling"
    meaning = "A game was voided, a player banned or a club docked points."

    def add_fields(self) -> None:
        self.ruling = ruling = RULING_FORMS[self.about["kind"]](self.page)
        self.subject_name = ": ".join(filter(None, (ruling.title, ruling.subject_name))) + "."
        self.fields |= ruling.own_fields()
        if ruling.subject == "game":
            self.add_moment("If you leave both out, it is made in the week of the game.")
        else:
            self.add_moment("If you leave both out, it is made today.")

    def changes(self, typed: Json) -> Json:
        new = supposing.NewRuling(kind=self.ruling.kind, terms=self.ruling.terms(typed))
        return {"rulings": (new,)}


class OtherOrders(Supposing):
    title = "Send other orders"
    meaning = "A club picked another side or other tactics for one game."

    def add_fields(self) -> None:
        self.game, _, self.club = self.about["side"].partition(":")
        sheet = team_sheet(self.viewer, self.game, self.club)
        fixture = named_fixture(self.viewer, self.game)
        self.subject_name = f"{fixture.name}, season {fixture.season}, week {fixture.week}."
        self.fields["sheet"] = forms.CharField(
            label=f"The team sheet of {fixture.sides[self.club]}",
            initial=sheet,
            required=False,
            widget=forms.Textarea({"rows": 20, "class": "chart-text", "spellcheck": "false"}),
            help_text="It starts as the club sent it, or else as the auto-manager would draft it. "
            "If you empty it, the club sends no orders.",
        )

    def changes(self, typed: Json) -> Json:
        new = supposing.NewOrders(game=self.game, club=self.club, orders=typed["sheet"] or None)
        return {"orders": (new,)}


class OtherAnswer(Supposing):
    title = "Give another answer"
    meaning = "A manager made another move at a board."

    def add_fields(self) -> None:
        fixture, names = named_fixture(self.viewer, self.about["game"]), club_names(self.viewer)
        self.subject_name = f"{fixture.name}, season {fixture.season}."
        choices = [
            (
                f'{number}. {names[it.club]}, {words(it.purpose)}: really "{it.answer}"',
                [(f"{it.event}={other}", other) for other in it.others],
            )
            for number, it in enumerate(real_answers(self.viewer, fixture.id), start=1)
            if it.others
        ]
        advice = "The questions are in order." if choices else "Only bots answered at this board."
        self.fields["answer"] = pick("The other answer", choices, help_text=advice)

    def changes(self, typed: Json) -> Json:
        event, _, answer = typed["answer"].partition("=")
        return {"answers": (supposing.NewAnswer(event=event, answer=answer),)}


class OtherOptions(OptionFields, Supposing):
    title = "Play by other options"
    meaning = "A season, or the rest of one, was played under other house rules."

    def add_fields(self) -> None:
        self.add_options()
        self.add_moment("If you leave both out, it holds from this season's draw.")

    def changes(self, typed: Json) -> Json:
        if not (options := self.changed_options(typed)):
            raise Refused("bad_changes", "Change an option first.")
        return {"options": options}
