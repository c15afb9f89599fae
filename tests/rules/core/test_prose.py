"""A fact's text is a code, which never changes, or is marked as prose, which may."""

from msgspec import inspect

from games.rulebooks import installed, revisions
from rules.core.events import Fact
from rules.core.prose import prose_fields, worded_like
from rules.season.decisions import LEAGUE_CODEC  # noqa: F401
from rules.season.entries import Fined
from rules.season.rulings.facts import EntryCancelled

IDS = """
    away cause club clubs competition dice_of entrants forfeited former game games head home leaving
    nation order partner replays rival scorer seats seller successor who winner
"""
CODES = """
    account answer blank column counter default end event field given honour id items kind marks
    offense options ordered phase position purpose reading rule sheet spares steps threatens topic
"""
FROM_PEOPLE = "date defaulted former_division group joining name place replaced rolled"
"""Names, and what files held. A knock-out's round is known by its name, so that is a code."""


def facts(base=Fact):
    for each in base.__subclasses__():
        if each.__module__.startswith("rules."):
            yield each
            yield from facts(each)


def texts_in(kind, place=None):
    """Yield each field that holds free text and is not marked as prose."""
    match kind:
        case inspect.StrType():
            yield place
        case inspect.StructType():
            for field in kind.fields:
                if field.name not in prose_fields(kind.cls):
                    yield from texts_in(field.type, (kind.cls.__name__, field.name))
        case inspect.UnionType():
            for each in kind.types:
                yield from texts_in(each, place)
        case _:
            for inner in ("type", "item_type", "value_type"):
                if hasattr(kind, inner):
                    yield from texts_in(getattr(kind, inner), place)


def test_every_text_in_a_fact_is_a_code_or_is_marked_as_prose():
    assert all(revisions(name) for name in installed())
    known = f"{IDS} {CODES} {FROM_PEOPLE}".split()
    places = {place for fact in facts() for place in texts_in(inspect.type_info(fact))}

    assert ("Fined", "cause") in places
    assert {place for place in places if place[1] not in known} == set()


def test_only_prose_is_taken_from_the_other_fact_however_deep_it_lies():
    def cancelled(amount, reason):
        was = Fined(club="ash", amount=amount, reason=reason, cause="a#1", rule="1")
        return EntryCancelled(entry=2, was=was, cause="a#3", rule="2")

    assert worded_like(cancelled(5, "New"), cancelled(9, "Old")) == cancelled(5, "Old")
