"""A whole match. Both sides finish a stage, home first, before the next stage begins."""

from rules.core.game import Outcome
from rules.core.live import ResultTable
from rules.core.table import Table
from rules.football.charts import FootballCharts
from rules.football.match.attempts import take_penalty, take_shot
from rules.football.match.box_score import stat_lines
from rules.football.match.hazards import Mishap, roll_hazards
from rules.football.match.incidents import play_incidents
from rules.football.match.opening import Opening
from rules.football.match.penalties import concede_penalties
from rules.football.match.shootout import shoot_out
from rules.football.match.shots import add_totals, earn_shots
from rules.football.match.side import Side
from rules.football.match.team import set_up


class Match:
    """A match that is ready to start. Each call plays it afresh."""

    def __init__(self, opening: Opening, charts: FootballCharts) -> None:
        self._teams = set_up(opening, charts)
        self._charts = charts
        self._options = opening.options
        self._occasion = opening.occasion

    def __call__(self, table: Table) -> Outcome:
        home, away = (Side(team, table) for team in self._teams)

        home_mishaps, away_mishaps = self._mishaps(home, table), self._mishaps(away, table)
        play_incidents(home, home_mishaps, self._charts, self._options, table)
        play_incidents(away, away_mishaps, self._charts, self._options, table)

        away_penalties = concede_penalties(home.team, table)
        home_penalties = concede_penalties(away.team, table)

        home_shots, away_shots = self._shots(home, away, table)

        self._attack(home, away, home_shots, home_penalties, table)
        self._attack(away, home, away_shots, away_penalties, table)

        shootout = None
        if self._occasion.winner_needed and self._occasion.is_level(home.goals, away.goals):
            shootout = shoot_out(home, away, self._options.penalty_roll, table)

        in_detail = not isinstance(table, ResultTable)
        return Outcome(
            score=(home.goals, away.goals),
            shootout=shootout,
            lines=(*stat_lines(home, table), *stat_lines(away, table)) if in_detail else (),
            incidents=(*home.incidents, *away.incidents),
        )

    def _mishaps(self, side: Side, table: Table) -> list[Mishap]:
        mishaps = []
        for spell in side.spells:
            mishaps += roll_hazards(side, spell, self._charts, self._options, table)
        return mishaps

    def _shots(self, home: Side, away: Side, table: Table) -> tuple[list[int], list[int]]:
        """Return, once for each shot of each side, the number of the fact that earned it."""
        home_totals = add_totals(home, table)
        home_seq = table.note(home_totals)
        away_totals = add_totals(away, table)
        because = (home_seq, table.note(away_totals))
        teams, totals = self._teams, (home_totals, away_totals)
        first = earn_shots(teams, totals, self._options, because)
        second = earn_shots(teams[::-1], totals[::-1], self._options, because)
        return [table.note(first)] * first.shots, [table.note(second)] * second.shots

    def _attack(
        self, side: Side, other: Side, shots: list[int], penalties: list[int], table: Table
    ) -> None:
        for earned in shots:
            take_shot(side, other, earned, table)
        for conceded in penalties:
            take_penalty(side, other, conceded, self._options.penalty_roll, table)
