"""Club orders, as a form. It offers only what can be ordered this week."""

from collections.abc import Iterator, Sequence

from rules.core.events import ClubId
from rules.core.words import money
from rules.football.business.assistants import TOP_LEVELS
from rules.football.business.careers import INTAKE_POSITIONS
from rules.football.business.options import terms_of
from rules.football.league.paperwork import POSITION_OPTIONS, in_order, player_label
from rules.football.league.squads import FOUNDING_POSITIONS, FOUNDING_SQUAD
from rules.season.business.market import player_for_sale
from rules.season.paperwork.layout import (
    Box,
    Layout,
    Option,
    Row,
    Section,
    listing,
    player_options,
)
from rules.season.state import League, Player

_POSITION = Box("", "Position", options=POSITION_OPTIONS, blank="Not chosen")
_FOUNDERS = len(FOUNDING_SQUAD)


def club_orders_layout(league: League, club: ClubId) -> Layout:
    squad = player_options(in_order(league.squad(club)), label_with_age)
    if not squad:
        about = f"The positions of your {_FOUNDERS} players, youngest first."
        first = listing(
            "First squad", FOUNDING_POSITIONS, "Player", _POSITION, about=about, spare=_FOUNDERS
        )
        return [first]
    releases = (
        Box("consent", "May play for their nations however tired", "many", squad),
        Box("withhold", "Kept back from their nations", "many", squad),
    )
    return [
        *_dealings(league, club, squad),
        Section("Internationals", [Row([box]) for box in releases], folded=True),
        listing(
            "Youth intake",
            INTAKE_POSITIONS,
            "Youngster",
            _POSITION,
            about="The positions that you want from the next intake.",
            folded=True,
            sent_empty=True,
        ),
    ]


def _dealings(league: League, club: ClubId, squad: Sequence[Option]) -> Iterator[Section]:
    economy, in_business = terms_of(league).economy, league.season.league_round
    if economy and in_business:
        cash = f"You have {money(league.club(club).balance)}."
        if lots := list(_lots(league, club, squad)):
            yield Section("Bids", lots, "bids", f"Bids are sealed, and paid in full. {cash}")
        yield listing(
            "Sell players",
            "listings",
            "Sale",
            Box("player", "Player", options=squad, blank="Nobody"),
            Box("reserve", "Lowest price ($)", "number"),
            about="They go on the next transfer list.",
            folded=True,
        )
    if in_business:
        cuts = Box("cuts", "Players who leave the league", "many", squad)
        yield Section("Cut players", [Row([cuts])], folded=True)
    if economy:
        levels = [
            Box(name, name.capitalize(), options=[_level(each) for each in range(top + 1)])
            for name, top in TOP_LEVELS.items()
        ]
        about = "The trainer can be changed only in a season's first week."
        yield Section("Assistants", [Row(levels, "assistants")], "assistants", about)


def _lots(league: League, club: ClubId, squad: Sequence[Option]) -> Iterator[Row]:
    boxes = (
        Box("amount", "Your bid ($)", "number"),
        Box("cut", "If it wins, cut", options=squad, blank="Nobody"),
    )
    for index, lot in enumerate(league.business.lots.values()):
        if (player := player_for_sale(league, lot)) and player.club != club:
            seller = f", from {league.clubs[player.club].name}" if player.club else ""
            terms = f"Lot {lot.lot}{seller}. Reserve {money(lot.reserve)}."
            yield Row(boxes, f"bids[{index}]", label_with_age(player), terms, {"lot": lot.lot})


def label_with_age(player: Player) -> str:
    return f"{player_label(player)} · age {player.card['age']}"


def _level(level: int) -> Option:
    return Option(level, f"Level {level}" if level else "None")
