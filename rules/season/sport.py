"""What a sport provides so that a league can be run in it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from msgspec import Struct

from rules.core.charts import Charts
from rules.core.errors import Fault
from rules.core.events import ClubId, Event, Json
from rules.core.game import GameOpened, Outcome, Seat
from rules.core.luck import Stake
from rules.core.plain import tell_plainly
from rules.core.rulebook import Narrator, Rulebook, TeamFile
from rules.core.scoreboard import Scoreboard
from rules.core.table import Question, Table
from rules.core.visibility import Sight
from rules.season.boards import BoardPosition
from rules.season.business.policy import ClubAffairs
from rules.season.competitions.state import Competition
from rules.season.divisions import draw_league_fixtures
from rules.season.knowledge import as_known
from rules.season.moving_in.columns import SportColumns
from rules.season.office import Office
from rules.season.paperwork.derived import derived_layout
from rules.season.paperwork.layout import Layout
from rules.season.reported.policy import Reporting
from rules.season.shape.promotion import promote_and_relegate, standing
from rules.season.squad_files import SquadFiles
from rules.season.state import Club, Fixture, League, OpenQuestion, Player
from rules.season.statistics import Statistics
from rules.season.titles import crown_champions


class Caution(Struct, frozen=True, kw_only=True):
    """A warning about orders that were accepted. It never tells of a hidden rating."""

    code: str
    field: str
    message: str
    """Says what it will cost."""
    rule: str
    fine: int = 0


class Review(Struct, frozen=True, kw_only=True):
    orders: Json
    """The orders as they will be stored, with every field filled in and players by number."""
    warnings: tuple[Caution, ...] = ()


class Sheet(Struct, frozen=True, kw_only=True):
    """As much as could be read of orders that were typed as text. They still need a review."""

    orders: Json
    places: dict[str, str]
    """The line that each field came from, such as `line 4` for `starters[0]`."""
    faults: tuple[Fault, ...]
    warnings: tuple[Caution, ...]


class LineUps(Struct, frozen=True, kw_only=True):
    """The sport's part of a game's first event."""

    sheets: tuple[Json, ...]
    """By seat."""
    context: Json = {}


class NoOptions(Struct, frozen=True):
    pass


class Sport(ClubAffairs, Rulebook):
    """A rulebook with its league. A step reads `office.league`, and changes it by noting facts.

    A sport must have a `name` and `prepare`. With nothing more, its clubs play round
    robins, go up and down, and have no players, orders or market.
    """

    revision: int = 1
    game_events: Sequence[type[Event]] = ()
    game_options: type[Struct] = NoOptions
    league_options: Sequence[type[Struct]] = ()
    """Its groups of options, besides `game_options` and those that every league has."""
    option_defaults: Mapping[str, object] = {}
    """Its own defaults for the options that every league has."""
    unused_options: Sequence[str] = ()
    """Those of them that make no difference to it, which are neither listed nor taken."""
    fixed_options: Sequence[str] = ()
    """Those that nobody can change for a season whose games have begun."""
    stats: Statistics = Statistics(names=())
    """The public statistics of a player."""
    ratings: Sequence[str] = ()
    """The fields of a card, and the counters, that a list of players shows, in order."""
    orders_type: type[Struct] | None = None
    """The shape of its orders, if it takes any, for the API's document."""
    orders_hold: bool = True
    """Whether orders hold until they are replaced, so that none are ever missed."""
    has_draws: bool = False
    """Whether a table keeps a column for draws before any game has been drawn."""
    is_default: bool = False
    """Whether an import that names no sport founds a league of this one."""
    has_market: bool = False
    """Whether players are bought and sold on a transfer list."""
    has_boards: bool = False
    """Whether its fixtures are boards, whose games can only be played here."""
    has_friendlies: bool = False
    """Whether its steps allow for a fixture that `is_friendly`."""
    has_nations: bool = False
    """Whether its leagues can have national sides."""
    reporting: Reporting = Reporting()
    """What a report of a game that was played elsewhere may say. By default, only the score."""
    open_odds: bool = False
    """Whether the chances of its rolls rest on no hidden rating, so that anyone may see them."""
    closing_steps: Mapping[str, Callable[[Office], None]] = {
        "titles": partial(crown_champions, rule=""),
        "promotion": partial(promote_and_relegate, rule=""),
    }
    """The steps that close a season, in order, by the names that the log gives them."""

    @property
    def squad_files(self) -> SquadFiles:
        """How it reads players from a commissioner's files."""
        raise self.lacks("players")

    @property
    def workbook(self) -> SportColumns:
        """What it adds to the workbook in which a running league moves."""
        raise self.lacks("workbook")

    def charts(self) -> Charts:
        return Charts({})

    def check_charts(self, charts: Charts) -> None:
        """Raise `Refused`, with every fault, unless a league can be run by these charts."""

    def seat_teams(self, files: Sequence[TeamFile]) -> tuple[Seat, ...]:
        raise self.lacks("team_files")

    def narrator(self, opening: GameOpened, charts: Charts) -> Narrator:
        return partial(tell_plainly, {seat.club: seat.name for seat in opening.seats})

    def commentator(self, opening: GameOpened, charts: Charts) -> Narrator:
        """Tell a game's facts, in order, to a reader who does not see the books.

        It is given the opening and the facts with their hidden fields masked, and no rolls.
        """
        return partial(tell_plainly, {seat.club: seat.name for seat in opening.seats})

    def scoreboard(self, opening: GameOpened, charts: Charts) -> Scoreboard:
        return Scoreboard(opening)

    def write_up(self, opening: GameOpened, events: Mapping[int, Event]) -> Struct | None:
        """Return its own report of a game, from the events that one reader may see, by number."""
        return None

    def highlight(self, event: Event) -> str | None:
        """Return a word such as `Goal` for an event of a game that readers will want to jump to."""
        return None

    def check_size(self, *, clubs: int, divisions: int) -> None:
        """Raise `Refused` unless a season can be played by a league of this size."""

    def stakes(
        self, opening: GameOpened, charts: Charts, events: Iterable[Event]
    ) -> Iterable[Stake]:
        """Yield the rolls among a game's events that were good or bad for a club."""
        return ()

    def found_squad(self, office: Office, club: Club) -> None:
        """Give a club that has no players its first squad."""

    def open_season(self, office: Office) -> None:
        """Draw the league's fixtures, then plan the other competitions and open their groups."""
        draw_league_fixtures(office, rule="")

    def qualify(self, office: Office, competition: Competition) -> None:
        """Call `enter_knockout` if the competition's entrants are known. Its groups are over."""

    def in_play_offs(self, league: League) -> Iterable[ClubId]:
        """Return the clubs that the tables would send to play-offs, for a page to mark."""
        return ()

    def play_offs(self, league: League) -> Sequence[Competition]:
        """Return the knock-outs that the final tables seed, for promotion or for the title."""
        return [each for each in league.season.competitions.values() if each.promotes]

    def champions(self, league: League) -> Sequence[ClubId]:
        """Return the clubs that closing will crown, once the tables and play-offs are over."""
        return [club for each in league.division_numbers for club in standing(league, each)[:1]]

    def draft_orders(self, league: League, fixture: Fixture, club: ClubId) -> Json:
        """Return orders that `review_orders` accepts as they are."""
        raise self.lacks("orders")

    def review_orders(
        self, league: League, fixture: Fixture, club: ClubId, orders: Json, pending: Sequence[Json]
    ) -> Review:
        """Check orders, or raise `Refused` with every fault by field.

        `pending` holds the club's sealed orders for its other open games. Orders that hold for
        later games are checked as standing orders are.
        """
        return self.review_standing_orders(league, club, orders)

    def review_standing_orders(self, league: League, club: ClubId, orders: Json) -> Review:
        """Check orders for any game that the club sends none for."""
        raise self.lacks("orders")

    def orders_layout(self, league: League, fixture: Fixture | None, club: ClubId) -> Layout:
        """Lay its orders out as a form. Standing orders have no fixture."""
        if self.orders_type is None:
            raise self.lacks("orders")
        return derived_layout(self.orders_type)

    def read_sheet(self, league: League, fixture: Fixture | None, club: ClubId, text: str) -> Sheet:
        """Read typed orders, with their `nonce` if any. Standing orders have no fixture."""
        raise self.lacks("team_sheets" if self.orders_type else "orders")

    def write_sheet(
        self, league: League, fixture: Fixture | None, club: ClubId, orders: Json
    ) -> str:
        """Return accepted orders as text that `read_sheet` reads."""
        raise self.lacks("team_sheets" if self.orders_type else "orders")

    def team_file(self, league: League, club: ClubId) -> str:
        """Return the club as an exhibition's team file. It gives away hidden ratings and orders."""
        raise self.lacks("team_files")

    def orders_seen(self, events: Sequence[Event], club: ClubId) -> Json | None:
        """Return orders, as `line_up` takes them, for the side that a game's public facts show."""
        return None

    def as_known(self, league: League, sight: Sight) -> League:
        """Return a copy that holds only what this reader may see, yet can be played on."""
        return as_known(league, sight, self.stand_in_ratings)

    def stand_in_ratings(self, player: Player) -> Json:
        """Return typical values for a player's hidden ratings, which have been taken off him."""
        return {}

    def guess_ratings(self, table: Table, player: Player) -> Json:
        """Return hidden ratings that a player with stand-ins might have, by the odds of each."""
        return player.hidden

    def before_game(self, office: Office, fixture: Fixture) -> bool:
        """Do what comes between the deadline and the line-ups, and say if the game may start.

        If not, the round is opened again once any blocking questions have been answered.
        """
        return True

    def line_up(self, office: Office, fixture: Fixture) -> LineUps:
        """Settle the sides, from `fixture.orders` or without them."""
        return LineUps(sheets=tuple({} for _ in fixture.clubs))

    def board_position(self, opening: GameOpened, events: Sequence[Event]) -> BoardPosition:
        """Return how a board stands after those of its events, finished or not."""
        raise self.lacks("boards")

    def after_game(self, office: Office, fixture: Fixture, outcome: Outcome) -> None:
        """Draw a played game's consequences. Its result and statistics are already entered."""

    def restate(self, league: League, asked: OpenQuestion) -> Question:
        """Return a step's question with the options and the default that are legal now."""
        return asked.question

    def act_on_answer(self, office: Office, asked: OpenQuestion, answer: str) -> None:
        """Note what follows from a legal answer to a step's question. It may ask another."""

    def ban_games(self, league: League, competition: str | None, before: int, after: int) -> int:
        """Return the ban for going from so many disciplinary points to so many.

        `competition` is given if it keeps its own count.
        """
        return 0

    def corrected_player(self, league: League, player: Player, given: Json) -> Player:
        """Return a copy with this `position` or these ratings, or raise `Refused` by field."""
        raise self.lacks("ratings")

    def after_ruling(self, office: Office) -> None:
        """Revise what it has made of the league's results, of which one has changed."""

    def end_week(self, office: Office) -> None:
        """Do what follows a week's games, before its tables are published."""
