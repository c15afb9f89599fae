"""The World Cup (rule 5): two seeded groups, semi-finals and a final."""

from collections.abc import Sequence
from decimal import Decimal

from rules.competition.groups import snake
from rules.competition.schedule import Round, round_robin
from rules.competition.ties import ONE_MATCH
from rules.core.events import ClubId
from rules.football.competitions.names import WORLD_CUP
from rules.football.competitions.nations import nations
from rules.football.league.laws import laws_of
from rules.football.league.side import nsl
from rules.football.sheet import STARTERS
from rules.season.competitions.facts import CompetitionPlanned
from rules.season.competitions.groups import open_groups
from rules.season.competitions.knockouts import enter_knockout, plan_phases
from rules.season.competitions.state import Competition, Date
from rules.season.office import Office
from rules.season.state import Club, League

_FEWEST_NATIONS = 6
_RANKED_PLAYERS = 16

_GROUP_WEEKS = (1, 3, 5, 7, 11)
_KNOCKOUT_WEEKS = (15, 19)


def seeds(league: League) -> list[Club]:
    """Return the nations that play this season, strongest first.

    A nation needs eleven players, and there is no World Cup unless six have them.
    """
    options = laws_of(league).competitions
    since_first = league.season.number - options.world_cup_first_season
    if not options.world_cup or since_first < 0 or since_first % 2:
        return []
    able = [nation for nation in nations(league) if len(league.squad(nation.id)) >= STARTERS]
    if len(able) < _FEWEST_NATIONS:
        return []
    return sorted(able, key=lambda nation: -_strength(league, nation))


def _strength(league: League, nation: Club) -> Decimal:
    best_first = sorted(map(nsl, league.squad(nation.id)), reverse=True)
    return sum(best_first[:_RANKED_PLAYERS], Decimal(0))


def weeks(playing: Sequence[Club]) -> list[int]:
    """Return the midweeks that it asks the calendar for."""
    rounds = max(len(_group_rounds(group)) for group in _groups(playing))
    return [*_GROUP_WEEKS[:rounds], *_KNOCKOUT_WEEKS] if playing else []


def open_world_cup(office: Office, playing: Sequence[Club], dates: Sequence[Date]) -> None:
    rounds = len(_KNOCKOUT_WEEKS)
    office.note(
        CompetitionPlanned(
            competition=WORLD_CUP,
            title="World Cup",
            draw="bracket",
            phases=plan_phases([ONE_MATCH] * rounds, dates[-rounds:]),
            rule="5.7",
        )
    )
    world_cup = office.league.season.competitions[WORLD_CUP]
    open_groups(office, world_cup, _groups(playing), dates, _group_rounds)


def _groups(playing: Sequence[Club]) -> list[list[ClubId]]:
    return snake([nation.id for nation in playing], 2)


def _group_rounds(group: Sequence[ClubId]) -> list[Round]:
    return round_robin(group, 1)


def qualify(office: Office, world_cup: Competition) -> None:
    """Each group's winner meets the other's runner-up."""
    one, other = ([row.club for row in group.rows] for group in world_cup.groups.values())
    enter_knockout(office, world_cup, [one[0], other[1], other[0], one[1]])
