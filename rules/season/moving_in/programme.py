"""The season that the rules would draw. A workbook's games are fitted to it."""

from collections import defaultdict
from collections.abc import Sequence

from rules.core.errors import suggestion
from rules.core.options import option_name
from rules.season.competitions.facts import CompetitionFact
from rules.season.competitions.state import Date
from rules.season.facts import FixturesSet, LeagueRoundsSet
from rules.season.moving_in import sheets
from rules.season.moving_in.columns import EXTRA
from rules.season.moving_in.intake import Intake, Line
from rules.season.moving_in.sketch import sketch
from rules.season.state import LEAGUE, Fixture


def in_words(key: str) -> str:
    """Return the id of a competition or of a round as a workbook shows it.

    >>> in_words("quarter_final")
    'Quarter final'
    """
    return key.replace("_", " ").capitalize()


def date_of(fixture: Fixture) -> Date:
    return Date(week=fixture.week, round=fixture.round)


class Programme:
    """What the draw does besides fixtures and competitions, such as linking nations, stands."""

    def __init__(self, intake: Intake) -> None:
        self._intake = intake
        drawn, facts = sketch(intake.office, intake.columns.draw_season)
        for fact in facts:
            if not isinstance(fact, FixturesSet | LeagueRoundsSet | CompetitionFact):
                intake.office.note(fact)
        self.competitions = drawn.season.competitions
        self.fixtures = defaultdict[str, list[Fixture]](list)
        for fixture in drawn.season.fixtures.values():
            self.fixtures[fixture.competition].append(fixture)
        self._titles = {LEAGUE: in_words(LEAGUE)} | {
            each.id: each.title for each in self.competitions.values()
        }
        self._ids = {option_name(title): key for key, title in self._titles.items()}
        self._ids |= {key: key for key in self._titles}
        self.calendar = defaultdict[tuple[str, str], list[Date]](list)
        """The dates that the workbook gives, by competition and knock-out round."""
        self._read_calendar()

    def competition(
        self, line: Line, key: str = "competition", *, ever: bool = False
    ) -> str | None:
        """Return the one that a row names. With `ever`, this season need not have it."""
        typed = line.text(key) or LEAGUE
        if found := self._ids.get(option_name(typed), option_name(typed) if ever else None):
            return found
        titles = self._titles.values()
        hint = suggestion(typed, titles) or f" It has: {', '.join(titles)}."
        problem = f'By the league\'s options, this season has no competition "{typed}".{hint}'
        self._intake.fault(line, key, problem)
        return None

    def phase(self, line: Line, competition: str) -> str | None:
        """Return the knock-out round that a row names."""
        plan = self.competitions[competition]
        names = [phase.name for phase in plan.phases]
        typed = option_name(line.text("stage")).replace("finals", "final")
        if found := [each for each in names if each.replace("_", "") == typed.replace("_", "")]:
            return found[0]
        stages = [f"Group {name}" for name in list(plan.groups)[:1]] + list(map(in_words, names))
        self._intake.fault(line, "stage", f"For {plan.title}, write one of: {', '.join(stages)}.")
        return None

    def rounds_of(self, line: Line) -> Sequence[int]:
        """Return the rounds of its week that a row may mean, or none if it does not say."""
        names, typed = self._intake.columns.rounds, line.text("part_of_week")
        if typed == EXTRA:
            return range(max(names.values()) + 1, sheets.MOST_ROUNDS)
        return [names[typed] if names else int(typed)] if typed else []

    def dates(self, competition: str) -> list[Date]:
        """Return the dates of the league's rounds, or of a competition's groups."""
        drawn = {date_of(fixture) for fixture in self.fixtures[competition]}
        return self.calendar.get((competition, "")) or sorted(drawn)

    def _read_calendar(self) -> None:
        lines = {}
        for line in self._intake.rows(sheets.CALENDAR):
            competition = self.competition(line)
            phase = "" if competition in (LEAGUE, None) else self.phase(line, str(competition))
            if competition and phase is not None:
                lines[competition, phase] = line
                dates = self.calendar[competition, phase]
                date = Date(week=line.number("week"), round=self.rounds_of(line)[0])
                dates[:] = sorted({*dates, date})
        for plan in self.competitions.values():
            for each in plan.phases:
                given = self.calendar.get((plan.id, each.name))
                if given and len(given) != len(each.dates):
                    needed = len(each.dates)
                    problem = f"This round needs {needed} different dates, and has {len(given)}."
                    self._intake.fault(lines[plan.id, each.name], "stage", problem)
                    del self.calendar[plan.id, each.name]
