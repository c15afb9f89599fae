"""Each player's line in the result, with his match rating (rule 8.1)."""

from rules.core.events import PlayerId
from rules.core.game import StatLine
from rules.core.table import Table
from rules.football import outcome
from rules.football.match.emp import FULL_TIME, hundredths
from rules.football.match.facts import RatingsGiven
from rules.football.match.side import Side


def stat_lines(side: Side, table: Table) -> list[StatLine]:
    """Return a line for each player who took the field, in sheet order."""
    worth: dict[PlayerId, int] = {}
    for spell in side.spells:
        player, emp = spell.player.id, spell.emp
        if spell.is_whole:
            worth[player] = emp.worth
            side.stats[player][outcome.MINUTES] = FULL_TIME
        else:
            worth[player] = worth.get(player, 0) + spell.share_of(emp.worth)
            side.credit(player, outcome.MINUTES, spell.end - spell.start)
    ratings = tuple([(player, hundredths(emp)) for player, emp in worth.items()])
    table.note(RatingsGiven(club=side.club, ratings=ratings, rule="8.1"))
    return [
        StatLine(
            club=side.club,
            player=player,
            stats=side.stats[player],
            private={outcome.RATING: rating},
        )
        for player, rating in ratings
    ]
