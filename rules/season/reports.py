"""Results of games that were played elsewhere. They count in the table and do nothing else."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from rules.core.errors import Conflict, Fault, Refused
from rules.core.events import ClubId
from rules.core.game import Outcome
from rules.core.options import group_of
from rules.season.divisions import publish_tables
from rules.season.entries import ResultEntered
from rules.season.facts import FixturesSet, GameReported, Pairing, WeekOpened
from rules.season.inputs import Report, ResultsImported
from rules.season.office import Office
from rules.season.options import SeasonOptions
from rules.season.reported.entering import open_stream
from rules.season.reported.events import lapse_reports
from rules.season.sport import Sport
from rules.season.state import LEAGUE, Fixture, League, game_id


def enter_reports(office: Office, sport: Sport, event: ResultsImported) -> None:
    """Give each new result its fixture. One that the league has already is passed over."""
    league = office.league
    if sport.has_boards:
        raise sport.lacks("reported_games")
    if league.season.locked or league.season.ended:
        raise Conflict("week_in_play", "A week is being played. Import the results after it.")
    matched = _match(league, event.results)
    if league.season.drawn:
        games = [fixture.game for _, fixture in matched if fixture]
    else:
        games = _add_fixtures(office, [report for report, _ in matched])
    for (report, _), game in zip(matched, games, strict=True):
        enter_report(office, game, report)
    lapse_reports(office)
    publish_tables(office)


def _match(league: League, reports: Iterable[Report]) -> list[tuple[Report, Fixture | None]]:
    """Pair each new result with the drawn fixture that waits for it, if the season has a draw."""
    unclaimed = defaultdict[tuple[ClubId, ...], list[Fixture]](list)
    for fixture in league.season.fixtures.values():
        if fixture.competition == LEAGUE and not fixture.replaced_by:
            unclaimed[fixture.clubs].append(fixture)
    home_games = (group_of(SeasonOptions, league.options).meetings + 1) // 2
    matched, faults = [], []
    for report in reports:
        meetings = unclaimed[report.home, report.away]
        played = [each for each in meetings if each.score and _same_day(each.date, report.date)]
        if twin := next((each for each in played if each.score == report.score), None):
            meetings.remove(twin)
            continue
        void = (each for each in meetings if each.stage == "void" and each.reported)
        if twin := next((each for each in void if _same_day(each.date, report.date)), None):
            meetings.remove(twin)
            continue
        waiting = next((each for each in meetings if not each.is_over), None)
        certain = bool(played and played[0].date and report.date)
        if played and (certain or not (waiting or len(meetings) < home_games)):
            score = "-".join(map(str, played[0].score or ()))
            faults.append(Fault(report.place, f"The league has this game already, as {score}."))
        elif waiting or not league.season.drawn:
            matched.append((report, waiting))
            meetings[:] = [each for each in meetings if each is not waiting]
        else:
            home, away = league.club(report.home).name, league.club(report.away).name
            faults.append(Fault(report.place, f"{home} has no home game left against {away}."))
    if faults:
        raise Refused("bad_rows", "Some of the results do not fit the season.", faults)
    return matched


def _same_day(one: str | None, other: str | None) -> bool:
    return one is None or other is None or one == other


def _add_fixtures(office: Office, reports: list[Report]) -> list[str]:
    season = office.league.season
    pairings = tuple(_pairings(office.league, reports))
    weeks = max([season.weeks, *(pairing.week + 1 for pairing in pairings)])
    office.note(FixturesSet(fixtures=pairings, weeks=weeks))
    office.note(WeekOpened(week=weeks))
    return [pairing.game for pairing in pairings]


def _pairings(league: League, reports: list[Report]) -> Iterator[Pairing]:
    """A result with no week of its own goes in the first that follows both clubs' games."""
    fixtures = league.season.fixtures
    played = Counter(club for fixture in fixtures.values() for club in fixture.clubs)
    for number, report in enumerate(reports, start=len(fixtures) + 1):
        played.update((report.home, report.away))
        yield Pairing(
            game=game_id(league.slug, league.season.number, number),
            competition=LEAGUE,
            division=league.club(report.home).division,
            week=report.week or max(played[report.home], played[report.away]),
            home=report.home,
            away=report.away,
        )


def enter_report(
    office: Office, game: str, report: Report, *, because: tuple[int, ...] = ()
) -> None:
    """Give a fixture its result, and the game a stream that holds only that."""
    score, overtime, shootout = report.score, report.overtime, report.shootout
    outcome = Outcome(score=score, overtime=overtime, shootout=shootout)
    head, cause = open_stream(office, office.league.fixture(game), outcome)
    office.note(
        GameReported(game=game, head=head, date=report.date, overtime=overtime, shootout=shootout)
    )
    office.note(
        ResultEntered(game=game, score=score, reported=True, cause=cause, because=because, rule="")
    )
