"""The names of a workbook's sheets, and the words and columns that they share."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rules.core.columns import Column, Layout
from rules.season.business.money import MOST_CASH
from rules.season.moving_in.columns import whole
from rules.season.sport import Sport
from rules.season.state.modifiers import Term

SETTINGS = "League"
"""The sheet that holds the league's own figures."""
CLUBS, PLAYERS, ABSENCES, TRANSFER_LIST = "Clubs", "Players", "Absences", "Transfer list"
GAMES, CALENDAR, LOTS, STATISTICS = "Games", "Calendar", "Lots", "Statistics"
PAST_TABLES, HONOURS, PAST_PLAYERS, CAREERS = "Past tables", "Honours", "Past players", "Careers"
EFFECTS, ALIASES = "Effects", "Aliases"
NAMES = (
    *(CLUBS, PLAYERS, ABSENCES, EFFECTS, TRANSFER_LIST, GAMES, CALENDAR, LOTS, STATISTICS),
    *(PAST_TABLES, HONOURS, PAST_PLAYERS, CAREERS, ALIASES),
)

MOST_SEASONS = MOST_WEEKS = MOST_ROUNDS = 1000
STAND_INS = "Stand-ins"
"""Stands for all of a club's borrowed players, where statistics are kept."""

MEMBER, JOINING, LEAVING, FORMER = "member", "joining", "leaving", "former"
GUEST, NATION, FORMER_GUEST = "guest", "nation", "former guest"
WITHDRAWN, EXPUNGED = "withdrawn", "expunged"
STATUSES = (MEMBER, FORMER, JOINING, LEAVING, WITHDRAWN, EXPUNGED, NATION, GUEST, FORMER_GUEST)

POSTPONED, CANCELLED, BYE, WALKOVER = "postponed", "cancelled", "bye", "walkover"
FORFEITS = {"home forfeited": (0,), "away forfeited": (1,), "both forfeited": (0, 1), "awarded": ()}
"""The seats that gave up a game which counts, but was never played."""

TERMS: dict[str, Term] = {
    "some games": "games",
    "some home games": "home_games",
    "the regular season": "regular_season",
    "this season": "season",
    "next season too": "next_season",
    "until used": "spent",
}
LISTS = ("other_players", "spared_clubs")
"""The columns that hold several names, with semicolons between them."""

_MOST_NUMBER = 10_000_000


class SheetPlan(Struct, frozen=True):
    name: str
    about: str
    columns: Sequence[Column]
    identity: Sequence[str]
    """The columns that tell which row is which, when a file is compared with its league."""
    clubs: Sequence[str] = ()
    """The columns that name a club."""
    players: Sequence[str] = ()

    @property
    def layout(self) -> Layout:
        return Layout(self.name, self.columns)

    def heading(self, key: str) -> str:
        return next(column.heading for column in self.columns if column.key == key)


def named(key: str, about: str, *aliases: str, needed: bool = False, title: str = "") -> Column:
    return Column(key=key, title=title, kind="name", about=about, aliases=aliases, required=needed)


def money(key: str, least: int, about: str, *aliases: str) -> Column:
    most = 1000 * MOST_CASH
    return Column(key=key, kind="money", least=least, most=most, about=about, aliases=aliases)


def numbered(about: str) -> Column:
    return whole("no", 1, _MOST_NUMBER, about, title="No.")


CLUB_COLUMN = named("club", "The club's name.", "team", "club name", "team name", needed=True)
HIS_CLUB_COLUMN = replace(CLUB_COLUMN, required=False, about="Blank: his present club.")
PLAYER_COLUMN = named("player", "His name.", "name", "player name", "full name", needed=True)
SEASON_COLUMN = whole("season", 1, MOST_SEASONS, "The season's number.", needed=True)
COMPETITION_COLUMN = named("competition", "Blank: the league.")
RULE_COLUMN = named("rule", "The rule behind it. Needed only for the Z-chart, as in Z 10.")
WEEK_COLUMN = whole("week", 1, MOST_WEEKS, "The week of the season.", "wk")


def counted_stats(sport: Sport) -> list[str]:
    """Return the statistics that are not worked out from others."""
    return [name for name in sport.stats.totals if name not in sport.stats.sums]
