"""Each event of a game or a board in a sentence, hidden cards included."""

from collections.abc import Mapping

from rules.core.events import Choice, ClubId, Event, Roll
from rules.slapshot import facts
from rules.slapshot.cards import Card, Position

_SPECIALS = {
    "superstar": "Superstar",
    "tiny": "Tiny Tim",
    "goon": "Le Goon",
    "sieve": "Golden Gums",
}
_ENDINGS = {
    "quota": "Enough have reached the play-offs",
    "one_left": "One manager is left",
    "last_round": "The last round is over",
}


def describe(card: Card) -> str:
    knack = knack_of(card)
    return f"{card.name} ({card.position} {value_of(card)}{knack and ', '}{knack})"


def value_of(card: Card) -> str:
    return "1/2" if card.special == "tiny" else str(int(card.value))


def knack_of(card: Card) -> str:
    return _SPECIALS[card.special] if card.special else "bruiser" * card.bruiser


class Commentary:
    def __init__(self, names: Mapping[ClubId, str]) -> None:
        self._names = names

    def __call__(self, event: Event) -> str:
        told = self._game(event) or self._cards(event) or self._race(event) or self._chance(event)
        assert told, f"{event.type_name()} is no event of Slapshot's"
        return told

    def _game(self, event: Event) -> str | None:
        names = self._names
        match event:
            case facts.Challenged():
                return f"{names[event.away]} challenge {names[event.home]} to a game."
            case facts.FacedOff():
                return self._face_off(event)
            case facts.CardInjured():
                return f"{event.card.name} of {names[event.club]} is injured."
            case facts.GameDecided(score=(home, away), sure_goals=sure):
                return (
                    f"{names[event.home]} {home}, {names[event.away]} {away}"
                    f"{': a tie' * (home == away)}. Sure goals: {sure[0]}-{sure[1]}."
                )
        return None

    def _face_off(self, event: facts.FacedOff) -> str:
        home, away = map(describe, event.cards)
        shot = f" The shot needs {event.needed} and the die shows {event.die}." * bool(event.die)
        result = "No goal."
        if event.scorer:
            result = f"Goal for {self._names[event.scorer]}, {event.score[0]}-{event.score[1]}."
        return f"Face-off {event.number}: {home} meets {away}.{shot} {result}"

    def _cards(self, event: Event) -> str | None:
        names = self._names
        match event:
            case facts.TeamHeld(cards=()):
                return f"The cards of {names[event.club]} go under the piles."
            case facts.TeamHeld():
                return f"{names[event.club]} hold {', '.join(map(describe, event.cards))}."
            case facts.TradeStarted():
                return (
                    f"{names[event.club]} trade with {names[event.rival]} and take a "
                    f"{event.position} card. Trades left: {event.trades_left}."
                )
            case facts.CardTraded():
                card = describe(event.card)
                return f"{card} goes from {names[event.partner]} to {names[event.club]}."
            case facts.Drafted():
                return f"{names[event.club]} draft a {event.position} card."
            case facts.CardDiscarded():
                return f"{names[event.club]} put {describe(event.card)} under the pile."
            case facts.CardDrawn():
                return f"{names[event.club]} draw {describe(event.card)}."
        return None

    def _race(self, event: Event) -> str | None:
        names = self._names
        match event:
            case facts.BoardSet():
                return (
                    f"Each manager starts with {event.wins} wins and {event.trades} trades. "
                    f"{_piles(event.piles)}"
                )
            case facts.RoundStarted():
                return f"Round {event.round} begins."
            case facts.WinGained():
                return f"{names[event.club]} move up to {event.wins} wins."
            case facts.PlayOffsReached():
                reached = f"{names[event.club]} reach the play-offs and take place {event.place}."
                return f"{reached} {_piles(event.piles)}"
            case facts.BoardClosed():
                order = ", ".join(names[club] for club in event.order)
                return f"{_ENDINGS[event.reason]}. The places, in order: {order}."
        return None

    def _chance(self, event: Event) -> str | None:
        names = self._names
        match event:
            case Choice():
                return f"{names[event.club]} choose {event.answer}."
            case Roll(above=int(above), who=str(club)):
                return f"{names[club]} shoot, needing {above + 1}: the d6 shows {event.value}."
            case Roll():
                return f"Shuffling a {event.purpose}: card {event.value} of {event.sides} is next."
            case facts.PileShuffled():
                return f"The {event.position} pile, from the top: {' '.join(event.order)}."
            case facts.TeamShuffled():
                return f"{names[event.club]} are shuffled: {' '.join(event.order)}."
        return None


def _piles(sizes: Mapping[Position, int]) -> str:
    return f"Cards in the piles: {', '.join(f'{each} {size}' for each, size in sizes.items())}."
