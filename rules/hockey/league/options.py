"""The options of a hockey league that do not alter the play of a game."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from rules.core.errors import Fault
from rules.core.forms import read
from rules.hockey.cards import GoalieCard, Group, SkaterCard
from rules.hockey.sheet import DEFENSEMEN, FORWARDS, GOALIES, Scale

Credits = Annotated[int, Meta(ge=0, le=1_000_000)]
Players = Annotated[int, Meta(ge=0, le=60)]

_CALL_UP_SKATER = {
    **dict.fromkeys(("offense", "defense", "pk_defense", "forecheck", "tendency", "assist_bar"), 1),
    **dict.fromkeys(("penetration", "pk_breakaway", "faceoff"), 0),
    "passing": "0",
    "penalty": "C",
}
_CALL_UP_GOALIE = {"assist": 0, "breakaway": 0, "penalty": "C"}
_CALL_UP = {
    "shooting": 50,
    "inside_shooting": 30,
    "playmaking": 8,
    "aim": -2,
    "finish": 60,
    "intimidation": 4,
    "leak": 120,
}


class LeagueOptions(Struct, frozen=True, kw_only=True):
    mode: Annotated[
        Literal["replay", "draft"],
        Meta(
            description="In a replay, players stay with their real teams and play their real share"
            " of games. In a draft league, teams pick them. Invented players are always drafted."
        ),
    ] = "replay"
    season_games: Annotated[
        Annotated[int, Meta(ge=1, le=200)] | None,
        Meta(
            description="The games that the average team plays. If off, a replay has the real"
            " number, and a draft league goes by its meetings."
        ),
    ] = None
    rounds_per_week: Annotated[
        int, Meta(ge=1, le=14, description="The rounds of games that share one deadline.")
    ] = 3
    playoff_teams: Annotated[
        Literal[0, 2, 4, 8, 16],
        Meta(description="The teams in the play-offs, halved until the league has that many."),
    ] = 8
    series_wins: Annotated[
        int, Meta(ge=1, le=4, description="The wins that take a play-off series.")
    ] = 4

    pace: Annotated[
        Annotated[int, Meta(ge=-200, le=200)] | None,
        Meta(description="Added to the d200 number for hitting the net. If off, the card set's."),
    ] = None
    goal_scale: Annotated[
        Scale | None, Meta(description="A percentage on scoring. If off, the card set's.")
    ] = None
    penalty_scale: Annotated[
        Scale | None, Meta(description="A percentage on penalties. If off, the card set's.")
    ] = None

    starts_in_a_row: Annotated[
        int,
        Meta(ge=1, le=200, description="The starts that tire a goalie, until he sits a game out."),
    ] = 6
    tired_leak: Annotated[
        int, Meta(ge=0, le=100, description="What is added to a tired goalie's leak.")
    ] = 10
    call_up: Annotated[
        dict[str, int],
        Meta(description="The ratings of a call-up, who fills a team that is short."),
    ] = msgspec.field(default_factory=_CALL_UP.copy)

    def __post_init__(self) -> None:
        faults: list[Fault] = []
        for group in ("forward", "goalie"):
            kind = GoalieCard if group == "goalie" else SkaterCard
            read(self.call_up_card(group), kind, "", faults)
        if faults:
            raise ValueError(" ".join(map(str, faults)))

    def call_up_card(self, group: str) -> dict[str, object]:
        ratings = _CALL_UP | self.call_up
        leak = ratings.pop("leak")
        if group == "goalie":
            return {**_CALL_UP_GOALIE, "leak": leak}
        return {"position": "D" if group == "defenseman" else "F", **_CALL_UP_SKATER, **ratings}


class DraftOptions(Struct, frozen=True, kw_only=True):
    min_forwards: Annotated[Players, Meta(description="The fewest forwards on a roster.")] = (
        FORWARDS
    )
    min_defensemen: Annotated[Players, Meta(description="The fewest defensemen on a roster.")] = (
        DEFENSEMEN
    )
    min_goalies: Annotated[Players, Meta(description="The fewest goalies on a roster.")] = GOALIES
    max_players: Annotated[
        int, Meta(ge=1, le=60, description="The size of a full roster, which the draft fills.")
    ] = 25
    auto_goalies: Annotated[
        Players, Meta(description="Automatic picks and keepers stop at this many goalies.")
    ] = 3
    keepers: Annotated[
        Players, Meta(description="The most players that a team keeps for the next season.")
    ] = 15
    draft_week: Annotated[
        bool,
        Meta(
            description="Whether a draft league's season starts with a week that has no games, and"
            " ends in the draft. If not, the draft is held as the season opens."
        ),
    ] = False
    longest_career: Annotated[
        int, Meta(ge=1, le=30, description="The most seasons that an invented player plays.")
    ] = 15

    def __post_init__(self) -> None:
        if (least := sum(self.minimums.values())) > self.max_players:
            raise ValueError(
                f"A roster of {self.max_players} cannot hold the {least} players of its minimums."
            )

    @property
    def minimums(self) -> dict[Group, int]:
        return {
            "forward": self.min_forwards,
            "defenseman": self.min_defensemen,
            "goalie": self.min_goalies,
        }


class FineOptions(Struct, frozen=True, kw_only=True):
    misconduct_fine: Annotated[Credits, Meta(description="The fine for a misconduct.")] = 1
    instigator_fine: Annotated[Credits, Meta(description="The fine for starting a fight.")] = 2
    game_misconduct_fine: Annotated[
        Credits, Meta(description="The fine for a game misconduct.")
    ] = 3
    gross_misconduct_fine: Annotated[
        Credits, Meta(description="The fine for a gross misconduct.")
    ] = 5
    match_fine: Annotated[Credits, Meta(description="The fine for a match penalty.")] = 5
    suspension_fine: Annotated[
        Credits, Meta(description="The fine for each game of a suspension.")
    ] = 5
    brawl_fine: Annotated[
        Credits, Meta(description="The fine for each team in a bench-clearing brawl.")
    ] = 20
