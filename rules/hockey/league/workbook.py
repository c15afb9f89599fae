"""Hockey's columns in a league's workbook, where a card is typed rating by rating."""

from collections.abc import Iterator, Mapping

import msgspec
from msgspec import inspect as types

from rules.core.columns import Column
from rules.core.events import ClubId, Json, PlayerId
from rules.core.options import group_of
from rules.hockey.cards import GoalieCard, SkaterCard
from rules.hockey.league import laws, schedule
from rules.hockey.league.cards import invention, sets
from rules.hockey.league.cards.cells import POSITIONS
from rules.hockey.league.players import GOALIE, group_at
from rules.hockey.league.z_chart import HOST
from rules.hockey.sheet import SeasonNumbers
from rules.season.counters import count
from rules.season.moving_in.columns import Arrival, Cells, SportColumns, one_of, whole
from rules.season.office import Office
from rules.season.options import SeasonOptions
from rules.season.state import League, Player
from rules.zchart.effects import LASTING

_RATINGS: Mapping[str, tuple[int | str | None, int | str | None, int | str | None, str]] = {
    "offense": (3, 2, None, "With the puck."),
    "defense": (3, 3, None, "Without it."),
    "pk_defense": (3, 3, None, "His defense when his team is short-handed."),
    "penetration": (2, 1, None, "Driving to the net."),
    "pk_breakaway": (1, 0, None, "Getting away when his team is short-handed."),
    "passing": ("J", "J", None, "0 is the worst and L the best."),
    "intimidation": (6, 6, None, "Winning the puck with a hit."),
    "penalty": ("C", "D", "C", "D takes the fewest penalties and AA the most."),
    "forecheck": (3, 3, None, "Chasing the puck in the other end."),
    "faceoff": (1, 0, None, "Taking a draw."),
    "tendency": (3, 3, None, "Whether he would rather pass or shoot."),
    "shooting": (92, 63, None, "His share of the shots from outside, as a weight."),
    "inside_shooting": (92, 18, None, "His share of the shots from close in, as a weight."),
    "playmaking": (24, 16, None, "His share of the assists, as a weight."),
    "aim": (0, 0, None, "Hitting the net."),
    "finish": (100, 76, None, "His chance of scoring, as a percentage of an average forward's."),
    "assist_bar": (8, 5, None, "Being given an assist."),
    "leak": (None, None, 100, "A goalie's goals against, as a percentage of the average."),
    "assist": (None, None, 1, "A goalie's rating for starting an attack."),
    "breakaway": (None, None, 6, "A goalie's rating for a pass that sends a man clear."),
    "missed_percent": (0, 0, 0, "The share of games that he sits out in a replay."),
    "toi": (836, 1180, None, "Seconds on the ice a game. It ranks him when there are no orders."),
    "games": (0, 0, 0, "In the season that his card is from, as are the next four."),
    "goals": (0, 0, None, ""),
    "assists": (0, 0, None, ""),
    "power_play_goals": (0, 0, None, ""),
    "minutes": (None, None, 0, "Without orders, the goalie with the most starts."),
}
"""What a blank means for a forward, a defenseman and a goalie: the middle of an invented set."""
_GROUPS = ("forward", "defenseman", "goalie")
_TITLES = {"pk_defense": "PK defense", "pk_breakaway": "PK breakaway", "toi": "TOI"}
_COUNTERS = (
    whole(laws.STARTS_IN_A_ROW, 0, 1000, "A goalie tires as these mount."),
    whole(laws.FIRST_SEASON, 0, 1001, "For one who waits in the pool until that season."),
    whole(laws.LAST_SEASON, 0, 1100, "He retires after it. Blank: he stays as long as his card."),
    whole(laws.SUCCEEDS, 0, 10**7, "For a card of next season's set: the same man's number now."),
)
_HIDDEN = (
    Column(key=sets.PERSON, about="His id in the statistics that his card was made from."),
    Column(key=sets.COUNTRY, kind="name", about="Where he was born, for the Z-chart."),
    Column(key=sets.BOUND_FOR, kind="name", about="For a card of next season's set: his team."),
)


