"""Fitting a season's cups to a workbook: which are held, their groups, and their dates."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import combinations

from msgspec.structs import replace

from rules.core.events import ClubId
from rules.season.competitions.state import GROUPS, Competition, Date, Phase
from rules.season.moving_in.games import Game
from rules.season.moving_in.intake import Intake
from rules.season.moving_in.programme import Programme, date_of
from rules.season.state import LEAGUE


def ties_of(games: Sequence[Game], phase: str) -> list[list[Game]]:
    """Return a round's ties from the top of the bracket, each as its games in order."""
    ties = defaultdict[frozenset[ClubId], list[Game]](list)
    for game in games:
        if game.phase == phase:
            ties[frozenset(game.clubs)].append(game)

    def place(tie: list[Game]) -> tuple[bool, int]:
        given = max(game.line.number("tie") for game in tie if game.line)
        return not given, given

    def week(game: Game) -> tuple[int, int]:
        return (game.date.week, game.date.round) if game.date else (2**31, 0)

    return [sorted(tie, key=week) for tie in sorted(ties.values(), key=place)]


def groups_of(
    intake: Intake, plan: Competition, games: Sequence[Game]
) -> dict[str, tuple[ClubId, ...]]:
    """Return the groups that the games show. An entrant who is in none joins the smallest."""
    drawn = {name: group.clubs for name, group in plan.groups.items()}
    if not games:
        return drawn
    places: dict[ClubId, str] = {}
    for game in games:
        for club in game.clubs if game.phase == GROUPS and game.line else ():
            if places.setdefault(club, game.group) != game.group and game.line:
                name = intake.league.clubs[club].name
                intake.fault(game.line, "stage", f"{name} is in Group {places[club]} already.")
    if not places:
        return {}
    names = sorted(set(places.values()), key=lambda name: (len(name), name))
    if all(game.phase == GROUPS for game in games) and len(places) < sum(map(len, drawn.values())):
        names += [name for name in drawn if name not in names][: max(0, len(drawn) - len(names))]
        for club in [each for clubs in drawn.values() for each in clubs if each not in places]:
            places[club] = min(names, key=list(places.values()).count)
    return {name: tuple(club for club in places if places[club] == name) for name in names}


def missing_group_games(
    programme: Programme,
    plan: Competition,
    groups: dict[str, tuple[ClubId, ...]],
    games: Sequence[Game],
) -> list[Game]:
    """Every two clubs of a group meet. Once the knock-out has begun, it is too late for that."""
    if any(game.phase != GROUPS for game in games):
        return []
    met = {frozenset(game.clubs) for game in games}
    drawn = {frozenset(each.clubs): each.clubs for each in programme.fixtures[plan.id]}
    return [
        Game(competition=plan.id, phase=GROUPS, group=name, clubs=drawn.get(frozenset(two), two))
        for name, clubs in groups.items()
        for two in combinations(clubs, 2)
        if frozenset(two) not in met
    ]


def usual_phases(programme: Programme, plan: Competition, last_league_week: int) -> list[Phase]:
    """Return its rounds on the calendar's dates. What follows the league moves with its end."""
    given = [programme.calendar.get((plan.id, phase.name)) for phase in plan.phases]
    drawn_end = max(fixture.week for fixture in programme.fixtures[LEAGUE])
    follows = plan.phases[0].dates[0].week > drawn_end
    phases = []
    for phase, dates in zip(plan.phases, given, strict=True):
        end = programme.dates(LEAGUE)[-1].week if dates else drawn_end
        delay = last_league_week - end if follows else 0
        moved = (replace(date, week=date.week + delay) for date in dates or phase.dates)
        phases.append(replace(phase, dates=tuple(moved)))
    return phases


def has_begun(programme: Programme, plan: Competition, phases: Sequence[Phase], week: int) -> bool:
    """Whether its first games would be in the past."""
    return min([phases[0].dates[0], *map(date_of, programme.fixtures[plan.id])]).week < week


def fitted_phases(
    phases: Sequence[Phase], games: Sequence[Game], week: int, taken: Collection[Date]
) -> list[Phase]:
    """Put off each date that is still needed until it is to come, free, and after the last."""
    latest = max((g.when for g in games if g.phase == GROUPS), default=Date(week=0, round=0))
    reached = max((n for n, each in enumerate(phases) if ties_of(games, each.name)), default=0)
    fitted = []
    for number, phase in enumerate(phases):
        ties, dates = ties_of(games, phase.name), []
        only_byes = bool(ties) and not any(game.is_fixture for tie in ties for game in tie)
        to_be_played = number >= reached and not (only_byes and phase.dates[0].week < week)
        for leg, usual in enumerate(phase.dates):
            held = [date for tie in ties if tie[leg:] and (date := tie[leg].date)]
            date = usual if usual in held else max(held, default=usual)
            while (
                not held and to_be_played and (date.week < week or date <= latest or date in taken)
            ):
                date = replace(date, week=date.week + 1)
            dates.append(date)
            latest = max([latest, date, *held])
        fitted.append(replace(phase, dates=tuple(dates)))
    return fitted
