"""The columns of a season's statistics, under the headings that the usual sources give them."""

from msgspec.structs import replace

from rules.core.columns import Column, Layout

SKATERS, GOALIES, TEAMS = "skaters", "goalies", "teams"


def _count(key: str, *aliases: str, most: int, least: int = 0) -> Column:
    return Column(key=key, aliases=aliases, kind="whole", least=least, most=most)


def _needed(column: Column) -> Column:
    """A blank counts as 0, but a file without the column is surely the wrong file."""
    return replace(column, required=True, may_be_blank=True)


_TEAM = Column(key="team", aliases=("tm", "club", "tmID", "team abbrev", "franchise"), kind="name")
_NAME = Column(key="player", aliases=("name", "player name", "full name", "skater", "goalie"))
_POSITION = Column(key="position", aliases=("pos",))
_ASSISTS = _count("assists", "A", "ast", most=400)
_PLAYER = (
    _needed(replace(_NAME, kind="name")),
    _needed(_TEAM),
    _needed(_count("games", "GP", "games played", most=200)),
    Column(key="id", aliases=("player id", "player-additional", "-9999"), kind="name"),
    _count("age", most=99),
    Column(
        key="country",
        aliases=("birth country", "birthCountry", "birthplace", "nationality", "ctry"),
        kind="name",
    ),
    Column(key="season", aliases=("year",)),
)

_SKATER = (
    *_PLAYER,
    _needed(_POSITION),
    _needed(_count("goals", "G", most=300)),
    _needed(_ASSISTS),
    _count("plus_minus", "+/-", "+-", "+/\N{MINUS SIGN}", "PM", least=-300, most=300),
    _count("penalty_minutes", "PIM", "PIMs", most=2000),
    # hockey-reference has EV, PP and SH twice: for goals, which end in GW, and then for assists.
    replace(_count("power_play_goals", "PPG", "PP goals", most=300), runs=("[PP],SH,GW",)),
    replace(_count("short_handed_goals", "SHG", "SH goals", most=300), runs=("PP,[SH],GW",)),
    _count("shots", "SOG", "S", "shots on goal", most=2000),
    Column(key="ice_time", aliases=("TOI", "time on ice", "minutes", "MIN")),
    Column(key="average_ice_time", aliases=("ATOI", "TOI/GP", "TOI/G", "avg TOI", "TOI per game")),
    _count("hits", "HIT", most=2000),
    _count("majors", "maj", "major", "major penalties", most=200),
    Column(key="faceoff_percent", aliases=("FO%", "FOW%", "faceoff%", "FO pct", "faceoff pct")),
)

_GOALIE = (
    *_PLAYER,
    _POSITION,
    _ASSISTS,
    _needed(_count("goals_against", "GA", most=2000)),
)
_IN_GOAL = (
    Column(key="minutes", aliases=("MIN", "mins", "MP", "TOI", "time on ice")),
    _count("shots_against", "SA", "shots", most=10_000),
    _count("saves", "SV", "SVS", most=10_000),
)

_OF_A_TEAM = (
    Column(key="name", aliases=("team name", "full name", "club name"), kind="name"),
    Column(key="conference", aliases=("conf", "confID"), kind="name"),
    Column(key="division", aliases=("div", "divID"), kind="name"),
)

_UNUSED = """
    Rk Rank # No PTS P P/GP EV EVG EVP PP PPA PPP SH SHA SHP OTG GW GWG GTG S% SPCT S/C TSA FOW FOL
    BLK TAKE GIVE PS Awards lgID stint GS W L T OT OTL T/O T/OL SO SHO ENG GAA SV% QS QS% RBS GSAA
    GA%- GAA/A EV.1 PP.1 SH.1 GPS G PIM GP SOW SOL GF GA PPG PPO PPGA PPOA SHG SHGA
""".split()  # noqa: SIM905


def _either(name: str, base: tuple[Column, ...], some: tuple[Column, ...]) -> list[Layout]:
    """Return layouts for a file that must have at least one of `some`."""
    return [
        Layout(name, (*base, *(_needed(c) if c is one else c for c in some)), _UNUSED)
        for one in some
    ]


# Goalies' files may list goals and assists too, and a file of teams has the fewest columns.
LAYOUTS = (
    *_either(GOALIES, _GOALIE, _IN_GOAL),
    Layout(SKATERS, _SKATER, _UNUSED),
    *_either(TEAMS, (replace(_TEAM, aliases=(*_TEAM.aliases, "code"), required=True),), _OF_A_TEAM),
)
