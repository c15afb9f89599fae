"""Football's columns in a league's workbook."""

from msgspec.structs import replace

from rules.core.columns import Column
from rules.core.events import ClubId, PlayerId
from rules.football.business.assistants import TOP_LEVELS
from rules.football.business.careers import RETIRING
from rules.football.business.club_awards import MARKS
from rules.football.business.market import draw_transfer_list
from rules.football.competitions import programme
from rules.football.competitions.names import MIDWEEK, WEEKEND, WORLD_CUP
from rules.football.competitions.release import CONSENT, WITHHELD
from rules.football.league import counters, squads
from rules.football.league.careers import AGES
from rules.football.league.columns import PLAYER_COLUMNS
from rules.football.league.z_chart import HOST
from rules.football.outcome import RATING
from rules.football.sheet import NSL
from rules.season.counters import count
from rules.season.moving_in.columns import (
    YES,
    Arrival,
    Cells,
    SportColumns,
    answer,
    one_of,
    whole,
    yes_or_no,
)
from rules.season.office import Office
from rules.season.state import NATION, POOL, League, Player
from rules.zchart.effects import LASTING

_QUALITIES = ("leadership", "determination", "ethic", "discipline")
_ABOUT = dict.fromkeys(_QUALITIES, "Hidden from managers. Blank: rolled.") | {
    "position": "His natural position.",
    "nsl": "His skill level now.",
    "age": "Today. Everyone is a year older at mid-season. Blank: rolled.",
    "stamina": "His stamina points. Blank: fully rested.",
    "caps": "Internationals played. Blank: 0.",
    "games": "Games for his present club, in all seasons. Blank: 0.",
}
_RELEASES = {"consent": CONSENT, "withheld": WITHHELD}


class FootballColumns(SportColumns):
    players = (
        *(
            replace(each, about=_ABOUT[each.key], title="NSL" if each.key == "nsl" else "")
            for each in PLAYER_COLUMNS
        ),
        whole("disciplinary_points", 0, 1000, "This season's. They bring no new ban.", "points"),
        whole("international_points", 0, 1000, "Disciplinary points from internationals."),
        one_of(NATION, squads.NATIONS, "The nation that may pick him. Blank: rolled."),
        yes_or_no(RETIRING, "Whether this is his last season."),
        yes_or_no("consent", "Whether his club lets him play for his nation when tired."),
        yes_or_no("withheld", "Whether his club keeps him from internationals."),
        yes_or_no("freak", "Hidden. Whether he can pass an NSL of 10. Blank: rolled."),
        *(
            Column(
                key=key,
                title=f"NSL at {age}",
                about="His hidden career. Blank: rolled, to pass through his NSL now.",
                kind="decimal",
                least=NSL.least,
                most=NSL.most,
            )
            for key, age in zip(squads.CURVE, AGES, strict=True)
        ),
    )
    clubs = (
        whole(counters.MATCHES, 0, 100_000, "Matches played, in all its seasons."),
        whole(counters.MORALE, -2, 2, "From last week's league result."),
        whole(counters.GRUDGE_CARDS_USED, 0, 100, "This season."),
        whole(counters.BOOSTS_USED, 0, 100, "This season."),
        *(whole(name, 0, top, "The assistant's level.") for name, top in TOP_LEVELS.items()),
    )
    rolled = ("age", NATION, "freak", *_QUALITIES, *squads.CURVE)
    discipline = {"disciplinary_points": None, "international_points": WORLD_CUP}
    private_stats = (
        whole(
            RATING, -(10**9), 10**9, "His match ratings added up, times 100.", title="Rating total"
        ),
    )
    rounds = {"midweek": MIDWEEK, "weekend": WEEKEND}
    marks = MARKS
    effects = LASTING
    changeable = HOST.ratings
    nations = squads.NATIONS

    def arrive(self, office: Office, who: PlayerId, club: ClubId, given: Cells) -> Arrival:
        arrival = squads.arrive(office, who, club, given)
        if given.get(RETIRING) == YES:
            arrival.card[RETIRING] = True
        for key, counter in _RELEASES.items():
            if given.get(key) == YES and club != POOL:
                arrival.counters[counter] = office.league.clubs[club].number
        return arrival

    def cells(self, league: League, player: Player) -> Cells:
        club = league.clubs[player.club].number if player.club != POOL else None
        return {
            "position": player.position,
            **{key: player.card[key] for key in ("nsl", "age", NATION)},
            **{key: player.hidden[key] for key in _QUALITIES},
            **{
                key: count(player, key) for key in (counters.STAMINA, counters.CAPS, counters.GAMES)
            },
            RETIRING: answer(player.card.get(RETIRING)),
            **{key: answer(count(player, counter) == club) for key, counter in _RELEASES.items()},
            "freak": answer(player.hidden["freak"]),
            **dict(zip(squads.CURVE, player.hidden["curve"].split(), strict=True)),
        }

    def stock(self, office: Office, club: ClubId) -> None:
        squads.found_squad(office, office.league.clubs[club])

    def draw_season(self, office: Office) -> None:
        programme.draw_season(office)

    def open_week(self, office: Office) -> None:
        if not office.league.business.lots:
            draw_transfer_list(office, week=office.league.season.week)
