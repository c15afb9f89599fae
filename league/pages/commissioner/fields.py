"""Kinds of field that several of the desk's forms have."""

from collections.abc import Iterable
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms

from league.access.viewer import Viewer
from league.queries.clubs import clubs

Choices = list[tuple[Any, Any]]


def tick(label: str, help_text: str = "") -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


def pick(label: str, choices: Iterable[tuple[Any, Any]], **options: Any) -> forms.ChoiceField:
    """Nothing is chosen at first, so that nobody acts on the first in the list by mistake."""
    blank = options.pop("blank", "Choose…")
    return forms.ChoiceField(label=label, choices=[("", blank), *choices], **options)


def club_choices(viewer: Viewer) -> Choices:
    return sorted(((club.slug, club.name) for club in clubs(viewer)), key=lambda pair: pair[1])


def moment_field(label: str, zone: str, *, required: bool = True) -> forms.CharField:
    widget = forms.TextInput({"type": "datetime-local"})
    return forms.CharField(
        label=label, widget=widget, required=required, help_text=f"The time is that of {zone}."
    )


@cache
def zone_choices() -> Choices:
    zones = sorted(z for z in available_timezones() if "/" in z and not z.startswith("Etc/"))
    return [(zone, zone.replace("_", " ")) for zone in ("UTC", *zones)]


def date_order_field() -> forms.ChoiceField:
    orders = [("dmy", "Day first, like 31/01/2027"), ("mdy", "Month first, like 01/31/2027")]
    return pick("Dates in the results", orders, blank="Work it out", required=False)
