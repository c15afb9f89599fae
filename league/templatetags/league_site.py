"""What the templates of the league's site share."""

from collections.abc import Iterable
from typing import Any

from django.template import Context, Library

from league import wording
from league.queries.leagues import sport_of

register = Library()
for _filter in (wording.label, wording.in_words, wording.option_text, wording.option_title):
    register.filter(_filter)


@register.simple_tag(takes_context=True)
def stat_label(context: Context, name: str) -> str:
    return wording.stat_label(sport_of(context["league"]).stats, name)


@register.simple_tag(takes_context=True)
def stat_text(context: Context, name: str, figure: Any) -> str:
    return wording.stat_text(sport_of(context["league"]).stats, name, figure)


@register.filter
def less(number: int, other: int) -> int:
    return number - other


@register.filter
def any_has(rows: Iterable[object], field: str) -> bool:
    return any(getattr(row, field) for row in rows)


@register.filter
def all_have(rows: Iterable[object], field: str) -> bool:
    return all(getattr(row, field) for row in rows)
