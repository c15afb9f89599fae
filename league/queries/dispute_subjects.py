"""What a dispute is about, in words."""

from collections.abc import Collection

from msgspec import Struct

from league.access.viewer import Viewer
from league.queries.disputed import matter_of
from league.queries.why.names import LeagueNames
from league.queries.why.reader import Reader


class Subject(Struct, frozen=True, kw_only=True):
    ref: str
    title: str
    text: str | None
    """The sentence of an event, if the viewer may see it."""
    clubs: tuple[str, ...]
    game: str | None
    """The game that it is, is part of or came from."""
    fixture: str | None
    """What a ruling on that game names: the game itself, or its board."""
    played: bool


def subject_of(viewer: Viewer, typed: str) -> Subject:
    matter = matter_of(viewer, viewer.club, typed)
    row, is_event = matter.game, "#" in matter.subject
    return Subject(
        ref=matter.subject,
        title=titles_of(viewer, [matter.subject])[matter.subject],
        text=Reader(viewer).read(matter.subject).text if is_event else None,
        clubs=matter.clubs,
        game=row.game if row else None,
        fixture=row.stream if row else None,
        played=bool(row and row.closed_by),
    )


def titles_of(viewer: Viewer, subjects: Collection[str]) -> dict[str, str]:
    names = LeagueNames(viewer)
    names.expect(games={subject.partition("#")[0] for subject in subjects}, players=())

    def title(subject: str) -> str:
        stream, _, seq = subject.partition("#")
        if stream == viewer.league:
            return f"entry {seq} in the league's records"
        return f"a moment of {names.game(stream)}" if seq else names.game(stream)

    return {subject: title(subject) for subject in subjects}
