"""Voiding, awarding and postponing games."""

from msgspec.structs import replace

from rules.core.errors import Conflict, Fault, Refused
from rules.core.words import series
from rules.season.competitions.corrections import RULE
from rules.season.competitions.progress import begin_turn
from rules.season.facts import WeekOpened
from rules.season.office import Office
from rules.season.reported.events import lapse_reports
from rules.season.rulings import acts
from rules.season.rulings.aftermath import count_entries, count_statistics
from rules.season.rulings.cups import reconsider
from rules.season.rulings.dates import first_open_week, keep_in_order, scheduled_in
from rules.season.rulings.facts import FixtureChanged, SeasonExtended, Status
from rules.season.rulings.folds import set_status
from rules.season.rulings.hearing import Hearing
from rules.season.sport import Sport
from rules.season.state import Fixture, League, Season

MOST_GOALS = 999

TOOK_THE_FIELD = ("frozen", "played")


def void(office: Office, sport: Sport, ruling: acts.GameVoided) -> None:
    hearing = Hearing.on_game(office, sport, ruling.game)
    fixture = hearing.fixture(ruling.game)
    if fixture.stage == "void":
        raise Conflict("already_void", f"{fixture.game} is void already.")
    check_has_begun(fixture)
    put(hearing, fixture, Status.of(fixture).bare("void"))
    follow_up(hearing, fixture)


def award(office: Office, sport: Sport, ruling: acts.ResultRuled) -> None:
    hearing = Hearing.on_game(office, sport, ruling.game)
    fixture = hearing.fixture(ruling.game)
    if fixture.stage == "cancelled":
        raise Conflict("not_played", f"{fixture.game} was cancelled, and can have no result.")
    _check_result(hearing.league, fixture, ruling)
    now, played = Status.of(fixture), fixture.stage == "played"
    status = replace(
        now.bare("played" if played else "awarded"),
        score=ruling.score,
        places=ruling.places,
        overtime=ruling.overtime,
        shootout=ruling.shootout,
        corrected=now.corrected,
    )
    if status == now:
        raise Conflict("no_change", f"{fixture.game} has that result already.")
    put(hearing, fixture, replace(status, corrected=played))
    follow_up(hearing, fixture)


def postpone(office: Office, sport: Sport, ruling: acts.GamePostponed) -> None:
    hearing = Hearing.on_game(office, sport, ruling.game)
    fixture = hearing.fixture(ruling.game)
    if not fixture.is_to_come and fixture.stage != "locked":
        raise Conflict("too_late", f"{fixture.game} is not waiting to be played.")
    week = chosen_week(hearing.season, ruling.week, earliest=fixture.week + 1)
    put(hearing, fixture, scheduled_in(office.league, fixture, week))
    follow_up(hearing, fixture)


def check_has_begun(fixture: Fixture) -> None:
    if fixture.stage not in (*TOOK_THE_FIELD, "awarded", "void"):
        advice = "" if fixture.stage == "cancelled" else " It can be postponed or awarded."
        raise Conflict("not_played", f"{fixture.game} has not been played.{advice}")


def chosen_week(season: Season, week: int | None, *, earliest: int = 1) -> int:
    """A season may be made one week longer."""
    earliest = max(earliest, first_open_week(season))
    latest = max(earliest, season.weeks + 1)
    if week is not None and not earliest <= week <= latest:
        fault = Fault("week", f"It must be from {earliest} to {latest}.")
        raise Refused("bad_week", "The game cannot be played then.", [fault])
    return week or earliest


def put(hearing: Hearing, fixture: Fixture, status: Status) -> None:
    """Give a fixture a new status. What it left behind counts only while it stands as played."""
    _check_sides_are_idle(hearing, fixture)
    before = Status.of(fixture)
    change = FixtureChanged(
        game=fixture.game,
        season=hearing.season.number,
        before=before,
        after=status,
        cause=hearing.office.cause,
        rule=RULE,
    )
    hearing.note(change)
    if hearing.is_closed:
        set_status(hearing.season, change)
    if (counts := status.stage in TOOK_THE_FIELD) != (before.stage in TOOK_THE_FIELD):
        count_entries(hearing, fixture.game, counts=counts)
    if (counts := status.stage == "played") != (before.stage == "played"):
        count_statistics(hearing, fixture, counts=counts)


def follow_up(hearing: Hearing, fixture: Fixture) -> None:
    """The tables and brackets of a closed season stand for good."""
    if hearing.is_closed:
        return
    office, season = hearing.office, hearing.season
    reconsider(office, hearing.sport, fixture)
    keep_in_order(office)
    lapse_reports(office)
    if season.played_out and any(each.is_to_come for each in season.fixtures.values()):
        office.note(SeasonExtended(rule=RULE))
        office.note(WeekOpened(week=season.week + 1))
        begin_turn(office, hearing.sport)


def _check_sides_are_idle(hearing: Hearing, fixture: Fixture) -> None:
    for other in hearing.league.season.frozen():
        if other is not fixture and {*other.clubs} & {*fixture.clubs}:
            raise Conflict(
                "week_in_play",
                f"A side of {fixture.game} is playing in {other.game}. Rule when that is over.",
            )


def _check_result(league: League, fixture: Fixture, ruling: acts.ResultRuled) -> None:
    seats, faults = len(fixture.clubs), []
    for place, figures in (("score", ruling.score), ("shootout", ruling.shootout)):
        if figures is not None and not (
            len(figures) == seats and all(0 <= each <= MOST_GOALS for each in figures)
        ):
            clubs = series(map(league.club_name, fixture.clubs))
            wanted = f"{seats} numbers from 0 to {MOST_GOALS}, for {clubs}"
            faults.append(Fault(place, f"It must be {wanted}."))
    if ruling.shootout and (fixture.is_board or len({*ruling.shootout}) == 1):
        faults.append(Fault("shootout", "It must be between two sides, and have a winner."))
    if fixture.is_board and sorted(ruling.places) != [*range(1, seats + 1)]:
        faults.append(Fault("places", f"It must give each seat its own place, from 1 to {seats}."))
    if ruling.places and not fixture.is_board:
        faults.append(Fault("places", "Only a board has places."))
    if faults:
        raise Refused("bad_result", f"{fixture.game} cannot have that result.", faults)
