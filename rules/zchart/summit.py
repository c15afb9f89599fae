"""The summit series (ruling Z14): two countries call up their best from every team."""

from collections import Counter

from rules.season.state import Player
from rules.zchart import effects
from rules.zchart.chart import Row
from rules.zchart.host import GOALIE
from rules.zchart.throw import Throw, on

OTHER = "Other"
COUNTRIES = {
    "Canada": "can ca",
    "USA": "us u.s.a. united_states united_states_of_america",
    "Russia": "rus ru ussr soviet_union",
    "Sweden": "swe se",
    "Czechoslovakia": "tch csk cze cz czech czechia czech_republic svk sk slovak slovakia",
    OTHER: "",
}
"""In the die's order, each with the other ways in which a file may write it."""


def country_of(birthplace: str) -> str:
    """A town may come before the country, as in `Brantford, Ontario, Canada`."""
    typed = "_".join(birthplace.rpartition(",")[2].casefold().split())
    known = (name for name, also in COUNTRIES.items() if typed in (name.casefold(), *also.split()))
    return next(known, OTHER)


def summit_series(throw: Throw, row: Row) -> None:
    left = list(COUNTRIES)
    throw.details += [left.pop(throw.roll("z_country", len(left)) - 1) for _ in range(2)]
    ranked = _ranked(throw)
    for country in throw.details:
        nationals = [each for each in ranked if country_of(throw.host.birthplace(each)) == country]
        goalies = [each for each in nationals if throw.host.kind(each) == GOALIE]
        skaters = [each for each in nationals if throw.host.kind(each) != GOALIE]
        called = Counter[str]()
        for player in goalies[:1] + skaters:
            if called[player.club] < row.count:
                called[player.club] += 1
                throw.after.append(on(player, effects.AWAY, games=row.games))


def _ranked(throw: Throw) -> list[Player]:
    """Return, best first, those who have played this season and are not out already."""
    league, sidelines = throw.league, effects.Sidelines(throw.league)
    merits = {
        player.id: merit
        for club in league.member_clubs()
        for player in league.squad(club.id)
        if not (player.absences or sidelines.away(player))
        and (merit := throw.host.merit(league, player)) is not None
    }
    return [league.players[each] for each in sorted(merits, key=lambda n: (-merits[n], n))]
