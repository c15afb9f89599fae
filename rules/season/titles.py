"""Honouring the winners of competitions."""

from rules.core.events import ClubId
from rules.season.business.policy import Award
from rules.season.entries import Honoured
from rules.season.office import Office
from rules.season.shape.promotion import standing


def crown(office: Office, title: Award, club: ClubId) -> None:
    """Honour the winner of a competition, which may be a guest or a nation. It pays nothing."""
    office.note(
        Honoured(
            season=office.league.season.number,
            kind="title",
            honour=title.key,
            name=title.name,
            division=title.division,
            club=club,
            winner=office.league.clubs[club].name,
            cause=office.cause,
            rule=title.rule,
        )
    )


def crown_champions(office: Office, *, rule: str) -> None:
    """Honour the club at the top of each division's table."""
    league = office.league
    for division, name in enumerate(league.divisions, start=1):
        title = Award(
            key=f"champions_{division}",
            name=f"{name} champions" if league.divisions[1:] else "Champions",
            division=division,
            rule=rule,
        )
        for club in standing(league, division)[:1]:
            crown(office, title, club)
