"""The events that open a league which has been played elsewhere, and how each changes it."""

from rules.competition.standings import Row
from rules.core.events import ClubId, Fact, Json, PlayerId
from rules.core.prose import Prose
from rules.core.visibility import ForClub, Public, Record
from rules.season.entries import Honoured
from rules.season.facts import PublicFact
from rules.season.fold import folds, open_turn
from rules.season.inputs import Act
from rules.season.state import League, Season, Tally

RULE = "moved in"


class SheetRow(Record, frozen=True, kw_only=True):
    place: str
    """The file, sheet and row."""
    cells: dict[str, int | str]
    spoiled: bool = False
    """Whether one of its cells could not be read. No league is founded from such a row."""


class LeagueMovedIn(Act, tag="league_moved_in", frozen=True, kw_only=True):
    """The rows of a workbook, which are taken on trust. Only the books show them."""

    source: Public[str]
    rehearsal: Public[bool] = False
    season: Public[int]
    week: Public[int | None] = None
    """None for the one after the last result."""
    counters: Public[dict[str, int]] = {}
    former_divisions: Public[tuple[str, ...]] = ()
    """Those that only past tables have. They are numbered after the league's own."""
    house_awards: Public[Json] = {}
    sheets: dict[str, tuple[SheetRow, ...]]


class RowTaken(PublicFact, tag="row_taken", frozen=True, kw_only=True):
    """The cause of the opening values that follow it."""

    place: Public[str]


class Blank(Record, frozen=True, kw_only=True):
    sheet: str
    place: str
    """Empty if the workbook has no row for it."""
    subject: Prose[str]
    """Whom or what the row is about."""
    defaulted: dict[str, int | str] = {}
    rolled: dict[str, int | str] = {}


class BlanksFilled(Fact, tag="blanks_filled", frozen=True, kw_only=True):
    """The values that the workbook did not give."""

    blanks: tuple[Blank, ...]


class SeasonJoined(PublicFact, tag="season_joined", frozen=True, kw_only=True):
    """The league's log starts in this season and week."""

    season: Public[int]
    week: Public[int]


class LotsReported(PublicFact, tag="lots_reported", frozen=True, kw_only=True):
    """The lots that clubs have drawn for their places in a division's final table."""

    lots: Public[dict[ClubId, tuple[int, ...]]]


class ChangesReported(PublicFact, tag="changes_reported", frozen=True, kw_only=True):
    """The clubs that will join and leave when the next season opens."""

    joining: Public[dict[ClubId, str]]
    leaving: Public[tuple[ClubId, ...]]


class SwapReported(PublicFact, tag="swap_reported", frozen=True, kw_only=True):
    """The season in which a club last swapped its nation."""

    club: Public[ClubId]
    season: Public[int]


class CompetitionLeftOut(PublicFact, tag="competition_left_out", frozen=True, kw_only=True):
    """It should have begun, and the workbook has none of its games. This season does without."""

    title: Public[Prose[str]]


class TableReported(PublicFact, tag="table_reported", frozen=True, kw_only=True):
    """A division's final table, from a season that has no games here."""

    season: Public[int]
    division: Public[int]
    rows: Public[tuple[Row, ...]]
    overall: Public[tuple[int, ...]] = ()
    former_division: Public[str] = ""
    """The division's name, if the league has it no more. Its number then follows the others."""


class HonourReported(Honoured, tag="honour_reported", frozen=True, kw_only=True):
    """An honour from before the league moved in. Its prize is not paid again."""


class ReportedLine(Record, frozen=True, kw_only=True):
    competition: Public[str]
    club: Public[ClubId]
    player: Public[PlayerId]
    name: Public[str]
    games: Public[int]
    stats: Public[dict[str, int]] = {}
    private: ForClub[dict[str, int]] = {}

    @property
    def tally(self) -> Tally:
        stats, private = dict(self.stats), dict(self.private)
        return Tally(name=self.name, games=self.games, stats=stats, private=private)


class StatisticsReported(PublicFact, tag="statistics_reported", frozen=True, kw_only=True):
    """Players' figures from games that were played elsewhere."""

    season: Public[int]
    """0 for totals that belong to no one season."""
    lines: Public[tuple[ReportedLine, ...]]


class MoveCompleted(PublicFact, tag="move_completed", frozen=True, kw_only=True):
    """The last of the opening events. Nothing before it is news."""


@folds
def _moved_in(league: League, seq: int, event: LeagueMovedIn) -> None:
    league.rehearsal = event.rehearsal
    league.amend("house_awards", event.house_awards)


@folds
def _season_joined(league: League, seq: int, event: SeasonJoined) -> None:
    league.season = Season(number=event.season, drawn=True, week=event.week, weeks=event.week)
    league.openings[event.season] = seq
    open_turn(league)


@folds
def _lots_reported(league: League, seq: int, event: LotsReported) -> None:
    league.season.lots = {club: list(lots) for club, lots in event.lots.items()}


@folds
def _changes_reported(league: League, seq: int, event: ChangesReported) -> None:
    league.joining, league.leaving = dict(event.joining), list(event.leaving)


@folds
def _swap_reported(league: League, seq: int, event: SwapReported) -> None:
    league.clubs[event.club].swapped_in = event.season


@folds
def _table_reported(league: League, seq: int, event: TableReported) -> None:
    if event.season == league.season.number - 1:
        if not event.former_division:
            league.season.last_places[event.division] = [row.club for row in event.rows]
        points = {row.club: row.points for row in event.rows if row.club in league.clubs}
        league.business.last_points |= points


@folds
def _statistics_reported(league: League, seq: int, event: StatisticsReported) -> None:
    for line in event.lines if event.season == league.season.number else ():
        by_club = league.season.tallies.setdefault(line.competition, {})
        by_club.setdefault(line.club, {})[line.player] = line.tally


@folds
def _move_completed(league: League, seq: int, event: MoveCompleted) -> None:
    season = league.season
    season.ruled_on = True
    season.begun_elsewhere = any(fixture.score for fixture in season.fixtures.values())


FACTS = (
    RowTaken,
    BlanksFilled,
    SeasonJoined,
    LotsReported,
    ChangesReported,
    SwapReported,
    CompetitionLeftOut,
    TableReported,
    HonourReported,
    StatisticsReported,
    MoveCompleted,
)
