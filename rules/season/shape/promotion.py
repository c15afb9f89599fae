"""Promotion and relegation. As many clubs go down from a division as come up to it."""

from rules.core.events import ClubId
from rules.core.options import group_of
from rules.season.facts import ClubMoved
from rules.season.office import Office
from rules.season.options import SeasonOptions
from rules.season.state import Club, League


def standing(league: League, division: int) -> list[ClubId]:
    """Return a division's published table, without the clubs that have withdrawn."""
    table = league.season.places.get(division, league.division(division))
    return [club for club in table if league.clubs[club].is_member]


def in_last_seasons_order(league: League) -> list[Club]:
    """Return the clubs from the last champions down. New ones follow, by division and number."""
    ladder = [club for table in league.season.last_places.values() for club in table]
    places = {club: place for place, club in enumerate(ladder)}
    return sorted(
        league.member_clubs(), key=lambda club: (places.get(club.id, len(places)), club.division)
    )


def promotion_places(league: League, division: int) -> int:
    """Return how many go up from a division: never more than half of it, or of the one above."""
    options = group_of(SeasonOptions, league.options)
    if options.equal_divisions or not 1 < division <= len(league.divisions):
        return 0
    halves = (len(standing(league, each)) // 2 for each in (division - 1, division))
    return min(options.promoted, *halves)


def play_off_zone(league: League, division: int) -> list[ClubId]:
    """Return the clubs that could play for the last promotion place, best first."""
    table, places = standing(league, division), promotion_places(league, division)
    safe = len(table) - promotion_places(league, division + 1)
    return table[places - 1 : safe] if places else []


def moves(league: League) -> dict[ClubId, int]:
    """Return the new division of each club that would move if the season ended now."""
    moving: dict[ClubId, int] = {}
    for lower in league.division_numbers[1:]:
        if places := promotion_places(league, lower):
            staying = [club for club in standing(league, lower - 1) if club not in moving]
            moving |= dict.fromkeys(_promoted(league, lower, places), lower - 1)
            moving |= dict.fromkeys(staying[-places:], lower)
    return moving


def _promoted(league: League, division: int, places: int) -> list[ClubId]:
    """The play-off winner takes the last place. If he has no need of it, the next club does."""
    table = standing(league, division)
    winners = [
        club
        for competition in league.season.competitions.values()
        if competition.promotes and competition.division == division
        for club in competition.placed(1)
        if club in table
    ]
    return list(dict.fromkeys([*table[: places - 1], *winners, *table]))[:places]


def promote_and_relegate(office: Office, *, rule: str) -> None:
    """Make the moves that were settled when the season ended."""
    for club, division in office.league.season.moves.items():
        office.note(ClubMoved(club=club, division=division, rule=rule))
