"""What a match puts on record.

EMP is in hundredths of a point, and percentages are in hundredths of a percent. Both are rounded
here for the reader; the match itself works with exact values.
"""

from typing import Literal, TypeAlias

from rules.core.events import ClubId, Fact, PlayerId
from rules.core.visibility import Audience, ForClub, Public, Record
from rules.football.limits import Breach
from rules.football.positions import Position, Style, Tactic

AttemptKind: TypeAlias = Literal["shot", "penalty", "shootout"]


class PublicFact(Fact, frozen=True, kw_only=True):
    audience = Audience.PUBLIC

    club: Public[ClubId]


class ClubFact(Fact, frozen=True, kw_only=True):
    audience = Audience.CLUB

    club: ForClub[ClubId]


class HiddenFact(Fact, frozen=True, kw_only=True):
    club: ClubId


class Listed(Record, frozen=True, kw_only=True):
    player: Public[PlayerId]
    name: Public[str]
    plays: Public[Position | None] = None
    """None on the bench."""


class SideLinedUp(PublicFact, tag="side_lined_up", frozen=True, kw_only=True):
    """What anyone may know of a team sheet. The style, tactic and markers are those in force."""

    starters: Public[tuple[Listed, ...]]
    bench: Public[tuple[Listed, ...]]
    style: Public[Style]
    tactic: Public[Tactic | None]
    captain: Public[PlayerId]
    markers: Public[tuple[tuple[PlayerId, PlayerId], ...]] = ()
    """Each marker, with his target."""
    grudge: Public[bool] = False
    boost: Public[bool] = False


class FormationPenalised(PublicFact, tag="formation_penalised", frozen=True, kw_only=True):
    breaches: Public[tuple[Breach, ...]]


class OrderSetAside(ClubFact, tag="order_set_aside", frozen=True, kw_only=True):
    """A style or tactic is not played. With no breaches, it was missing or unknown."""

    order: ForClub[Literal["style", "tactic"]]
    ordered: ForClub[str | None]
    breaches: ForClub[tuple[Breach, ...]] = ()


class MarkingSetAside(ClubFact, tag="marking_set_aside", frozen=True, kw_only=True):
    marker: ForClub[PlayerId]
    reason: ForClub[Literal["tactic", "marker", "target"]]


class BonusesSet(HiddenFact, tag="bonuses_set", frozen=True, kw_only=True):
    """The percentages of NSL that a whole side shares."""

    leadership: int
    morale: int
    cma: int
    assistants: int
    home: int
    cards: int


class EmpWorkedOut(HiddenFact, tag="emp_worked_out", frozen=True, kw_only=True):
    """One player's worth in one slot over a whole match, and the steps to it."""

    player: PlayerId
    plays: Position
    fit: int
    determination: int = 0
    ethic: int = 0
    caps: int = 0
    bonus: int
    """The three above and the side's bonuses, added up."""
    pre_emp: int
    attack_parts: int = 0
    tactics_attack: int = 0
    tactics_defence: int = 0
    marking: int = 0
    marked: int = 0
    formation: int = 0
    attack: int = 0
    defence: int = 0
    skill: int = 0
    weight: int = 0


class DisciplineRaised(HiddenFact, tag="discipline_raised", frozen=True, kw_only=True):
    player: PlayerId
    rating: int
    extra_chance: int


class PlayerBooked(PublicFact, tag="player_booked", frozen=True, kw_only=True):
    player: Public[PlayerId]


class PlayerSentOff(PublicFact, tag="player_sent_off", frozen=True, kw_only=True):
    player: Public[PlayerId]
    minute: Public[int]


class PlayerInjured(PublicFact, tag="player_injured", frozen=True, kw_only=True):
    player: Public[PlayerId]
    minute: Public[int]
    emp_loss: Public[int] = 0
    leaves_field: Public[bool] = False
    stamina_lost: Public[int] = 0
    games_out: Public[int] = 0
    retires: Public[bool] = False


class IncidentVoided(HiddenFact, tag="incident_voided", frozen=True, kw_only=True):
    """A send-off or injury was rolled for a time when its player had already left."""

    player: PlayerId
    minute: int
    kind: Literal["send_off", "injury"]


class PlayerWithdrawn(PublicFact, tag="player_withdrawn", frozen=True, kw_only=True):
    """An outfielder makes way for the reserve keeper."""

    player: Public[PlayerId]
    minute: Public[int]


class SubstituteCameOn(PublicFact, tag="substitute_came_on", frozen=True, kw_only=True):
    player: Public[PlayerId]
    plays: Public[Position]
    minute: Public[int]


class MovedIntoGoal(PublicFact, tag="moved_into_goal", frozen=True, kw_only=True):
    player: Public[PlayerId]
    minute: Public[int]


class SlotLeftEmpty(PublicFact, tag="slot_left_empty", frozen=True, kw_only=True):
    plays: Public[Position]
    minute: Public[int]


class PenaltyChanceSet(HiddenFact, tag="penalty_chance_set", frozen=True, kw_only=True):
    """The discipline ratings of the keeper and defenders, and of the midfielders, added up."""

    defence: int
    midfield: int
    chance: int


class PenaltyConceded(PublicFact, tag="penalty_conceded", frozen=True, kw_only=True):
    pass


class ShareCounted(HiddenFact, tag="share_counted", frozen=True, kw_only=True):
    """What an outfielder adds to the totals, if he is not in his slot and unhurt throughout."""

    player: PlayerId
    minutes: int
    knocked_minutes: int
    attack: int
    defence: int


class TotalsAdded(PublicFact, tag="totals_added", frozen=True, kw_only=True):
    attack: Public[int]
    defence: Public[int]


class ShotsEarned(PublicFact, tag="shots_earned", frozen=True, kw_only=True):
    attack_lead: Public[int]
    """The side's attack, less the other side's defence."""
    base: Public[int]
    open_game_cut: Public[int] = 0
    solid_marking_cut: Public[int] = 0
    emp_lead: Public[int]
    """The side's attack and defence, less the other side's."""
    smoother: Public[int]
    shots: Public[int]


class AttemptMade(PublicFact, tag="attempt_made", frozen=True, kw_only=True):
    kind: Public[AttemptKind]
    minute: Public[int]
    player: Public[PlayerId]
    keeper: Public[PlayerId | None]
    scored: Public[bool]


class AttemptLost(PublicFact, tag="attempt_lost", frozen=True, kw_only=True):
    """The side had nobody on the pitch to take it."""

    kind: Public[AttemptKind]
    minute: Public[int]


class ShootoutWonByLot(PublicFact, tag="shootout_won_by_lot", frozen=True, kw_only=True):
    kicks: Public[int]


class RatingsGiven(ClubFact, tag="ratings_given", frozen=True, kw_only=True):
    ratings: ForClub[tuple[tuple[PlayerId, int], ...]]
    """Each player who took the field, with his match rating."""


MATCH_FACTS: tuple[type[Fact], ...] = (
    SideLinedUp,
    FormationPenalised,
    OrderSetAside,
    MarkingSetAside,
    BonusesSet,
    EmpWorkedOut,
    DisciplineRaised,
    PlayerBooked,
    PlayerSentOff,
    PlayerInjured,
    IncidentVoided,
    PlayerWithdrawn,
    SubstituteCameOn,
    MovedIntoGoal,
    SlotLeftEmpty,
    PenaltyChanceSet,
    PenaltyConceded,
    ShareCounted,
    TotalsAdded,
    ShotsEarned,
    AttemptMade,
    AttemptLost,
    ShootoutWonByLot,
    RatingsGiven,
)
