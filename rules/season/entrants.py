"""Clubs and players that join a league from a commissioner's files."""

from collections import Counter

from rules.core.errors import Fault, Refused
from rules.core.options import group_of
from rules.season import inputs
from rules.season.entries import Paid
from rules.season.facts import ClubJoined, PlayerLeft
from rules.season.names import name_key
from rules.season.office import Office
from rules.season.options import SeasonOptions
from rules.season.sport import Sport
from rules.season.state import League


def check_clubs(league: League, event: inputs.ClubsEntered) -> None:
    if not league.season.closed:
        raise Refused("season_under_way", "Clubs can join only between seasons.")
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
    """Add the players. A whole side replaces the squad that the dice made, if it has not played."""
    league = office.league
    for club, count in Counter(recruit.club for recruit in event.players).items():
        if count >= sport.side_size:
            placeholders = league.club(club).placeholders
            for player in [each for each in league.club(club).squad if each in placeholders]:
                office.note(PlayerLeft(player=player, club=club, reason="Replaced by an import"))
    _refuse_twins(league, event.players)
    for recruit in event.players:
        sport.sign(office, recruit)


def _refuse_twins(league: League, recruits: tuple[inputs.Recruit, ...]) -> None:
    known = {(player.club, name_key(player.name)) for player in league.players.values()}
    faults = [
        Fault(recruit.place, f"{league.club(recruit.club).name} already has {recruit.name}.")
        for recruit in recruits
        if (recruit.club, name_key(recruit.name)) in known
    ]
    if faults:
        raise Refused("bad_rows", "Some of the players are in the league already.", faults)
