"""Making up the fixtures and squads that a season of imported results lacks."""

from collections.abc import Iterator
from itertools import count

from rules.competition.completion import Pair, into_rounds, still_to_meet
from rules.competition.schedule import round_robin
from rules.core.options import group_of
from rules.season.divisions import circuits
from rules.season.facts import FixturesSet, Pairing
from rules.season.office import Office
from rules.season.options import SeasonOptions
from rules.season.sport import Sport
from rules.season.state import LEAGUE, League, game_id


def complete_the_draw(office: Office) -> None:
    """Add what the round robins lack, a round a week from next week."""
    league, season = office.league, office.league.season
    numbers = count(len(season.fixtures) + 1)
    fixtures = tuple(
        Pairing(
            game=game_id(league.slug, season.number, next(numbers)),
            competition=LEAGUE,
            division=league.clubs[home].division,
            week=week,
            home=home,
            away=away,
        )
        for missing in _still_to_meet(league)
        for week, pairs in enumerate(into_rounds(missing), start=season.week + 1)
        for home, away in pairs
    )
    if fixtures:
        weeks = max(season.weeks, *(each.week + 1 for each in fixtures))
        office.note(FixturesSet(fixtures=fixtures, weeks=weeks))


def invent_squads(office: Office, sport: Sport) -> None:
    for club in office.league.member_clubs():
        if not club.squad:
            sport.found_squad(office, club)


def _still_to_meet(league: League) -> Iterator[list[Pair]]:
    meetings = group_of(SeasonOptions, league.options).meetings
    for circuit in circuits(league):
        clubs = [club for club in circuit if league.clubs[club].is_member]
        given = [
            (each.home, each.away)
            for each in league.season.fixtures.values()
            if each.competition == LEAGUE and each.home in clubs and each.away in clubs
        ]
        yield still_to_meet(
            [pair for pairs in round_robin(clubs, meetings) for pair in pairs], given
        )
