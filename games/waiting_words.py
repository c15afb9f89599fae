"""The events of a game that waits, in words that suit any sport."""

from rules.core.events import Choice, Event, Roll
from rules.core.game import GameOpened
from rules.core.waits import SERVER, Asked, DiceReplaced, GameConfirmed, RollWanted, TakenBack
from rules.core.words import sentence, words
from rules.season.telling.registry import actor


def tell_wait(event: Event, opening: GameOpened) -> str | None:
    """Return None for any other event."""
    match event:
        case GameOpened(dice="typed"):
            return (
                f"{' v '.join(seat.name for seat in event.seats)}, under revision {event.revision}"
                f" of the {event.rulebook} rules. Its rolls are typed in, and taken on trust."
            )
        case Asked():
            club = next((seat.name for seat in opening.seats if seat.club == event.club), "A side")
            return f"{club} is asked: {words(event.purpose)}."
        case RollWanted():
            return f"The game waits for the {words(event.purpose)} roll."
        case TakenBack():
            return sentence(f"{actor(event.by)} takes back event {event.roll}, and all since")
        case GameConfirmed():
            return f"The result is confirmed by {actor(event.by)}."
        case DiceReplaced():
            return (
                "The league was restored, so the rolls of the game so far cannot be checked. "
                f"A new secret was promised as {event.commitment}."
            )
    return None


def provenance(event: Event) -> str:
    """Return what to add to a sport's own sentence, if a person had a hand in the event."""
    match event:
        case Roll() if event.by == SERVER:
            return " (Rolled by the server.)"
        case Roll() if event.by:
            return f" (Typed by {actor(event.by)}.)"
        case Choice(missed=True):
            return " (The deadline was missed.)"
        case Choice() if event.by:
            return f" (Answered by {actor(event.by)}.)"
    return ""
