"""What a notice is composed from: a stretch of a league's log, as one viewer may see it."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from operator import attrgetter
from typing import Any, Generic, NamedTuple, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from games.log import Tip
from league.access.viewer import Viewer
from league.deadlines.moments import in_words, zone_of
from league.deadlines.questions import Pending
from league.deadlines.turns import deadline_of, is_open
from league.queries.leagues import club_names
from rules.core.events import ClubId, Event, Input
from rules.core.visibility import redact
from rules.season import inputs
from rules.season.state import League

E_co = TypeVar("E_co", bound=Event, covariant=True)


class Seen(NamedTuple, Generic[E_co]):
    seq: int
    event: E_co


class Week(NamedTuple):
    """A week that has ended, and where it lies in the log."""

    season: int
    number: int
    after: int
    until: int
    passed_over: int = 0
    """How many weeks just before it get no report."""


class Notice(Struct, frozen=True, kw_only=True):
    key: str
    """Tells it from the league's other notices of its kind."""
    subject: str
    text: str
    events: Sequence[Seen[Event]] = ()
    """What it tells of, for the scripts that take it by webhook."""
    expires_at: datetime | None = None
    """Set if it would be of no use after some time."""


class News(Struct, frozen=True, kw_only=True):
    """The events after `after`, up to `until`, for one viewer."""

    viewer: Viewer
    league: League
    """As it stands at `tip`. It holds everyone's secrets: take only names and the timetable."""
    tip: Tip
    now: datetime
    by_type: Mapping[type[Event], Sequence[Seen[Any]]]
    after: int
    until: int
    weeks: Sequence[Week]
    """Those that are to be reported now."""
    pending: Sequence[Pending] = ()
    """What the league waits for. It holds everyone's options: take only who is asked, and when."""

    def of(self, *types: type[E_co]) -> list[Seen[E_co]]:
        """Return the events of these types, less any with a field that the viewer may not see."""
        found = [
            seen
            for kind in types
            for seen in self.by_type.get(kind, ())
            if self.after < seen.seq <= self.until
            and len(redact(seen.event, self.viewer.sight) or ()) == len(kind.__struct_fields__)
        ]
        return sorted(found, key=attrgetter("seq"))

    def during(self, week: Week) -> Self:
        return replace(self, after=week.after, until=week.until)

    @property
    def deadline(self) -> datetime | None:
        """When this week's orders close, unless they have closed or the league is paused."""
        running = is_open(self.league) and not self.league.timetable.paused
        return deadline_of(self.league) if running else None

    def next_deadline(self) -> str | None:
        """Return a sentence that says when orders close."""
        if self.league.timetable.paused:
            return "The league is paused, so there is no deadline for now."
        if not is_open(self.league):
            return None
        week = self.league.season.week
        if self.deadline is None:
            return f"Week {week} has no deadline. A commissioner will say when it is played."
        return f"Orders for week {week} close on {self.when(self.deadline)}."

    def when(self, moment: datetime) -> str:
        """Say a time with its offset, which settles the hour that a clock change repeats."""
        zone = zone_of(self.league.timetable.schedule, self.league.time_zone)
        return f"{in_words(moment, zone)} ({moment.astimezone(zone):%z})"

    def club_name(self, club: ClubId) -> str:
        """The league's state forgets guests, and clubs that have left. Its tables do not."""
        clubs = self.league.clubs
        return clubs[club].name if club in clubs else club_names(self.viewer)[club]


def ended_weeks(events: Sequence[Seen[Event]], league: League, *, after: int) -> Iterator[Week]:
    """Yield the weeks that end among `events`, which run from `after` to where `league` stands."""
    season = league.season.number - sum(isinstance(e, inputs.SeasonOpened) for _, e in events)
    number = 0
    for index, (_, event) in enumerate(events):
        match event:
            case inputs.SeasonOpened():
                season = event.season
            case inputs.OrdersLocked() | inputs.WeekEnded():
                number = event.week
        if isinstance(event, inputs.WeekEnded | inputs.SeasonEnded):
            closing = season == league.season.number and not league.season.closed
            if closing and isinstance(event, inputs.SeasonEnded):
                # Its honours are still to come.
                return
            following = _next_decision(events, index)
            # A season's last week is reported with the season's end, if that follows at once.
            if following and isinstance(following.event, inputs.SeasonEnded):
                continue
            until = following.seq - 1 if following else events[-1].seq
            yield Week(season, number, after, until)
            after = until


def _next_decision(events: Sequence[Seen[Event]], index: int) -> Seen[Event] | None:
    """Return the first input that the one at `index` did not lead to."""
    for later in range(index + 1, len(events)):
        event = events[later].event
        if isinstance(event, Input) and not isinstance(event, inputs.StepSecretRevealed):
            return events[later]
    return None
