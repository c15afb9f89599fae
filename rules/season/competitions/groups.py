"""A competition's groups: their fixtures, their tables, and who goes through."""

from collections.abc import Callable, Mapping, Sequence
from string import ascii_uppercase

from rules.competition.groups import best_across_groups
from rules.competition.schedule import Round
from rules.competition.standings import Row, TableRules, rank
from rules.competition.tie_breaks import KeptLots
from rules.core.events import ClubId
from rules.core.options import group_of
from rules.season.competitions.facts import GroupsDrawn, GroupTablePublished, Meeting
from rules.season.competitions.fixtures import add_fixtures, results_of
from rules.season.competitions.state import GROUPS, Competition, Date, Group
from rules.season.office import Office
from rules.season.state import League


def open_groups(
    office: Office,
    competition: Competition,
    groups: Sequence[Sequence[ClubId]],
    dates: Sequence[Date],
    schedule: Callable[[Sequence[ClubId]], list[Round]],
) -> None:
    """Give each group the rounds of `schedule`, on neutral ground. A small one finishes early."""
    games = [
        [(dates[at], pair) for at, pairs in enumerate(schedule(clubs)) for pair in pairs]
        for clubs in groups
    ]
    ids = add_fixtures(office, competition, GROUPS, games, neutral=True)
    drawn = {
        _letters(at): Meeting(clubs=tuple(clubs), games=ids[at]) for at, clubs in enumerate(groups)
    }
    office.note(GroupsDrawn(competition=competition.id, groups=drawn, rule=competition.rule))


def _letters(index: int) -> str:
    """Name the groups A to Z, then AA, BB and so on."""
    repeats, letter = divmod(index, len(ascii_uppercase))
    return ascii_uppercase[letter] * (repeats + 1)


def publish_groups(
    office: Office, competition: Competition, lots: Mapping[ClubId, Sequence[int]] = {}
) -> None:
    """Publish each table that has changed. Lots are drawn once a group has no games left.

    `lots` are any that were drawn elsewhere.
    """
    league = office.league
    for name, group in competition.groups.items():
        if group.final:
            continue
        final = all(league.season.fixtures[game].is_over for game in group.games)
        counted = [club for club in group.clubs if not league.clubs[club].is_expunged]
        rows = rank(
            sorted(counted, key=lambda club: league.clubs[club].number),
            results_of(league.season, group.games),
            group_of(TableRules, league.options),
            adjustments={},
            lots=KeptLots(office, {**lots, **group.lots}) if final else None,
        )
        if final or rows != group.rows:
            office.note(
                GroupTablePublished(
                    competition=competition.id,
                    group=name,
                    rows=rows,
                    final=final,
                    rule=competition.rule,
                )
            )


def contenders(league: League, group: Group) -> list[Row]:
    """Return a group's table without the clubs that have withdrawn."""
    return [row for row in group.rows if not league.clubs[row.club].withdrawn]


def winners_and_best_others(office: Office, competition: Competition, places: int) -> list[ClubId]:
    league = office.league
    tables = [contenders(league, group) for group in competition.groups.values()]
    winners = [rows[0].club for rows in tables if rows]
    others = [rows[1:] for rows in tables]
    rules = group_of(TableRules, league.options)
    return winners + best_across_groups(others, places - len(winners), rules, office)
