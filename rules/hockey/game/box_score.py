"""The box score, added up from a game's facts and nothing else."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from msgspec import Struct

from rules.core.events import ClubId, Event, PlayerId
from rules.core.game import Incident, Outcome, StatLine
from rules.hockey import outcome as names
from rules.hockey.game import facts
from rules.hockey.game.rota import PERIODS

_FINED = (names.INSTIGATOR, names.GAME_MISCONDUCT, names.GROSS_MISCONDUCT, names.MATCH)


class BoxScore(Struct, frozen=True, kw_only=True):
    outcome: Outcome
    """The score, each player's line, and the injuries, suspensions and ejections."""
    teams: tuple[facts.TeamTotalled, ...]
    goals: tuple[facts.GoalScored, ...]
    penalties: tuple[facts.PenaltyCalled, ...]


def box_score(events: Iterable[tuple[int, Event]]) -> BoxScore:
    """Add up a finished game from its events and their sequence numbers. Rolls are not needed."""
    scorer = Scorer()
    for seq, event in events:
        if enter := ENTRIES.get(type(event)):
            scorer.seq = seq
            enter(scorer, event)
    return scorer.finish()


class _Team:
    other: "_Team"

    def __init__(self, roster: facts.TeamDressed) -> None:
        self.roster = roster
        self.on_ice: facts.LinesChanged | None = None
        self.since = 0
        """The clock up to which those on the ice have had their time."""
        self.goalie = roster.goalies[0].player
        self.goalies_used: dict[PlayerId, None] = {}
        self.goals: list[int] = []
        self.shots: list[int] = []
        self.scored: list[tuple[PlayerId, PlayerId, PlayerId]] = []
        """For each goal: the scorer, his own goalie at the time, and the other."""
        self.shootout_goals = 0
        self.power_plays = self.power_play_goals = self.penalty_minutes = 0


