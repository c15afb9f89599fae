"""A match as a newspaper has it: the timeline, the line-ups and the statistics."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Literal, TypeAlias

from msgspec import Struct

from rules.core.events import ClubId, Event, PlayerId
from rules.core.game import GameOpened
from rules.core.write_up import Comparison, Figure
from rules.football.match import facts
from rules.football.match.cast import Cast
from rules.football.positions import STYLE_NAMES, TACTIC_NAMES
from rules.football.units import from_hundredths

Kind: TypeAlias = Literal[
    "goal",
    "penalty_goal",
    "shot_saved",
    "penalty_missed",
    "booked",
    "sent_off",
    "injured",
    "went_off_injured",
    "taken_off",
    "came_on",
    "went_in_goal",
]
_GOALS = ("goal", "penalty_goal")
_COUNTED: Mapping[str, tuple[Kind, ...]] = {
    "Penalties": ("penalty_goal", "penalty_missed"),
    "Bookings": ("booked",),
    "Send-offs": ("sent_off",),
    "Injuries": ("injured", "went_off_injured"),
}


class Moment(Struct, kw_only=True):
    seq: int
    kind: Kind
    minute: int | None
    """The rules give a booking none."""
    club: ClubId
    player: PlayerId
    name: str
    score: tuple[int, int] | None = None
    """After a goal."""


class Appearance(Struct, frozen=True, kw_only=True):
    player: PlayerId
    name: str
    plays: str | None
    """None for a substitute who did not come on."""
    captain: bool
    marks: str | None
    rating: Figure | None
    """Only for his own club, and for those who see the books."""
    moments: list[Moment]


class LineUp(Struct, frozen=True, kw_only=True):
    seq: int
    club: ClubId
    name: str
    style: str
    tactic: str | None
    grudge: bool
    boost: bool
    illegal_formation: int | None
    starters: list[Appearance]
    bench: list[Appearance]


class Kick(Struct, frozen=True, kw_only=True):
    seq: int
    club: ClubId
    name: str
    scored: bool


class MatchWriteUp(Struct, frozen=True, kw_only=True):
    timeline: list[Moment]
    """By the minute, which is not the order of the log. Bookings come last."""
    line_ups: list[LineUp]
    statistics: list[Comparison]
    shootout: list[Kick]
    won_by_lot: int | None


def write_up(opening: GameOpened, events: Mapping[int, Event]) -> MatchWriteUp:
    cast, clubs = Cast(*opening.seats), [seat.club for seat in opening.seats]
    for event in events.values():
        cast.see(event)
    timeline = _timeline(events, cast, clubs)
    line_ups = {
        event.club: _line_up(seq, event, events, timeline, cast)
        for seq, event in events.items()
        if isinstance(event, facts.SideLinedUp)
    }
    home, away = (dict(_figures(club, events, timeline)) for club in clubs)
    lots = (seq for seq, event in events.items() if isinstance(event, facts.ShootoutWonByLot))
    return MatchWriteUp(
        timeline=timeline,
        line_ups=[line_ups[club] for club in clubs],
        statistics=[Comparison(name, home[name], away[name]) for name in home],
        shootout=[
            Kick(seq=seq, club=event.club, name=cast.name(event.player), scored=event.scored)
            for seq, event in events.items()
            if isinstance(event, facts.AttemptMade) and event.kind == "shootout"
        ],
        won_by_lot=next(lots, None),
    )


def highlight(event: Event) -> str | None:
    match event:
        case facts.AttemptMade(kind="shootout"):
            return "Shoot-out"
        case facts.AttemptMade(scored=True):
            return "Goal"
        case facts.AttemptMade(kind="penalty"):
            return "Penalty"
        case facts.PlayerBooked() | facts.PlayerSentOff():
            return "Card"
        case facts.PlayerInjured():
            return "Injury"
    return None


def _timeline(events: Mapping[int, Event], cast: Cast, clubs: list[ClubId]) -> list[Moment]:
    moments = [each for seq, event in events.items() if (each := _moment(seq, event, cast))]
    moments.sort(key=lambda each: (each.minute is None, each.minute))
    goals = Counter[ClubId]()
    for goal in (each for each in moments if each.kind in _GOALS):
        goals[goal.club] += 1
        goal.score = goals[clubs[0]], goals[clubs[1]]
    return moments


def _moment(seq: int, event: Event, cast: Cast) -> Moment | None:
    kind: Kind
    match event:
        case facts.AttemptMade(kind="shot"):
            kind = "goal" if event.scored else "shot_saved"
        case facts.AttemptMade(kind="penalty"):
            kind = "penalty_goal" if event.scored else "penalty_missed"
        case facts.PlayerBooked():
            kind = "booked"
        case facts.PlayerSentOff():
            kind = "sent_off"
        case facts.PlayerInjured():
            kind = "went_off_injured" if event.leaves_field else "injured"
        case facts.PlayerWithdrawn():
            kind = "taken_off"
        case facts.SubstituteCameOn():
            kind = "came_on"
        case facts.MovedIntoGoal():
            kind = "went_in_goal"
        case _:
            return None
    minute, name = getattr(event, "minute", None), cast.name(event.player)
    return Moment(
        seq=seq, kind=kind, minute=minute, club=event.club, player=event.player, name=name
    )


def _line_up(
    seq: int,
    side: facts.SideLinedUp,
    events: Mapping[int, Event],
    timeline: list[Moment],
    cast: Cast,
) -> LineUp:
    ratings: dict[PlayerId, Figure] = {}
    slots, illegal = {}, None
    for number, event in events.items():
        match event:
            case facts.SubstituteCameOn():
                slots[event.player] = event.plays
            case facts.RatingsGiven():
                ratings |= {who: _points(rating, number) for who, rating in event.ratings}
            case facts.FormationPenalised(club=side.club):
                illegal = number
    targets = {marker: cast.name(target) for marker, target in side.markers}

    def appearance(listed: facts.Listed) -> Appearance:
        his = (each for each in timeline if each.player == listed.player)
        return Appearance(
            player=listed.player,
            name=listed.name,
            plays=listed.plays or slots.get(listed.player),
            captain=listed.player == side.captain,
            marks=targets.get(listed.player),
            rating=ratings.get(listed.player),
            moments=[each for each in his if each.kind != "shot_saved"],
        )

    return LineUp(
        seq=seq,
        club=side.club,
        name=cast.name(side.club),
        style=STYLE_NAMES[side.style],
        tactic=TACTIC_NAMES[side.tactic] if side.tactic else None,
        grudge=side.grudge,
        boost=side.boost,
        illegal_formation=illegal,
        starters=list(map(appearance, side.starters)),
        bench=list(map(appearance, side.bench)),
    )


def _figures(
    club: ClubId, events: Mapping[int, Event], timeline: list[Moment]
) -> Iterator[tuple[str, Figure]]:
    for seq, event in events.items():
        if isinstance(event, facts.TotalsAdded) and event.club == club:
            yield "Attack", _points(event.attack, seq)
            yield "Defence", _points(event.defence, seq)
        elif isinstance(event, facts.ShotsEarned) and event.club == club:
            yield "Shots", Figure(str(event.shots), seq)
    for name, kinds in _COUNTED.items():
        found = [each.seq for each in timeline if each.club == club and each.kind in kinds]
        yield name, Figure(str(len(found)), found[0] if len(found) == 1 else None)


def _points(hundredths: int, seq: int) -> Figure:
    return Figure(f"{from_hundredths(hundredths):.2f}", seq)
