"""Serving, healing and wiping injuries and suspensions."""

from collections.abc import Iterable, Iterator, Mapping

from rules.season.facts import AbsencesShortened, Remaining
from rules.season.office import Office
from rules.season.state import AbsenceKind, Player


def shorten_absences(
    office: Office,
    players: Iterable[Player],
    games: Mapping[AbsenceKind, int | None],
    *,
    competition: str | None = None,
    rule: str,
) -> None:
    """Take so many games, or all of them for None, off each kind of absence, oldest first.

    These are the general absences, or else the bans from one competition.
    """
    shortened = tuple(
        remaining
        for player in players
        if player.absences
        for kind, amount in games.items()
        for remaining in _shortened(player, kind, competition, amount)
    )
    if shortened:
        office.note(AbsencesShortened(absences=shortened, rule=rule))


def _shortened(
    player: Player, kind: AbsenceKind, competition: str | None, amount: int | None
) -> Iterator[Remaining]:
    games = player.games_out(kind, competition) if amount is None else amount
    for absence in player.absences:
        if absence.kind == kind and absence.competition == competition and games:
            served = min(games, absence.games_left)
            games -= served
            yield Remaining(
                player=player.id, entry=absence.entry, games_left=absence.games_left - served
            )
