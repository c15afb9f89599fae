"""The awards that a league has added to its sport's, and those that it has retired."""

from collections.abc import Iterable

import msgspec

from rules.core.errors import Refused
from rules.core.events import Json
from rules.season.business.money import MOST_CASH
from rules.season.business.policy import Award, ClubAffairs, HouseAward
from rules.season.names import name_problem
from rules.season.state import League

MOST_AWARDS = 50
"""Of a league's own."""


def as_house_awards(awards: Iterable[Award]) -> Json:
    """Return those that people decide, by key, as a league would have added them."""
    return {
        award.key: {field: getattr(award, field) for field in HouseAward.__struct_fields__}
        for award in awards
        if award.decided_by != "record"
    }


def check_awards(league: League, sport: ClubAffairs, awards: Json) -> None:
    for key, value in awards.items():
        _check_award(league, sport, key, msgspec.convert(value, HouseAward | None))


def _check_award(league: League, sport: ClubAffairs, key: str, award: HouseAward | None) -> None:
    if not sport.has_awards:
        raise sport.lacks("awards")
    for each in sport.rulebook_awards(league):
        if each.key == key and each.decided_by == "record":
            problem = f"{each.name} is won on the record. Only voted or chosen awards can change."
            raise Refused("award_on_record", problem)
    if award is None:
        return
    if fault := name_problem(award.name):
        raise Refused("bad_award", f"The name cannot be used. {fault}")
    if not 0 <= award.prize <= MOST_CASH:
        raise Refused("bad_award", f"The prize must be from 0 to {MOST_CASH:,}.")
    if award.division not in (None, *league.division_numbers):
        raise Refused("bad_award", f"The division must be from 1 to {len(league.divisions)}.")
    if sum(map(bool, league.planned("house_awards").values())) > MOST_AWARDS:
        raise Refused("bad_award", f"A league may have {MOST_AWARDS} awards of its own at most.")
