"""The columns of a workbook's sheets, in any sport."""

from msgspec.structs import replace

from rules.core.columns import Column
from rules.season.business.money import MOST_CASH
from rules.season.moving_in.columns import EXTRA, SportColumns, one_of, whole, yes_or_no
from rules.season.moving_in.past_layouts import (
    ALIASES_PLAN,
    HONOURS_PLAN,
    PAST_PLAYERS_PLAN,
    PAST_TABLES_PLAN,
    careers_plan,
    statistics_plan,
)
from rules.season.moving_in.sheets import (
    ABSENCES,
    BYE,
    CALENDAR,
    CANCELLED,
    CLUB_COLUMN,
    CLUBS,
    COMPETITION_COLUMN,
    EFFECTS,
    FORFEITS,
    GAMES,
    HIS_CLUB_COLUMN,
    LOTS,
    MOST_ROUNDS,
    MOST_SEASONS,
    PLAYER_COLUMN,
    PLAYERS,
    POSTPONED,
    RULE_COLUMN,
    STATUSES,
    TERMS,
    TRANSFER_LIST,
    WALKOVER,
    WEEK_COLUMN,
    SheetPlan,
    money,
    named,
    numbered,
)
from rules.season.sport import Sport


def sheets_of(sport: Sport) -> dict[str, SheetPlan]:
    """Return the sheets that hold a league's clubs, players, season and past, in order."""
    own = sport.workbook
    plans = [_clubs(own), _players(own), _ABSENCES]
    plans += [_effects(own)] * bool(own.effects)
    plans += [_TRANSFER_LIST] * sport.has_market
    plans += [
        _games(own),
        _calendar(own),
        _LOTS,
        statistics_plan(sport),
        PAST_TABLES_PLAN,
        HONOURS_PLAN,
    ]
    plans += [PAST_PLAYERS_PLAN, careers_plan(sport), ALIASES_PLAN]
    return {plan.name: plan for plan in plans}


def _clubs(own: SportColumns) -> SheetPlan:
    nations = (
        one_of("nation", own.nations, "The nation that its manager may run. Blank: drawn."),
        whole("swapped_in_season", 1, MOST_SEASONS, "When it last swapped its nation, if ever."),
    )
    columns = (
        replace(CLUB_COLUMN, aliases=(*CLUB_COLUMN.aliases, "name")),
        named("division", "Its division's name or number.", "div"),
        money("cash", -1000 * MOST_CASH, "Its balance. Blank: the starting cash.", "balance"),
        whole("points_adjustment", -100_000, 100_000, "Points added or, below 0, deducted."),
        one_of("status", STATUSES, "Blank: a member. A club of the past is former."),
        *(nations if own.nations else ()),
        *own.clubs,
        named("short_id", "Its name in addresses and commands. Blank: made for you.", "slug"),
        numbered("The order of clubs that nothing else parts. Blank: as listed."),
    )
    return SheetPlan(CLUBS, "Every club, past ones too. Required.", columns, ("club",))


_MADE_FROM = Column(
    key="made_from",
    about="The statistics behind his card, like goals: 12; hits: 40. They change no rating.",
)


def _players(own: SportColumns) -> SheetPlan:
    club = replace(CLUB_COLUMN, may_be_blank=True, about="His club. Blank: he is in the pool.")
    columns = (
        PLAYER_COLUMN,
        club,
        *own.players,
        *([_MADE_FROM] if own.correctable else []),
        numbered("His number in the league. Blank: the next."),
    )
    about = "Everyone who is in the league now, with or without a club. Required."
    return SheetPlan(PLAYERS, about, columns, ("player",), ("club", *own.naming_clubs))


_ABSENCES = SheetPlan(
    ABSENCES,
    "The injuries and bans that are still to be served and, if you like, this season's others.",
    (
        PLAYER_COLUMN,
        replace(HIS_CLUB_COLUMN, about="His club at the time. Blank: his present one."),
        Column(
            key="kind",
            required=True,
            about="What keeps him out.",
            choices=dict.fromkeys(("injury", "injured"), "injury")
            | dict.fromkeys(("suspension", "suspended", "ban", "banned"), "suspension"),
        ),
        whole("games_left", 0, 1000, "The games that he has yet to miss.", "games", needed=True),
        whole("games_in_all", 0, 1000, "With those that he has missed. Blank: the same."),
        named("only_in", "The one competition in which a ban holds. Blank: all."),
        Column(key="reason", about="Everyone can read it."),
        RULE_COLUMN,
        numbered("The oldest is 1, and is served first."),
    ),
    ("player", "kind", "only_in"),
    ("club",),
    ("player",),
)


