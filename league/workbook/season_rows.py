"""The season in hand, as rows of a workbook. Clubs and players are still ids here."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from league.workbook.plans import Book
from rules.core.events import ClubId
from rules.season.moving_in import sheets
from rules.season.moving_in.columns import EXTRA, YES, Cells
from rules.season.moving_in.programme import in_words
from rules.season.sport import Sport
from rules.season.state import LEAGUE, Fixture, League


def sheets_of(league: League, sport: Sport) -> Book:
    book = {sheets.GAMES: list(_games(league, sport)), sheets.CALENDAR: list(_calendar(league))}
    for row in (*book[sheets.GAMES], *book[sheets.CALENDAR]):
        if "part_of_week" in row:
            row["part_of_week"] = sport.workbook.part_of_week(int(row["part_of_week"]))
    return book | {sheets.LOTS: list(_lots(league))}


def title_of(league: League, competition: str) -> str:
    held = league.season.competitions.get(competition)
    return held.title if held else in_words(competition)


def _games(league: League, sport: Sport) -> Iterator[Cells]:
    season, stages = league.season, dict[str, Cells]()
    unplayed: list[Cells] = []
    for competition in season.competitions.values():
        for name, group in competition.groups.items():
            stages |= {game: {"stage": f"Group {name}"} for game in group.games}
        for phase, ties in competition.ties.items():
            for number, tie in enumerate(ties, start=1):
                stage: Cells = {"stage": in_words(phase), "tie": number}
                stages |= dict.fromkeys(tie.games, stage)
                if tie.clubs and not tie.games:
                    sides: Cells = dict(zip(("home", "away"), tie.clubs, strict=False))
                    status = sheets.WALKOVER if tie.clubs[1:] else sheets.BYE
                    unplayed.append(
                        stage | sides | {"competition": competition.title, "status": status}
                    )
    fixtures = [fixture for fixture in season.fixtures.values() if not fixture.replaced_by]
    numbers = {fixture.game: number for number, fixture in enumerate(fixtures, start=1)}

    def date(fixture: Fixture) -> tuple[int, int]:
        """A week's extra games are played in the order of their numbers, once they have moved."""
        is_extra = sport.workbook.part_of_week(fixture.round) == EXTRA
        return fixture.week, sheets.MOST_ROUNDS if is_extra else fixture.round

    for fixture in sorted(fixtures, key=date):
        yield _game(league, fixture) | stages.get(fixture.game, {}) | {"no": numbers[fixture.game]}
    yield from unplayed


def _game(league: League, fixture: Fixture) -> Cells:
    row: Cells = {
        "week": fixture.week,
        "home": fixture.home,
        "away": fixture.away,
        "competition": title_of(league, fixture.competition),
        "part_of_week": fixture.round,
        "overtime": YES if fixture.overtime else "",
        "neutral": YES if fixture.is_friendly and fixture.neutral else "",
        "status": _status(fixture),
    }
    marks = league.business.marks.get(fixture.game, {}) if fixture.stage == "played" else {}
    for seat, side in enumerate(("home", "away")):
        row[f"{side}_goals"] = fixture.score[seat] if fixture.score else ""
        row[f"{side}_shootout"] = (
            fixture.shootout[seat] if fixture.score and fixture.shootout else ""
        )
        row[f"{side}_played"] = ", ".join(marks.get(fixture.clubs[seat], ()))
    return row


def _status(fixture: Fixture) -> str:
    if fixture.stage == "awarded":
        seats = tuple(seat for seat, club in enumerate(fixture.clubs) if club in fixture.forfeited)
        return next(status for status, theirs in sheets.FORFEITS.items() if theirs == seats)
    return sheets.CANCELLED if fixture.is_over and not fixture.score else ""


def _calendar(league: League) -> Iterator[Cells]:
    """A week's league rounds are numbered from 1."""
    rounds = Counter[int]()
    for week in league.season.league_weeks:
        rounds[week] += 1
        yield {"competition": in_words(LEAGUE), "week": week, "part_of_week": rounds[week]}
    for competition in league.season.competitions.values():
        for phase in competition.phases:
            stage: Cells = {"competition": competition.title, "stage": in_words(phase.name)}
            for date in phase.dates:
                yield stage | {"week": date.week, "part_of_week": date.round}


def _lots(league: League) -> Iterator[Cells]:
    drawn: dict[str, Mapping[ClubId, Sequence[int]]] = {LEAGUE: league.season.lots}
    for competition in league.season.competitions.values():
        groups = competition.groups.values()
        drawn[competition.id] = {row.club: row.lots for group in groups for row in group.rows}
    for key, by_club in drawn.items():
        for club, lots in sorted(by_club.items()):
            for draw, lot in enumerate(lots, start=1):
                yield {"competition": title_of(league, key), "club": club, "lot": lot, "draw": draw}
