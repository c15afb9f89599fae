"""Playing a league's turns."""

from collections.abc import Callable
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone
from msgspec import Struct

from games import frozen
from games.verify import Progress
from league.access.viewer import Viewer
from league.commands import defaults
from league.commands.desk import Desk, desk_for, desk_of
from league.commands.goals import Goal, games_played, goal_of
from league.commands.playing import play_frozen
from league.deadlines import beacon
from league.deadlines.questions import is_held_up
from league.deadlines.turns import CALENDAR, is_open, name_round_for_lock
from league.projections.models import LeagueRow
from league.projections.snapshots import load_league
from league.queries.timetable import awaited_round, waits_for_approval
from rules.season.closing import SeasonEndApproved, awaits_approval
from rules.season.reported.waiting import holding_up
from rules.season.state import League
from rules.season.timetable import BeaconRead
from rules.season.week import move_on

PlayRound = Callable[[League, list[str]], None]
"""Sees that those of a league's frozen games are played, as far as they can be."""

APPROVAL, QUESTIONS, REPORTS = "approval", "questions", "reports"


class ClosingStep(NamedTuple):
    """The step of a season's closing that comes next. The last opens the next season."""

    name: str
    done: int
    total: int


class Advanced(Struct, frozen=True):
    """Where the league now stands, and how many games it took to get there."""

    season: int
    week: int
    games: int
    waiting_for: str | None = None
    """What it stopped short for: a beacon round, `questions`, `reports` or an `approval`."""


def advance(
    viewer: Viewer,
    *,
    weeks: int = 0,
    seasons: int = 0,
    take_defaults: bool = False,
    progress: Progress | None = None,
) -> Advanced:
    """Play so many weeks, or to the end of so many seasons. Each week is safe once played."""
    by, league = viewer.as_commissioner(), LeagueRow.objects.get(league=viewer.league)
    goal = goal_of(league, weeks=weeks, seasons=seasons, stand_in=by if take_defaults else None)
    return make_for(viewer.league, goal, lambda goal, done: progress and progress(done, goal.weeks))


def approve_season_end(viewer: Viewer) -> Goal:
    """Let the season end, and return the goal that closes it. Failing that, the sweep does."""
    by = viewer.as_commissioner()
    with desk_for(viewer) as desk:
        desk.enter(SeasonEndApproved(by=by, season=desk.league.season.number))
        return goal_of(LeagueRow.objects.get(league=viewer.league))


def make_for(
    slug: str,
    goal: Goal,
    before_turn: Callable[[Goal, int], object] = lambda goal, done: None,
    play_round: PlayRound = play_frozen,
    before_step: Callable[[ClosingStep], object] = lambda step: None,
) -> Advanced:
    """Play turns until the goal is reached, or the league has to wait for a beacon or a person.

    `before_turn` is given the goal to go on from after a crash, and the number of weeks done.
    """
    league = LeagueRow.objects.get(league=slug)
    waiting_for = None
    while not (waiting_for or goal.is_reached(league)):
        goal = goal.carried(league)
        before_turn(goal, max(0, goal.weeks - goal.weeks_left(league)))
        turn = league.turn
        play_turn(slug, turn, play_round, before_step, stand_in=goal.stand_in)
        league.refresh_from_db()
        waiting_for = _awaited(league) if league.turn == turn else None
    games = games_played(slug, goal.counted_from) - goal.games_before
    return Advanced(league.season, league.week, games, waiting_for)


def play_turn(
    slug: str,
    turn: int,
    play_round: PlayRound = play_frozen,
    before_step: Callable[[ClosingStep], object] = lambda step: None,
    *,
    stand_in: str | None = None,
) -> int:
    """Play that turn unless it is over, and return how many results this call entered.

    It takes up a turn that was cut short, and two callers at once play it only once. A
    season's last turn includes its closing, each step of which is a transaction of its own.
    """
    entered = 0
    while True:
        with desk_of(slug) as desk:
            if desk.league.turn != turn:
                return entered
            defaults.leave_to_bots(desk)
            if stand_in:
                defaults.stand_in(desk, stand_in)
            entered += enter_results(desk)
            is_closing = take_steps(desk)
            games = [fixture.game for fixture in desk.league.season.frozen()]
            unstarted = frozen.unstarted(games)
            is_held = not unstarted and is_held_up(desk.league)
        if unstarted:
            play_round(desk.league, unstarted)
        elif is_held:
            if not stand_in:
                return entered
        elif is_closing:
            before_step(_next_step(desk))
        elif desk.league.turn != turn or awaits_approval(desk.league) or not _fetch_beacon(slug):
            return entered


def take_steps(desk: Desk) -> bool:
    """Lock the orders if they are open, and go on until something must be waited for.

    A season's closing goes one step at a time. Returns whether that is why it stopped.
    """
    forget_called_off(desk)
    if is_open(desk.league):
        name_round_for_lock(desk, desk.now)
    return move_on(desk, stepwise=True)


def forget_called_off(desk: Desk) -> None:
    """Throw away the secrets and sealed orders of this week's games that will never be played."""
    for fixture in desk.league.season.this_week():
        if fixture.stage in ("awarded", "cancelled"):
            desk.vault.forget(fixture.game)


def _awaited(league: LeagueRow) -> str | None:
    state = load_league(league.league_id).league
    if is_held_up(state):
        return QUESTIONS
    if holding_up(state):
        return REPORTS
    return APPROVAL if waits_for_approval(league) else awaited_round(league)


def _next_step(desk: Desk) -> ClosingStep:
    left, total = (*desk.league.season.closing, "next_season"), len(desk.sport.closing_steps) + 1
    return ClosingStep(left[0], total - len(left), total)


def enter_results(desk: Desk) -> int:
    """Enter the round's results in fixture order, if all of them are in."""
    games = [fixture.game for fixture in desk.league.season.frozen()]
    results = frozen.finished(games)
    if len(results) < len(games):
        return 0
    for game in games:
        desk.enter(results[game])
        desk.vault.forget(game)
    return len(games)


def _fetch_beacon(slug: str) -> bool:
    """Enter the value that the league waits for, if the operator's relay has it. No lock waits."""
    league = LeagueRow.objects.get(league=slug)
    name, relay = awaited_round(league), settings.COMMISH_BEACON_URL
    is_out = name and relay and beacon.time_of(name) <= timezone.now()
    if not (name and is_out and (value := beacon.fetch(relay, name))):
        return False
    with desk_of(slug) as desk:
        if desk.league.turn == league.turn and not desk.league.timetable.beacon_value:
            desk.enter(BeaconRead(by=CALENDAR, round=name, value=value))
    return True
