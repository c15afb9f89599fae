"""The divisions: their fixtures, their tables, and the clubs that move between them."""

from itertools import count

from rules.competition.schedule import round_robin
from rules.competition.standings import Result, TableRules, rank
from rules.core.options import group_of
from rules.core.table import shuffle
from rules.season.facts import ClubMoved, FixturesSet, Pairing, TablePublished
from rules.season.office import Office
from rules.season.options import SeasonOptions
from rules.season.state import LEAGUE, League, game_id


def draw_league_fixtures(office: Office, *, rule: str) -> None:
    """Shuffle each division and give it a round robin, one round a week.

    One more week follows the last round, so that the final tables stand before the season ends.
    """
    league = office.league
    meetings = group_of(SeasonOptions, league.options).meetings
    drawn = []
    for division in _numbers(league):
        clubs = shuffle(office, league.division(division), "draw", rule=rule)
        for week, pairs in enumerate(round_robin(clubs, meetings), start=1):
            drawn += [(week, division, home, away) for home, away in pairs]
    numbers = count(len(league.season.fixtures) + 1)
    fixtures = tuple(
        Pairing(
            game=game_id(league.slug, league.season.number, next(numbers)),
            competition=LEAGUE,
            division=division,
            week=week,
            home=home,
            away=away,
        )
        for week, division, home, away in sorted(drawn, key=lambda each: each[:2])
    )
    office.note(FixturesSet(fixtures=fixtures, weeks=fixtures[-1].week + 1, rule=rule))


def publish_tables(office: Office, *, final: bool = False) -> None:
    """Rank every division. Lots are drawn only for a final table."""
    league = office.league
    rules = group_of(TableRules, league.options)
    for division in _numbers(league):
        results = [
            Result(fixture.home, fixture.away, *fixture.score)
            for fixture in league.season.fixtures.values()
            if fixture.score and fixture.competition == LEAGUE and fixture.division == division
        ]
        rows = rank(
            league.division(division),
            results,
            rules,
            adjustments=league.season.adjustments,
            lots=office if final else None,
        )
        office.note(TablePublished(division=division, rows=rows, final=final))


def promote_and_relegate(office: Office, *, rule: str) -> None:
    """Swap the foot of each division's table with the top of the one below."""
    league = office.league
    wanted = group_of(SeasonOptions, league.options).promoted
    for upper in _numbers(league)[:-1]:
        above, below = league.season.places[upper], league.season.places[upper + 1]
        moving = min(wanted, len(above) // 2, len(below) // 2)
        for club in below[:moving]:
            office.note(ClubMoved(club=club, division=upper, rule=rule))
        for club in above[len(above) - moving :]:
            office.note(ClubMoved(club=club, division=upper + 1, rule=rule))


def _numbers(league: League) -> range:
    return range(1, len(league.divisions) + 1)
