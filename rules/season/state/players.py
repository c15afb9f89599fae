"""A player, and what keeps him out."""

from typing import Literal, TypeAlias

from msgspec import Struct

from rules.core.events import ClubId, Json, PlayerId

POOL = ""
"""The club of a player who has none. He is in no squad."""


NATION = "nation"
"""The field of a player's card that names the nation which may pick him."""


AbsenceKind: TypeAlias = Literal["injury", "suspension"]


class Absence(Struct, kw_only=True):
    """What is left of an injury or a suspension."""

    entry: int
    kind: AbsenceKind
    games_left: int
    competition: str | None = None
    """The only one in which it holds and is served, for a ban that is not general."""
    rule: str = ""


class Player(Struct, kw_only=True):
    id: PlayerId
    name: str
    club: ClubId
    position: str
    card: Json
    """The ratings that everyone sees."""
    hidden: Json
    """The ratings that no manager sees."""
    counters: dict[str, int]
    """The sport's running figures, such as stamina. One that is left out is 0."""
    explained_by: int | None = None
    """The event that says what his card was made from. It is too long to keep here."""
    absences: list[Absence] = []
    discipline: dict[int, int] = {}
    """Disciplinary points, by the entry that gave them."""
    separate_discipline: dict[str, dict[int, int]] = {}
    """The same for each competition that keeps its own count, which is never wiped."""

    @property
    def disciplinary_points(self) -> int:
        return sum(self.discipline.values())

    def games_out(self, kind: AbsenceKind, competition: str | None = None) -> int:
        """Return what is left of his general absences, or of those from one competition."""
        return sum(
            absence.games_left
            for absence in self.absences
            if absence.kind == kind and absence.competition == competition
        )
