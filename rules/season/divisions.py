"""The divisions: their fixtures and their tables."""

from itertools import count

from rules.competition.schedule import round_robin
from rules.competition.standings import TableRules, rank
from rules.competition.tie_breaks import KeptLots
from rules.core.options import group_of
from rules.core.table import shuffle
from rules.season.facts import FixturesSet, LeagueRoundsSet, Pairing, TablePublished
from rules.season.office import Office
from rules.season.options import SeasonOptions
from rules.season.state import LEAGUE, League, game_id


def league_rounds(league: League) -> int:
    """Return how many rounds the longest division needs."""
    meetings = group_of(SeasonOptions, league.options).meetings
    return max(len(round_robin(league.division(n), meetings)) for n in league.division_numbers)


def draw_league_fixtures(
    office: Office, *, first_week: int = 1, rounds_a_week: int = 1, rule: str
) -> None:
    """Shuffle each division and give it a round robin. A week's rounds are numbered from 1.

    One more week follows the last round, so that the final tables stand before the season ends.
    """
    league = office.league
    meetings = group_of(SeasonOptions, league.options).meetings
    weeks = tuple(first_week + turn // rounds_a_week for turn in range(league_rounds(league)))
    drawn = []
    for division in league.division_numbers:
        clubs = shuffle(office, league.division(division), "draw", rule=rule)
        for turn, pairs in enumerate(round_robin(clubs, meetings)):
            drawn += [(turn, division, home, away) for home, away in pairs]
    numbers = count(len(league.season.fixtures) + 1)
    fixtures = tuple(
        Pairing(
            game=game_id(league.slug, league.season.number, next(numbers)),
            competition=LEAGUE,
            division=division,
            week=weeks[turn],
            round=1 + turn % rounds_a_week,
            home=home,
            away=away,
        )
        for turn, division, home, away in sorted(drawn, key=lambda each: each[:2])
    )
    office.note(LeagueRoundsSet(weeks=weeks, rule=rule))
    office.note(FixturesSet(fixtures=fixtures, weeks=weeks[-1] + 1, rule=rule))


def publish_tables(office: Office, *, final: bool = False) -> None:
    """Rank every division. Lots are drawn only for a final table, and are never drawn again."""
    league, season = office.league, office.league.season
    rules = group_of(TableRules, league.options)
    final = final or season.tables_final
    for division in league.division_numbers:
        results = [
            result
            for fixture in season.fixtures.values()
            if fixture.division == division
            and fixture.competition == LEAGUE
            and (result := fixture.result)
        ]
        rows = rank(
            [club for club in league.division(division) if not league.clubs[club].is_expunged],
            results,
            rules,
            adjustments=season.adjustments,
            lots=KeptLots(office, season.lots) if final else None,
        )
        office.note(TablePublished(division=division, rows=rows, final=final))
