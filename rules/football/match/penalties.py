"""Stage 4: the penalties that a side gives away (rule 16.1)."""

from rules.core.table import Table
from rules.football.match.facts import PenaltyConceded
from rules.football.match.team import Team

_MOST_PENALTIES = 3


def concede_penalties(team: Team, table: Table) -> list[int]:
    """Return the sequence number of each penalty that the team concedes."""
    fact = team.penalty_chance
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
