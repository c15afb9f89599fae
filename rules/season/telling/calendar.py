"""Seasons and weeks, and a fixture from its draw to its result."""

from rules.core.words import count, series, words
from rules.season import closing, facts, inputs
from rules.season.telling.registry import Names, actor, tells


@tells
def _season_opened(event: inputs.SeasonOpened, names: Names) -> str:
    return f"season {event.season} opened, under revision {event.revision} of the rules"


@tells
def _league_rounds_set(event: facts.LeagueRoundsSet, names: Names) -> str:
    return f"the league was given {count(len(event.weeks), 'round')}"


@tells
def _fixtures_set(event: facts.FixturesSet, names: Names) -> str:
    return f"the season gained {count(len(event.fixtures), 'fixture')}"


@tells
def _fixtures_cancelled(event: facts.FixturesCancelled, names: Names) -> str:
    return f"the league cancelled {count(len(event.games), 'fixture')}. {event.reason}"


@tells
def _seat_vacated(event: facts.SeatVacated, names: Names) -> str:
    return f"{names.club(event.club)} gave up its seat at {names.game(event.game)}"


@tells
def _week_opened(event: facts.WeekOpened, names: Names) -> str:
    return f"week {event.week} opened"


@tells
def _week_split(event: facts.WeekSplit, names: Names) -> str:
    return f"the week was split, with a new deadline after round {event.last_round}"


@tells
def _turn_opened(event: inputs.TurnOpened, names: Names) -> str:
    return f"week {event.week} took orders again, after round {event.after_round}"


@tells
def _games_committed(event: inputs.GamesCommitted, names: Names) -> str:
    return f"the league promised the dice of {count(len(event.commitments), 'game')}"


@tells
def _orders_sealed(event: inputs.OrdersSealed, names: Names) -> str:
    orders = f"the orders of {names.club(event.club)}"
    return f"{actor(event.by)} sent {orders} for {names.game(event.game)}"


@tells
def _standing_orders_sealed(event: inputs.StandingOrdersSealed, names: Names) -> str:
    verb = "sent" if event.seal else "withdrew"
    return f"{actor(event.by)} {verb} the standing orders of {names.club(event.club)}"


@tells
def _orders_locked(event: inputs.OrdersLocked, names: Names) -> str:
    return f"orders for week {event.week} closed"


@tells
def _orders_revealed(event: inputs.OrdersRevealed, names: Names) -> str:
    orders = "standing orders" if event.standing else "orders"
    return f"the {orders} of {names.club(event.club)} were unsealed for {names.game(event.game)}"


@tells
def _orders_missed(event: facts.OrdersMissed, names: Names) -> str:
    return f"{names.club(event.club)} sent no orders for {names.game(event.game)}"


@tells
def _side_changed(event: facts.SideChanged, names: Names) -> str:
    return f"{names.club(event.club)} could not play as ordered. {event.change}"


@tells
def _round_opened(event: inputs.RoundOpened, names: Names) -> str:
    return f"round {event.round} of the week began"


@tells
def _game_frozen(event: facts.GameFrozen, names: Names) -> str:
    return f"the sides were settled for {names.game(event.game)}"


@tells
def _game_finished(event: inputs.GameFinished, names: Names) -> str:
    return f"the league recorded the log of {names.game(event.game)}, with its hash"


@tells
def _game_reported(event: facts.GameReported, names: Names) -> str:
    return f"{names.game(event.game)} was played elsewhere, and reported"


@tells
def _step_secret_revealed(event: inputs.StepSecretRevealed, names: Names) -> str:
    return "the league took out the secret that it had promised for its next dice"


@tells
def _table_ordered(event: facts.TableOrdered, names: Names) -> str:
    return f"the league put its {count(len(event.clubs), 'club')} in order"


@tells
def _table_published(event: facts.TablePublished, names: Names) -> str:
    table = "final table" if event.final else "table"
    return f"the {table} of {names.division(event.division)} was published"


@tells
def _week_ended(event: inputs.WeekEnded, names: Names) -> str:
    return f"week {event.week} ended"


@tells
def _season_played_out(event: facts.SeasonPlayedOut, names: Names) -> str:
    return "the season's last week was over"


@tells
def _season_end_approved(event: closing.SeasonEndApproved, names: Names) -> str:
    return f"{actor(event.by)} agreed to end season {event.season}"


@tells
def _season_ended(event: inputs.SeasonEnded, names: Names) -> str:
    return f"season {event.season} ended, and its results stand for good"


@tells
def _closing_planned(event: closing.ClosingPlanned, names: Names) -> str:
    return f"the season's closing was planned: {series(map(words, event.steps))}"


@tells
def _closing_step_taken(event: closing.ClosingStepTaken, names: Names) -> str:
    return f"the closing of season {event.season} came to its step of {words(event.step)}"


@tells
def _sides_called(event: facts.SidesCalled, names: Names) -> str:
    return "the round's sides were called to line up"
