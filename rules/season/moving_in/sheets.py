"""The sheets of a league's workbook, in any sport."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rules.core.columns import Column, Layout
from rules.season.business.money import MOST_CASH
from rules.season.moving_in.columns import SportColumns, one_of, whole, yes_or_no
from rules.season.sport import Sport
from rules.season.state.modifiers import Term

CLUBS, PLAYERS, ABSENCES, TRANSFER_LIST = "Clubs", "Players", "Absences", "Transfer list"
GAMES, CALENDAR, LOTS, STATISTICS = "Games", "Calendar", "Lots", "Statistics"
PAST_TABLES, HONOURS, PAST_PLAYERS, CAREERS = "Past tables", "Honours", "Past players", "Careers"
EFFECTS, ALIASES = "Effects", "Aliases"
NAMES = (
    *(CLUBS, PLAYERS, ABSENCES, EFFECTS, TRANSFER_LIST, GAMES, CALENDAR, LOTS, STATISTICS),
    *(PAST_TABLES, HONOURS, PAST_PLAYERS, CAREERS, ALIASES),
)

MOST_SEASONS = MOST_WEEKS = 1000
STAND_INS = "Stand-ins"
"""Stands for all of a club's borrowed players, where statistics are kept."""

MEMBER, JOINING, LEAVING, FORMER = "member", "joining", "leaving", "former"
GUEST, NATION, FORMER_GUEST = "guest", "nation", "former guest"
WITHDRAWN, EXPUNGED = "withdrawn", "expunged"
_STATUSES = (MEMBER, FORMER, JOINING, LEAVING, WITHDRAWN, EXPUNGED, NATION, GUEST, FORMER_GUEST)

CANCELLED, BYE, WALKOVER = "cancelled", "bye", "walkover"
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
_MOST_COUNT = 1_000_000_000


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


def _money(key: str, least: int, about: str, *aliases: str) -> Column:
    most = 1000 * MOST_CASH
    return Column(key=key, kind="money", least=least, most=most, about=about, aliases=aliases)


def _number(about: str) -> Column:
    return whole("no", 1, _MOST_NUMBER, about, title="No.")


_CLUB = named("club", "The club's name.", "team", "club name", "team name", needed=True)
_HIS_CLUB = replace(_CLUB, required=False, about="Blank: his present club.")
_PLAYER = named("player", "His name.", "name", "player name", "full name", needed=True)
_SEASON = whole("season", 1, MOST_SEASONS, "The season's number.", needed=True)
_COMPETITION = named("competition", "Blank: the league.")
_RULE = named("rule", "Only for what the Z-chart caused, such as Z 10.")
_WEEK = whole("week", 1, MOST_WEEKS, "The week of the season.", "wk")


def sheets_of(sport: Sport) -> dict[str, SheetPlan]:
    """Return the sheets that hold a league's clubs, players, season and past, in order."""
    own = sport.workbook
    plans = [_clubs(own), _players(own), _ABSENCES]
    plans += [_effects(own)] * bool(own.effects)
    plans += [_TRANSFER_LIST] * sport.has_market
    plans += [_games(own), _calendar(own), _LOTS, _statistics(sport), _PAST_TABLES, _HONOURS]
    plans += [_PAST_PLAYERS, _careers(sport), _ALIASES]
    return {plan.name: plan for plan in plans}


def counted_stats(sport: Sport) -> list[str]:
    """Return the statistics that are not worked out from others."""
    return [name for name in sport.stats.totals if name not in sport.stats.sums]


def _clubs(own: SportColumns) -> SheetPlan:
    nations = (
        one_of("nation", own.nations, "The nation that its manager may run. Blank: drawn."),
        whole("swapped_in_season", 1, MOST_SEASONS, "When it last swapped its nation, if ever."),
    )
    columns = (
        replace(_CLUB, aliases=(*_CLUB.aliases, "name")),
        named("division", "Its division's name or number.", "div"),
        _money("cash", -1000 * MOST_CASH, "Its balance. Blank: the starting cash.", "balance"),
        whole("points_adjustment", -100_000, 100_000, "Points added or, below 0, deducted."),
        one_of("status", _STATUSES, "Blank: a member. A club of the past is former."),
        *(nations if own.nations else ()),
        *own.clubs,
        named("short_id", "Its name in addresses and commands. Blank: made for you.", "slug"),
        _number("The order of clubs that nothing else parts. Blank: as listed."),
    )
    return SheetPlan(CLUBS, "Every club, past ones too. Required.", columns, ("club",))


