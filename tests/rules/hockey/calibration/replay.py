"""Replaying a real season in a league in memory, with default orders and no record of the rolls."""

from games.play import game_dice
from rules.core.charts import Charts
from rules.core.live import ScratchTable
from rules.hockey.game.facts import TeamTotalled
from rules.hockey.game.rota import PERIODS
from rules.hockey.rulebook import HockeyRulebook
from rules.season import inputs
from tests.rules.hockey.calibration.record import Record
from tests.rules.hockey.league.rink import Rink


def replay(season, seed):
    """Play the regular season, and return its record."""
    league = _Replay(season, seed)
    league.play_season()
    return league.record


class _TotalsTable(ScratchTable):
    def __init__(self, dice):
        super().__init__(dice)
        self.totals = []

    def note(self, fact):
        if type(fact) is TeamTotalled:
            self.totals.append(fact)
        return 0


class _Replay(Rink):
    def __init__(self, season, seed):
        self.record, self._rows = Record(), season.rows
        names = dict.fromkeys(row.club for row in season.rows)
        clubs = {name: f"club-{number}" for number, name in enumerate(names, start=1)}
        self._names = {club: name for name, club in clubs.items()}
        cards = [
            inputs.Recruit(club=clubs[row.club], name=row.name, values=row.values)
            for row in season.rows
        ]
        super().__init__(cards, sizes=(len(clubs),), seed=seed, playoff_teams=0, **season.options)
        self._row_of = {player: row for row, player in enumerate(sorted(self.league.players))}
        self._charts = Charts(self.league.charts)

    def _finish(self, game):
        opening = self.games.pop(game)[0]
        table = _TotalsTable(game_dice(opening, self.vault.secret(game)))
        outcome = HockeyRulebook().prepare(opening, self._charts)(table)
        self._count_teams(table.totals, outcome)
        for line in outcome.lines:
            self._count_player(line)
        self.enter(inputs.GameFinished(game=game, events=1, head="", outcome=outcome))

    def _count_teams(self, totals, outcome):
        home, away = outcome.score
        self.record.league.update(wins=home != away, home_wins=home > away)
        for ours, theirs in (totals, reversed(totals)):
            self.record.teams[self._names[ours.club]].update(
                games=1,
                goal_difference=sum(ours.goals) - sum(theirs.goals),
                shots=sum(ours.shots),
                shots_against=sum(theirs.shots),
            )
            self.record.league.update(
                games=1,
                goals=sum(ours.goals),
                empty_net_goals=sum(ours.goals),
                shots=sum(ours.shots),
                power_plays=ours.power_plays,
                power_play_goals=ours.power_play_goals,
                level=sum(ours.goals[:PERIODS]) == sum(theirs.goals[:PERIODS]),
                still_level=sum(ours.goals) == sum(theirs.goals),
            )

    def _count_player(self, line):
        """Only a goal into an empty net is charged to no goalie. A call-up has no row."""
        league, stats, row = self.record.league, line.stats, self._row_of.get(line.player)
        faced, let_in = stats.get("shots_against", 0), stats.get("goals_against", 0)
        league.update(shots_against=faced, saves=faced - let_in, empty_net_goals=-let_in)
        league["fights"] += stats.get("fights", 0)
        position = None if row is None else self._rows[row].values["position"]
        if position == "G":
            return
        for count in ("assists", "penalty_minutes", "short_handed_goals"):
            league[count] += stats.get(count, 0)
        league["defensemen_goals"] += stats.get("goals", 0) * (position == "D")
        self.record.skaters[row].update(stats, games=1)
