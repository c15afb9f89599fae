"""Serving, healing and wiping injuries and suspensions."""

from collections.abc import Iterable, Iterator, Mapping

from rules.season.facts import AbsencesShortened, Remaining
from rules.season.office import Office
from rules.season.state import AbsenceKind, Player


def shorten_absences(
    office: Office, players: Iterable[Player], games: Mapping[AbsenceKind, int | None], *, rule: str
) -> None:
    """Take so many games, or all of them for None, off each kind of absence, oldest first."""
    shortened = tuple(
        remaining
        for player in players
        if player.absences
        for kind, amount in games.items()
        for remaining in _shortened(
            player, kind, player.games_out(kind) if amount is None else amount
        )
    )
    if shortened:
        office.note(AbsencesShortened(absences=shortened, rule=rule))


def _shortened(player: Player, kind: AbsenceKind, games: int) -> Iterator[Remaining]:
    for absence in player.absences:
        if absence.kind == kind and games:
            served = min(games, absence.games_left)
            games -= served
            yield Remaining(
                player=player.id, entry=absence.entry, games_left=absence.games_left - served
            )
