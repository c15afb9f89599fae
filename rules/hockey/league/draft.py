"""Keepers and the draft. A manager's lists are followed as far as they go, and then value is."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from rules.core.events import ClubId
from rules.core.table import shuffle
from rules.hockey.cards import Group
from rules.hockey.league.laws import DRAFT_PLACE, SUCCEEDS, laws_of
from rules.hockey.league.options import DraftOptions
from rules.hockey.league.players import best_first, group_at, headcount, is_waiting
from rules.season.business.orders import instructions, keep_instructions
from rules.season.business.players import move, pool
from rules.season.counters import count
from rules.season.office import Office
from rules.season.state import POOL, League, Player

KEEPERS, DRAFT_LIST = "keepers", "draft"
"""The topics under which a club's lists are kept."""
RULE = "house draft"


def hold_draft(office: Office) -> None:
    """Cut each roster to its keepers, fill it again, and forget the lists."""
    league = office.league
    for club in league.member_clubs():
        squad = league.squad(club.id)
        kept = {player.id for player in keepers(league, club.id, squad, laws_of(league).draft)}
        for player in squad:
            if player.id not in kept:
                move(office, player, POOL, "Not kept", rule=RULE)
    fill_rosters(office)
    for club in league.member_clubs():
        for topic in (KEEPERS, DRAFT_LIST):
            keep_instructions(office, club.id, topic, (), rule=RULE)


def listed(league: League, club: ClubId, topic: str) -> list[Player]:
    """Return those on a club's list who are still in the league, under a new card if need be."""
    numbers = instructions(league, club, topic)
    everyone = league.players.values() if numbers else ()
    known = {count(player, SUCCEEDS): player for player in everyone} | league.players
    return [known[number] for number in numbers if isinstance(number, int) and number in known]


def keepers(
    league: League, club: ClubId, squad: Sequence[Player], options: DraftOptions
) -> list[Player]:
    """Nobody is kept who would leave too little room for the roster's minimums."""
    chosen = [player for player in listed(league, club, KEEPERS) if player in squad]
    kept: list[Player] = []
    roster = Counter[Group]()
    for player in chosen or best_first(squad):
        group = group_at(player.position)
        wanted = chosen or not _has_enough(roster, group, options)
        if wanted and len(kept) < options.keepers and _has_room(roster, group, options):
            kept.append(player)
            roster[group] += 1
    return kept


def fill_rosters(office: Office) -> None:
    """Pick in rounds until every roster is full, or the pool has nobody that it could take."""
    board = _Board(office.league)
    for number, order in enumerate(_rounds(office), start=1):
        picked = False
        for club in order:
            if player := board.pick(club):
                move(office, player, club, f"Drafted in round {number}", rule=RULE)
                picked = True
        if not picked:
            return


def _rounds(office: Office) -> Iterator[Sequence[ClubId]]:
    """A first draft has a rolled order, which turns round after each round."""
    clubs = sorted(office.league.member_clubs(), key=lambda club: count(club, DRAFT_PLACE))
    order = [club.id for club in clubs]
    first = not count(clubs[-1], DRAFT_PLACE)
    if first:
        order = shuffle(office, order, "draft_order", rule=RULE)
    while True:
        yield order
        order = order[::-1] if first else order


class _Board:
    def __init__(self, league: League) -> None:
        self._options = laws_of(league).draft
        free = (player for player in pool(league) if not is_waiting(league, player))
        self._free = {player.id: player for player in best_first(free)}
        self._supply = headcount(self._free.values())
        clubs = [club.id for club in league.member_clubs()]
        self._rosters = {club: headcount(league.squad(club)) for club in clubs}
        self._lists = {club: listed(league, club, DRAFT_LIST) for club in clubs}

    def pick(self, club: ClubId) -> Player | None:
        roster, options = self._rosters[club], self._options
        allowed = [group for group in options.minimums if self._may_take(roster, group)]
        useful = [group for group in allowed if not _has_enough(roster, group, options)]
        choices = chain(
            self._free_among(self._lists[club], allowed),
            self._free_among(self._free.values(), useful),
        )
        if player := next(choices, None):
            del self._free[player.id]
            roster[group_at(player.position)] += 1
            self._supply[group_at(player.position)] -= 1
        return player

    def _may_take(self, roster: Counter[Group], group: Group) -> bool:
        """A team cannot have, as a spare, a player whom another needs for its minimum."""
        least = self._options.minimums[group]
        needed = sum(max(0, least - each[group]) for each in self._rosters.values())
        fair = roster[group] < least or self._supply[group] > needed
        return fair and _has_room(roster, group, self._options)

    def _free_among(self, players: Iterable[Player], groups: Sequence[Group]) -> Iterator[Player]:
        for player in players if groups else ():
            if player.id in self._free and group_at(player.position) in groups:
                yield player


def _has_room(roster: Counter[Group], group: Group, options: DraftOptions) -> bool:
    """Whether one more of that group leaves places enough for every minimum."""
    after = roster + Counter([group])
    places = sum(max(after[each], least) for each, least in options.minimums.items())
    return places <= options.max_players


def _has_enough(roster: Counter[Group], group: Group, options: DraftOptions) -> bool:
    """By value alone a team would hoard goalies, of whom only two can dress."""
    return group == "goalie" and roster[group] >= max(options.auto_goalies, options.min_goalies)
