"""The auto-manager picks a plain 4-4-2. It rolls no dice and sees only what everyone sees."""

from decimal import Decimal
from functools import lru_cache

from rules.football.charts import FootballCharts
from rules.football.league.counters import MATCHES, STAMINA
from rules.football.league.laws import Laws
from rules.football.league.selection import Selection
from rules.football.league.side import (
    Side,
    Slot,
    is_keeper,
    natural,
    nsl,
    outfield_nsl,
    senior_outfielder,
    share_kept,
)
from rules.football.legality import tactic_breaches
from rules.football.positions import ATTACKERS, DEFENDERS, MIDFIELDERS, POSITIONS, TACTICS, Position
from rules.football.sheet import MOST_BENCH_OUTFIELDERS, STARTERS
from rules.season.counters import count
from rules.season.state import Club, Fixture, League, Player
from rules.zchart.effects import Sidelines
from rules.zchart.options import is_on

_LINES: tuple[tuple[tuple[Position, ...], int, tuple[Position, ...]], ...] = (
    # The positions of a line, how many play in it, and the slots that fill its gaps.
    (("GK",), 1, ("GK",)),
    (DEFENDERS, 4, ("CB", "FB")),
    (MIDFIELDERS, 4, ("DM", "MF", "AM")),
    (ATTACKERS, 2, ("S",)),
)
_LINE_OF = {position: index for index, line in enumerate(_LINES) for position in line[0]}
_FRESH = 28
_LOST_PER_POINT = Decimal("0.5")


def pick_side(selection: Selection, laws: Laws) -> Side:
    club, ranked = selection.side, _ranked(selection)
    room = _position_limits(laws.charts).copy()
    starters, spare = _in_natural_positions(ranked, room)
    reserve_keeper = [player for player in spare if is_keeper(player)][:1]
    spare = [player for player in spare if player not in reserve_keeper]
    if len(starters) < STARTERS:
        _fill_gaps(starters, spare, room, laws)

    rank = {player.id: place for place, player in enumerate(ranked)}
    starters.sort(
        key=lambda slot: (
            POSITIONS.index(slot.plays),
            rank[slot.player.id] if slot.player else len(rank),
        )
    )
    outfielders = [player for player in spare if not is_keeper(player)]
    tactic = TACTICS[(club.number + count(club, MATCHES)) % len(TACTICS)]
    illegal = tactic_breaches(tactic, [slot.plays for slot in starters], laws.charts)
    return Side(
        tactic=None if illegal else tactic,
        captain=senior_outfielder(starters),
        starters=starters,
        bench=reserve_keeper + outfielders[:MOST_BENCH_OUTFIELDERS],
    )


def chart_allowance(league: League, fixture: Fixture, club: Club, laws: Laws) -> Decimal:
    """Ruling Z16: return the outfield NSL that the Z-chart costs a club. No fine is due for it."""
    if not (is_on(league) and Sidelines(league).bear_on(league.squad(club.id))):
        return Decimal(0)
    without, with_them = (Selection(league, fixture, club, laws, chart=c) for c in (True, False))
    if len(without.fit) == len(with_them.fit):
        return Decimal(0)
    weaker, stronger = (
        outfield_nsl(pick_side(each, laws).starters, laws.options) for each in (without, with_them)
    )
    return max(stronger - weaker, Decimal(0))


def _ranked(selection: Selection) -> list[Player]:
    """Of a national manager's own players, only the best that he may name are considered."""
    ranked = sorted(selection.fit, key=_form, reverse=True)
    too_many = list(filter(selection.is_own, ranked))[selection.most_own :]
    return [player for player in ranked if player not in too_many]


def _form(player: Player) -> Decimal:
    """Marking a tired player down is what rotates the squad."""
    tiredness = _FRESH - count(player, STAMINA)
    return nsl(player) - _LOST_PER_POINT * tiredness if tiredness > 0 else nsl(player)


@lru_cache(maxsize=16)
def _position_limits(charts: FootballCharts) -> dict[Position, int]:
    limits = dict.fromkeys(POSITIONS, STARTERS)
    for limit in charts.formation_limits:
        match limit.when, limit.tally.positions, limit.tally.most:
            case None, (position,), int(most):
                limits[position] = most
    # A second winger or wing half can make a 4-4-2 illegal (rule 10.1).
    limits["W"] = limits["WH"] = 1
    return limits


def _in_natural_positions(
    ranked: list[Player], room: dict[Position, int]
) -> tuple[list[Slot], list[Player]]:
    """Return those who start where they belong, and the rest by rank. Uses up `room`."""
    places = [size for _, size, _ in _LINES]
    starters, spare = [], []
    for player in ranked:
        position = natural(player)
        line = _LINE_OF[position]
        if places[line] and room[position]:
            starters.append(Slot(player, position))
            places[line] -= 1
            room[position] -= 1
        else:
            spare.append(player)
    return starters, spare


def _fill_gaps(
    starters: list[Slot], spare: list[Player], room: dict[Position, int], laws: Laws
) -> None:
    """Move players from `spare` to `starters`, from goal forwards. Then add stand-ins."""
    for positions, size, gap_slots in _LINES:
        for _ in range(size - sum(slot.plays in positions for slot in starters)):
            slots = [plays for plays in gap_slots if room[plays]]
            player, plays = max(
                ((player, plays) for player in spare for plays in slots),
                key=lambda choice: _form(choice[0]) * share_kept(choice[0], choice[1], laws),
                default=(None, slots[0]),
            )
            starters.append(Slot(player, plays))
            room[plays] -= 1
            if player:
                spare.remove(player)
