"""What the chart has to say about orders."""

from collections.abc import Iterator, Mapping

from rules.core.events import PlayerId
from rules.season.sport import Caution
from rules.season.state import League
from rules.zchart import effects


def feud_cautions(league: League, named: Mapping[PlayerId, str]) -> Iterator[Caution]:
    """`named` has the place in the orders of each player whom they pick."""
    for feud in effects.in_force(league, effects.FEUD):
        first, second = feud.effect.player or 0, feud.effect.others[0]
        if first in named and second in named:
            stays, goes = league.players[first].name, league.players[second].name
            yield Caution(
                code="feud",
                field=named[second],
                message=f"{goes} has a feud with {stays}. If both would dress, "
                f"another player takes the place of {goes}.",
                rule=feud.rule,
            )
