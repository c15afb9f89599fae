"""The running figures that a sport keeps for players and clubs. All of them are public."""

from collections.abc import Mapping

from rules.core.events import ClubId, PlayerId
from rules.season.facts import ClubCountersSet, PlayerCountersSet
from rules.season.office import Office
from rules.season.state import Club, Player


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
