"""What is left to chance in a season. A forecast gives the rest as certain."""

from typing import NamedTuple

from rules.core.dice import KeyedDice
from rules.core.events import ClubId, Roll
from rules.core.live import LiveTable
from rules.season.divisions import publish_tables
from rules.season.office import Office
from rules.season.simulation import copy_of
from rules.season.sport import Sport
from rules.season.state import LEAGUE, League


class Doubts(NamedTuple):
    tables: bool
    contenders: set[ClubId]
    """Once the tables are settled, the clubs that are still in some play-offs."""

    @property
    def remain(self) -> bool:
        return self.tables or bool(self.contenders)


def doubts(league: League, sport: Sport) -> Doubts:
    season = league.season
    if season.ended:
        return Doubts(False, set())
    if any(each.competition == LEAGUE and not each.is_over for each in season.fixtures.values()):
        return Doubts(True, set())
    if not season.tables_final and (sport.has_boards or _needs_lots(league)):
        return Doubts(True, set())
    contenders = set[ClubId]()
    for play_offs in (each for each in sport.play_offs(league) if each.placings is None):
        ties = (tie for ties in play_offs.ties.values() for tie in ties)
        out = {it for tie in ties if tie.verdict for it in tie.clubs if it != tie.verdict.winner}
        entrants = play_offs.entrants or league.clubs
        contenders |= {club for club in entrants if club and club not in out}
    return Doubts(False, contenders)


def _needs_lots(league: League) -> bool:
    table = LiveTable(KeyedDice(bytes(32)))
    publish_tables(Office(copy_of(league), table), final=True)
    return any(isinstance(event, Roll) for event in table.events)
