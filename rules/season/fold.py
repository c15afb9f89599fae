"""How each recorded event changes a league. A fold applies what was decided and decides nothing."""

from bisect import insort
from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from msgspec.structs import asdict

from rules.core.events import Event
from rules.season import entries, facts, inputs
from rules.season.state import (
    POOL,
    Absence,
    AbsenceKind,
    Club,
    Fixture,
    League,
    Member,
    Player,
    Season,
    Tally,
)

F = TypeVar("F", bound=Callable[[League, int, Any], None])

_FOLDS: dict[type[Event], Callable[[League, int, Any], None]] = {}

BORROWED = 0
"""The number under which a club's borrowed players are tallied together."""


def found(event: inputs.LeagueFounded) -> League:
    """Return a league as it stands after its first event."""
    return League(**asdict(event))


def fold(league: League, seq: int, event: Event) -> None:
    """Apply event number `seq`. Rolls, and events that are only for the record, change nothing."""
    if apply := _FOLDS.get(type(event)):
        apply(league, seq, event)


def folds(apply: F) -> F:
    """Register a function as the fold of the event that it takes."""
    _FOLDS[get_type_hints(apply)["event"]] = apply
    return apply


# The league


@folds
def _options_changed(league: League, seq: int, event: inputs.OptionsChanged) -> None:
    if event.at_once:
        league.options = league.options | event.changes
        for name in event.changes:
            league.next_options.pop(name, None)
    else:
        league.next_options |= event.changes


@folds
def _league_counters_set(league: League, seq: int, event: facts.LeagueCountersSet) -> None:
    league.counters |= event.values


@folds
def _step_secret_revealed(league: League, seq: int, event: inputs.StepSecretRevealed) -> None:
    league.steps_rolled += 1
    league.step_commitment = event.next_commitment


@folds
def _league_restored(league: League, seq: int, event: inputs.LeagueRestored) -> None:
    league.step_commitment = event.step_commitment
    league.members = {number: Member(number=number) for number in league.members}
    for club in league.clubs.values():
        club.managed, club.standing_seal = False, None
    league.business.forget_seals()
    league.timetable.paused, league.timetable.deadline = "Restored from an archive.", None
    for fixture in league.season.fixtures.values():
        if fixture.stage in ("open", "locked"):
            fixture.stage, fixture.commitment, fixture.seals = "scheduled", None, {}


# Clubs


@folds
def _club_joined(league: League, seq: int, event: facts.ClubJoined) -> None:
    league.clubs_made += 1
    league.joining.pop(event.club, None)
    league.clubs[event.club] = Club(
        id=event.club,
        number=league.clubs_made,
        name=event.name,
        division=event.division,
        kind=event.kind,
    )


@folds
def _squad_founded(league: League, seq: int, event: facts.SquadFounded) -> None:
    league.clubs[event.club].placeholders = event.players


@folds
def _club_moved(league: League, seq: int, event: facts.ClubMoved) -> None:
    league.clubs[event.club].division = event.division


@folds
def _club_counters_set(league: League, seq: int, event: facts.ClubCountersSet) -> None:
    for club, value in event.values.items():
        league.clubs[club].counters[event.counter] = value


@folds
def _fined(league: League, seq: int, event: entries.Fined) -> None:
    league.clubs[event.club].balance -= event.amount


@folds
def _paid(league: League, seq: int, event: entries.Paid) -> None:
    league.clubs[event.club].balance += event.amount


# Players


@folds
def _player_joined(league: League, seq: int, event: facts.PlayerJoined) -> None:
    league.players_made += 1
    league.players[event.player] = Player(
        id=event.player,
        name=event.name,
        club=event.club,
        position=event.position,
        card=dict(event.card),
        hidden=dict(event.hidden),
        counters=dict(event.counters),
    )
    if event.club != POOL:
        insort(league.clubs[event.club].squad, event.player)


@folds
def _player_left(league: League, seq: int, event: facts.PlayerLeft) -> None:
    del league.players[event.player]
    if event.club != POOL:
        league.clubs[event.club].squad.remove(event.player)


@folds
def _player_counters_set(league: League, seq: int, event: facts.PlayerCountersSet) -> None:
    for player, value in event.values.items():
        league.players[player].counters[event.counter] = value


@folds
def _points_added(league: League, seq: int, event: entries.DisciplinaryPointsAdded) -> None:
    league.players[event.player].discipline[seq] = event.points


@folds
def _discipline_wiped(league: League, seq: int, event: facts.DisciplineWiped) -> None:
    for player in league.players.values():
        player.discipline.clear()


@folds
def _suspended(league: League, seq: int, event: entries.Suspended) -> None:
    _rule_out(league, seq, event, "suspension")


@folds
def _injured(league: League, seq: int, event: entries.Injured) -> None:
    _rule_out(league, seq, event, "injury")


def _rule_out(league: League, seq: int, event: entries.AbsenceEntry, kind: AbsenceKind) -> None:
    if event.games:
        absence = Absence(entry=seq, kind=kind, games_left=event.games)
        league.players[event.player].absences.append(absence)


@folds
def _absences_shortened(league: League, seq: int, event: facts.AbsencesShortened) -> None:
    for remaining in event.absences:
        player = league.players[remaining.player]
        for absence in player.absences:
            if absence.entry == remaining.entry:
                absence.games_left = remaining.games_left
        player.absences = [absence for absence in player.absences if absence.games_left]


# The calendar


