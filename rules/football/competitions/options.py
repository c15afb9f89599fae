"""The options of football's competitions besides the league."""

from typing import Annotated

from msgspec import Meta, Struct


class CompetitionOptions(Struct, frozen=True, kw_only=True):
    play_offs: Annotated[
        bool, Meta(description="Whether a division's last promotion place is played for.")
    ] = True
    play_off_clubs: Annotated[
        int, Meta(ge=2, le=4, description="The clubs that play for that place.")
    ] = 4
    cup: Annotated[bool, Meta(description="Whether all the clubs play a cup each season.")] = True
    inter_league: Annotated[
        bool, Meta(description="Whether four clubs meet four guests at the end of each season.")
    ] = True

    world_cup: Annotated[
        bool, Meta(description="Whether the nations play a World Cup every second season.")
    ] = True
    world_cup_first_season: Annotated[
        int, Meta(ge=1, le=1000, description="The season of the first World Cup.")
    ] = 4
    nation_swap_seasons: Annotated[
        int,
        Meta(
            ge=0,
            le=100,
            description="The seasons after a swap of nations in which neither club's manager"
            " may run one.",
        ),
    ] = 2
    own_internationals: Annotated[
        int,
        Meta(
            ge=0,
            le=16,
            description="The most players of his own club that a nation's manager may name.",
        ),
    ] = 4
    consent_stamina: Annotated[
        int,
        Meta(
            ge=0,
            le=100,
            description="At this many SP or fewer, a player needs his club's consent"
            " to play for his nation.",
        ),
    ] = 21
    withheld_games: Annotated[
        int,
        Meta(
            ge=0,
            le=100,
            description="The league games that a player misses when his club keeps him"
            " from an international.",
        ),
    ] = 2
    international_ban_points: Annotated[
        int,
        Meta(
            ge=1,
            le=1000,
            description="A player misses one international for every so many"
            " disciplinary points in them.",
        ),
    ] = 10