class Scorer:
    """Takes the facts one at a time, each through its method in `ENTRIES`."""

    def __init__(self) -> None:
        self.seq = 0
        self._teams: dict[ClubId, _Team] = {}
        self._stats = defaultdict[PlayerId, defaultdict[str, int]](partial(defaultdict, int))
        self._goals: list[facts.GoalScored] = []
        self._penalties: list[facts.PenaltyCalled] = []
        self._incidents: list[Incident] = []
        self._shootout_winner: _Team | None = None
        self._forfeiter: _Team | None = None

    def dress(self, fact: facts.TeamDressed) -> None:
        team = _Team(fact)
        for other in self._teams.values():
            team.other, other.other = other, team
        self._teams[fact.club] = team

    def start_period(self, _: facts.PeriodStarted) -> None:
        for team in self._teams.values():
            team.since = 0
            team.goals.append(0)
            team.shots.append(0)

    def end_period(self, fact: facts.PeriodEnded) -> None:
        for team in self._teams.values():
            self._credit_time(team, fact.clock)

    def change_lines(self, fact: facts.LinesChanged) -> None:
        team = self._teams[fact.club]
        if team.on_ice is None:
            self._stats[fact.goalie][names.STARTS] = 1
        self._credit_time(team, fact.clock)
        team.on_ice, team.goalie = fact, fact.goalie
        team.goalies_used[fact.goalie] = None

    def faceoff(self, fact: facts.FaceoffTaken) -> None:
        if fact.winner is not None:
            home, away = fact.takers
            self._stats[fact.winner][names.FACEOFFS_WON] += 1
            self._stats[away if home == fact.winner else home][names.FACEOFFS_LOST] += 1

    def shot(self, fact: facts.ShotTaken) -> None:
        if fact.result == "saved":
            self._shot_on_goal(self._teams[fact.club], fact.player, faced=True)

    def goal(self, fact: facts.GoalScored) -> None:
        team, scorer = self._teams[fact.club], self._stats[fact.player]
        self._goals.append(fact)
        self._shot_on_goal(team, fact.player, faced=not fact.empty_net)
        team.goals[-1] += 1
        team.scored.append((fact.player, team.goalie, team.other.goalie))
        team.power_play_goals += fact.strength == "power_play"
        scorer[names.GOALS] += 1
        scorer[names.POWER_PLAY_GOALS] += fact.strength == "power_play"
        scorer[names.SHORT_HANDED_GOALS] += fact.strength == "short_handed"
        self._stats[team.other.goalie][names.GOALS_AGAINST] += not fact.empty_net
        for helper in fact.assists:
            self._stats[helper][names.ASSISTS] += 1
        if fact.strength != "power_play" and fact.kind != "penalty_shot":
            for side, change in ((team, 1), (team.other, -1)):
                for skater in side.on_ice.skaters if side.on_ice else ():
                    self._stats[skater][names.PLUS_MINUS] += change

    def penalty(self, fact: facts.PenaltyCalled) -> None:
        self._penalties.append(fact)
        self._teams[fact.club].penalty_minutes += fact.minutes
        if fact.kind != "bench_minor":
            self._stats[fact.player][names.PENALTY_MINUTES] += fact.minutes
            self._stats[fact.player][names.FIGHTS] += fact.kind == "fighting"
        if fact.kind in _FINED or (fact.kind == names.MISCONDUCT and fact.offense != "instigator"):
            self._report(fact.kind, fact.club, fact.player)

    def power_play(self, fact: facts.PowerPlayStarted) -> None:
        self._teams[fact.club].power_plays += 1

    def brawl(self, _: facts.BenchesCleared) -> None:
        for club in self._teams:
            self._report(names.BENCH_CLEARING_BRAWL, club)

    def absence(self, fact: facts.PlayerInjured | facts.PlayerSuspended) -> None:
        if fact.games_out is not None:
            kind = names.INJURY if isinstance(fact, facts.PlayerInjured) else names.SUSPENSION
            self._report(kind, fact.club, fact.player, **{names.GAMES_OUT: fact.games_out})

    def shootout_try(self, fact: facts.ShootoutTried) -> None:
        team = self._teams[fact.club]
        team.shootout_goals += fact.scored
        team.other.goalie = fact.goalie

    def shootout_won(self, fact: facts.ShootoutWon) -> None:
        winner = self._shootout_winner = self._teams[fact.club]
        # A lot counts as one more goal.
        winner.shootout_goals += winner.shootout_goals == winner.other.shootout_goals

    def forfeit(self, fact: facts.GameForfeited) -> None:
        self._forfeiter = self._teams[fact.club]

    def finish(self, *, lines: bool = True) -> BoxScore:
        teams = list(self._teams.values())
        score = {team: sum(team.goals) + (team is self._shootout_winner) for team in teams}
        if (beaten := self._forfeiter) and score[beaten] >= score[beaten.other]:
            score |= {beaten: 0, beaten.other: 1}
        winner = next((team for team in teams if score[team] > score[team.other]), None)
        self._credit_goalies(winner)
        shootout = tuple(team.shootout_goals for team in teams) if self._shootout_winner else None
        return BoxScore(
            outcome=Outcome(
                score=tuple(score.values()),
                overtime=bool(shootout or (winner and len(winner.goals) > PERIODS)),
                shootout=shootout,
                lines=tuple([each for team in teams if lines for each in self._lines(team)]),
                incidents=tuple(self._incidents),
            ),
            teams=tuple(map(_totals, teams)),
            goals=tuple(self._goals),
            penalties=tuple(self._penalties),
        )

    def _credit_time(self, team: _Team, clock: int) -> None:
        seconds, team.since = clock - team.since, clock
        if seconds and (on_ice := team.on_ice):
            stats, name = self._stats, names.SECONDS
            for skater in on_ice.skaters:
                stats[skater][name] += seconds
            if not on_ice.empty_net:
                stats[on_ice.goalie][name] += seconds

    def _shot_on_goal(self, team: _Team, shooter: PlayerId, *, faced: bool) -> None:
        team.shots[-1] += 1
        self._stats[shooter][names.SHOTS] += 1
        self._stats[team.other.goalie][names.SHOTS_AGAINST] += faced

    def _credit_goalies(self, winner: _Team | None) -> None:
        """The goalies of the winning goal get the decision. With no such goal, the last ones do."""
        for team in self._teams.values():
            if len(team.goalies_used) == 1 and not team.other.scored and not self._forfeiter:
                self._stats[next(iter(team.goalies_used))][names.SHUTOUTS] = 1
        if winner is None:
            return
        won, lost, conceded = winner.goalie, winner.other.goalie, len(winner.other.scored)
        if len(winner.scored) > conceded:
            scorer, won, lost = winner.scored[conceded]
            self._stats[scorer][names.GAME_WINNING_GOALS] = 1
        self._stats[won][names.WINS] = self._stats[lost][names.LOSSES] = 1

    def _lines(self, team: _Team) -> list[StatLine]:
        """Every skater who dressed has a line. A goalie has one if he had any part in the game."""
        roster, stats = team.roster, self._stats
        goalies = [g for g in roster.goalies if g.player in team.goalies_used or stats[g.player]]
        return [
            StatLine(
                club=roster.club,
                player=each.player,
                stats={name: value for name, value in stats[each.player].items() if value},
            )
            for each in (*roster.skaters, *goalies)
        ]

    def _report(
        self, kind: str, club: ClubId, player: PlayerId | None = None, **values: int
    ) -> None:
        incident = Incident(kind=kind, club=club, player=player, seq=self.seq, values=values)
        self._incidents.append(incident)


def _totals(team: _Team) -> facts.TeamTotalled:
    return facts.TeamTotalled(
        club=team.roster.club,
        goals=tuple(team.goals),
        shots=tuple(team.shots),
        power_plays=team.power_plays,
        power_play_goals=team.power_play_goals,
        penalty_minutes=team.penalty_minutes,
        rule="house box score",
    )


ENTRIES: Mapping[type[Event], Callable[[Scorer, Any], None]] = {
    facts.TeamDressed: Scorer.dress,
    facts.PeriodStarted: Scorer.start_period,
    facts.PeriodEnded: Scorer.end_period,
    facts.LinesChanged: Scorer.change_lines,
    facts.FaceoffTaken: Scorer.faceoff,
    facts.ShotTaken: Scorer.shot,
    facts.GoalScored: Scorer.goal,
    facts.PenaltyCalled: Scorer.penalty,
    facts.PowerPlayStarted: Scorer.power_play,
    facts.BenchesCleared: Scorer.brawl,
    facts.PlayerInjured: Scorer.absence,
    facts.PlayerSuspended: Scorer.absence,
    facts.ShootoutTried: Scorer.shootout_try,
    facts.ShootoutWon: Scorer.shootout_won,
    facts.GameForfeited: Scorer.forfeit,
}