@folds
def _season_opened(league: League, seq: int, event: inputs.SeasonOpened) -> None:
    league.revision = event.revision
    league.options, league.next_options = league.options | league.next_options, {}
    if league.next_charts:
        league.charts, league.next_charts = league.charts | league.next_charts, {}
    league.season = Season(number=event.season, drawn=event.drawn, last_places=league.season.places)
    league.business.open_season()
    open_turn(league)


@folds
def _fixtures_set(league: League, seq: int, event: facts.FixturesSet) -> None:
    league.season.weeks = event.weeks
    for pairing in event.fixtures:
        league.season.fixtures[pairing.game] = Fixture(**asdict(pairing))


@folds
def _fixtures_cancelled(league: League, seq: int, event: facts.FixturesCancelled) -> None:
    for game in event.games:
        league.season.fixtures[game].close("cancelled")


@folds
def _league_rounds_set(league: League, seq: int, event: facts.LeagueRoundsSet) -> None:
    league.season.league_weeks = event.weeks


@folds
def _week_opened(league: League, seq: int, event: facts.WeekOpened) -> None:
    league.season.week = event.week
    league.business.open_week()
    open_turn(league)


@folds
def _week_split(league: League, seq: int, event: facts.WeekSplit) -> None:
    league.season.last_round = event.last_round


@folds
def _turn_opened(league: League, seq: int, event: inputs.TurnOpened) -> None:
    open_turn(league)


def open_turn(league: League) -> None:
    league.turn += 1
    league.season.locked, league.season.last_round = False, None
    timetable = league.timetable
    timetable.deadline = timetable.beacon_round = timetable.beacon_value = None


@folds
def _played_out(league: League, seq: int, event: facts.SeasonPlayedOut) -> None:
    league.season.played_out = True


@folds
def _season_ended(league: League, seq: int, event: inputs.SeasonEnded) -> None:
    league.season.ended = True


@folds
def _table_published(league: League, seq: int, event: facts.TablePublished) -> None:
    season = league.season
    season.places[event.division] = [row.club for row in event.rows]
    season.overall |= zip(season.places[event.division], event.overall, strict=False)
    if event.final:
        season.tables_final = True
        for row in event.rows:
            if len(row.lots) > len(season.lots.get(row.club, ())):
                season.lots[row.club] = row.lots


@folds
def _points_adjusted(league: League, seq: int, event: entries.PointsAdjusted) -> None:
    adjustments = league.season.adjustments
    adjustments[event.club] = adjustments.get(event.club, 0) + event.points


# A fixture's life


@folds
def _games_committed(league: League, seq: int, event: inputs.GamesCommitted) -> None:
    for game, commitment in event.commitments.items():
        fixture = league.season.fixtures[game]
        fixture.commitment = commitment
        fixture.stage = "locked" if league.season.locked else "open"


@folds
def _dispensation_granted(league: League, seq: int, event: inputs.DispensationGranted) -> None:
    league.season.fixtures[event.game].dispensations.append(event.club)


@folds
def _orders_sealed(league: League, seq: int, event: inputs.OrdersSealed) -> None:
    league.season.fixtures[event.game].seals[event.club] = event.seal


@folds
def _standing_orders_sealed(league: League, seq: int, event: inputs.StandingOrdersSealed) -> None:
    league.clubs[event.club].standing_seal = event.seal


@folds
def _orders_locked(league: League, seq: int, event: inputs.OrdersLocked) -> None:
    league.season.locked = True
    for fixture in league.season.this_week():
        if fixture.stage == "open":
            fixture.stage = "locked"


@folds
def _orders_revealed(league: League, seq: int, event: inputs.OrdersRevealed) -> None:
    fixture = league.season.fixtures[event.game]
    fixture.seals.pop(event.club, None)
    fixture.orders[event.club] = league.clubs[event.club].last_orders = event.orders


@folds
def _orders_missed(league: League, seq: int, event: facts.OrdersMissed) -> None:
    league.season.fixtures[event.game].missed.append(event.club)


@folds
def _game_frozen(league: League, seq: int, event: facts.GameFrozen) -> None:
    fixture = league.season.fixtures[event.game]
    fixture.stage = "frozen"
    # A nation's players are their clubs', and must still be there when the result comes in.
    for player in league.squad(fixture.home) + league.squad(fixture.away):
        league.clubs[player.club].placeholders = ()


@folds
def _game_reported(league: League, seq: int, event: facts.GameReported) -> None:
    fixture = league.season.fixtures[event.game]
    fixture.date, fixture.closed_by = event.date, seq


@folds
def _game_finished(league: League, seq: int, event: inputs.GameFinished) -> None:
    fixture = league.season.fixtures[event.game]
    fixture.shootout, fixture.closed_by = event.outcome.shootout, seq
    fixture.overtime = event.outcome.overtime
    tallies = league.season.tallies.setdefault(fixture.competition, {})
    for line in event.outcome.lines:
        player = max(line.player, BORROWED)
        name = "Stand-ins" if player == BORROWED else league.players[player].name
        tally = tallies.setdefault(line.club, {}).setdefault(player, Tally(name=name))
        tally.games += 1
        for totals, amounts in ((tally.stats, line.stats), (tally.private, line.private)):
            for stat, amount in amounts.items():
                totals[stat] = totals.get(stat, 0) + amount


@folds
def _result_entered(league: League, seq: int, event: entries.ResultEntered) -> None:
    fixture = league.season.fixtures[event.game]
    fixture.score, fixture.reported = event.score, event.reported
    fixture.close("played")
