"""Telling that two histories mean the same game or moment, though their numbers differ."""

from typing import NamedTuple, TypeAlias

from rules.core.events import ClubId, Input
from rules.season import inputs
from rules.season.closing import ClosingStepTaken
from rules.season.state import Fixture, League, Season

_WEEK_OVER = 1_000_000


class Meeting(NamedTuple):
    """A fixture, known by who meets in it."""

    season: int
    competition: str
    phase: str
    clubs: tuple[ClubId, ...]
    is_replay: bool
    ordinal: int
    """How many of the season's fixtures before it are alike in all that."""


def meetings(season: Season) -> dict[Meeting, Fixture]:
    found: dict[Meeting, Fixture] = {}
    for each in season.fixtures.values():
        key = Meeting(season.number, *_likeness(each), ordinal=0)
        while key in found:
            key = key._replace(ordinal=key.ordinal + 1)
        found[key] = each
    return found


def meeting_of(season: Season, game: str) -> Meeting | None:
    if (fixture := season.fixtures.get(game)) is None:
        return None
    likeness = _likeness(fixture)
    alike = [each.game for each in _alike(season, likeness)]
    return Meeting(season.number, *likeness, ordinal=alike.index(game))


def fixture_for(season: Season, meeting: Meeting) -> Fixture | None:
    alike = _alike(season, meeting[1:5]) if meeting.season == season.number else []
    return alike[meeting.ordinal] if meeting.ordinal < len(alike) else None


_Likeness: TypeAlias = tuple[str, str, tuple[ClubId, ...], bool]


def _likeness(fixture: Fixture) -> _Likeness:
    return fixture.competition, fixture.phase, fixture.clubs, bool(fixture.replays)


def _alike(season: Season, likeness: _Likeness) -> list[Fixture]:
    home = likeness[2][0]
    fixtures = season.fixtures.values()
    return [each for each in fixtures if each.home == home and _likeness(each) == likeness]


Moment: TypeAlias = tuple[int, ...]
"""A step's place in the calendar. An earlier one is less."""


def moment_of(league: League, step: inputs.Step, after_round: int) -> Moment:
    """`after_round` is the round after which the turn in hand opened, or 0 for a week's first."""
    season = league.season
    match step:
        case inputs.SeasonOpened():
            return step.season, 0
        case inputs.RoundOpened():
            return season.number, 1, season.week, step.round, 0
        case inputs.TurnOpened():
            return season.number, 1, season.week, step.after_round, 1
        case inputs.OrdersLocked():
            return season.number, 1, season.week, after_round, 2
        case inputs.WeekEnded():
            return season.number, 1, season.week, _WEEK_OVER
        case ClosingStepTaken():
            return season.number, 3, -len(season.closing)
        case _:
            return season.number, 2


def round_before_turn(step: inputs.Step, so_far: int) -> int:
    """Return the `after_round` that holds once a step has been taken."""
    if isinstance(step, inputs.TurnOpened):
        return step.after_round
    return 0 if isinstance(step, inputs.WeekEnded | inputs.SeasonOpened) else so_far


Occasion: TypeAlias = tuple[object, ...]
"""What a decision is about. Its rolls are lent only to a decision about the same."""


def occasion_of(league: League, event: Input) -> Occasion:
    season, kind = league.season, event.type_name()
    if isinstance(event, inputs.GameFinished):
        return kind, meeting_of(season, event.game)
    if isinstance(event, inputs.SeasonOpened):
        return kind, event.season
    if isinstance(event, ClosingStepTaken):
        return kind, event.season, event.step
    return kind, season.number, season.week, getattr(event, "club", None)
