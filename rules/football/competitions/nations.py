"""The nations, their linked clubs, and whose manager runs each (rules 5.2 to 5.5)."""

from rules.core.table import shuffle
from rules.football.league.laws import laws_of
from rules.football.league.squads import NATIONS
from rules.season.competitions.sides import ClubsLinked, SelectorsSet, add_side
from rules.season.facts import OrdersMissed
from rules.season.office import Office
from rules.season.shape.promotion import in_last_seasons_order
from rules.season.state import Club, Fixture, League


def nations(league: League) -> list[Club]:
    return [club for club in league.clubs.values() if club.kind == "nation"]


def link_clubs(office: Office) -> None:
    """Found the nations if need be. Deal each club that has none to the one with the fewest."""
    league = office.league
    sides = nations(league) or [add_side(office, name, "nation", rule="5.3") for name in NATIONS]
    links = {nation.id: nation.linked for nation in sides}
    taken = {club for clubs in links.values() for club in clubs}
    newcomers = [club.id for club in league.member_clubs() if club.id not in taken]
    for club in shuffle(office, newcomers, "draw", rule="5.2"):
        links[min(links, key=lambda nation: len(links[nation]))] += (club,)
    for nation in sides:
        if links[nation.id] != nation.linked:
            office.note(ClubsLinked(nation=nation.id, clubs=links[nation.id], rule="5.2"))


def appoint_managers(office: Office, playing: list[Club]) -> None:
    """Line up each playing nation's clubs by last season's places. Nobody runs the others."""
    league = office.league
    ladder = [club.id for club in in_last_seasons_order(league) if not _sits_out(league, club)]
    for nation in nations(league):
        in_line = tuple(club for club in ladder if club in nation.linked and nation in playing)
        if in_line != nation.selectors:
            office.note(SelectorsSet(nation=nation.id, clubs=in_line, rule="5.3"))


def _sits_out(league: League, club: Club) -> bool:
    """A swap of nations costs the seasons that follow it (rule 5.2)."""
    seasons = laws_of(league).competitions.nation_swap_seasons
    return club.swapped_in is not None and league.season.number <= club.swapped_in + seasons


def hand_down(office: Office, fixture: Fixture, nation: Club) -> None:
    """A nation's manager who sends no orders loses the job for the rest of the season."""
    if absentee := office.league.run_by(nation.id):
        missed = office.note(OrdersMissed(game=fixture.game, club=nation.id, rule="5.5"))
        in_line = tuple(club for club in nation.selectors if club != absentee)
        office.note(SelectorsSet(nation=nation.id, clubs=in_line, because=(missed,), rule="5.5"))
