"""Teaching a league other spellings of its clubs and players."""

from collections.abc import Mapping

from rules.core.errors import Fault, Refused
from rules.core.events import ClubId, PlayerId
from rules.core.visibility import Public
from rules.season.aliases import Aliases, AliasReader
from rules.season.facts import PublicFact
from rules.season.finder import Finder
from rules.season.fold import folds
from rules.season.inputs import Act
from rules.season.office import Office
from rules.season.sport import Sport
from rules.season.state import League


class AliasesGiven(Act, tag="aliases_given", frozen=True, kw_only=True):
    meanings: Public[dict[str, str]]
    """Each spelling, and the name of the club or player that it stands for."""


class AliasesKept(PublicFact, tag="aliases_kept", frozen=True, kw_only=True):
    clubs: Public[dict[str, ClubId]] = {}
    players: Public[dict[str, PlayerId]] = {}


def understand(league: League, meanings: Mapping[str, str]) -> Aliases:
    """Return whom each spelling stands for, or raise `Refused` with every fault."""
    clubs = {club.id: club.name for club in league.clubs.values()}
    players = Finder({each.id: each.name for each in league.players.values()}, league.name)
    reader, aliases, faults = AliasReader(clubs, players), Aliases(), []
    for spelling, meant in meanings.items():
        try:
            aliases.add(spelling, reader.meaning(spelling, meant))
        except Refused as refusal:
            faults.append(Fault(f'alias "{spelling}"', refusal.message))
    if faults:
        raise Refused("bad_alias", "The aliases cannot be used.", faults)
    return aliases


def keep(office: Office, aliases: Aliases) -> None:
    if spelt := aliases.spellings:
        clubs = {spelt[key]: club for key, club in aliases.clubs.items()}
        players = {spelt[key]: player for key, player in aliases.players.items()}
        office.note(AliasesKept(clubs=clubs, players=players))


def take_aliases(office: Office, sport: Sport, event: AliasesGiven) -> None:
    keep(office, understand(office.league, event.meanings))


@folds
def _kept(league: League, seq: int, event: AliasesKept) -> None:
    for spelling, club in event.clubs.items():
        league.aliases.add(spelling, club)
    for spelling, player in event.players.items():
        league.aliases.add(spelling, player)
