"""A game's events in sentences: the sport's own, and those that a game has in any sport."""

from collections.abc import Callable, Collection, Iterator, Mapping

from games.waiting_words import provenance, tell_wait
from rules.core.events import Event
from rules.core.game import (
    GameEnded,
    GameOpened,
    IncidentReported,
    Outcome,
    ResultReported,
    SecretRevealed,
)
from rules.core.rulebook import Narrator
from rules.core.waits import TakenBack
from rules.core.words import words


def tell_in_order(
    events: Mapping[int, Event], narrator: Callable[[], Narrator], gone: Collection[int]
) -> Iterator[tuple[int, str]]:
    """Tell events by number, from the opening. Those that are `gone` were taken back."""
    opening = events[1]
    assert isinstance(opening, GameOpened)
    narrate: Narrator | None = None
    for seq, event in events.items():
        text = _tell_any(event, opening)
        if isinstance(event, TakenBack):
            # A narrator keeps count of things, so it must forget what no longer counts.
            narrate = None
        elif text is None:
            if narrate is None:
                narrate = narrator()
                for earlier in still_counting(events, seq - 1):
                    if _tell_any(earlier, opening) is None:
                        narrate(earlier)
            text = narrate(event) + provenance(event)
        yield seq, f"{'Taken back: ' * (seq in gone)}{text}"


def still_counting(events: Mapping[int, Event], until: int) -> list[Event]:
    """Return the events up to a number, less those that had been taken back by then."""
    kept: list[int] = []
    for seq, event in events.items():
        if seq > until:
            break
        if isinstance(event, TakenBack):
            kept = [each for each in kept if each < event.roll]
        kept.append(seq)
    return [events[seq] for seq in kept]


def _tell_any(event: Event, opening: GameOpened) -> str | None:
    return tell_wait(event, opening) or _tell_common(event, opening)


def _tell_common(event: Event, opening: GameOpened) -> str | None:
    """Return None for an event that the sport must tell."""
    names = [seat.name for seat in opening.seats]
    match event:
        case GameOpened(dice="reported"):
            return f"{' v '.join(names)}, played elsewhere."
        case GameOpened():
            return (
                f"{' v '.join(names)}, under revision {event.revision} of the "
                f"{event.rulebook} rules. The secret was promised as {event.commitment}."
            )
        case GameEnded():
            return f"The game ends: {_score(names, event.outcome)}."
        case IncidentReported():
            side = {seat.club: seat.name for seat in opening.seats}.get(event.club, event.club)
            who = f"{event.name} of {side}" if event.name else side
            values = (f", {words(name)} {value}" for name, value in event.values.items() if value)
            return f"Reported: {words(event.kind)}, {who}{''.join(values)}."
        case ResultReported():
            return f"Reported, and taken on trust: {_score(names, event.outcome)}."
        case SecretRevealed():
            return f"The secret was {event.secret}."
    return None


def _score(names: list[str], outcome: Outcome) -> str:
    return ", ".join(f"{name} {goals}" for name, goals in zip(names, outcome.score, strict=False))
