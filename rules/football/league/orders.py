"""A club's orders for one match. Once accepted, they name players by number."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from rules.football.positions import Position, Style, Tactic

Named: TypeAlias = int | str
"""A player's number, or his name."""


class StarterOrder(Struct, frozen=True, kw_only=True):
    player: Annotated[
        Named | None,
        Meta(description="His number or name. Null is a stand-in, for a squad that is too short."),
    ]
    plays: Annotated[
        Position | None, Meta(description="His slot. If left out, his natural position.")
    ] = None


class MarkingOrder(Struct, frozen=True, kw_only=True):
    marker: Annotated[Named, Meta(description="One of your starters.")]
    target: Annotated[Named, Meta(description="A player in the opposing squad.")]


class Orders(Struct, frozen=True, kw_only=True):
    """Orders for a football match. Name a player by number or name. Codes may be in any case."""

    style: Annotated[Style | None, Meta(description="If left out, UB.")] = None
    tactic: Annotated[Tactic | None, Meta(description="If left out, none.")] = None
    captain: Annotated[
        Named | None,
        Meta(description="An outfield starter. Null only if all ten are stand-ins."),
    ]
    starters: Annotated[
        tuple[StarterOrder, ...], Meta(description="Eleven, with exactly one in goal.")
    ]
    bench: Annotated[
        tuple[Named, ...],
        Meta(description="A keeper, if one is spare, and up to four outfielders."),
    ] = ()
    markers: Annotated[tuple[MarkingOrder, ...], Meta(description="Up to two.")] = ()
    grudge: Annotated[bool, Meta(description="Play a grudge card.")] = False
    boost: Annotated[bool, Meta(description="Buy a boost.")] = False
