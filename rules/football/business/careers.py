"""The passing years: ageing, retirement and the youth intake (rules 7.3, 8.3 and 8.4)."""

from collections import Counter
from fractions import Fraction
from functools import partial
from typing import cast

from rules.core.events import Json, PlayerId
from rules.football.business.lines import LINE_OF, LINES
from rules.football.business.options import BusinessOptions, terms_of
from rules.football.league.careers import AGES, last_season_nsl, nsl_on_curve, roll_peak
from rules.football.league.options import for_division
from rules.football.league.side import natural
from rules.football.league.squads import Nursery
from rules.football.positions import Position
from rules.season.business.orders import instructions, keep_instructions
from rules.season.business.players import CardsChanged
from rules.season.facts import PlayerLeft
from rules.season.office import Office
from rules.season.state import Club, Player, Season

INTAKE_POSITIONS = "intake_positions"
"""The topic of the instructions in which a manager names his next youngsters' positions."""

RETIRING = "retiring"
"""The field that a player's card gains when he announces his last season."""

_INTAKE = "H8"


def ageing_week(season: Season) -> int | None:
    """Return the week of the league round that completes the season's first half."""
    weeks = season.league_weeks
    return weeks[(len(weeks) - 1) // 2] if weeks else None


def age_at_the_start(player: Player, season: Season) -> int:
    week = ageing_week(season)
    age: int = player.card["age"]
    return age - (week is not None and season.week > week)


def age_players(office: Office) -> None:
    terms = terms_of(office.league)
    cards = {each.id: _a_year_older(office, each, terms) for each in office.league.players.values()}
    office.note(CardsChanged(cards=cards, reason="A year older", rule="8.4"))


def _a_year_older(office: Office, player: Player, terms: BusinessOptions) -> Json:
    age = player.card["age"] + 1
    nsl = nsl_on_curve(player.hidden["curve"], age)
    retires = age >= terms.last_age or (
        age >= terms.retirement_age
        and office.roll("retirement", sides=2, who=player.id, at_most=1, rule="8.3") == 1
    )
    if not retires:
        return {"age": age, "nsl": f"{nsl:f}"}
    farewell = last_season_nsl(nsl, natural(player)).normalize()
    return {"age": age, "nsl": f"{farewell:f}", RETIRING: True}


def retire_and_recruit(office: Office) -> None:
    """A club that has never had a squad is left to be founded with one."""
    league = office.league
    clubs = [club for club in league.member_clubs() if club.squad]
    for player in [each for each in league.players.values() if each.card.get(RETIRING)]:
        office.note(PlayerLeft(player=player.id, club=player.club, reason="Retired", rule="8.3"))
    nursery, terms = Nursery(office), terms_of(league)
    for club in clubs:
        _recruit(office, nursery, club, terms)


def _recruit(office: Office, nursery: Nursery, club: Club, terms: BusinessOptions) -> None:
    named = cast(tuple[Position, ...], instructions(office.league, club.id, INTAKE_POSITIONS))
    peak = partial(roll_peak, office, for_division(terms.intake_peak_bonus, club.division))
    short = min(terms.intake_fills_to, terms.most_players) - len(club.squad)
    for place in range(max(terms.youth_intake, short)):
        wanted = named[place] if place < len(named) else _need(office, club, nursery.next_number)
        nursery.make(club.id, wanted, AGES.start, peak, rule=_INTAKE)
    keep_instructions(office, club.id, INTAKE_POSITIONS, (), rule=_INTAKE)


def _need(office: Office, club: Club, who: PlayerId) -> Position:
    """Roll a position in the line that is furthest below its share of the squad."""
    depth = Counter(LINE_OF[natural(player)] for player in office.league.squad(club.id))
    positions = min(LINES, key=lambda line: Fraction(depth[line], line.share)).positions
    return positions[office.roll("position", sides=len(positions), who=who, rule=_INTAKE) - 1]
