"""A ruling in the making, with as much of the league's past as it needs.

The state keeps no record of which game caused which entry. It would be in every snapshot and is
seldom wanted, so a ruling reads it from the log.
"""

from collections import defaultdict
from collections.abc import Iterable

from rules.core.errors import Conflict, NotFound
from rules.core.events import Event, Fact, Input
from rules.core.game import Outcome
from rules.season import inputs
from rules.season.facts import DisciplineWiped, GameFrozen, GameReported, PlayerLeft, SidesCalled
from rules.season.office import Office
from rules.season.rulings import facts
from rules.season.rulings.acts import Ruling
from rules.season.rulings.folds import set_status
from rules.season.sport import Sport
from rules.season.state import Fixture, Season, stream_of


class Casebook:
    """What a stretch of the log says of entries, games and rulings."""

    def __init__(self, events: Iterable[tuple[int, Event]]) -> None:
        self.entries: dict[int, facts.Cancellable] = {}
        self.cancelled: dict[int, tuple[int, facts.EntryCancelled]] = {}
        """For each entry that is cancelled now, the fact that did it, with its number."""
        self.rulings: dict[int, tuple[Ruling, list[tuple[int, Event]]]] = {}
        """Each with the events that followed from it."""
        self.outcomes: dict[str, Outcome] = {}
        self.linings_up: dict[str, range] = {}
        """The events in which a game's sides were settled."""
        self.retirements = defaultdict[str, list[PlayerLeft]](list)
        self.left_at: dict[int, int] = {}
        """The event at which each player left the league."""
        self.wiped_at = self.moved_on_at = 0
        """The last wiping of discipline, and the last step of the calendar or restoring."""
        self._game = ""
        """The game whose result the decision in hand has entered, if any."""
        self._sequel: list[tuple[int, Event]] = []
        self._lining_up = 0
        for seq, event in events:
            self.see(seq, event)

    def see(self, seq: int, event: Event) -> None:
        if isinstance(event, Input) and not isinstance(event, inputs.StepSecretRevealed):
            self._see_input(seq, event)
            return
        self._sequel.append((seq, event))
        if isinstance(event, facts.Cancellable):
            self.entries[seq] = event
        match event:
            case facts.EntryCancelled():
                self.cancelled[event.entry] = seq, event
            case facts.EntryRestored():
                self.cancelled.pop(event.entry, None)
            case DisciplineWiped():
                self.wiped_at = seq
            case SidesCalled():
                self._lining_up = seq + 1
            case GameFrozen():
                self.linings_up[event.game], self._lining_up = range(self._lining_up, seq), seq + 1
            case PlayerLeft():
                self.left_at[event.player] = seq
                self.retirements[self._game].append(event)
            case GameReported() if event.outcome:
                self._game, self.outcomes[event.game] = event.game, event.outcome

    def entries_of(self, game: str) -> dict[int, facts.Cancellable]:
        return {seq: it for seq, it in self.entries.items() if it.cause.startswith(f"{game}#")}

    def ruled(self) -> list[Event]:
        """Return all that has followed from rulings, in order."""
        return [event for _, sequel in self.rulings.values() for _, event in sequel]

    def _see_input(self, seq: int, event: Input) -> None:
        self._game, self._sequel, self._lining_up = "", [], seq + 1
        match event:
            case Ruling():
                self.rulings[seq] = event, self._sequel
            case inputs.GameFinished():
                self._game, self.outcomes[event.game] = event.game, event.outcome
            case inputs.Step() | inputs.LeagueRestored():
                self.moved_on_at = seq


class Hearing:
    """Notes a ruling's facts, and keeps its casebook in step with them."""

    def __init__(self, office: Office, sport: Sport, *, after: int, season: int) -> None:
        self.office, self.sport, self.league = office, sport, office.league
        self.book = Casebook(office.history.after(after))
        self.is_closed = season != self.league.season.number
        self.season = self._closed_season(season) if self.is_closed else self.league.season
        """The season that the ruling is about. A closed one is a copy, made from the log."""

    @classmethod
    def on_game(cls, office: Office, sport: Sport, game: str) -> "Hearing":
        league = office.league
        for season, opened_by in league.openings.items():
            if game.startswith(f"{league.slug}.{season}."):
                if season == league.season.number and league.season.ended:
                    raise Conflict("season_closing", f"Season {season} is closing. Rule after it.")
                return cls(office, sport, after=opened_by, season=season)
        raise NotFound("no_such_game", f'{league.name} has no game "{game}".')

    def note(self, fact: Fact) -> int:
        seq = self.office.note(fact)
        self.book.see(seq, fact)
        return seq

    def fixture(self, game: str) -> Fixture:
        """Return a fixture that can be ruled on, or refuse."""
        fixtures = self.season.fixtures
        if game not in fixtures:
            board = stream_of(game)
            hint = f" Rule on its board, {board}." if board in fixtures else ""
            raise NotFound("no_such_game", f'{self.league.name} has no fixture "{game}".{hint}')
        if successor := fixtures[game].replaced_by:
            raise Conflict("replaced", f"{successor} has taken the place of {game}. Rule on that.")
        return fixtures[game]

    def check_open_season(self) -> None:
        if self.is_closed:
            raise Conflict(
                "season_closed",
                f"Season {self.season.number} is closed, so none of its games can be played or "
                "moved. They can still be voided, and their results corrected.",
            )

    def _closed_season(self, number: int) -> Season:
        season = self.office.history.league_at(self.league.openings[number + 1] - 1).season
        for seq, (_, sequel) in self.book.rulings.items():
            for _, event in sequel if seq > self.league.openings[number + 1] else ():
                if isinstance(event, facts.FixtureChanged) and event.season == number:
                    set_status(season, event)
        return season
