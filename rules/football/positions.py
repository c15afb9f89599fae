"""The positions, styles and tactics, each in the rulebook's order."""

from typing import Literal, TypeAlias, get_args

Position: TypeAlias = Literal[
    "GK", "DS", "CB", "FB", "AS", "DM", "CM", "MF", "WH", "AM", "W", "S", "CF"
]
Style: TypeAlias = Literal["UB", "AA", "TR", "CA", "RG", "AD", "FL", "ST", "MC", "MI", "MD"]
Tactic: TypeAlias = Literal[
    "OFF", "ZD", "MM", "LB", "ONE", "WP", "WH", "ENF", "TC", "TS", "SM", "CP", "BC", "OL"
]

POSITIONS: tuple[Position, ...] = get_args(Position)
STYLES: tuple[Style, ...] = get_args(Style)
TACTICS: tuple[Tactic, ...] = get_args(Tactic)

DEFENDERS: tuple[Position, ...] = ("DS", "CB", "FB", "AS")
MIDFIELDERS: tuple[Position, ...] = ("DM", "CM", "MF", "WH", "AM")
ATTACKERS: tuple[Position, ...] = ("W", "S", "CF")
OUTFIELD = DEFENDERS + MIDFIELDERS + ATTACKERS

GROUPS = {"defenders": DEFENDERS, "midfielders": MIDFIELDERS, "attackers": ATTACKERS}

DEFAULT_STYLE: Style = "UB"
"""What a side plays when its style is missing, unknown or illegal (rule 10.3)."""

POSITION_NAMES: dict[Position, str] = {
    "GK": "Goalkeeper",
    "DS": "Defensive Sweeper",
    "CB": "Centre Back",
    "FB": "Fullback",
    "AS": "Attacking Sweeper",
    "DM": "Defensive Midfielder",
    "CM": "Central Midfielder",
    "MF": "Midfielder",
    "WH": "Wing Half",
    "AM": "Attacking Midfielder",
    "W": "Winger",
    "S": "Striker",
    "CF": "Centre Forward",
}

STYLE_NAMES: dict[Style, str] = {
    "UB": "Usual Balance",
    "AA": "All Out Attack",
    "TR": "Total Risk",
    "CA": "Counter Attack",
    "RG": "Running Game",
    "AD": "All Out Defence",
    "FL": "Fluid",
    "ST": "Stopper",
    "MC": "Midfield Control",
    "MI": "Midfield Influence",
    "MD": "Midfield Dominance",
}

TACTIC_NAMES: dict[Tactic, str] = {
    "OFF": "Offside Trap",
    "ZD": "Zonal Defence",
    "MM": "Man to Man",
    "LB": "Long Ball",
    "ONE": "One Touch",
    "WP": "Wingplay",
    "WH": "Winghalf Play",
    "ENF": "The Enforcer",
    "TC": "The Crusher",
    "TS": "The Silencer",
    "SM": "Solid Marking",
    "CP": "Counterpunch",
    "BC": "Ball Control",
    "OL": "Overlap",
}
