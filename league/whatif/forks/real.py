"""The stretch of the real history that a fork runs beside, as its log has it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from games import log
from games.play import game_codec
from games.sitting import opening_of
from league.projections.snapshots import load_checkpoint
from league.whatif.forks.matching import (
    Meeting,
    Moment,
    Occasion,
    meeting_of,
    moment_of,
    occasion_of,
    round_before_turn,
)
from league.whatif.forks.story import Story
from rules.core.events import ClubId, Event, Input, PlayerId, Roll
from rules.core.game import GameOpened
from rules.core.waits import abandoned
from rules.season import inputs
from rules.season.business.orders import ClubOrdersRevealed
from rules.season.business.votes import BallotRevealed
from rules.season.decisions import LEAGUE_CODEC
from rules.season.history import packed, unpacked
from rules.season.seals import seal
from rules.season.state import League


class Cue(NamedTuple):
    """A real input, with what it meant in the league as that stood."""

    seq: int
    event: Input
    season: int
    week: int
    moment: Moment
    """Only a step has one."""
    meeting: Meeting | None
    """The game that it names, if that is of the season in hand."""
    players: dict[PlayerId, str]
    """Those whom it names."""
    questions: dict[int, tuple[ClubId, str]]
    """The club and purpose of each that was open."""


class Opened(NamedTuple):
    salt: str
    text: str


class RealStretch:
    """The real league's events from number `after + 1` to `until`."""

    def __init__(self, slug: str, after: int, until: int) -> None:
        self.slug, self.after = slug, after
        self.cues: list[Cue] = []
        self.rolls = defaultdict[Occasion, list[Roll]](list)
        self.results: dict[Meeting, inputs.GameFinished] = {}
        """Only games that are over lend their dice. One in play may hide cards still to come."""
        self.opened: dict[str, Opened] = {}
        """What was behind each seal that the log has opened."""
        self.after_round = 0
        """Where the turn in hand at `after` began."""
        league, start = load_checkpoint(slug, after)
        self.story = Story(league)
        for seq, event in self.events(start, after):
            if isinstance(event, inputs.Step):
                self.after_round = round_before_turn(event, self.after_round)
            self._note(league, event)
            self.story.see(seq, event)
        self._at_fork = packed(league)
        self.story_at_fork = self.story.copy()
        drawn = set(league.season.fixtures)
        self._read_on(league, until)
        seasons = self.story.seasons.values()
        self._drawn_since = {game for season in seasons for game in season.fixtures} - drawn

    def events(self, after: int, until: int) -> Iterator[tuple[int, Event]]:
        lines = log.read(self.slug, after=after, until=until) if after < until else iter(())
        return enumerate(map(LEAGUE_CODEC.decode, lines), start=after + 1)

    def league_at_fork(self) -> League:
        return unpacked(self._at_fork)

    def meeting(self, game: str) -> Meeting | None:
        found = (meeting_of(season, game) for season in self.story.seasons.values())
        return next(filter(None, found), None)

    def was_drawn_before_fork(self, game: str) -> bool:
        """Whether a game has the same id in both histories, whatever the fork does."""
        return game not in self._drawn_since

    def _read_on(self, league: League, until: int) -> None:
        after_round, occasion = self.after_round, Occasion()
        for seq, event in self.events(self.after, until):
            if starts_decision(event):
                assert isinstance(event, Input)
                self.cues.append(_cue(league, seq, event, after_round))
                occasion = occasion_of(league, event)
            if isinstance(event, inputs.Step):
                after_round = round_before_turn(event, after_round)
            elif isinstance(event, Roll):
                self.rolls[occasion].append(event)
            self._note(league, event)
            self.story.see(seq, event)
        self.story.close()

    def _note(self, league: League, event: Event) -> None:
        match event:
            case inputs.GameFinished() if meeting := meeting_of(league.season, event.game):
                self.results[meeting] = event
            case inputs.OrdersRevealed() | ClubOrdersRevealed():
                self.opened[seal(event.salt, event.orders)] = Opened(event.salt, event.orders)
            case BallotRevealed():
                self.opened[seal(event.salt, event.votes)] = Opened(event.salt, event.votes)


def starts_decision(event: Event) -> bool:
    return isinstance(event, Input) and not isinstance(event, inputs.StepSecretRevealed)


def first_event(game: str) -> GameOpened:
    return opening_of(list(log.read(game, until=1)))


def game_events(game: str) -> dict[int, Event]:
    """Return a game's events by number, but for any that were taken back."""
    lines = list(log.read(game))
    opening = opening_of(lines)
    events = list(map(game_codec(opening.rulebook, opening.revision).decode, lines))
    gone = abandoned(events)
    return {seq: event for seq, event in enumerate(events, start=1) if seq not in gone}


def _cue(league: League, seq: int, event: Input, after_round: int) -> Cue:
    parcels = (getattr(event, side, None) for side in ("gives", "takes"))
    named = [getattr(event, "player", 0), *(who for it in parcels if it for who in it.players)]
    return Cue(
        seq=seq,
        event=event,
        season=league.season.number,
        week=league.season.week,
        moment=moment_of(league, event, after_round) if isinstance(event, inputs.Step) else (),
        meeting=meeting_of(league.season, getattr(event, "game", "")),
        players={who: league.players[who].name for who in named if who in league.players},
        questions={
            number: (asked.question.club, asked.question.purpose)
            for number, asked in league.questions.items()
        },
    )
