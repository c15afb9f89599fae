"""Telling an event that its sport has no words for."""

from collections.abc import Mapping

from rules.core.events import Choice, ClubId, Event, Roll
from rules.core.words import sentence, words


def tell_plainly(names: Mapping[ClubId, str], event: Event) -> str:
    match event:
        case Roll():
            return sentence(f"{words(event.purpose)}: the d{event.sides} shows {event.value}")
        case Choice():
            return f'{names[event.club]} chose "{event.answer}".'
    return sentence(words(event.type_name()))
