"""The columns that a file of results may have."""

from league.importers.headings import Header, plain
from rules.core.columns import Column, Layout

FOOTBALL_DATA = "football-data.co.uk"
FOOTBALLCSV = "footballcsv"
HOCKEY_REFERENCE = "hockey-reference"
OPENFOOTBALL = "openfootball"
PLAIN = "plain"


def _required(key: str, *aliases: str) -> Column:
    return Column(key=key, aliases=aliases, required=True)


_CLUBS = (
    _required("home", "home team", "home club", "home side"),
    _required("away", "away team", "away club", "away side", "visitor", "visitors"),
)
_GOALS = (
    _required("home_goals", "home score", "goals home", "score home", "FTHG", "HG"),
    _required("away_goals", "away score", "goals away", "score away", "FTAG", "AG"),
    Column(key="ftr", aliases=("res",)),
)
_SCORE = ("FT", "full time", "final score")
_OPTIONAL = (
    Column(key="date", aliases=("match date", "game date")),
    Column(key="round", aliases=("week", "wk", "matchday", "matchweek", "gameweek")),
    Column(key="division", aliases=("div",)),
    Column(key="season"),
    Column(key="status"),
    Column(key="notes", aliases=("note",)),
    Column(key="ending", aliases=("overtime", "OT", "OT/SO", "SOOT", "decided in")),
)
_TIE_BREAKS = (Column(key="extra_time", aliases=("ET",)), Column(key="penalties", aliases=("P",)))
# The second spelling is what pandas makes of a repeated heading.
_GOALS_BY_PLACE = (
    Column(key="home_goals", runs=("Home,[G]", "Home,[G.1]"), required=True),
    Column(key="away_goals", runs=("Visitor,[G]", "Visitor,[G.1]"), required=True),
)

# The first that fits is taken. So "HT" is a club only when no other column is, and else the
# half-time score; and "Result" is the score only when no other column is, and else W, D or L.
LAYOUTS = (
    Layout(PLAIN, (*_CLUBS, *_GOALS, Column(key="score", aliases=_SCORE), *_OPTIONAL)),
    Layout(PLAIN, (*_CLUBS, _required("score", *_SCORE), *_OPTIONAL)),
    Layout(PLAIN, (*_CLUBS, _required("score", "result"), *_OPTIONAL)),
    Layout(FOOTBALL_DATA, (_required("home", "HT"), _required("away", "AT"), *_GOALS, *_OPTIONAL)),
    Layout(
        FOOTBALLCSV,
        (
            _required("home", "team 1"),
            _required("away", "team 2"),
            _required("score", *_SCORE),
            *_TIE_BREAKS,
            *_OPTIONAL,
        ),
    ),
    Layout(HOCKEY_REFERENCE, (*_CLUBS, *_GOALS_BY_PLACE, *_OPTIONAL)),
)

SPORTS = {HOCKEY_REFERENCE: "hockey", OPENFOOTBALL: "football"}
"""The layouts that tell which sport a file is of."""


def layout_name(header: Header) -> str:
    """football-data.co.uk differs from a plain sheet only in what it calls the goals."""
    headings = {plain(header.heading(index)) for index in header.positions.get("home_goals", ())}
    return FOOTBALL_DATA if headings & {"fthg", "hg"} else header.layout.name