def _players(own: SportColumns) -> SheetPlan:
    club = replace(_CLUB, may_be_blank=True, about="His club. Blank: he is in the pool.")
    columns = (_PLAYER, club, *own.players, _number("His number in the league. Blank: the next."))
    about = "Everyone who is in the league now, with or without a club. Required."
    return SheetPlan(PLAYERS, about, columns, ("player",), ("club", *own.naming_clubs))


_ABSENCES = SheetPlan(
    ABSENCES,
    "The injuries and bans that are still to be served.",
    (
        _PLAYER,
        replace(_HIS_CLUB, about="Needed only to tell namesakes apart."),
        Column(
            key="kind",
            required=True,
            about="What keeps him out.",
            choices=dict.fromkeys(("injury", "injured"), "injury")
            | dict.fromkeys(("suspension", "suspended", "ban", "banned"), "suspension"),
        ),
        whole("games_left", 1, 1000, "The games that he has yet to miss.", "games", needed=True),
        named("only_in", "The one competition in which a ban holds. Blank: all."),
        Column(key="reason", about="Everyone can read it."),
        _RULE,
    ),
    ("player", "kind", "only_in"),
    ("club",),
    ("player",),
)


def _effects(own: SportColumns) -> SheetPlan:
    kinds = (kind.replace("_", " ") for kind in own.effects)
    columns = (
        replace(_CLUB, about="The club that has it, or whose player does."),
        one_of("effect", kinds, "A lent player is in his club's squad, with a loan.", needed=True),
        replace(_PLAYER, required=False, about="Blank if it is the club's."),
        one_of("lasts", TERMS, "A token lasts until used.", needed=True),
        whole("games_left", 1, 1000, "If it lasts for some games."),
        Column(key="changes", about="To ratings, each with + or - and with commas between."),
        Column(key="other_players", about="Whom else it involves, with semicolons between."),
        Column(key="spared_clubs", about="Those that it does not touch, with semicolons between."),
        _RULE,
        _number("The oldest is 1."),
    )
    about = "The Z-chart's lasting effects, immunity tokens and lent players."
    named_in = ("club", "spared_clubs"), ("player", "other_players")
    return SheetPlan(EFFECTS, about, columns, ("club", "effect", "player"), *named_in)


_TRANSFER_LIST = SheetPlan(
    TRANSFER_LIST,
    "Who is for sale. If nobody is, this week's list is drawn.",
    (
        _PLAYER,
        replace(_HIS_CLUB, about="Needed only to tell namesakes apart."),
        replace(_money("reserve", 0, "The lowest bid that can win."), required=True),
        yes_or_no("next_list", "Whether he waits for the next list. Blank: he is on sale now."),
        _number("The order in which the lots are sold."),
    ),
    ("player",),
    ("club",),
    ("player",),
)


def _round(own: SportColumns) -> Column:
    about = "When in its week it is played."
    if own.rounds:
        return one_of("part_of_week", own.rounds, about)
    return whole("part_of_week", 1, 100, f"{about} The week's first round is 1.")


def _games(own: SportColumns) -> SheetPlan:
    marks = f"For the awards, any of: {', '.join(own.marks)}."
    played = (Column(key=key, about=marks) for key in ("home_played", "away_played"))
    columns = (
        replace(_WEEK, aliases=("wk", "round", "matchday")),
        named("home", "The club named first.", "home team", "home club", needed=True),
        replace(
            named("away", "Blank only for a bye.", "away team", "away club", needed=True),
            may_be_blank=True,
        ),
        whole("home_goals", 0, 999, "Blank: it is still to be played.", "hg", "home score"),
        whole("away_goals", 0, 999, "Blank: it is still to be played.", "ag", "away score"),
        _COMPETITION,
        named("stage", "In a cup: Group A, Last 16, Quarter final, Semi final or Final."),
        whole("tie", 1, 1000, "A tie's place in its bracket, from the top. Blank: as listed."),
        _round(own),
        yes_or_no("overtime", "Whether it went past its usual length."),
        whole("home_shootout", 0, 999, "The score in a shoot-out, if there was one."),
        whole("away_shootout", 0, 999, "The score in a shoot-out, if there was one."),
        one_of("status", (CANCELLED, *FORFEITS, BYE, WALKOVER), "Only if it is not played."),
        *(played if own.marks else ()),
        _number("Its place among the season's games. Blank: by its week."),
    )
    about = "This season's results and fixtures, cups too. League games that are missing are drawn."
    return SheetPlan(GAMES, about, columns, ("competition", "home", "away"), ("home", "away"))