def _effects(own: SportColumns) -> SheetPlan:
    kinds = (kind.replace("_", " ") for kind in own.effects)
    columns = (
        replace(CLUB_COLUMN, about="The club that has it, or whose player does."),
        one_of("effect", kinds, "A lent player is in his club's squad, with a loan.", needed=True),
        replace(PLAYER_COLUMN, required=False, about="Blank if it is the club's."),
        one_of("lasts", TERMS, "A token lasts until used.", needed=True),
        whole("games_left", 1, 1000, "If it lasts for some games."),
        Column(key="changes", about="To ratings, each with + or - and with commas between."),
        Column(key="other_players", about="Whom else it involves, with semicolons between."),
        Column(key="spared_clubs", about="Those that it does not touch, with semicolons between."),
        RULE_COLUMN,
        numbered("The oldest is 1."),
    )
    about = "The Z-chart's lasting effects, immunity tokens and lent players."
    named_in = ("club", "spared_clubs"), ("player", "other_players")
    return SheetPlan(EFFECTS, about, columns, ("club", "effect", "player"), *named_in)


_TRANSFER_LIST = SheetPlan(
    TRANSFER_LIST,
    "Who is for sale. If nobody is, this week's list is drawn.",
    (
        PLAYER_COLUMN,
        replace(HIS_CLUB_COLUMN, about="Needed only to tell namesakes apart."),
        replace(money("reserve", 0, "The lowest bid that can win."), required=True),
        yes_or_no("next_list", "Whether he waits for the next list. Blank: he is on sale now."),
        numbered("The order in which the lots are sold."),
    ),
    ("player",),
    ("club",),
    ("player",),
)


def _round(own: SportColumns) -> Column:
    about = "When in its week it is played."
    if own.rounds:
        return one_of("part_of_week", (*own.rounds, EXTRA), about)
    return whole("part_of_week", 1, MOST_ROUNDS, f"{about} The week's first round is 1.")


def _games(own: SportColumns) -> SheetPlan:
    marks = f"For the awards, any of: {', '.join(own.marks)}."
    played = (Column(key=key, about=marks) for key in ("home_played", "away_played"))
    columns = (
        replace(WEEK_COLUMN, aliases=("wk", "round", "matchday")),
        named("home", "The club named first.", "home team", "home club", needed=True),
        replace(
            named("away", "Blank only for a bye.", "away team", "away club", needed=True),
            may_be_blank=True,
        ),
        whole("home_goals", 0, 999, "Blank: it is still to be played.", "hg", "home score"),
        whole("away_goals", 0, 999, "Blank: it is still to be played.", "ag", "away score"),
        replace(COMPETITION_COLUMN, about="A cup's name, or Friendly. Blank: the league."),
        named("stage", "In a cup: Group A, Last 16, Quarter final, Semi final or Final."),
        whole("tie", 1, 1000, "A tie's place in its bracket, from the top. Blank: as listed."),
        _round(own),
        yes_or_no("overtime", "Whether it went past its usual length."),
        whole("home_shootout", 0, 999, "The score in a shoot-out, if there was one."),
        whole("away_shootout", 0, 999, "The score in a shoot-out, if there was one."),
        one_of("status", (POSTPONED, CANCELLED, *FORFEITS, BYE, WALKOVER), "If it was not played."),
        yes_or_no("neutral", "Whether a friendly is on neutral ground. Blank: no."),
        *(played if own.marks else ()),
        numbered("Its place among the season's games. Blank: by its week."),
    )
    about = "This season's results and fixtures, cups too. League games that are missing are drawn."
    return SheetPlan(GAMES, about, columns, ("competition", "home", "away"), ("home", "away"))


def _calendar(own: SportColumns) -> SheetPlan:
    columns = (
        replace(COMPETITION_COLUMN, required=True, about="League, or a cup's name."),
        named("stage", "A knock-out round. It has a row for each game that a tie may need."),
        replace(WEEK_COLUMN, required=True),
        replace(_round(own), required=True),
    )
    about = "When each league round and knock-out round is due. Blank: as the rules lay it out."
    return SheetPlan(CALENDAR, about, columns, ("competition", "stage"))


_LOTS = SheetPlan(
    LOTS,
    "The lots that parted level clubs in a final table. Blank: drawn again.",
    (
        COMPETITION_COLUMN,
        CLUB_COLUMN,
        whole("lot", 1, 1000, "What it rolled.", needed=True),
        whole("draw", 1, 100, "1, or more if it had to roll again."),
    ),
    ("competition", "club", "draw"),
    ("club",),
)
