"""The columns of a football squad file."""

from rules.core.columns import Column
from rules.football.positions import POSITION_NAMES, POSITIONS, Position
from rules.football.sheet import MOST_CAPS, NSL

_ALSO_CALLED: dict[Position, tuple[str, ...]] = {
    "GK": ("G", "Keeper", "Goalie", "Goal Keeper"),
    "DS": ("SW", "Sweeper"),
    "CB": ("Center Back", "Centre Half", "Central Defender"),
    "FB": ("LB", "RB", "Full Back", "Left Back", "Right Back"),
    "DM": ("CDM", "Defensive Midfield"),
    "CM": ("Central Midfield", "Centre Midfield", "Center Midfield"),
    "MF": ("Midfield",),
    "WH": ("Winghalf",),
    "AM": ("CAM", "Attacking Midfield"),
    "W": ("LW", "RW", "Wing", "Left Wing", "Right Wing"),
    "S": ("ST",),
    "CF": ("Center Forward",),
}
_SPELLINGS: dict[str, str] = {
    spelling: position
    for position in POSITIONS
    for spelling in (position, POSITION_NAMES[position], *_ALSO_CALLED.get(position, ()))
}


def _whole(key: str, least: int, most: int, *aliases: str) -> Column:
    return Column(key=key, aliases=aliases, kind="whole", least=least, most=most)


PLAYER_COLUMNS = (
    Column(key="position", aliases=("Pos", "Role"), required=True, choices=_SPELLINGS),
    Column(
        key="nsl",
        aliases=("Skill", "Skill Level", "Nominal Skill Level", "Rating"),
        kind="decimal",
        required=True,
        least=NSL.least,
        most=NSL.most,
    ),
    _whole("age", 15, 50),
    _whole("leadership", 1, 5, "Lead", "Ldr"),
    _whole("determination", 1, 5, "Det"),
    _whole("ethic", 1, 5, "Team Ethic", "Team Ethics", "Ethics", "Eth"),
    _whole("discipline", 1, 5, "Disc", "Dis"),
    _whole("stamina", 0, 36, "SP", "Stamina Points"),
    _whole("caps", 0, MOST_CAPS, "International Games", "Internationals"),
    _whole("games", 0, 5000, "Club Games", "Games Played", "GP", "Apps", "Appearances"),
)
