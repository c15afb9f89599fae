"""What the rules conclude about a league, apart from its entries."""

from rules.competition.standings import Row
from rules.competition.tie_breaks import TieBreak
from rules.core.events import ClubId, Fact, Json, PlayerId
from rules.core.game import Outcome
from rules.core.prose import Prose
from rules.core.visibility import Audience, Public, Record
from rules.season.state import ClubKind


class PublicFact(Fact, frozen=True, kw_only=True):
    audience = Audience.PUBLIC

    rule: Public[str] = ""


class ClubJoined(PublicFact, tag="club_joined", frozen=True, kw_only=True):
    club: Public[ClubId]
    name: Public[str]
    division: Public[int]
    kind: Public[ClubKind] = "club"


class SquadFounded(PublicFact, tag="squad_founded", frozen=True, kw_only=True):
    """The dice made these players for a club that had none. A squad file may replace them."""

    club: Public[ClubId]
    players: Public[tuple[PlayerId, ...]]


class ClubMoved(PublicFact, tag="club_moved", frozen=True, kw_only=True):
    """A club was promoted or relegated to `division`."""

    club: Public[ClubId]
    division: Public[int]


class ClubCountersSet(PublicFact, tag="club_counters_set", frozen=True, kw_only=True):
    counter: Public[str]
    values: Public[dict[ClubId, int]]


class LeagueCountersSet(PublicFact, tag="league_counters_set", frozen=True, kw_only=True):
    values: Public[dict[str, int]]


class PlayerJoined(PublicFact, tag="player_joined", frozen=True, kw_only=True):
    """A new player. His number is above the league's `players_made`."""

    player: Public[PlayerId]
    club: Public[ClubId]
    name: Public[str]
    position: Public[str]
    card: Public[Json]
    hidden: Json
    counters: Public[dict[str, int]]


class PlayerLeft(PublicFact, tag="player_left", frozen=True, kw_only=True):
    """A player left the league for good."""

    player: Public[PlayerId]
    club: Public[ClubId]
    reason: Public[Prose[str]]


class PlayerCountersSet(PublicFact, tag="player_counters_set", frozen=True, kw_only=True):
    counter: Public[str]
    values: Public[dict[PlayerId, int]]


class Remaining(Record, frozen=True, kw_only=True):
    """How much is left of the injury or suspension that `entry` began."""

    player: Public[PlayerId]
    entry: Public[int]
    games_left: Public[int]


class AbsencesShortened(PublicFact, tag="absences_shortened", frozen=True, kw_only=True):
    """Injuries or suspensions were served, healed or wiped."""

    absences: Public[tuple[Remaining, ...]]


class DisciplineWiped(PublicFact, tag="discipline_wiped", frozen=True, kw_only=True):
    """Every player's disciplinary points went back to 0."""


class Pairing(Record, frozen=True, kw_only=True):
    game: Public[str]
    competition: Public[str]
    division: Public[int | None] = None
    week: Public[int]
    round: Public[int] = 1
    home: Public[ClubId]
    away: Public[ClubId]
    seats: Public[tuple[ClubId, ...]] = ()
    """Everyone at a board, from `home` and `away` on."""
    phase: Public[str] = ""
    neutral: Public[bool] = False


class FixturesSet(PublicFact, tag="fixtures_set", frozen=True, kw_only=True):
    """Fixtures were added to the season, which now lasts `weeks`."""

    fixtures: Public[tuple[Pairing, ...]]
    weeks: Public[int]


class FixturesCancelled(PublicFact, tag="fixtures_cancelled", frozen=True, kw_only=True):
    """These games will never be played. Any orders for them lapse."""

    games: Public[tuple[str, ...]]
    reason: Public[Prose[str]]


class SeatVacated(PublicFact, tag="seat_vacated", frozen=True, kw_only=True):
    """A club that has withdrawn will not sit at this board. Those after it move up."""

    game: Public[str]
    club: Public[ClubId]


class LeagueRoundsSet(PublicFact, tag="league_rounds_set", frozen=True, kw_only=True):
    weeks: Public[tuple[int, ...]]
    """The week of each league round."""


class WeekOpened(PublicFact, tag="week_opened", frozen=True, kw_only=True):
    week: Public[int]


class WeekSplit(PublicFact, tag="week_split", frozen=True, kw_only=True):
    """This turn stops after `last_round`. The rest of the week has a deadline of its own."""

    last_round: Public[int]


class SeasonPlayedOut(PublicFact, tag="season_played_out", frozen=True, kw_only=True):
    """The season's last week is over."""


class OrdersMissed(PublicFact, tag="orders_missed", frozen=True, kw_only=True):
    """A club that has a manager sent no orders for a game."""

    game: Public[str]
    club: Public[ClubId]


class SideChanged(PublicFact, tag="side_changed", frozen=True, kw_only=True):
    """The side that a manager ordered could not play as it was. `change` is a sentence for him."""

    audience = Audience.CLUB

    game: Public[str]
    club: Public[ClubId]
    change: Public[Prose[str]]


class CommissionerAlerted(PublicFact, tag="commissioner_alerted", frozen=True, kw_only=True):
    club: Public[ClubId]
    message: Public[Prose[str]]


class SidesCalled(PublicFact, tag="sides_called", frozen=True, kw_only=True):
    """What had to happen before a round's games is over. Their line-ups start from here."""


class GameFrozen(PublicFact, tag="game_frozen", frozen=True, kw_only=True):
    """A game's first event was written. It must now be played."""

    game: Public[str]


class GameReported(PublicFact, tag="game_reported", frozen=True, kw_only=True):
    """A game that was played elsewhere got a stream of its own, which ends at `head`."""

    game: Public[str]
    head: Public[str]
    date: Public[str | None] = None
    outcome: Public[Outcome | None] = None
    """That of a confirmed report. An imported result has nothing but its score."""
    overtime: Public[bool] = False
    shootout: Public[tuple[int, ...] | None] = None


class TableOrdered(PublicFact, tag="table_ordered", frozen=True, kw_only=True):
    """The sport ranked the clubs itself. Tables follow this order, whatever their points."""

    clubs: Public[tuple[ClubId, ...]]
    decided_by: Public[dict[ClubId, TieBreak]] = {}


class TablePublished(PublicFact, tag="table_published", frozen=True, kw_only=True):
    division: Public[int]
    rows: Public[tuple[Row, ...]]
    overall: Public[tuple[int, ...]] = ()
    """Each row's place in the whole league, if its divisions are equal."""
    final: Public[bool] = False


FACTS = (
    ClubJoined,
    SquadFounded,
    ClubMoved,
    ClubCountersSet,
    LeagueCountersSet,
    PlayerJoined,
    PlayerLeft,
    PlayerCountersSet,
    AbsencesShortened,
    DisciplineWiped,
    FixturesSet,
    FixturesCancelled,
    SeatVacated,
    LeagueRoundsSet,
    WeekOpened,
    WeekSplit,
    SeasonPlayedOut,
    OrdersMissed,
    SideChanged,
    CommissionerAlerted,
    SidesCalled,
    GameFrozen,
    GameReported,
    TableOrdered,
    TablePublished,
)
