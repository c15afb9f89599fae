"""Correcting a player's name, position and ratings."""

from rules.core.errors import Conflict, Fault, Refused
from rules.core.events import Json
from rules.season.competitions.corrections import RULE
from rules.season.counters import count
from rules.season.names import name_problem
from rules.season.office import Office
from rules.season.rulings.acts import PlayerCorrected
from rules.season.rulings.facts import Particulars, PlayerAmended
from rules.season.rulings.sanctions import check_is_idle, idle_player
from rules.season.sport import Sport
from rules.season.state import Player


def correct_player(office: Office, sport: Sport, ruling: PlayerCorrected) -> None:
    league = office.league
    player = idle_player(league, ruling)
    given: Json = ruling.ratings | (ruling.hidden.values if ruling.hidden else {})
    if ruling.position is not None:
        given["position"] = ruling.position
    if not given and ruling.name is None:
        raise Refused("bad_fields", "Give a name, a position or some ratings.")
    if ruling.name is not None and (
        problem := name_problem(ruling.name)
        or sport.player_name_problem(league, player.id, ruling.name)
    ):
        raise Refused("bad_name", "The player cannot have that name.", [Fault("name", problem)])
    corrected = sport.corrected_player(league, player, given) if given else player
    after = Particulars(
        name=ruling.name,
        position=None if corrected.position == player.position else corrected.position,
        card=_changes(player.card, corrected.card),
        counters=_changes(player.counters, corrected.counters),
        hidden=_changes(player.hidden, corrected.hidden),
    )
    _amend(office, player, after)


def undo_correction(office: Office, change: PlayerAmended) -> None:
    player = office.league.players.get(change.player)
    if player is None:
        raise Conflict("too_late", "The player whom it corrected has left the league.")
    check_is_idle(office.league, player)
    if _as_he_is(player, change.after) != change.after:
        raise Conflict("too_late", f"{player.name} has changed since. Correct him afresh.")
    _amend(office, player, change.before)


def _amend(office: Office, player: Player, after: Particulars) -> None:
    before = _as_he_is(player, after)
    office.note(
        PlayerAmended(club=player.club, player=player.id, before=before, after=after, rule=RULE)
    )


def _as_he_is(player: Player, wanted: Particulars) -> Particulars:
    return Particulars(
        name=wanted.name and player.name,
        position=wanted.position and player.position,
        card={key: player.card[key] for key in wanted.card},
        counters={key: count(player, key) for key in wanted.counters},
        hidden={key: player.hidden[key] for key in wanted.hidden},
    )


def _changes(old: Json, new: Json) -> Json:
    return {key: value for key, value in new.items() if value != old.get(key)}
