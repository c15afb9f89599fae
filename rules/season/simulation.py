"""Playing a league on in memory: the real clerk and the real games, with bots in every seat."""

from collections.abc import Callable, Mapping

import msgspec

from rules.core.charts import Charts
from rules.core.dice import seeded_secret
from rules.core.errors import Conflict
from rules.core.events import ClubId, Event
from rules.core.game import GameOpened, Outcome
from rules.core.live import QuickTable, ResultTable, ScratchTable
from rules.core.rulebook import Game
from rules.season.calendar import due_step, opening_of
from rules.season.clerk import LiveClerk
from rules.season.closing import SeasonEndApproved, awaits_approval
from rules.season.inputs import GameFinished
from rules.season.office import Office, Watcher, unwatched
from rules.season.questions import BOT, bots_answer
from rules.season.sport import Sport
from rules.season.state import Fixture, League, Season
from rules.season.week import move_on, open_games

_decode = msgspec.msgpack.Decoder(League).decode


def copy_of(league: League) -> League:
    return _decode(msgspec.msgpack.encode(league))


def scratch_table(seed: str, subject: str) -> ScratchTable:
    """Return the table on which a simulation with this seed rolls for a game, or anything else."""
    return QuickTable(SeededVault(seed).secret(subject))


def result_table(seed: str, subject: str) -> ScratchTable:
    """As `scratch_table`, for a game whose players' lines are not wanted."""
    return ResultTable(SeededVault(seed).secret(subject))


def guess_hidden_ratings(league: League, sport: Sport, seed: str) -> None:
    """Roll them in place of their stand-ins, which would make every club too like the next."""
    table = scratch_table(seed, "hidden ratings")
    for player in league.players.values():
        player.hidden = sport.guess_ratings(table, player)


class SeededVault:
    """Its secrets are never a real league's, even of one that was founded with the same seed."""

    def __init__(self, seed: str) -> None:
        self._seed = seed

    def secret(self, subject: str) -> bytes:
        return seeded_secret(self._seed, f"simulated {subject}")

    take_secret = secret

    def seal(self, subject: str, club: ClubId, text: str) -> str:
        raise LookupError("A bot seals nothing.")

    def sealed(self, subject: str, club: ClubId) -> tuple[str, str]:
        raise LookupError("A simulation reads nothing that is sealed.")

    unseal = sealed


class Simulation:
    """One possible future of a league, played on a copy. The seed decides all of it.

    Nothing is waited for: a game that wants a report or real dice is rolled, and a question gets
    its default. A game that is in play starts again.
    """

    def __init__(
        self,
        league: League,
        revisions: Mapping[int, Sport],
        seed: str,
        *,
        last: int,
        watch: Watcher = unwatched,
    ) -> None:
        """`last` is the number of the league's latest event, since entries are known by theirs."""
        self.league = copy_of(league)
        self.seed = seed
        self._clerk = LiveClerk(self.league, revisions, SeededVault(seed), last=last, watch=watch)
        _dismiss_managers(self.league)

    @property
    def sport(self) -> Sport:
        return self._clerk.sport

    def play_until(self, is_reached: Callable[[Season], bool]) -> None:
        """Play on until that is true of the season in hand, as a turn opens or a season closes."""
        while not is_reached(self.league.season):
            self._go_on()

    def play_out(self) -> Season:
        """Play until the season's results stand for good, and its `moves` are known."""
        self.play_until(lambda season: season.ended)
        return self.league.season

    def play_season(self) -> Season:
        """Play a season through its closing, and return it. The next call opens the next one."""
        number = self.league.season.number + self.league.season.closed
        self.play_until(lambda season: season.number == number and season.closed)
        return self.league.season

    def play_game(self, fixture: Fixture, game: Game) -> Outcome:
        return game(scratch_table(self.seed, fixture.game))

    def _go_on(self) -> None:
        clerk, league = self._clerk, self.league
        last = clerk.table.last
        # A change of rules may bring the option back with a new season.
        league.amend("options", {"wait_for_reports": "never"})
        while answer := bots_answer(league, after=0):
            clerk.enter(answer)
        if awaits_approval(league):
            clerk.enter(SeasonEndApproved(by=BOT, season=league.season.number))
        open_games(clerk)
        if frozen := league.season.frozen():
            self._play_round(frozen)
        elif due_step(league):
            move_on(clerk, stepwise=True)
        if clerk.table.last == last:
            raise Conflict("cannot_go_on", f"{league.name} has no step that it can take next.")
        clerk.table.events.clear()

    def _play_round(self, frozen: list[Fixture]) -> None:
        clerk, charts = self._clerk, Charts(self.league.charts)
        openings = [self._opening(fixture, charts) for fixture in frozen]
        for fixture, opening in zip(frozen, openings, strict=True):
            outcome = self.play_game(fixture, self.sport.prepare(opening, charts))
            clerk.enter(GameFinished(game=fixture.game, events=1, head="", outcome=outcome))

    def _opening(self, fixture: Fixture, charts: Charts) -> GameOpened:
        if events := self._clerk.opened.pop(fixture.game, None):
            assert isinstance(events[0], GameOpened)
            return events[0]
        return line_up_again(self.league, self.sport, fixture, self.seed)


def line_up_again(league: League, sport: Sport, fixture: Fixture, seed: str) -> GameOpened:
    """Return the first event that a game would have now. The league is charged nothing for it."""
    office = _Bystander(league, scratch_table(seed, f"line-up {fixture.game}"))
    return opening_of(league, sport, fixture, sport.line_up(office, fixture), Charts(league.charts))


class _Bystander(Office):
    def apply(self, seq: int, event: Event) -> None:
        """Leave the league as it is."""


def _dismiss_managers(league: League) -> None:
    """Forget who runs each club, and every order that he has given."""
    for club in league.clubs.values():
        club.managed, club.standing_seal, club.last_orders = False, None, None
    for fixture in league.season.fixtures.values():
        fixture.seals, fixture.orders = {}, {}
    league.business.forget_seals()
    league.business.orders, league.business.instructions = {}, {}
    league.timetable.beacon_round = league.timetable.beacon_value = None
