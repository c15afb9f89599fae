"""The running figures that football keeps for players and clubs. All of them are public."""

from collections.abc import Mapping

from rules.core.events import ClubId, PlayerId
from rules.season.facts import ClubCountersSet, PlayerCountersSet
from rules.season.office import Office
from rules.season.state import Club, Player

# A player's.
STAMINA = "stamina"
GAMES = "games"
"""For his present club."""
CAPS = "caps"
LAST_MATCH = "last_match"
"""The league's turn in which he last took the field at a weekend."""
LAST_MATCH_INJURED = "last_match_injured"
"""The turn in which he last missed a weekend's match through injury."""

# A club's.
MATCHES = "matches"
"""In all its seasons."""
MORALE = "morale"
GRUDGE_CARDS_USED = "grudge_cards_used"
BOOSTS_USED = "boosts_used"


def count(holder: Player | Club, counter: str) -> int:
    return holder.counters.get(counter, 0)


def set_players(office: Office, counter: str, values: Mapping[PlayerId, int], *, rule: str) -> None:
    """Note in one fact the values that differ from what the players have."""
    players = office.league.players
    changed = {who: value for who, value in values.items() if value != count(players[who], counter)}
    if changed:
        office.note(PlayerCountersSet(counter=counter, values=changed, rule=rule))


def set_clubs(office: Office, counter: str, values: Mapping[ClubId, int], *, rule: str) -> None:
    """Note in one fact the values that differ from what the clubs have."""
    clubs = office.league.clubs
    changed = {who: value for who, value in values.items() if value != count(clubs[who], counter)}
    if changed:
        office.note(ClubCountersSet(counter=counter, values=changed, rule=rule))
