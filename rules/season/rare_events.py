"""The record of a chart of rare events that is rolled before a game, in any sport."""

from msgspec import field

from rules.core.events import ClubId, PlayerId, Who
from rules.core.prose import Prose
from rules.core.visibility import Public, Record
from rules.season.entries import Entry
from rules.season.facts import PublicFact
from rules.season.fold import folds
from rules.season.state import Effect, League, RareEvent


class OpenRoll(Record, frozen=True, kw_only=True):
    """A roll that everyone may see. `seq` is the roll itself, which is hidden as all rolls are."""

    seq: Public[int]
    purpose: Public[str] = field(name="for")
    sides: Public[int]
    value: Public[int]
    who: Public[Who] = None


class NothingRolled(PublicFact, tag="nothing_rolled", frozen=True, kw_only=True):
    """These rolls before a game brought no event."""

    game: Public[str]
    rolls: Public[tuple[OpenRoll, ...]]


class RareEventRolled(Entry, tag="rare_event_rolled", frozen=True, kw_only=True):
    """An event, with all that it will do: `now`, and `after` the game."""

    game: Public[str]
    event: Public[str]
    rolls: Public[tuple[OpenRoll, ...]]
    club: Public[ClubId]
    """The team that was picked first, or else the home team."""
    players: Public[tuple[PlayerId, ...]] = ()
    """Those who were picked, in order."""
    details: Public[Prose[tuple[str, ...]]] = ()
    """Whatever else was picked, such as countries."""
    now: Public[tuple[Effect, ...]] = ()
    after: Public[tuple[Effect, ...]] = ()
    threatens: Public[tuple[ClubId, ...]] = ()
    """The clubs that may spend a token on it."""


class ImmunityDecided(PublicFact, tag="immunity_decided", frozen=True, kw_only=True):
    entry: Public[int]
    club: Public[ClubId]
    used: Public[bool]


class RareEventStarted(PublicFact, tag="rare_event_started", frozen=True, kw_only=True):
    """What it does before the game follows."""

    entry: Public[int]


class RareEventEnded(PublicFact, tag="rare_event_ended", frozen=True, kw_only=True):
    """What it does after the game follows."""

    entry: Public[int]


class HomeGamesSwapped(Entry, tag="home_games_swapped", frozen=True, kw_only=True):
    """The club will play these games away, and its visitors will be at home."""

    club: Public[ClubId]
    games: Public[tuple[str, ...]]


@folds
def _nothing(league: League, seq: int, event: NothingRolled) -> None:
    league.season.fixtures[event.game].chart_rolled = True


@folds
def _rolled(league: League, seq: int, event: RareEventRolled) -> None:
    league.season.fixtures[event.game].chart_rolled = True
    league.season.rare_events[seq] = RareEvent(
        entry=seq,
        game=event.game,
        event=event.event,
        now=event.now,
        after=event.after,
        threatens=event.threatens,
        cause=event.cause,
        rule=event.rule,
    )


@folds
def _decided(league: League, seq: int, event: ImmunityDecided) -> None:
    league.season.rare_events[event.entry].answers[event.club] = event.used


@folds
def _started(league: League, seq: int, event: RareEventStarted) -> None:
    league.season.rare_events[event.entry].begun = True


@folds
def _ended(league: League, seq: int, event: RareEventEnded) -> None:
    del league.season.rare_events[event.entry]


@folds
def _swapped(league: League, seq: int, event: HomeGamesSwapped) -> None:
    for game in event.games:
        fixture = league.season.fixtures[game]
        fixture.home, fixture.away = fixture.away, fixture.home


FACTS = (
    NothingRolled,
    RareEventRolled,
    ImmunityDecided,
    RareEventStarted,
    RareEventEnded,
    HomeGamesSwapped,
)