def _calendar(own: SportColumns) -> SheetPlan:
    columns = (
        replace(_COMPETITION, required=True, about="League, or a cup's name."),
        named("stage", "A knock-out round. It has a row for each game that a tie may need."),
        replace(_WEEK, required=True),
        replace(_round(own), required=True),
    )
    about = "When each league round and knock-out round is due. Blank: as the rules lay it out."
    return SheetPlan(CALENDAR, about, columns, ("competition", "stage"))


_LOTS = SheetPlan(
    LOTS,
    "The lots that parted level clubs in a final table. Blank: drawn again.",
    (
        _COMPETITION,
        _CLUB,
        whole("lot", 1, 1000, "What it rolled.", needed=True),
        whole("draw", 1, 100, "1, or more if it had to roll again."),
    ),
    ("competition", "club", "draw"),
    ("club",),
)


def _figures(sport: Sport) -> tuple[Column, ...]:
    return (
        whole("games", 0, _MOST_COUNT, "Games played.", "gp", "apps", "appearances", needed=True),
        *(whole(name, -_MOST_COUNT, _MOST_COUNT, "") for name in counted_stats(sport)),
        *sport.workbook.private_stats,
    )


def _statistics(sport: Sport) -> SheetPlan:
    return SheetPlan(
        STATISTICS,
        "What each player has done this season. A blank figure is 0.",
        (_PLAYER, _HIS_CLUB, _COMPETITION, *_figures(sport)),
        ("player", "club", "competition"),
        ("club",),
        ("player",),
    )


def _careers(sport: Sport) -> SheetPlan:
    season = replace(_SEASON, required=False, about="Blank: a total of any number of past seasons.")
    return SheetPlan(
        CAREERS,
        "What players did in past seasons: one total each, or season by season.",
        (_PLAYER, _HIS_CLUB, season, _COMPETITION, *_figures(sport)),
        ("player", "club", "season", "competition"),
        ("club",),
        ("player",),
    )


_PAST_TABLES = SheetPlan(
    PAST_TABLES,
    "The final tables of past seasons.",
    (
        _SEASON,
        named("division", "Its name or number. Blank: the top one.", "div"),
        whole("place", 1, 1000, "Blank: by points, goal difference and goals.", "pos", "position"),
        _CLUB,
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

_HONOURS = SheetPlan(
    HONOURS,
    "The titles and awards of past seasons.",
    (
        _SEASON,
        Column(key="honour", aliases=("honor",), required=True, about="Such as Cup."),
        replace(_CLUB, about="The winner, or the winning player's club."),
        replace(_PLAYER, required=False, about="Blank if the club won it."),
        one_of("kind", ("title", "award"), "Blank: a player's or a known award, or else a title."),
        Column(key="citation", about="What won it, such as 21 goals."),
        _money("prize", 0, "For the record. It is not paid again."),
        named("short_id", "The same every season. Blank: made for you."),
    ),
    ("season", "honour", "club", "player"),
    ("club",),
    ("player",),
)

_PAST_PLAYERS = SheetPlan(
    PAST_PLAYERS,
    "Those who have left the league, and are named on another sheet.",
    (
        _PLAYER,
        named("position", "As you wrote it then.", "pos"),
        Column(key="why_he_left", about="Blank: Retired."),
        _number("His number in the league. Blank: the next."),
    ),
    ("player",),
)

_ALIASES = SheetPlan(
    ALIASES,
    "Other spellings of clubs and players. The league remembers them for later imports.",
    (
        named("also_written", "The other spelling.", "alias", needed=True),
        named("means", "A club or a player, as its own sheet has it.", needed=True),
    ),
    ("also_written",),
)
