"""Fetching single events of a league and of its games, and telling them to one viewer."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct

from games import log
from league.access.viewer import Viewer
from league.projections.models import LinkRow, WeekStartRow
from league.queries.games import game_row
from league.queries.leagues import league_row, sport_of
from league.queries.steps import retelling
from league.queries.why.names import LeagueNames
from rules.core.errors import NotFound, Refused
from rules.core.events import Event, reference
from rules.core.game import GameEnded
from rules.core.waits import abandoned
from rules.season.decisions import LEAGUE_CODEC
from rules.season.entries import Fined, ResultEntered
from rules.season.rulings.acts import RulingReversed
from rules.season.shape.forfeits import GameAwarded
from rules.season.state import stream_of
from rules.season.telling import tell

_REFERENCE = re.compile(r"([a-z0-9._-]{1,200})#([0-9]{1,9})")


class Told(Struct, frozen=True, kw_only=True):
    stream: str
    seq: int
    event: Event
    text: str | None
    """None if the event is hidden from the viewer."""
    grounds: tuple[str, ...]
    season: int
    week: int
    sides: str = ""
    """Who was playing, for an event of a game."""

    @property
    def ref(self) -> str:
        return reference(self.stream, self.seq)


def split_reference(text: str) -> tuple[str, int]:
    if found := _REFERENCE.fullmatch(text.strip()):
        return stream_of(found[1]), int(found[2])
    raise Refused(
        "bad_reference",
        "An event is named as STREAM#SEQ, such as north#120 or north.1.5#37. "
        "In a URL, write the # as %23.",
    )


class Reader:
    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        # Loading a sport registers the sentences of the events that it adds to a league.
        sport_of(league_row(viewer))
        self.names = LeagueNames(viewer)
        self.links = LinkRow.objects.filter(league=viewer.league)
        self._lines: dict[int, bytes] = {}
        self._games: dict[str, list[Told]] = {}

    def cite(self, seq: int) -> str:
        return reference(self.viewer.league, seq)

    def read(self, ref: str) -> Told:
        stream, seq = split_reference(ref)
        if stream == self.viewer.league:
            return self._league_event(seq)
        events = self._events_of(stream)
        if not 1 <= seq <= len(events):
            raise _no_such_event(stream, seq, len(events))
        return events[seq - 1]

    def effects(self, told: Told) -> list[Told]:
        """Return the entries that an event caused, less those that the viewer may not see."""
        return self._visible(cause=told.ref)

    def sequels(self, told: Told) -> list[Told]:
        """Return what later acted on an entry, such as a ruling that cancelled it."""
        if isinstance(told.event, ResultEntered | GameAwarded):
            return self._visible(subject=told.event.game, seq__gt=told.seq)
        return self._told(self._acts_on_entries.get(told.seq, []))

    def line_up(self, told: Told) -> list[Told]:
        """If a fine rests only on a game's opening, return what it first says of that side."""
        fine = told.event
        if not isinstance(fine, Fined) or fine.because:
            return []
        game, seq = split_reference(fine.cause)
        if seq != 1 or game == self.viewer.league:
            return []
        seen = (each for each in self._events_of(game) if each.text)
        return [each for each in seen if getattr(each.event, "club", None) == fine.club][:1]

    def span(self, season: int) -> tuple[int, int]:
        """Return the first and last number that a season's events can have."""
        starts = [row.first for row in self._weeks if row.season == season and season > 1]
        later = [row.first for row in self._weeks if row.season > season]
        return min(starts, default=1), min(later, default=2**31) - 1

    @cached_property
    def _weeks(self) -> list[WeekStartRow]:
        return list(WeekStartRow.objects.filter(league=self.viewer.league).order_by("first"))

    @cached_property
    def _acts_on_entries(self) -> dict[int, list[int]]:
        """They are few, and a chain asks after every entry in it."""
        acts = defaultdict[int, list[int]](list)
        for about, seq in self.links.filter(about__isnull=False).values_list("about", "seq"):
            acts[about or 0].append(seq)
        return acts

    def _visible(self, **filters: object) -> list[Told]:
        return self._told(self.links.filter(**filters).values_list("seq", flat=True))

    def _told(self, numbers: Iterable[int]) -> list[Told]:
        # Asked to sort them, SQLite would pass over the index and read every link.
        return [told for told in map(self._league_event, sorted(numbers)) if told.text]

    def _league_event(self, seq: int) -> Told:
        league = self.viewer.league
        if seq not in self._lines:
            # An event's grounds and effects are seldom far from it.
            after = max(seq - 32, 0)
            lines = log.read(league, after=after, until=after + log.BLOCK_LINES)
            self._lines.update(enumerate(lines, start=after + 1))
        if seq not in self._lines:
            raise _no_such_event(league, seq, log.tip(league).events)
        event = LEAGUE_CODEC.decode(self._lines[seq])
        grounds = [self.cite(each) for each in getattr(event, "because", ())]
        grounds += filter(None, [getattr(event, "cause", None)])
        if isinstance(event, RulingReversed):
            grounds.append(self.cite(event.ruling))
        begun = bisect_right(self._weeks, seq, key=lambda row: row.first)
        when = self._weeks[max(begun - 1, 0)] if self._weeks else WeekStartRow(season=1, week=1)
        return Told(
            stream=league,
            seq=seq,
            event=event,
            text=tell(event, self.names, self.viewer.sight),
            grounds=tuple(dict.fromkeys(grounds)),
            season=when.season,
            week=when.week,
        )

    def _events_of(self, game: str) -> list[Told]:
        if game not in self._games:
            self._games[game] = self._game(game)
        return self._games[game]

    def _game(self, game: str) -> list[Told]:
        """A game's ending follows from the events that changed its score."""
        row = game_row(self.viewer, game)
        account = retelling(self.viewer, row, opening_will_do=True)
        texts, grounds = {}, {}
        scoring: list[int] = []
        score, gone = 0, abandoned(account.events)
        for step, board in account.walk():
            ending = step.type == GameEnded.type_name()
            texts[step.seq], grounds[step.seq] = step.text, scoring if ending else step.because
            if board.score.total() > score and not ending and step.seq not in gone:
                scoring.append(step.seq)
            score = board.score.total()
        texts[1] = "The game was opened, with the sides that would play it."
        sides = self.names.sides(row)
        # What was played elsewhere has no rolls behind it, only the word of whoever reported it.
        word = (self.cite(row.closed_by),) if row.reported and row.closed_by else ()
        return [
            Told(
                stream=game,
                seq=seq,
                event=event,
                text=texts.get(seq),
                grounds=tuple(reference(game, each) for each in grounds.get(seq, ())) + word,
                season=row.season,
                week=row.week,
                sides=sides,
            )
            for seq, event in enumerate(account.events, start=1)
        ]


def _no_such_event(stream: str, seq: int, last: int) -> NotFound:
    return NotFound("no_such_event", f"{stream} has no event {seq:,}. Its last is {last:,}.")
