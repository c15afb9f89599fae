"""What the Z-chart has done to one game. It is part of the game's first event."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta
from msgspec.structs import replace

from rules.core.events import ClubId, PlayerId
from rules.core.forms import Form
from rules.hockey.cards import PASSING, SkaterCard

Rating: TypeAlias = Literal[
    "offense", "defense", "penetration", "faceoff", "intimidation", "assist", "passing", "finish"
]
Change: TypeAlias = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]

_ON_CARD: dict[Rating, tuple[tuple[str, ...], int, int]] = {
    # The fields that it changes, and their range. No assist needs a bar above 10.
    "offense": (("offense",), 1, 4),
    "defense": (("defense", "pk_defense"), 1, 5),
    "penetration": (("penetration", "pk_breakaway"), 0, 4),
    "faceoff": (("faceoff",), 0, 4),
    "intimidation": (("intimidation",), 0, 14),
    "assist": (("assist_bar",), 0, 10),
    "finish": (("finish",), 1, 1000),
}


class Altered(Form, frozen=True, kw_only=True, omit_defaults=True):
    """How a skater differs from his printed card."""

    player: PlayerId
    changes: dict[Rating, Change] = {}
    incentives: tuple[Literal["FO", "PP", "PK"], ...] = ()

    def card(self, printed: SkaterCard, *, power_play: bool = False) -> SkaterCard:
        """Ruling Z8: add up each rating's changes, and only then hold it in range."""
        bonuses = {
            "faceoff": "FO" in self.incentives,
            "offense": "PP" in self.incentives and power_play,
            "pk_defense": "PK" in self.incentives,
        }
        ratings = {}
        for rating, (fields, least, most) in _ON_CARD.items():
            for field in fields:
                was = getattr(printed, field)
                now = was + self.changes.get(rating, 0) + bonuses.get(field, 0)
                ratings[field] = min(max(now, min(least, was)), max(most, was))
        step = PASSING.index(printed.passing) + self.changes.get("passing", 0)
        return replace(printed, passing=PASSING[min(max(step, 0), len(PASSING) - 1)], **ratings)


class ZEffects(Form, frozen=True, kw_only=True, omit_defaults=True):
    altered: tuple[Altered, ...] = ()
    late: tuple[PlayerId, ...] = ()
    """Those who miss the first period."""
    oxygen_chambers: tuple[ClubId, ...] = ()
    video_review: bool = False
    referee_against: ClubId | None = None
