"""One line of each football chart, as its file spells it. Each checks its own cells."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from rules.football.positions import GROUPS, POSITIONS, STYLES, TACTICS, Position, Style, Tactic
from rules.football.units import PARTS, Span

Side: TypeAlias = Literal["own", "opponent"]
Part: TypeAlias = Literal["attack", "defence"]
Chance: TypeAlias = Annotated[int, Meta(ge=0, le=100)]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=1000)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=1000)]

CONDITION = re.compile(rf"({'|'.join([*GROUPS, *POSITIONS])})(<=|>=)([0-9]{{1,2}})")

_FRACTION = re.compile(r"[0-9]{1,2}(/[1-9][0-9]?)?")
_FACTOR = Span(0, 1, places=4)
_QUALITY = Span(-25, 25, places=2)
_CHANGE = Span(-100, 100, places=2)
_LOSS = Span(0, 100, places=2)


class PositionRow(Struct, frozen=True, kw_only=True):
    """What a player's NSL is multiplied by in each slot (rule 8.7)."""

    natural: Position
    GK: Decimal
    DS: Decimal
    CB: Decimal
    FB: Decimal
    AS: Decimal
    DM: Decimal
    CM: Decimal
    MF: Decimal
    WH: Decimal
    AM: Decimal
    W: Decimal
    S: Decimal
    CF: Decimal

    def __post_init__(self) -> None:
        for plays in POSITIONS:
            _FACTOR.check(plays, getattr(self, plays))


class QualityRow(Struct, frozen=True, kw_only=True):
    """What a rating in leadership, determination or team ethic is worth (rules 9.2 to 9.4)."""

    rating: int
    percent: Decimal

    def __post_init__(self) -> None:
        _QUALITY.check("percent", self.percent)


class LimitRow(Struct, frozen=True, kw_only=True):
    """How many starters may play in some positions, counted together (rule 10.1)."""

    positions: str
    min: Count = 0
    max: Count | None = None
    when: str = ""

    def __post_init__(self) -> None:
        named = self.positions.split()
        if not named or not set(named) <= set(POSITIONS):
            raise ValueError("positions must be codes such as CB, with spaces between them")
        if self.max is not None and self.max < self.min:
            raise ValueError("max must not be less than min")
        if self.when and not CONDITION.fullmatch(self.when):
            raise ValueError("when must look like defenders<=3 or WH>=2")


class RequirementRow(LimitRow, frozen=True, kw_only=True):
    """A limit that a side must keep in order to play a style or a tactic."""

    kind: Literal["style", "tactic"]
    code: str

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.code not in (STYLES if self.kind == "style" else TACTICS):
            raise ValueError(f"there is no {self.kind} called {self.code}")


class StyleRow(Struct, frozen=True, kw_only=True):
    """How a style splits a slot's EMP. Both cells are empty if it bars the slot (rule 10.2)."""

    style: Style
    plays: Position
    defence: str = ""
    attack: str = ""

    def __post_init__(self) -> None:
        cells = (self.defence, self.attack)
        if not any(cells):
            return
        if not all(map(_FRACTION.fullmatch, cells)) or sum(map(Fraction, cells)) != 1:
            raise ValueError("defence and attack must be fractions, such as 3/8, that add up to 1")
        if PARTS % Fraction(self.attack).denominator:
            raise ValueError(f"{self.attack} is too fine a split; use sixteenths at the finest")


class TacticRow(Struct, frozen=True, kw_only=True):
    """What a tactic does to one slot on one side (rules 11.2 to 11.15)."""

    tactic: Tactic
    side: Side
    plays: Position
    part: Part
    percent: Decimal

    def __post_init__(self) -> None:
        _CHANGE.check("percent", self.percent)


class MarkerRow(Struct, frozen=True, kw_only=True):
    """What marking does under a tactic that allows it (rule 11.16)."""

    tactic: Tactic
    target_attack_percent: Decimal
    marker_emp_percent: Decimal

    def __post_init__(self) -> None:
        _CHANGE.check("target_attack_percent", self.target_attack_percent)
        _CHANGE.check("marker_emp_percent", self.marker_emp_percent)


class DisciplineRow(Struct, frozen=True, kw_only=True):
    """The chance of each card (rule 12.2)."""

    rating: int
    booked_percent: Chance
    sent_off_percent: Chance


class RiskRow(Struct, frozen=True, kw_only=True):
    """The chance of an injury, and the die that says how bad it is (rule 14.1)."""

    stamina: Positive
    risk_percent: Chance
    injury_die: Count = 0

    def __post_init__(self) -> None:
        if self.risk_percent and not self.injury_die:
            raise ValueError("a risk above 0 needs an injury_die")


class InjuryRow(Struct, frozen=True, kw_only=True):
    """One injury (rule 14.2). It is a knock if the player stays on the field."""

    roll: Positive
    emp_loss_percent: Decimal
    leaves_field: bool
    stamina_lost: Count
    games_out: Count
    retires: bool

    def __post_init__(self) -> None:
        _LOSS.check("emp_loss_percent", self.emp_loss_percent)


class SuspensionRow(Struct, frozen=True, kw_only=True):
    """The ban for reaching a total of disciplinary points (rule 17.1)."""

    points: Positive
    games: Count
    repeats_every: Positive | None = None

    def times_reached(self, points: int) -> int:
        if points < self.points:
            return 0
        return 1 + (points - self.points) // self.repeats_every if self.repeats_every else 1
