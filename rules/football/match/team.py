"""Stage 1: all that is known of a side before any die is rolled."""

from msgspec import Struct

from rules.core.events import Fact, PlayerId
from rules.football.charts import FootballCharts
from rules.football.match.emp import Assessor, Emp
from rules.football.match.facts import DisciplineRaised, PenaltyChanceSet
from rules.football.match.opening import Opening
from rules.football.match.plan import Plan, make_plan
from rules.football.options import MatchOptions
from rules.football.positions import ATTACKERS, MIDFIELDERS
from rules.football.sheet import Starter

_WORST_DISCIPLINE = 5
_MARKERS_BEST_DISCIPLINE = 4
_EXTRA_CARD_CHANCE = 10


class Team(Struct, frozen=True, kw_only=True):
    plan: Plan
    assessor: Assessor
    emps: list[Emp]
    """The starters', in sheet order."""
    raised: dict[PlayerId, DisciplineRaised]
    """The markers' discipline for this match."""
    penalty_chance: PenaltyChanceSet
    announcements: tuple[Fact, ...]


def set_up(opening: Opening, charts: FootballCharts) -> tuple[Team, Team]:
    home = make_plan(opening.home, opening.away, charts, opening.options)
    away = make_plan(opening.away, opening.home, charts, opening.options)
    return (
        _team(home, away, opening.options, charts, at_home=not opening.occasion.neutral),
        _team(away, home, opening.options, charts, at_home=False),
    )


def _team(
    plan: Plan, theirs: Plan, options: MatchOptions, charts: FootballCharts, *, at_home: bool
) -> Team:
    assessor = Assessor(plan, theirs, options, charts, at_home=at_home)
    starters = plan.sheet.starters
    raised = {each.id: _as_marker(each, plan) for each in starters if each.id in plan.markers}
    return Team(
        plan=plan,
        assessor=assessor,
        emps=[assessor.emp(starter, starter.plays) for starter in starters],
        raised=raised,
        penalty_chance=_penalty_chance(plan, raised),
        announcements=(plan.line_up(), *plan.set_aside, *raised.values(), assessor.bonuses),
    )


def _as_marker(marker: Starter, plan: Plan) -> DisciplineRaised:
    """Marking makes a player rougher. One who can get no worse risks more cards (rule 11.16)."""
    return DisciplineRaised(
        club=plan.club,
        player=marker.id,
        rating=min(max(marker.discipline + 1, _MARKERS_BEST_DISCIPLINE), _WORST_DISCIPLINE),
        extra_chance=_EXTRA_CARD_CHANCE if marker.discipline == _WORST_DISCIPLINE else 0,
        rule="11.16",
    )


def _penalty_chance(plan: Plan, raised: dict[PlayerId, DisciplineRaised]) -> PenaltyChanceSet:
    """Only the starters count, and a marker counts with his raised rating (rule 16.1)."""
    defence = midfield = 0
    for starter in plan.sheet.starters:
        rating = raised[starter.id].rating if starter.id in raised else starter.discipline
        if starter.plays in MIDFIELDERS:
            midfield += rating
        elif starter.plays not in ATTACKERS:
            defence += rating
    return PenaltyChanceSet(
        club=plan.club,
        defence=defence,
        midfield=midfield,
        chance=2 * defence + midfield,
        rule="16.1",
    )
