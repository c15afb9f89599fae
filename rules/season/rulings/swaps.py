"""Two clubs that swap the nations which they are linked to."""

from msgspec.structs import replace

from rules.core.errors import Conflict, Refused
from rules.core.events import ClubId
from rules.season.competitions.corrections import RULE
from rules.season.office import Office
from rules.season.rulings.acts import NationsSwapped
from rules.season.rulings.facts import Link, LinksChanged
from rules.season.sport import Sport
from rules.season.state import League


def swap_nations(office: Office, sport: Sport, ruling: NationsSwapped) -> None:
    league = office.league
    club, partner = league.club(ruling.club), league.club(ruling.partner)
    if club is partner:
        raise Refused("same_club", f"{club.name} cannot swap with itself. Name another club.")
    one, other = _link(league, club.id), _link(league, partner.id)
    if one.nation == other.nation:
        nation = league.clubs[one.nation].name
        raise Conflict(
            "same_nation", f"{club.name} and {partner.name} are both linked to {nation}."
        )
    season = league.season.number
    _relink(
        office,
        Link(club=club.id, nation=other.nation, swapped_in=season),
        Link(club=partner.id, nation=one.nation, swapped_in=season),
    )


def undo_swap(office: Office, change: LinksChanged) -> None:
    """Who is in line to run a nation is settled afresh each season."""
    league = office.league
    for link in change.after:
        if _link(league, link.club).nation != link.nation:
            raise Conflict("too_late", f"{league.club(link.club).name} has changed nation since.")
    links = change.before
    if change.season != league.season.number:
        links = replace(links[0], in_line=None), replace(links[1], in_line=None)
    _relink(office, *links)


def _link(league: League, club: ClubId) -> Link:
    found = league.club(club)
    for side in league.clubs.values():
        if club in side.linked:
            in_line = side.selectors.index(club) if club in side.selectors else None
            return Link(club=club, nation=side.id, in_line=in_line, swapped_in=found.swapped_in)
    raise Conflict("no_nation", f"{found.name} is linked to no nation.")


def _relink(office: Office, one: Link, other: Link) -> None:
    league = office.league
    _check_nations_are_idle(league)
    before = _link(league, one.club), _link(league, other.club)
    office.note(
        LinksChanged(season=league.season.number, before=before, after=(one, other), rule=RULE)
    )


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
