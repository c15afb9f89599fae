"""Writing orders as a team sheet that reads back as the same orders."""

import re

from rules.core.events import ClubId, Json, PlayerId
from rules.football.league.typed.players import STAND_IN, Reading, Squad
from rules.football.league.typed.reading import squad_of
from rules.football.positions import STYLE_NAMES, TACTIC_NAMES
from rules.season.state import Fixture, League

_PLAIN_NAME = re.compile(r"[^\W\d_](?:[^\W\d_]|[ .'-])*")
_JOINING_WORD = re.compile(
    r"\b(and|marks?|marking|capt|captain|no|none|nil|na"
    r"|style|tactics?|grudge|boost)\b",
    re.IGNORECASE,
)


def write_sheet(league: League, fixture: Fixture | None, club: ClubId, orders: Json) -> str:
    ours = squad_of(league, club)
    theirs = squad_of(league, fixture.opponent(club)) if fixture else Squad("", ())
    tactic, captain = orders["tactic"], orders["captain"]
    title = f"against {theirs.club}, week {fixture.week}" if fixture else "orders"
    lines = [
        f"# Team sheet: {ours.club} {title}",
        f"Style: {STYLE_NAMES[orders['style']]}",
        f"Tactic: {TACTIC_NAMES[tactic] if tactic else 'none'}",
        *([f"Captain: {_name(ours, captain)}"] if captain else []),
        "",
        *(f"{each['plays']}: {_name(ours, each['player'])}" for each in orders["starters"]),
        "",
        f"Bench: {', '.join(_name(ours, player) for player in orders['bench']) or 'none'}",
        *(
            f"Marker: {_name(ours, each['marker'])} marks {_name(theirs, each['target'])}"
            for each in orders["markers"]
        ),
        *(f"{extra.title()}: {'yes' if orders[extra] else 'no'}" for extra in ("grudge", "boost")),
        *([f"Nonce: {orders['nonce']}"] if orders.get("nonce") else []),
    ]
    return "\n".join(lines) + "\n"


def _name(squad: Squad, number: PlayerId | None) -> str:
    """Give a player's number if he has left, or if his name could be misread."""
    if number is None:
        return STAND_IN
    player = next((each for each in squad.players if each.id == number), None)
    if player and _PLAIN_NAME.fullmatch(player.name) and not _JOINING_WORD.search(player.name):
        readings = squad.entry(player.name).readings
        if readings == [Reading(player, None)]:
            return player.name
        if Reading(player, None) in readings and all(each.plays is None for each in readings):
            return f"{player.name} #{number}"
    return f"#{number}"
