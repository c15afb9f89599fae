"""Cards, and what makes six of them a team."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Literal, TypeAlias

from msgspec import Struct

from rules.core.errors import Fault

Position: TypeAlias = Literal["forward", "defense", "goalie"]
Special: TypeAlias = Literal["superstar", "tiny", "goon", "sieve"]

TEAM: Mapping[Position, int] = {"forward": 3, "defense": 2, "goalie": 1}
"""A team's cards by position, in the order in which piles are shuffled and dealt."""
TEAM_SIZE = sum(TEAM.values())

_HIGHEST = 7
_SPECIALS: Mapping[Special, tuple[Position, Decimal, bool]] = {
    "superstar": ("forward", Decimal(8), False),
    "tiny": ("forward", Decimal("0.5"), False),
    "goon": ("defense", Decimal(0), True),
    "sieve": ("goalie", Decimal(0), False),
}


class Card(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    name: str
    position: Position
    value: Decimal
    """The log holds it as text, since one card is worth a half."""
    bruiser: bool = False
    special: Special | None = None


def by_id(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: card.id))


def card_faults(card: Card) -> Iterator[Fault]:
    """Yield, by field, whatever makes this a card that the game does not have."""
    if not card.name.strip():
        yield Fault("name", "It is empty.")
    if card.special:
        fields = ("position", "value", "bruiser")
        for field, wanted in zip(fields, _SPECIALS[card.special], strict=True):
            given = getattr(card, field)
            if (field == "value" and not given.is_finite()) or given != wanted:
                yield Fault(field, f'For "{card.special}" it must be {str(wanted).lower()}.')
        return
    kind, lowest = ("goalie", 1) if card.position == "goalie" else ("skater", 0)
    if not card.value.is_finite() or card.value not in range(lowest, _HIGHEST + 1):
        span = f"from {lowest} to {_HIGHEST}"
        yield Fault("value", f"For an ordinary {kind} it must be a whole number {span}.")
    if card.bruiser and card.position == "goalie":
        yield Fault("bruiser", "A goalie cannot be a bruiser.")


def repeats(cards: Sequence[Card]) -> Iterator[str]:
    """Tell of each id, name and special that is on more than one of the cards."""
    for field in ("id", "name", "special"):
        for each, times in Counter(getattr(card, field) for card in cards).items():
            if each and times > 1:
                yield f'{times} cards have the {field} "{each}". Only one may.'


def team_problems(cards: Sequence[Card]) -> Iterator[str]:
    held = Counter(card.position for card in cards)
    for position, wanted in TEAM.items():
        if held[position] != wanted:
            yield f'A team has {wanted} of position "{position}", but this has {held[position]}.'
    yield from repeats(cards)
