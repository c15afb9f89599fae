"""Who leads for each award that goes to a club, and the record of play that they need."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.competition.standings import Result, Row, TableRules, rank
from rules.core.events import ClubId, Json
from rules.core.options import group_of
from rules.core.words import count
from rules.football.league.laws import laws_of
from rules.football.legality import tactic_breaches
from rules.football.positions import Tactic
from rules.season.business.honours import SidesMarked, level_at_top
from rules.season.business.policy import Award, Winner
from rules.season.office import Office
from rules.season.state import LEAGUE, Fixture, League

_AWARDED_TACTICS: tuple[Tactic, ...] = ("WP", "CP")
_GRUDGE = "grudge"
_BOOST = "boost"
MARKS = (*_AWARDED_TACTICS, _GRUDGE, _BOOST)


def mark_sides(office: Office, fixture: Fixture, sheets: Sequence[Json]) -> None:
    """Points are counted only at the end, so that a corrected result corrects the awards."""
    if fixture.competition != LEAGUE:
        return
    marks = {
        club: played
        for club, sheet in zip(fixture.clubs, sheets, strict=True)
        if (played := tuple(_marks(office.league, sheet)))
    }
    if marks:
        office.note(SidesMarked(game=fixture.game, marks=marks, rule="6"))


def _marks(league: League, sheet: Json) -> Iterator[str]:
    tactic = sheet.get("tactic")
    if tactic in _AWARDED_TACTICS:
        slots = [starter["plays"] for starter in sheet["starters"]]
        if not tactic_breaches(tactic, slots, laws_of(league).charts):
            yield tactic
    yield from filter(sheet.get, (_GRUDGE, _BOOST))


def league_rows(league: League) -> list[Row]:
    """Return the line in its table of each club of the league that has played."""
    fixtures = league.season.fixtures.values()
    results = [each.result for each in fixtures if each.competition == LEAGUE and each.result]
    rules, adjustments = group_of(TableRules, league.options), league.season.adjustments
    return [
        row
        for table in league.season.places.values()
        for row in rank(table, results, rules, adjustments=adjustments, lots=None)
        if row.played and league.clubs[row.club].is_member
    ]


def best_defence(league: League, award: Award) -> list[Winner]:
    rows = (row for row in league_rows(league) if award.is_open_to(league.clubs[row.club]))
    return [
        Winner(club=row.club, citation=f"{count(row.goals_against, 'goal')} conceded")
        for row in level_at_top(rows, lambda row: -row.goals_against)
    ]


def most_improved(league: League, award: Award) -> list[Winner]:
    last = league.business.last_points
    gains = {row.club: row.points - last.get(row.club, row.points) for row in league_rows(league)}
    return [
        Winner(club=club, citation=f"{count(gains[club], 'point')} more than last season")
        for club in level_at_top((club for club in gains if gains[club] > 0), gains.get)
    ]


def most_points_with(tactic: Tactic, league: League, award: Award) -> list[Winner]:
    rules = group_of(TableRules, league.options)
    points = Counter[ClubId]()
    for club, fixture, result in _playing(league, tactic):
        rows = rank(fixture.clubs, [result], rules, adjustments={}, lots=None)
        points[club] += next(row.points for row in rows if row.club == club)
    return [
        Winner(club=club, citation=f"{count(points[club], 'point')} with {tactic}")
        for club in level_at_top(_members_with(league, points), points.get)
    ]


def hardest_knocked(league: League, award: Award) -> list[Winner]:
    cards, boosts = (
        Counter(fixture.opponent(club) for club, fixture, _ in _playing(league, mark))
        for mark in (_GRUDGE, _BOOST)
    )
    return [
        Winner(club=club, citation=f"Faced {count(cards[club], 'grudge card')}")
        for club in level_at_top(_members_with(league, cards), lambda it: (cards[it], boosts[it]))
    ]


def _playing(league: League, mark: str) -> Iterator[tuple[ClubId, Fixture, Result]]:
    """Yield each side that has that mark in a match that counts."""
    for game, marks in league.business.marks.items():
        fixture = league.season.fixtures.get(game)
        if fixture and fixture.result:
            yield from ((club, fixture, fixture.result) for club in marks if mark in marks[club])


def _members_with(league: League, figures: Counter[ClubId]) -> list[ClubId]:
    return [club.id for club in league.member_clubs() if figures[club.id]]
