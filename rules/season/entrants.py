"""Clubs and players that join a league from a commissioner's files."""

from rules.core.errors import Conflict, Refused
from rules.core.options import group_of
from rules.season import inputs
from rules.season.entries import Paid
from rules.season.facts import ClubJoined
from rules.season.office import Office
from rules.season.options import SeasonOptions
from rules.season.sizes import check_league_size
from rules.season.sport import Sport
from rules.season.state import League


def check_clubs(league: League, event: inputs.ClubsEntered) -> None:
    if league.season.drawn and not league.season.closed:
        raise Conflict("season_under_way", "Clubs can join only between seasons.")
    placed = [club.division for club in league.member_clubs()]
    check_league_size([*placed, *(entrant.division for entrant in event.clubs)])
    slugs = set(league.clubs)
    for entrant in event.clubs:
        if entrant.club in slugs or not 1 <= entrant.division <= len(league.divisions):
            raise Refused("bad_club", f"{entrant.name} is entered twice, or in no division.")
        slugs.add(entrant.club)


def enter_clubs(office: Office, sport: Sport, event: inputs.ClubsEntered) -> None:
    cause = office.cite(office.last)
    for entrant in event.clubs:
        admit(office, entrant, cause=cause)


def admit(office: Office, entrant: inputs.Entrant, *, cause: str) -> None:
    office.note(ClubJoined(club=entrant.club, name=entrant.name, division=entrant.division))
    if cash := group_of(SeasonOptions, office.league.options).starting_cash:
        office.note(
            Paid(
                club=entrant.club,
                amount=cash,
                account="capital",
                reason="Starting cash",
                cause=cause,
                rule="",
            )
        )


def sign_players(office: Office, sport: Sport, event: inputs.PlayersImported) -> None:
    sport.squad_files.sign(office, event.players)
