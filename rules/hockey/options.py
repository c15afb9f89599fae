"""The league options that alter a game."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


class GameOptions(Struct, frozen=True, kw_only=True):
    overtime: Annotated[
        Literal["none", "5v5", "4v4", "3v3"],
        Meta(description="The skaters a side in overtime. Play-off overtime is always 5v5."),
    ] = "3v3"
    overtime_cards: Annotated[
        int,
        Meta(ge=1, le=30, description="How long overtime lasts, in action cards of 40 seconds."),
    ] = 8
    shootout: Annotated[
        bool, Meta(description="Whether a shootout settles a game that would be a tie.")
    ] = True
    injury_chart: Annotated[
        Literal[19, 20],
        Meta(
            description="Chart 19 makes injuries worse for players who missed many real games. "
            "Chart 20 goes by how the player was hurt."
        ),
    ] = 19
    modern_faceoffs: Annotated[
        bool,
        Meta(description="Whether a power play always starts in the penalized team's end."),
    ] = True
    tendency_rule: Annotated[
        bool,
        Meta(
            description="Whether a player's habits can make him pass when he should drive the "
            "net, or the reverse (rule 29.1)."
        ),
    ] = False