def _column(shape: type, key: str, about: str, *, prefix: str = "") -> Column:
    """A column takes its range from the card, so the two cannot disagree."""
    info = types.type_info(shape)
    assert isinstance(info, types.StructType)
    kind = next(field.type for field in info.fields if field.name == key)
    if isinstance(kind, types.LiteralType):
        return one_of(key, map(str, kind.values), about)
    assert isinstance(kind, types.IntType)
    return whole(prefix + key, kind.ge or 0, kind.le or 0, about, title=_TITLES.get(key, ""))


def _set_columns(prefix: str, whose: str) -> Iterator[Column]:
    yield whole(prefix + laws.REAL_GAMES, 0, 1000, f"The length of the season behind {whose}.")
    for name in laws.SEASON_NUMBERS:
        yield _column(SeasonNumbers, name, f"A season number of {whose}.", prefix=prefix)


def _usual(position: object) -> Json:
    place = _GROUPS.index(group_at(str(position)))
    return {key: row[place] for key, row in _RATINGS.items() if row[place] is not None}


class HockeyColumns(SportColumns):
    players = (
        Column(
            key="position",
            aliases=("pos",),
            required=True,
            choices=POSITIONS,
            about="F is any forward. Each rating that is left blank is average for his position.",
        ),
        *(
            _column(GoalieCard if forward is None else SkaterCard, key, about)
            for key, (forward, _, _, about) in _RATINGS.items()
        ),
        *_COUNTERS,
        *_HIDDEN,
    )
    clubs = (whole(laws.DRAFT_PLACE, 0, 1000, "Its turn in each round of the coming draft."),)
    settings = (
        *_set_columns("", "the cards, or 0 if they are invented"),
        *_set_columns(laws.NEXT, "cards that wait for next season"),
    )
    correctable = tuple(_RATINGS)
    effects = LASTING
    changeable = HOST.ratings
    naming_clubs = (sets.BOUND_FOR,)

    def problems(self, given: Cells) -> Iterator[tuple[str, str]]:
        if "position" in given:
            own, kind = _usual(given["position"]), group_at(str(given["position"]))
            for key in given:
                if key in _RATINGS and key not in own:
                    yield key, f"A {kind} has no such rating. Leave it blank."

    def arrive(self, office: Office, who: PlayerId, club: ClubId, given: Cells) -> Arrival:
        position = str(given["position"])
        ratings = {key: given.get(key, usual) for key, usual in _usual(position).items()}
        card: GoalieCard | SkaterCard = (
            msgspec.convert(ratings, GoalieCard)
            if position == GOALIE
            else msgspec.convert(ratings | {"position": position}, SkaterCard)
        )
        return Arrival(
            position=position,
            card=msgspec.to_builtins(card),
            hidden={each.key: given[each.key] for each in _HIDDEN if each.key in given},
            counters={each.key: int(given[each.key]) for each in _COUNTERS if given.get(each.key)},
        )

    def cells(self, league: League, player: Player) -> Cells:
        return {
            "position": player.position,
            **{key: player.card[key] for key in _usual(player.position)},
            **{each.key: value for each in _COUNTERS if (value := count(player, each.key))},
            **{each.key: player.hidden[each.key] for each in _HIDDEN if each.key in player.hidden},
        }

    def usual_settings(self, league: League) -> Mapping[str, int]:
        """Typed cards are kept from season to season. Invented ones retire, and are replaced."""
        if not league.players or any(count(p, laws.LAST_SEASON) for p in league.players.values()):
            return {}
        games = group_of(SeasonOptions, league.options).meetings * (len(league.member_clubs()) - 1)
        return {
            laws.REAL_GAMES: laws.laws_of(league).league.season_games or games,
            **msgspec.structs.asdict(SeasonNumbers()),
        }

    def stock(self, office: Office, club: ClubId) -> None:
        if not sets.awaits_draft(office.league):
            invention.invent_roster(office, office.league.clubs[club])

    def draw_season(self, office: Office) -> None:
        schedule.draw_season(office)
