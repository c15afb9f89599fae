"""The divisions: their fixtures and their tables."""

from itertools import count

from msgspec.structs import replace

from rules.competition.schedule import round_robin, rounds_until
from rules.competition.standings import Row, TableRules, rank
from rules.competition.tie_breaks import KeptLots
from rules.core.events import ClubId
from rules.core.options import group_of
from rules.core.table import shuffle
from rules.season.facts import FixturesSet, LeagueRoundsSet, Pairing, TablePublished
from rules.season.office import Office
from rules.season.options import SeasonOptions
from rules.season.state import LEAGUE, League, game_id


def league_rounds(league: League) -> int:
    """Return how many rounds the longest round robin needs."""
    meetings = group_of(SeasonOptions, league.options).meetings
    return max(len(round_robin(clubs, meetings)) for clubs in circuits(league))


def circuits(league: League) -> list[list[ClubId]]:
    """Return each set of clubs that play one another."""
    divisions = [league.division(number) for number in league.division_numbers]
    if group_of(SeasonOptions, league.options).equal_divisions:
        return [[club for clubs in divisions for club in clubs]]
    return divisions


def draw_league_fixtures(
    office: Office,
    *,
    first_week: int = 1,
    rounds_a_week: int = 1,
    games_each: int | None = None,
    rule: str,
) -> None:
    """Shuffle the clubs and give them their round robins. A week's rounds are numbered from 1.

    `games_each` is the length of the average club's season, if it is not set by the meetings.
    One more week follows the last round, so that the final tables stand before the season ends.
    """
    league = office.league
    meetings = group_of(SeasonOptions, league.options).meetings
    drawn = []
    for circuit in circuits(league):
        clubs = shuffle(office, circuit, "draw", rule=rule)
        rounds = rounds_until(clubs, games_each) if games_each else round_robin(clubs, meetings)
        for turn, pairs in enumerate(rounds):
            drawn += [(turn, league.clubs[home].division, home, away) for home, away in pairs]
    weeks = tuple(first_week + turn // rounds_a_week for turn in range(max(drawn)[0] + 1))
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
    """Rank every division. Lots are drawn only for a final table, and are never drawn again.

    Equal divisions are ranked together, and each one's table is its part of the whole.
    """
    league = office.league
    final = final or league.season.tables_final
    together = group_of(SeasonOptions, league.options).equal_divisions
    whole = _ranked(office, circuits(league)[0], final) if together else ()
    for division in league.division_numbers:
        clubs = league.division(division)
        overall = {place: row for place, row in enumerate(whole, start=1) if row.club in clubs}
        rows = tuple(overall.values()) if together else _ranked(office, clubs, final)
        office.note(
            TablePublished(division=division, rows=rows, overall=tuple(overall), final=final)
        )


def _ranked(office: Office, clubs: list[ClubId], final: bool) -> tuple[Row, ...]:
    league, season = office.league, office.league.season
    results = [
        result
        for fixture in season.fixtures.values()
        if fixture.competition == LEAGUE
        for result in fixture.results
    ]
    rows = rank(
        [club for club in clubs if not league.clubs[club].is_expunged],
        results,
        group_of(TableRules, league.options),
        adjustments=season.adjustments,
        lots=KeptLots(office, season.lots) if final and not season.order else None,
    )
    return _in_the_sports_order(league, rows) if season.order else rows


def _in_the_sports_order(league: League, rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """A club that has withdrawn drops below all who stayed."""
    order, reasons = league.season.order, league.season.ordered_by
    gone = {row.club for row in rows if not league.clubs[row.club].is_member}
    return tuple(
        replace(row, decided_by=(reasons[row.club],) if row.club in reasons.keys() - gone else ())
        for row in sorted(rows, key=lambda row: (row.club in gone, order.index(row.club)))
    )


def league_order(league: League) -> list[ClubId]:
    """Return the member clubs from first to last, by the published tables."""
    season = league.season
    ladder = [club for _, table in sorted(season.places.items()) for club in table]
    members = [club for club in ladder if league.clubs[club].is_member]
    return sorted(members, key=lambda club: season.overall.get(club, 0))
