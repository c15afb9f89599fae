"""The season in hand."""

from msgspec import Struct

from rules.competition.tie_breaks import TieBreak
from rules.core.events import ClubId, PlayerId
from rules.core.game import StatLine
from rules.season.competitions.state import Competition
from rules.season.state.fixtures import Fixture
from rules.season.state.modifiers import RareEvent
from rules.season.state.reports import PendingReport


class Tally(Struct, kw_only=True):
    """One player's season for one club in one competition."""

    name: str
    games: int = 0
    stats: dict[str, int] = {}
    private: dict[str, int] = {}

    def add(self, line: StatLine, sign: int = 1) -> None:
        """Count a game's line, or with a `sign` of -1, take it off again."""
        self.games += sign * line.games
        for totals, amounts in ((self.stats, line.stats), (self.private, line.private)):
            for stat, amount in amounts.items():
                totals[stat] = totals.get(stat, 0) + sign * amount
                if sign < 0 and not totals[stat]:
                    del totals[stat]


class Season(Struct, kw_only=True):
    number: int
    drawn: bool = False
    """False if its fixtures come from reported results, and not from a draw."""
    week: int = 1
    weeks: int = 1
    league_weeks: tuple[int, ...] = ()
    """The week of each league round. There are none in a season that was not drawn."""
    last_round: int | None = None
    """The last round of this turn, if the rest of the week has a deadline of its own."""
    locked: bool = False
    """Whether this turn's orders have closed."""
    tables_final: bool = False
    ruled_on: bool = False
    """Whether a ruling or a workbook has set any fixture, so that games may be out of order."""
    begun_elsewhere: bool = False
    """Whether it was under way when the league moved in."""
    played_out: bool = False
    """Whether its last week is over."""
    approved: bool = False
    """Whether the commissioner has agreed to its ending."""
    ended: bool = False
    """Whether its results stand for good. The steps of its closing follow."""
    closing: tuple[str, ...] = ()
    """Those of the steps that are still to be taken."""
    moves: dict[ClubId, int] = {}
    """The new division of each club that goes up or down, from when the season has ended."""
    fixtures: dict[str, Fixture] = {}
    """By game id, in the order that they were drawn."""
    adjustments: dict[ClubId, int] = {}
    """Points added to or taken from each club."""
    places: dict[int, list[ClubId]] = {}
    """Each division's latest published table, best first."""
    order: tuple[ClubId, ...] = ()
    """The clubs from first to last, if the sport ranks them itself and not by points."""
    ordered_by: dict[ClubId, TieBreak] = {}
    """What gave each club its place in that order."""
    last_places: dict[int, list[ClubId]] = {}
    """The same for the season before. Some of those clubs may have left."""
    overall: dict[ClubId, int] = {}
    """Each club's place in the whole league, if its divisions are equal."""
    lots: dict[ClubId, list[int]] = {}
    """The lots that each club has drawn for its place in a final table."""
    competitions: dict[str, Competition] = {}
    """All but the league, by id."""
    rare_events: dict[int, RareEvent] = {}
    """Those of the round in hand, by entry."""
    reports: dict[int, PendingReport] = {}
    """Those that wait to be confirmed, by number. A game has at most one."""
    tallies: dict[str, dict[ClubId, dict[PlayerId, Tally]]] = {}
    """By competition, club and player. A club's borrowed players share the number 0."""

    @property
    def league_round(self) -> int | None:
        """The league round that this week holds, if any, counted from 1."""
        return self.league_weeks.index(self.week) + 1 if self.week in self.league_weeks else None

    @property
    def closed(self) -> bool:
        """Whether the next season may open."""
        return self.ended and not self.closing

    @property
    def has_rolled(self) -> bool:
        """Whether dice have been rolled for any of its games, here or before a move."""
        return self.begun_elsewhere or any(
            each.was_rolled or each.chart_rolled or each.stage == "frozen"
            for each in self.fixtures.values()
        )

    @property
    def has_begun(self) -> bool:
        """Whether any game has been played by its rules, here or at a table elsewhere."""
        return self.has_rolled or any(each.confirmed for each in self.fixtures.values())

    @property
    def is_under_way(self) -> bool:
        return self.has_begun and not self.closed

    def this_week(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures.values() if fixture.week == self.week]

    def this_turn(self) -> list[Fixture]:
        """Return this week's fixtures, but for those that wait for a later deadline."""
        last = self.last_round
        return [fixture for fixture in self.this_week() if last is None or fixture.round <= last]

    def frozen(self) -> list[Fixture]:
        """Return the fixtures whose games are being played."""
        return [fixture for fixture in self.fixtures.values() if fixture.stage == "frozen"]
