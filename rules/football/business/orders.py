"""A club's orders for one week's business. Once accepted, they name players by number."""

from typing import Annotated, Generic, TypeAlias, TypeVar

from msgspec import Meta, Struct

from rules.core.events import PlayerId
from rules.football.league.orders import Named
from rules.football.positions import Position

P = TypeVar("P", PlayerId, Named)
"""How a player is named."""

Level: TypeAlias = Annotated[int, Meta(ge=0, le=10)]


class BidOrder(Struct, Generic[P], frozen=True, kw_only=True):
    lot: Annotated[int, Meta(description="The lot's number on the transfer list.")]
    amount: Annotated[int, Meta(description="At least the reserve. A winner pays it in full.")]
    cut: Annotated[P | None, Meta(description="A player to cut, only if this bid wins.")] = None


class ListingOrder(Struct, Generic[P], frozen=True, kw_only=True):
    player: P
    reserve: Annotated[int, Meta(ge=0, description="The least that you will sell him for.")]


class AssistantsOrder(Struct, frozen=True, kw_only=True):
    """The levels that you want. One that is left out stays as it is."""

    physio: Level | None = None
    scout: Level | None = None
    trainer: Annotated[
        Annotated[int, Meta(ge=0, le=3)] | None,
        Meta(description="He can be changed only in the orders for a season's first week."),
    ] = None


class _Week(Struct, Generic[P], frozen=True, kw_only=True):
    bids: Annotated[tuple[BidOrder[P], ...], Meta(description="At most one for each lot.")] = ()
    cuts: Annotated[tuple[P, ...], Meta(description="Players who leave the league.")] = ()
    listings: Annotated[
        tuple[ListingOrder[P], ...], Meta(description="Players for the next transfer list.")
    ] = ()
    assistants: AssistantsOrder = AssistantsOrder()
    consent: Annotated[
        tuple[P, ...] | None,
        Meta(description="Who may play for their nations however tired. If left out, as before."),
    ] = None
    withhold: Annotated[
        tuple[P, ...] | None,
        Meta(description="Who is kept back from their nations. If left out, as before."),
    ] = None
    intake_positions: Annotated[
        tuple[Position, ...] | None,
        Meta(description="For the next youth intake. If left out, your earlier choice stands."),
    ] = None
    founding_positions: Annotated[
        tuple[Position, ...] | None,
        Meta(description="For a club that has no squad yet: its 21 players, youngest first."),
    ] = None


class ClubOrders(_Week[Named], frozen=True, kw_only=True):
    """Orders for a football club's week. Name a player by number or name."""


class StoredOrders(_Week[PlayerId], frozen=True, kw_only=True):
    """Club orders as they were accepted, or as the auto-manager gives them."""
