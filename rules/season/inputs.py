"""What comes into a league from outside the rules: from people, the calendar and its games.

A league's stream is a series of decisions. Each is one input and the rolls and facts it led to.
"""

from typing import Literal, TypeAlias

from rules.core.events import ClubId, Input, Json
from rules.core.game import Outcome
from rules.core.visibility import Audience, ForClub, Public, Record

Role: TypeAlias = Literal["commissioner", "manager", "auditor"]


class PublicInput(Input, frozen=True, kw_only=True):
    audience = Audience.PUBLIC


class Act(PublicInput, frozen=True, kw_only=True):
    """Something that a person did."""

    by: Public[str]
    """`operator`, or a member by his number, as in `member 3`. Never a name or an address."""


class Step(PublicInput, frozen=True, kw_only=True):
    """The calendar moved on, under this revision of the rules."""

    revision: Public[int]


class LeagueFounded(PublicInput, tag="league_founded", frozen=True, kw_only=True):
    slug: Public[str]
    name: Public[str]
    rulebook: Public[str]
    revision: Public[int]
    time_zone: Public[str]
    public: Public[bool]
    predictable: Public[bool]
    """Its secrets come from a seed, so whoever knows the seed knows every roll and rating."""
    divisions: Public[tuple[str, ...]]
    options: Public[Json]
    charts: Public[dict[str, str]]
    step_commitment: Public[str]


class Entrant(Record, frozen=True, kw_only=True):
    club: Public[ClubId]
    name: Public[str]
    division: Public[int]


class ClubsEntered(Act, tag="clubs_entered", frozen=True, kw_only=True):
    clubs: Public[tuple[Entrant, ...]]


class Recruit(Record, frozen=True, kw_only=True):
    """A row of a squad file."""

    place: Public[str] = ""
    """The file and line."""
    club: Public[ClubId]
    name: Public[str]
    values: Json
    """The cells that were filled in, by the `key` of the sport's columns."""


class PlayersImported(Act, tag="players_imported", frozen=True, kw_only=True):
    players: Public[tuple[Recruit, ...]]


class Report(Record, frozen=True, kw_only=True):
    """A row of a results file."""

    place: Public[str] = ""
    """The file and line."""
    week: Public[int | None] = None
    date: Public[str | None] = None
    home: Public[ClubId]
    away: Public[ClubId]
    score: Public[tuple[int, int]]
    overtime: Public[bool] = False
    shootout: Public[tuple[int, int] | None] = None


class ResultsImported(Act, tag="results_imported", frozen=True, kw_only=True):
    results: Public[tuple[Report, ...]]


class RoleGranted(Act, tag="role_granted", frozen=True, kw_only=True):
    """A member gained a role. A new member's number is one more than the league's last."""

    member: Public[int]
    role: Public[Role]
    club: Public[ClubId | None] = None
    """The club that a manager takes over, from whoever had it."""


class RoleRevoked(Act, tag="role_revoked", frozen=True, kw_only=True):
    """A member lost a role, or gave it up. A manager's club goes to the auto-manager."""

    member: Public[int]
    role: Public[Role]


class BooksOpened(Act, tag="books_opened", frozen=True, kw_only=True):
    """A commissioner or auditor who manages a club chose to see hidden ratings, or to stop."""

    member: Public[int]
    open: Public[bool]


class TokenIssued(Act, tag="token_issued", frozen=True, kw_only=True):
    """Someone was handed the means to act as another member."""

    member: Public[int]
    role: Public[Role]


class ArchiveExported(Act, tag="archive_exported", frozen=True, kw_only=True):
    """Someone took a copy of the whole league, hidden ratings included."""


class LeagueRestored(Act, tag="league_restored", frozen=True, kw_only=True):
    """The league was loaded from an archive, which holds no secrets and no sealed orders.

    It is paused. Games that wait get new secrets, orders must be sent again, and roles lapse.
    """

    step_commitment: Public[str]


class GamesCommitted(PublicInput, tag="games_committed", frozen=True, kw_only=True):
    """The hash of each game's secret, by game. Those games now take orders."""

    commitments: Public[dict[str, str]]


class OrdersSealed(Act, tag="orders_sealed", frozen=True, kw_only=True):
    """Orders arrived. Until they lock, the log holds only their salted hash."""

    audience = Audience.CLUB

    game: Public[str]
    club: Public[ClubId]
    seal: Public[str]
    at: Public[str]


class StandingOrdersSealed(Act, tag="standing_orders_sealed", frozen=True, kw_only=True):
    """Orders for any game that the club sends none for. With no seal, they are withdrawn."""

    audience = Audience.CLUB

    club: Public[ClubId]
    seal: Public[str | None]
    at: Public[str]


class OrdersRevealed(PublicInput, tag="orders_revealed", frozen=True, kw_only=True):
    game: Public[str]
    club: Public[ClubId]
    salt: ForClub[str]
    orders: ForClub[str]
    standing: Public[bool] = False


class GameFinished(PublicInput, tag="game_finished", frozen=True, kw_only=True):
    """A game's stream was closed. Its head hash puts all of it under the league's own."""

    game: Public[str]
    events: Public[int]
    head: Public[str]
    outcome: Public[Outcome]


class StepSecretRevealed(PublicInput, tag="step_secret_revealed", frozen=True, kw_only=True):
    """Comes before a decision's first roll, and commits to the secret of the next to roll."""

    step: Public[str]
    secret: str
    next_commitment: Public[str]


class SeasonOpened(Step, tag="season_opened", frozen=True, kw_only=True):
    season: Public[int]
    drawn: Public[bool]
    charts: Public[dict[str, str]] = {}
    """Those that a new revision of the rules adds or replaces."""


class OrdersLocked(Step, tag="orders_locked", frozen=True, kw_only=True):
    week: Public[int]


class RoundOpened(Step, tag="round_opened", frozen=True, kw_only=True):
    round: Public[int]


class TurnOpened(Step, tag="turn_opened", frozen=True, kw_only=True):
    """A week that was split takes orders again, for the rounds after `after_round`."""

    week: Public[int]
    after_round: Public[int]


class WeekEnded(Step, tag="week_ended", frozen=True, kw_only=True):
    week: Public[int]


class SeasonEnded(Step, tag="season_ended", frozen=True, kw_only=True):
    """The season's results now stand for good."""

    season: Public[int]
