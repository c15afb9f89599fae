"""Each kind of ruling. It says what was ruled and why, and the rules work out what follows."""

from typing import ClassVar

from rules.core.events import ClubId, Json, PlayerId
from rules.core.visibility import ForClub, Public, Record
from rules.season.inputs import Act


class Ruling(Act, frozen=True, kw_only=True):
    kind: ClassVar[str]
    """What it is made and listed by."""

    reason: Public[str]


class GameRuling(Ruling, frozen=True, kw_only=True):
    game: Public[str]


class PlayerRuling(Ruling, frozen=True, kw_only=True):
    club: Public[ClubId]
    player: Public[PlayerId]


class GameVoided(GameRuling, tag="game_voided", frozen=True, kw_only=True):
    kind = "void"


class CorrectedOrders(Record, frozen=True, kw_only=True):
    club: Public[ClubId]
    text: ForClub[str]
    """JSON, or a typed team sheet."""


class ReplayRuled(GameRuling, tag="replay_ruled", frozen=True, kw_only=True):
    """A new game takes the place of this one, which is voided unless it is void already."""

    kind = "replay"

    same_dice: Public[bool] = False
    orders: Public[tuple[CorrectedOrders, ...]] = ()
    """Only with the same dice."""
    week: Public[int | None] = None
    """Only with new dice. By default, the first that takes orders."""


class ResultRuled(GameRuling, tag="result_ruled", frozen=True, kw_only=True):
    """A game counts with this result. If it was played, all else that came of it stands."""

    kind = "award"

    score: Public[tuple[int, ...]]
    overtime: Public[bool] = False
    shootout: Public[tuple[int, ...] | None] = None
    places: Public[tuple[int, ...]] = ()
    """Only for a board."""


class GamePostponed(GameRuling, tag="game_postponed", frozen=True, kw_only=True):
    kind = "postpone"

    week: Public[int | None] = None
    """By default, the week after its own."""


class DispensationGranted(GameRuling, tag="dispensation_granted", frozen=True, kw_only=True):
    kind = "dispensation"

    club: Public[ClubId]


class PointsDeducted(Ruling, tag="points_deducted", frozen=True, kw_only=True):
    kind = "deduct_points"

    club: Public[ClubId]
    points: Public[int]
    """Negative to give points back."""


class FineRuled(Ruling, tag="fine_ruled", frozen=True, kw_only=True):
    kind = "fine"

    club: Public[ClubId]
    amount: Public[int]
    """Negative to give money back."""


class SuspensionRuled(PlayerRuling, tag="suspension_ruled", frozen=True, kw_only=True):
    kind = "suspend"

    games: Public[int]
    """Negative to lift that many of the games that he has still to serve."""


class InjuryRuled(PlayerRuling, tag="injury_ruled", frozen=True, kw_only=True):
    kind = "correct_injury"

    games: Public[int]
    """How many he is to miss from now on."""


class HiddenRatings(Record, frozen=True, kw_only=True):
    values: Json


class PlayerCorrected(PlayerRuling, tag="player_corrected", frozen=True, kw_only=True):
    kind = "correct_player"

    name: Public[str | None] = None
    position: Public[str | None] = None
    ratings: Public[Json] = {}
    hidden: Public[HiddenRatings | None] = None
    """Everyone may know that hidden ratings were corrected, but not which or to what."""


class NationsSwapped(Ruling, tag="nations_swapped", frozen=True, kw_only=True):
    """Both managers have agreed to it. The sport says how long they must wait to run a nation."""

    kind = "swap_nations"

    club: Public[ClubId]
    partner: Public[ClubId]


class RulingReversed(Ruling, tag="ruling_reversed", frozen=True, kw_only=True):
    kind = "reverse"

    ruling: Public[int]
    """Its number in the league's stream."""
