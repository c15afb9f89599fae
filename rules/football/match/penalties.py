"""Stage 4: the penalties that a side gives away (rule 16.1)."""

from rules.core.table import Table
from rules.football.match.facts import PenaltyChanceSet, PenaltyConceded
from rules.football.match.team import Team
from rules.football.positions import ATTACKERS, MIDFIELDERS

_MOST_PENALTIES = 3


def concede_penalties(team: Team, table: Table) -> list[int]:
    """Return the sequence number of each penalty that the team concedes."""
    fact = _chance(team)
    club, chance, reckoned = fact.club, fact.chance, table.note(fact)
    conceded: list[int] = []
    while len(conceded) < _MOST_PENALTIES:
        if (
            table.roll("penalty_conceded", sides=100, who=club, at_most=chance, rule="16.1")
            > chance
        ):
            break
        penalty = PenaltyConceded(club=club, rule="16.1", because=(reckoned, table.last))
        conceded.append(table.note(penalty))
        chance //= 2
    return conceded


def _chance(team: Team) -> PenaltyChanceSet:
    """Only the starters count, and a marker counts with his raised rating."""
    defence = midfield = 0
    for starter in team.plan.sheet.starters:
        raised = team.raised.get(starter.id)
        rating = raised.rating if raised else starter.discipline
        if starter.plays in MIDFIELDERS:
            midfield += rating
        elif starter.plays not in ATTACKERS:
            defence += rating
    return PenaltyChanceSet(
        club=team.plan.club,
        defence=defence,
        midfield=midfield,
        chance=2 * defence + midfield,
        rule="16.1",
    )
