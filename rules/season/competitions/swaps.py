"""Two clubs that swap the nations which they are linked to."""

from rules.core.errors import Conflict, Refused
from rules.core.events import ClubId, Input
from rules.core.visibility import Public
from rules.season.competitions.sides import ClubsLinked, SelectorsSet
from rules.season.decision import Decision
from rules.season.fold import folds
from rules.season.inputs import Act
from rules.season.office import Office
from rules.season.rulings import check_reason
from rules.season.sport import Sport
from rules.season.state import Club, League

_RULE = "ruling"


class NationsSwapped(Act, tag="nations_swapped", frozen=True, kw_only=True):
    """Both managers have agreed to it. The sport says how long they must wait to run a nation."""

    club: Public[ClubId]
    partner: Public[ClubId]
    reason: Public[str]


def _nation_of(league: League, club: Club) -> Club:
    for side in league.clubs.values():
        if club.id in side.linked:
            return side
    raise Conflict("no_nation", f"{club.name} is linked to no nation.")


def _check(league: League, event: NationsSwapped) -> None:
    club, partner = league.club(event.club), league.club(event.partner)
    check_reason(event.reason)
    if club is partner:
        raise Refused("same_club", f"{club.name} cannot swap with itself. Name another club.")
    if (nation := _nation_of(league, club)) is _nation_of(league, partner):
        raise Conflict(
            "same_nation", f"{club.name} and {partner.name} are both linked to {nation.name}."
        )
    _check_nations_are_idle(league)


def _check_nations_are_idle(league: League) -> None:
    nations = {side.id for side in league.clubs.values() if side.kind == "nation"}
    played_in = {
        each.competition for each in league.season.fixtures.values() if each.home in nations
    }
    for competition in league.season.competitions.values():
        if competition.id in played_in and competition.placings is None:
            raise Conflict(
                "nations_in_play", f"The {competition.title} is under way. Swap after its final."
            )


def _swap(office: Office, sport: Sport, event: NationsSwapped) -> None:
    league = office.league
    other = {event.club: event.partner, event.partner: event.club}
    for nation in [_nation_of(league, league.clubs[club]) for club in other]:
        linked = tuple(other.get(club, club) for club in nation.linked)
        office.note(ClubsLinked(nation=nation.id, clubs=linked, rule=_RULE))
        in_line = tuple(club for club in nation.selectors if club not in other)
        if in_line != nation.selectors:
            office.note(SelectorsSet(nation=nation.id, clubs=in_line, rule=_RULE))


@folds
def _nations_swapped(league: League, seq: int, event: NationsSwapped) -> None:
    for club in (event.club, event.partner):
        league.clubs[club].swapped_in = league.season.number


DECISIONS: dict[type[Input], Decision] = {NationsSwapped: Decision(_check, _swap)}
