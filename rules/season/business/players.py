"""What changes about a player: his club, his name and his card. His number never does."""

from bisect import insort

from rules.core.errors import Fault, NotFound, Refused
from rules.core.events import ClubId, Input, Json, PlayerId
from rules.core.prose import Prose
from rules.core.visibility import Public
from rules.season.decision import Decision
from rules.season.facts import PublicFact
from rules.season.fold import folds
from rules.season.inputs import Act
from rules.season.names import name_problem
from rules.season.office import Office
from rules.season.sport import Sport
from rules.season.state import POOL, League, Player


class PlayerMoved(PublicFact, tag="player_moved", frozen=True, kw_only=True):
    """A player went from `former` to `club`. Either may be the pool."""

    player: Public[PlayerId]
    former: Public[ClubId]
    club: Public[ClubId]
    reason: Public[Prose[str]]


class CardsChanged(PublicFact, tag="cards_changed", frozen=True, kw_only=True):
    """Some of these players' ratings have new values. The rest stay as they were."""

    cards: Public[dict[PlayerId, Json]]
    hidden: dict[PlayerId, Json] = {}
    reason: Public[Prose[str]]


class CardExplained(PublicFact, tag="card_explained", frozen=True, kw_only=True):
    """What a player's card was made from."""

    player: Public[PlayerId]
    statistics: Public[Json] = {}
    why: Public[Prose[dict[str, str]]] = {}
    """A phrase for each rating that was worked out here."""
    given: Public[tuple[str, ...]] = ()
    blank: Public[tuple[str, ...]] = ()
    """The ratings that a workbook gave, and those that it left to be average."""
    replaced: Public[dict[str, int | str]] = {}
    """What each rating was, before another was typed in its place."""
    amends: Public[int | None] = None
    """An earlier explanation, which stands for whatever this one leaves out."""


class PlayerRenamed(Act, tag="player_renamed", frozen=True, kw_only=True):
    """His manager or the commissioner gave one of a club's players a new name."""

    club: Public[ClubId]
    player: Public[PlayerId]
    name: Public[str]


def at_club(league: League, player: PlayerId | None, club: ClubId) -> Player | None:
    """Return the player, if he is still at that club."""
    found = None if player is None else league.players.get(player)
    return found if found and found.club == club else None


def not_at_club(league: League, player: PlayerId, club: ClubId) -> str:
    """Say that he is not there. Of one who has left the league, only the number is known."""
    if found := league.players.get(player):
        return f"{found.name} does not play for {league.club_name(club)}."
    return f"{league.club_name(club)} has no player {player}."


def pool(league: League) -> list[Player]:
    """Return the players who have no club, in number order."""
    return [player for player in league.players.values() if player.club == POOL]


def move(
    office: Office,
    player: Player,
    club: ClubId,
    reason: str,
    *,
    because: tuple[int, ...] = (),
    rule: str,
) -> None:
    office.note(
        PlayerMoved(
            player=player.id,
            former=player.club,
            club=club,
            reason=reason,
            because=because,
            rule=rule,
        )
    )


def _check_owner(league: League, event: PlayerRenamed) -> None:
    club = league.club(event.club)
    if not at_club(league, event.player, club.id):
        raise NotFound("no_such_player", not_at_club(league, event.player, club.id))


def _check_name(office: Office, sport: Sport, event: PlayerRenamed) -> None:
    name = event.name
    if problem := name_problem(name) or sport.player_name_problem(
        office.league, event.player, name
    ):
        raise Refused("bad_name", "The player cannot have that name.", [Fault("name", problem)])


@folds
def _moved(league: League, seq: int, event: PlayerMoved) -> None:
    league.players[event.player].club = event.club
    if event.former != POOL:
        league.clubs[event.former].squad.remove(event.player)
    if event.club != POOL:
        insort(league.clubs[event.club].squad, event.player)


@folds
def _cards_changed(league: League, seq: int, event: CardsChanged) -> None:
    for player, card in event.cards.items():
        league.players[player].card |= card
    for player, hidden in event.hidden.items():
        league.players[player].hidden |= hidden


@folds
def _card_explained(league: League, seq: int, event: CardExplained) -> None:
    league.players[event.player].explained_by = seq


@folds
def _renamed(league: League, seq: int, event: PlayerRenamed) -> None:
    rename(league, event.player, event.name)


def rename(league: League, player: PlayerId, name: str) -> None:
    league.players[player].name = name
    for clubs in league.season.tallies.values():
        for tallies in clubs.values():
            if player in tallies:
                tallies[player].name = name


DECISIONS: dict[type[Input], Decision] = {PlayerRenamed: Decision(_check_owner, _check_name)}
FACTS = (PlayerMoved, CardsChanged, CardExplained)
