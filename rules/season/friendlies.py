"""Friendlies: played as any game is, at the end of a week, and counted in no table or record."""

from rules.core.errors import Conflict, Fault, Refused
from rules.core.events import ClubId, Input
from rules.core.visibility import Public
from rules.season.competitions.fixtures import cancel_fixtures
from rules.season.decision import Decision
from rules.season.facts import FixturesSet, Pairing
from rules.season.inputs import Act
from rules.season.office import Office
from rules.season.reasons import check_reason
from rules.season.reported.events import lapse_reports
from rules.season.rulings.dates import first_open_week
from rules.season.sport import Sport
from rules.season.state import FRIENDLY, League, Season, game_id

RULE = "house friendlies"


class FriendlyScheduled(Act, tag="friendly_scheduled", frozen=True, kw_only=True):
    home: Public[ClubId]
    away: Public[ClubId]
    week: Public[int]
    neutral: Public[bool] = False


class FriendlyCancelled(Act, tag="friendly_cancelled", frozen=True, kw_only=True):
    game: Public[str]
    reason: Public[str]


def _schedule(office: Office, sport: Sport, event: FriendlyScheduled) -> None:
    league, season = office.league, office.league.season
    if not sport.has_friendlies:
        raise sport.lacks("friendlies")
    _check_week(season, event.week)
    _check_clubs(league, event)
    pairing = Pairing(
        game=game_id(league.slug, season.number, len(season.fixtures) + 1),
        competition=FRIENDLY,
        week=event.week,
        round=_last_round(season, event.week) + 1,
        home=event.home,
        away=event.away,
        neutral=event.neutral,
    )
    office.note(FixturesSet(fixtures=(pairing,), weeks=season.weeks, rule=RULE))


def _check_week(season: Season, week: int) -> None:
    first = first_open_week(season)
    if not season.drawn or season.played_out or season.ended or first > season.weeks:
        raise Conflict("no_week_left", "No week of this season still takes orders.")
    if not first <= week <= season.weeks:
        fault = Fault("week", f"It must be from {first} to {season.weeks}.")
        raise Refused("bad_week", "The friendly cannot be played then.", [fault])


def _check_clubs(league: League, event: FriendlyScheduled) -> None:
    if event.home == event.away:
        raise Refused("bad_friendly", "A club cannot play itself.")
    clubs = [league.club(each) for each in (event.home, event.away)]
    for fixture in league.season.fixtures.values():
        if fixture.is_friendly and fixture.week == event.week and fixture.stage != "cancelled":
            for club in (each for each in clubs if each.id in fixture.clubs):
                problem = f"{club.name} has a friendly in week {event.week}: {fixture.game}."
                raise Conflict("friendly_taken", problem)


def _last_round(season: Season, week: int) -> int:
    """Allow for the rounds of cups that are not drawn yet."""
    drawn = (each for each in season.fixtures.values() if not each.is_friendly)
    phases = (phase for each in season.competitions.values() for phase in each.undrawn)
    dates = [(each.week, each.round) for each in drawn]
    dates += [(date.week, date.round) for phase in phases for date in phase.dates]
    return max([1, *(turn for its_week, turn in dates if its_week == week)])


def _check_cancellation(league: League, event: FriendlyCancelled) -> None:
    check_reason(event.reason)
    fixture = league.fixture(event.game)
    if not fixture.is_friendly:
        raise Refused("not_a_friendly", f"{event.game} is no friendly. A ruling can postpone it.")
    if not fixture.is_to_come:
        raise Conflict("too_late", f"{event.game} no longer takes orders. A ruling can void it.")


def _cancel(office: Office, sport: Sport, event: FriendlyCancelled) -> None:
    cancel_fixtures(office, [event.game], reason=event.reason, rule=RULE)
    lapse_reports(office)


DECISIONS: dict[type[Input], Decision] = {
    FriendlyScheduled: Decision(follow=_schedule),
    FriendlyCancelled: Decision(_check_cancellation, _cancel),
}
