"""The calendar: which step a league takes next, and what each step does."""

from rules.core.charts import Charts
from rules.core.errors import Conflict
from rules.core.events import reference
from rules.core.game import GameOpened, Seat
from rules.core.options import declared
from rules.season import inputs
from rules.season.closing import ClosingStepTaken, awaits_approval
from rules.season.competitions.progress import begin_turn, update_competitions
from rules.season.dice_source import dice_source
from rules.season.divisions import publish_tables
from rules.season.entries import ResultEntered
from rules.season.facts import GameFrozen, SeasonPlayedOut, SidesCalled, SquadFounded, WeekOpened
from rules.season.office import Office
from rules.season.questions import is_blocked
from rules.season.reported.events import lapse_reports
from rules.season.reported.waiting import holding_up
from rules.season.rulings.cups import reconsider
from rules.season.rulings.reruns import Rerun
from rules.season.seals import all_revealed, unrevealed
from rules.season.shape.membership import reshape
from rules.season.sport import LineUps, Sport
from rules.season.state import LEAGUE, Fixture, League


def due_step(league: League) -> inputs.Step | None:
    """Return the step that comes next.

    There is none while the league waits for sealed orders, a beacon, games, a report, an
    answer or an approval.
    """
    if is_blocked(league) or (league.season.ruled_on and league.season.frozen()):
        return None
    season, revision = league.season, league.revision
    if season.closed:
        return inputs.SeasonOpened(season=season.number + 1, drawn=True, revision=revision)
    if season.ended:
        return ClosingStepTaken(season=season.number, step=season.closing[0], revision=revision)
    if season.played_out:
        ending = inputs.SeasonEnded(season=season.number, revision=revision)
        return None if awaits_approval(league) else ending
    if not season.locked:
        return inputs.OrdersLocked(week=season.week, revision=revision)
    return _step_of_play(league)


def _step_of_play(league: League) -> inputs.Step | None:
    season, revision, timetable = league.season, league.revision, league.timetable
    unplayed = [fixture for fixture in season.this_turn() if not fixture.is_over]
    if any(fixture.stage != "locked" or unrevealed(league, fixture) for fixture in unplayed):
        return None
    if not all_revealed(league) or holding_up(league):
        return None
    if unplayed and timetable.beacon_round and not timetable.beacon_value:
        return None
    if unplayed:
        first = min(fixture.round for fixture in unplayed)
        return inputs.RoundOpened(round=first, revision=revision)
    if season.last_round is not None:
        return inputs.TurnOpened(week=season.week, after_round=season.last_round, revision=revision)
    return inputs.WeekEnded(week=season.week, revision=revision)


def check_step(league: League, step: inputs.Step) -> None:
    if step != due_step(league):
        raise Conflict("out_of_turn", f"It is not the time for {step.type_name()}.")


def check_season_opening(league: League, step: inputs.SeasonOpened) -> None:
    """Only a new season may move to a later revision of the rules."""
    season = league.season
    if not season.closed or step.season != season.number + 1 or step.revision < league.revision:
        raise Conflict("out_of_turn", f"It is not the time to open season {step.season}.")
    if step.charts and step.revision == league.revision:
        raise Conflict("out_of_turn", "Only a new revision of the rules brings charts with it.")
    for number, name in enumerate(league.divisions, start=1):
        if len(league.division(number)) < 2:
            raise Conflict(
                "too_few_clubs",
                f"{name} of {league.name} needs at least two clubs before a season can open.",
            )


def open_season(office: Office, sport: Sport, step: inputs.SeasonOpened) -> None:
    if step.charts:
        sport.check_charts(Charts(office.league.charts))
    reshape(office, cause=office.cite(office.last))
    if step.drawn:
        for club in office.league.member_clubs():
            if not club.squad:
                sport.found_squad(office, club)
                if club.squad:
                    office.note(SquadFounded(club=club.id, players=tuple(club.squad)))
        sport.open_season(office)
    publish_tables(office)
    open_turn(office, sport, step)


def lock_orders(office: Office, sport: Sport, step: inputs.OrdersLocked) -> None:
    lapse_reports(office)


def open_round(office: Office, sport: Sport, step: inputs.RoundOpened) -> None:
    """Settle the sides of the round's games, in fixture order, and freeze each first event."""
    league = office.league
    charts, opened_at = Charts(league.charts), office.last
    week = league.season.this_week()
    fixtures = [each for each in week if each.round == step.round and each.stage == "locked"]
    if not all(sport.before_game(office, fixture) for fixture in fixtures):
        return
    if office.last != opened_at:
        office.note(SidesCalled())
    for fixture in fixtures:
        line_ups = sport.line_up(office, fixture)
        office.opened[fixture.game] = [opening_of(league, sport, fixture, line_ups, charts)]
        office.note(GameFrozen(game=fixture.game))


def opening_of(
    league: League, sport: Sport, fixture: Fixture, line_ups: LineUps, charts: Charts
) -> GameOpened:
    seats = tuple(
        Seat(club=club, name=league.clubs[club].name, orders=fixture.orders.get(club), sheet=sheet)
        for club, sheet in zip(fixture.clubs, line_ups.sheets, strict=True)
    )
    in_play = declared([sport.game_options])
    return GameOpened(
        game=fixture.game,
        league=league.slug,
        rulebook=league.rulebook,
        revision=league.revision,
        dice=dice_source(league, fixture),
        commitment=fixture.commitment,
        beacon_round=league.timetable.beacon_round,
        beacon=league.timetable.beacon_value,
        charts=charts.digest,
        # An option that is newer than the league is left out, as it was in its earlier games.
        options={name: league.options[name] for name in in_play if name in league.options},
        context=line_ups.context,
        seats=seats,
        replays=fixture.replays,
    )


def check_finished_game(league: League, finished: inputs.GameFinished) -> None:
    """Results enter in fixture order, whichever worker was done first."""
    frozen = league.season.frozen()
    if not frozen or frozen[0].game != finished.game:
        raise Conflict("out_of_turn", f"It is not the time for the result of {finished.game}.")


def enter_result(office: Office, sport: Sport, finished: inputs.GameFinished) -> None:
    # The last event of a rolled game is its secret. The one before it has the outcome.
    cause = reference(finished.game, finished.events - 1)
    score = finished.outcome.score
    office.note(ResultEntered(game=finished.game, score=score, cause=cause, rule=""))
    fixture = office.league.fixture(finished.game)
    its_office = Rerun(office, fixture) if fixture.dice_of else office
    sport.after_game(its_office, fixture, finished.outcome)
    if fixture.replays:
        reconsider(office, sport, fixture)
    if not office.league.season.frozen():
        update_competitions(office, sport)


def open_turn(office: Office, sport: Sport, step: inputs.Step) -> None:
    begin_turn(office, sport)


def end_week(office: Office, sport: Sport, step: inputs.WeekEnded) -> None:
    """The tables become final, and lots are drawn, before any play-off is seeded from them."""
    season = office.league.season
    sport.end_week(office)
    if not season.tables_final:
        is_last = step.week >= max(season.league_weeks, default=season.weeks)
        owed = (each.is_to_come for each in season.fixtures.values() if each.competition == LEAGUE)
        publish_tables(office, final=is_last and not (season.ruled_on and any(owed)))
    if step.week < season.weeks:
        office.note(WeekOpened(week=step.week + 1))
        open_turn(office, sport, step)
    else:
        office.note(SeasonPlayedOut())
