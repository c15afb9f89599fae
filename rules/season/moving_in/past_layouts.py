"""The columns of the sheets that hold statistics, history and aliases."""

from msgspec.structs import replace

from rules.core.columns import Column
from rules.season.moving_in.columns import one_of, whole
from rules.season.moving_in.sheets import (
    ALIASES,
    CAREERS,
    CLUB_COLUMN,
    COMPETITION_COLUMN,
    HIS_CLUB_COLUMN,
    HONOURS,
    PAST_PLAYERS,
    PAST_TABLES,
    PLAYER_COLUMN,
    SEASON_COLUMN,
    STATISTICS,
    SheetPlan,
    counted_stats,
    money,
    named,
    numbered,
)
from rules.season.sport import Sport

_MOST_COUNT = 1_000_000_000


def _figures(sport: Sport) -> tuple[Column, ...]:
    return (
        whole("games", 0, _MOST_COUNT, "Games played.", "gp", "apps", "appearances", needed=True),
        *(whole(name, -_MOST_COUNT, _MOST_COUNT, "") for name in counted_stats(sport)),
        *sport.workbook.private_stats,
    )


def statistics_plan(sport: Sport) -> SheetPlan:
    return SheetPlan(
        STATISTICS,
        "What each player has done this season. A blank figure is 0.",
        (PLAYER_COLUMN, HIS_CLUB_COLUMN, COMPETITION_COLUMN, *_figures(sport)),
        ("player", "club", "competition"),
        ("club",),
        ("player",),
    )


def careers_plan(sport: Sport) -> SheetPlan:
    season = replace(
        SEASON_COLUMN, required=False, about="Blank: a total of any number of past seasons."
    )
    return SheetPlan(
        CAREERS,
        "What players did in past seasons: one total each, or season by season.",
        (PLAYER_COLUMN, HIS_CLUB_COLUMN, season, COMPETITION_COLUMN, *_figures(sport)),
        ("player", "club", "season", "competition"),
        ("club",),
        ("player",),
    )


PAST_TABLES_PLAN = SheetPlan(
    PAST_TABLES,
    "The final tables of past seasons.",
    (
        SEASON_COLUMN,
        named("division", "Its name or number. Blank: the top one.", "div"),
        whole("place", 1, 1000, "Blank: by points, goal difference and goals.", "pos", "position"),
        CLUB_COLUMN,
        whole("played", 0, 10_000, "Blank: won, drawn and lost together.", "p", "pld", "gp"),
        whole("won", 0, 10_000, "", "w"),
        whole("drawn", 0, 10_000, "", "d", "t", "tied"),
        whole("lost", 0, 10_000, "In overtime too.", "l"),
        whole("lost_in_overtime", 0, 10_000, "Of those lost."),
        whole("goals_for", 0, 100_000, "", "gf", "f"),
        whole("goals_against", 0, 100_000, "", "ga", "a"),
        whole("points", -100_000, 100_000, "Blank: by today's points for a result.", "pts"),
        whole("points_adjustment", -100_000, 100_000, "Of those, added or deducted."),
        whole("overall_place", 1, 1000, "In the whole league, if its divisions are equal."),
    ),
    ("season", "club"),
    ("club",),
)

HONOURS_PLAN = SheetPlan(
    HONOURS,
    "The titles and awards of past seasons.",
    (
        SEASON_COLUMN,
        Column(key="honour", aliases=("honor",), required=True, about="Such as Cup."),
        replace(CLUB_COLUMN, about="The winner, or the winning player's club."),
        replace(PLAYER_COLUMN, required=False, about="Blank if the club won it."),
        one_of("kind", ("title", "award"), "Blank: a player's or a known award, or else a title."),
        Column(key="citation", about="What won it, such as 21 goals."),
        money("prize", 0, "For the record. It is not paid again."),
        named("short_id", "The same every season. Blank: made for you."),
    ),
    ("season", "honour", "club", "player"),
    ("club",),
    ("player",),
)

PAST_PLAYERS_PLAN = SheetPlan(
    PAST_PLAYERS,
    "Those who have left the league, and are named on another sheet.",
    (
        PLAYER_COLUMN,
        named("position", "As you wrote it then.", "pos"),
        Column(key="why_he_left", about="Blank: Retired."),
        numbered("His number in the league. Blank: the next."),
    ),
    ("player",),
)

ALIASES_PLAN = SheetPlan(
    ALIASES,
    "Other spellings of clubs and players. The league remembers them for later imports.",
    (
        named("also_written", "The other spelling.", "alias", needed=True),
        named("means", "A club or a player, as its own sheet has it.", needed=True),
    ),
    ("also_written",),
)
