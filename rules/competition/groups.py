"""Groups: dealing clubs into them, and comparing clubs that played in different ones."""

from collections.abc import Callable, Sequence
from itertools import islice
from math import lcm

from rules.competition.standings import FIGURES, Row, TableRules
from rules.competition.tie_breaks import Lots, TieBreaker, level_groups
from rules.core.events import ClubId
from rules.core.table import Table, shuffle


def deal(
    table: Table, pots: Sequence[Sequence[ClubId]], groups: int, *, rule: str
) -> list[list[ClubId]]:
    """Shuffle each pot and deal one club to every group. Then shuffle the rest and deal them.

    A pot with too few clubs to go round is left with the rest.
    """
    dealt: list[ClubId] = []
    for pot in pots:
        if len(pot) >= groups:
            dealt += shuffle(table, pot, "draw", rule=rule)[:groups]
    rest = [club for pot in pots for club in pot if club not in dealt]
    dealt += shuffle(table, rest, "draw", rule=rule)
    return [dealt[group::groups] for group in range(groups)]


def snake(seeds: Sequence[ClubId], groups: int) -> list[list[ClubId]]:
    """Deal clubs, best first, along the groups and back again.

    >>> snake("abcde", 2)
    [['a', 'd', 'e'], ['b', 'c']]
    """
    there_and_back = [*range(groups), *reversed(range(groups))]
    return [
        [club for at, club in enumerate(seeds) if there_and_back[at % (2 * groups)] == group]
        for group in range(groups)
    ]


def best_across_groups(
    tables: Sequence[Sequence[Row]], places: int, rules: TableRules, lots: Lots
) -> list[ClubId]:
    """Return the best clubs of several tables. None passes a club above it in its own.

    Each figure counts per game played, so that groups of different sizes compare fairly.
    """
    rows = [row for table in tables for row in table]
    games = lcm(*(row.played or 1 for row in rows))

    def per_game(figure: Callable[[Row], int]) -> dict[ClubId, int]:
        return {row.club: figure(row) * games // (row.played or 1) for row in rows}

    clubs = [row.club for row in rows]
    breaker = TieBreaker(
        clubs=clubs,
        criteria=[each for each in rules.tie_breaks if not each.startswith("head_to_head")],
        restart=False,
        measure=lambda criterion, _: per_game(FIGURES[criterion]),
        lots=lots,
    )
    level = level_groups(clubs, per_game(lambda row: row.points))
    ranked = (club for _, tied in level for club, _ in breaker.place(tied))
    # A club that ranks here wins a place for its group, which goes to the group's best left.
    queues = [iter(table) for table in tables]
    queue_of = {row.club: queues[at] for at, table in enumerate(tables) for row in table}
    return [next(queue_of[club]).club for club in islice(ranked, places)]
