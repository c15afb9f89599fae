"""The four lines of a squad, and how many players each should have."""

from msgspec import Struct

from rules.football.positions import ATTACKERS, DEFENDERS, MIDFIELDERS, Position


class Line(Struct, frozen=True):
    positions: tuple[Position, ...]
    starters: int
    """In the auto-manager's 4-4-2."""
    cover: int
    """The fewest that the auto-manager cuts it to."""
    share: int
    """Of a well-balanced squad of 21."""


LINES = (
    Line(("GK",), starters=1, cover=2, share=2),
    Line(DEFENDERS, starters=4, cover=6, share=7),
    Line(MIDFIELDERS, starters=4, cover=6, share=8),
    Line(ATTACKERS, starters=2, cover=3, share=4),
)
LINE_OF = {position: line for line in LINES for position in line.positions}
