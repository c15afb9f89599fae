"""Writing a side's team sheet, with the ratings that its manager never sees."""

from collections.abc import Sequence
from decimal import Decimal

from rules.core.events import Json, PlayerId
from rules.football.business.assistants import PHYSIO, SCOUT
from rules.football.competitions.occasions import morale
from rules.football.league.counters import CAPS, GAMES, STAMINA
from rules.football.league.options import LeagueOptions
from rules.football.league.side import Side, Slot, is_keeper, nsl
from rules.football.sheet import MOST_CAPS, NSL, STARTERS, Marking, Starter, TeamSheet
from rules.football.sheet import Player as Substitute
from rules.football.units import from_hundredths, half_up
from rules.season.counters import count
from rules.season.state import Fixture, League, Player
from rules.zchart.effects import rating_changes

SKILL = "skill_hundredths"
"""The one rating that the Z-chart changes: the NSL."""
_KEEPERS_MOST = 10


def team_sheet(
    league: League, fixture: Fixture, sides: Sequence[Side], options: LeagueOptions, *, seat: int
) -> TeamSheet:
    """A nation has no players of its own and hires nobody, so it has no CMA and no assistants."""
    club, side, opponents = league.clubs[fixture.clubs[seat]], sides[seat], sides[1 - seat]

    def ratings(player: Player) -> Json:
        changes = rating_changes(league, fixture, club.id, player.id)
        return _ratings(player, changes.get(SKILL, 0))

    starters = tuple(
        Starter(plays=slot.plays, **ratings(slot.player))
        if slot.player
        else _stand_in(slot, -(seat * STARTERS + place), options)
        for place, slot in enumerate(side.starters, start=1)
    )
    captain = side.captain or next(each for each in starters if each.plays != "GK")
    facing = {slot.player.id for slot in opponents.starters if slot.player}
    return TeamSheet(
        style=side.style,
        tactic=side.tactic,
        captain=captain.id,
        starters=starters,
        bench=tuple(Substitute(**ratings(player)) for player in side.bench),
        markers=tuple(
            Marking(marker=marker, target=target if target in facing else None)
            for marker, target in side.markers.items()
        ),
        grudge=side.grudge,
        boost=side.boost,
        morale=morale(league, fixture, club),
        cma=_clubman_average([league.players[player] for player in club.squad]),
        physio=count(club, PHYSIO),
        scout=count(club, SCOUT),
    )


def _skill(player: Player, change: int) -> Decimal:
    """Ruling Z8: a printed NSL that is outside the range widens it."""
    printed = nsl(player)
    if not change:
        return printed
    most = _KEEPERS_MOST if is_keeper(player) else NSL.most
    return Decimal(min(max(printed + from_hundredths(change), NSL.least), max(most, printed)))


def _ratings(player: Player, change: int) -> Json:
    hidden = player.hidden
    return {
        "id": player.id,
        "name": player.name,
        "position": player.position,
        "nsl": _skill(player, change),
        "leadership": hidden["leadership"],
        "determination": hidden["determination"],
        "ethic": hidden["ethic"],
        "discipline": hidden["discipline"],
        "stamina": count(player, STAMINA),
        "caps": min(count(player, CAPS), MOST_CAPS),
    }


def _stand_in(slot: Slot, number: PlayerId, options: LeagueOptions) -> Starter:
    return Starter(
        id=number,
        name=f"Stand-in {-number}",
        position=slot.plays,
        plays=slot.plays,
        nsl=Decimal(options.stand_in_nsl),
        leadership=2,
        determination=2,
        ethic=2,
        discipline=2,
        stamina=options.max_stamina,
    )


def _clubman_average(squad: list[Player]) -> Decimal:
    """Return the whole squad's mean games for the club, to two places (rules 1.9 and 9.6)."""
    games = sum(count(player, GAMES) for player in squad)
    return from_hundredths(half_up(100 * games, len(squad) or 1))
