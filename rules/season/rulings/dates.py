"""Finding dates for games that rulings have moved, and for those that must come after them."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rules.season.competitions.corrections import RULE
from rules.season.competitions.state import Competition, Tie
from rules.season.office import Office
from rules.season.rulings.facts import FixtureChanged, Status
from rules.season.state import LEAGUE, Fixture, League, Season


def first_open_week(season: Season) -> int:
    return season.week + season.locked


def scheduled_in(league: League, fixture: Fixture, week: int, *, after_round: int = -1) -> Status:
    """Keep the fixture's round if its players are free then. Otherwise it ends the week."""
    others = [
        each
        for each in league.season.fixtures.values()
        if each.week == week
        and each.game != fixture.game
        and each.stage not in ("cancelled", "void")
    ]
    taken = any(_share_players(league, fixture, it) for it in others if it.round == fixture.round)
    last = max([after_round, *(each.round for each in others)])
    turn = last + 1 if taken or fixture.round <= after_round else fixture.round
    return Status(stage="scheduled", week=week, round=turn)


def _share_players(league: League, one: Fixture, other: Fixture) -> bool:
    nations = [league.clubs[each.home].kind == "nation" for each in (one, other)]
    return bool({*one.clubs} & {*other.clubs}) or nations[0] != nations[1]


def make_way(office: Office, fixture: Fixture, status: Status) -> None:
    """Change a fixture that has not been played, as a knock-on of a ruling on another."""
    office.note(
        FixtureChanged(
            game=fixture.game,
            season=office.league.season.number,
            before=Status.of(fixture),
            after=status,
            knock_on=True,
            cause=office.cause,
            rule=RULE,
        )
    )


def keep_in_order(office: Office) -> None:
    """Put off each knock-out game whose date has gone, or comes before a game that it rests on."""
    season = office.league.season
    for competition in season.competitions.values():
        for tie, feeders in _ties_and_feeders(season, competition):
            play_after(office, tie.games, feeders)


def play_after(office: Office, games: Iterable[str], feeders: Iterable[str]) -> None:
    """Keep `games` in their order, and in a later week than any of `feeders` that is to come."""
    league, season = office.league, office.league.season
    waiting = [each.week for game in feeders if (each := season.fixtures[game]).is_to_come]
    previous = (max([season.week - 1, *waiting]) + 1, -1)
    for fixture in (season.fixtures[game] for game in games):
        if not fixture.is_to_come:
            continue
        if (fixture.week, fixture.round) <= previous or _has_missed_its_turn(season, fixture):
            week = max(previous[0], first_open_week(season))
            after_round = previous[1] if week == previous[0] else -1
            make_way(office, fixture, scheduled_in(league, fixture, week, after_round=after_round))
        previous = fixture.week, fixture.round


def _has_missed_its_turn(season: Season, fixture: Fixture) -> bool:
    in_this_turn = season.last_round is None or fixture.round <= season.last_round
    return season.locked and fixture.week == season.week and in_this_turn


def _ties_and_feeders(season: Season, competition: Competition) -> Iterator[tuple[Tie, list[str]]]:
    """Yield each tie with the games that decide who is in it."""
    qualifiers = [game for group in competition.groups.values() for game in group.games]
    if season.tables_final and not competition.groups:
        qualifiers = [each.game for each in season.fixtures.values() if each.competition == LEAGUE]
    earlier: list[Tie] = []
    for ties in competition.ties.values():
        for tie in ties:
            feeders = (each for each in earlier if {*each.clubs} & {*tie.clubs})
            yield tie, [*qualifiers, *(game for each in feeders for game in each.games)]
        earlier = ties


def still_possible(league: League, fixture: Fixture, status: Status) -> Status:
    """Return a fixture's old date if orders can still be sent for it, or else the next that can."""
    week = max(status.week, first_open_week(league.season))
    return scheduled_in(league, replace(fixture, round=status.round), week)
