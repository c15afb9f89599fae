"""Giving every game a date, and drawing those that the workbook leaves out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, islice

from rules.competition.completion import Pair, into_rounds, still_to_meet
from rules.core.events import ClubId
from rules.core.options import group_of
from rules.season.competitions.state import Date
from rules.season.moving_in import sheets
from rules.season.moving_in.games import Game
from rules.season.moving_in.intake import Intake
from rules.season.moving_in.programme import Programme
from rules.season.options import SeasonOptions
from rules.season.state import LEAGUE


class Diary:
    """Knows who plays when."""

    def __init__(self, intake: Intake, programme: Programme) -> None:
        self._intake, self._programme = intake, programme
        self.playing = defaultdict[Date, dict[ClubId, Game]](dict)

    def date_given(self, games: Sequence[Game], dates: Sequence[Date]) -> None:
        """Date the games that have a week, and then results that have none, as early as can be."""
        rounds = sorted({date.round for date in dates})
        for game in sorted(games, key=lambda game: -self._precision(game)):
            assert game.line is not None
            if week := game.line.given("week"):
                parts = self._programme.rounds_of(game.line) or rounds
                choices = [Date(week=week, round=each) for each in parts]
                self._book(game, next(self._vacant(game, choices), choices[0]))
            elif game.is_over:
                self._book(game, next(self._vacant(game, _onwards(dates, 1))))

    def date_the_rest(self, games: Sequence[Game], dates: Sequence[Date]) -> None:
        """Find room, from this week on, for games with no date and for any that are overdue."""
        week = self._intake.league.season.week
        waiting = defaultdict[Pair, list[Game]](list)
        pairs = []
        for game in games:
            if not game.is_over and (game.date is None or game.date.week < week):
                pairs.append(_pair(game))
                waiting[_pair(game)].append(game)
        room = list(islice(_onwards(dates, week), len(pairs) + len(self.playing)))
        rounds = into_rounds(pairs, [self.playing.get(date, ()) for date in room])
        for date, chosen in zip(room, rounds, strict=False):
            for pair in chosen:
                self._book(waiting[pair].pop(0), date)

    def _precision(self, game: Game) -> int:
        cells = game.line.cells if game.line else {}
        return 2 * ("week" in cells) + ("part_of_week" in cells)

    def _vacant(self, game: Game, dates: Iterable[Date]) -> Iterator[Date]:
        return (each for each in dates if not self.playing.get(each, {}).keys() & game.clubs)

    def _book(self, game: Game, date: Date) -> None:
        game.date = date
        for club in game.clubs if game.status != sheets.CANCELLED else ():
            other = self.playing[date].setdefault(club, game)
            if other is not game and game.line and other.line and game.line.sound:
                name = self._intake.league.clubs[club].name
                problem = f"{name} has another game then, at {other.line.place}."
                self._intake.fault(game.line, "week", f"{problem} Change the week or its part.")


def missing_league_games(intake: Intake, programme: Programme, given: Sequence[Game]) -> list[Game]:
    """Return the games that the options call for and the workbook does not have."""
    wanted = [(fixture.home, fixture.away) for fixture in programme.fixtures[LEAGUE]]
    placed = intake.is_sound(sheets.CLUBS)
    if placed and (LEAGUE, "") not in programme.calendar:
        _check_meetings(intake, wanted, given)
    pairs = still_to_meet(wanted, [_pair(game) for game in given])
    return [Game(competition=LEAGUE, clubs=pair) for pair in pairs]


def _check_meetings(intake: Intake, wanted: Sequence[Pair], given: Sequence[Game]) -> None:
    allowed, met = Counter(map(frozenset, wanted)), Counter[frozenset[ClubId]]()
    most, clubs = max(allowed.values()), intake.league.clubs
    for game in given:
        pair = frozenset(game.clubs)
        met[pair] += game.status != sheets.CANCELLED
        apart = len({clubs[club].division for club in pair}) > 1
        if (
            game.line
            and apart
            and not group_of(SeasonOptions, intake.league.options).equal_divisions
        ):
            intake.fault(game.line, "away", "The clubs are in different divisions.")
        elif game.line and met[pair] > most:
            problem = f"This is their league game number {met[pair]}, and the options allow {most}."
            intake.fault(game.line, None, f"{problem} Remove a row, or change the options.")


def _pair(game: Game) -> Pair:
    home, away = game.clubs
    return home, away


def _onwards(dates: Sequence[Date], week: int) -> Iterator[Date]:
    """Yield the dates from a week on, and after them the same parts of every week."""
    rounds = sorted({date.round for date in dates})
    weeks = count(max(week, dates[-1].week + 1))
    later = (Date(week=each, round=part) for each in weeks for part in rounds)
    return chain((date for date in dates if date.week >= week), later)
