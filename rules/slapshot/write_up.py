"""A game as its six face-offs, and a board as its turns. All of it was face up."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from rules.core.events import ClubId, Event
from rules.core.game import GameOpened
from rules.slapshot import facts
from rules.slapshot.cards import Card
from rules.slapshot.narration import Commentary, knack_of, value_of


class FaceUpCard(Struct, frozen=True, kw_only=True):
    name: str
    position: str
    value: str
    knack: str
    scored: bool
    injured: bool


class FaceOff(Struct, frozen=True, kw_only=True):
    seq: int
    number: int
    cards: list[FaceUpCard]
    """Home, then away."""
    needed: int | None
    die: int | None
    score: tuple[int, int]


class Turn(Struct, frozen=True, kw_only=True):
    seq: int
    round: int
    text: str


class BoardWriteUp(Struct, frozen=True, kw_only=True):
    sides: list[str]
    """The names of those who played the latest game, home and then away."""
    face_offs: list[FaceOff]
    """Those of the latest game."""
    turns: list[Turn]


def write_up(opening: GameOpened, events: Mapping[int, Event]) -> BoardWriteUp:
    names = {seat.club: seat.name for seat in opening.seats}
    began, clubs = 0, list(names)[:2]
    for seq, event in events.items():
        if isinstance(event, facts.Challenged):
            began, clubs = seq, [event.home, event.away]
    latest = {seq: event for seq, event in events.items() if seq > began}
    return BoardWriteUp(
        sides=[names[club] for club in clubs],
        face_offs=list(_face_offs(latest, clubs)),
        turns=list(_turns(events, Commentary(names))),
    )


def highlight(event: Event) -> str | None:
    match event:
        case facts.FacedOff() if event.die:
            return "Shot"
        case facts.GameDecided():
            return "Game"
        case facts.TradeStarted():
            return "Trade"
        case facts.PlayOffsReached():
            return "Play-offs"
    return None


def _face_offs(events: Mapping[int, Event], clubs: list[ClubId]) -> Iterator[FaceOff]:
    injured = {each.card for each in events.values() if isinstance(each, facts.CardInjured)}
    for seq, event in events.items():
        if isinstance(event, facts.FacedOff):
            yield FaceOff(
                seq=seq,
                number=event.number,
                cards=[
                    _face_up(card, scored=club == event.scorer, injured=card in injured)
                    for club, card in zip(clubs, event.cards, strict=True)
                ],
                needed=event.needed,
                die=event.die,
                score=event.score,
            )


def _face_up(card: Card, *, scored: bool, injured: bool) -> FaceUpCard:
    return FaceUpCard(
        name=card.name,
        position=card.position,
        value=value_of(card),
        knack=knack_of(card),
        scored=scored,
        injured=injured,
    )


def _turns(events: Mapping[int, Event], tell: Commentary) -> Iterator[Turn]:
    number = 0
    for seq, event in events.items():
        match event:
            case facts.RoundStarted():
                number = event.round
            case (
                facts.GameDecided()
                | facts.TradeStarted()
                | facts.Drafted()
                | facts.PlayOffsReached()
            ):
                yield Turn(seq=seq, round=number, text=tell(event))
