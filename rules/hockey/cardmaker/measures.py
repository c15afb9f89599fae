"""How each skater stands in his group: the figures that his ratings are read from."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal

from rules.hockey.cardmaker.arithmetic import ONE, ZERO, power, ratio
from rules.hockey.cardmaker.constants import Constants, Kind
from rules.hockey.cardmaker.statistics import GoalieLine, SkaterLine


class Group:
    """All of a season's forwards, or all its defensemen. Each list is in the order of `lines`."""

    def __init__(self, kind: Kind, lines: Sequence[SkaterLine], constants: Constants) -> None:
        self.kind = kind
        self.lines = lines
        self._constants = constants
        self.toi = self._ice_time()
        """Minutes a game."""
        self.minutes = [line.games * toi for line, toi in zip(lines, self.toi, strict=True)]

    def usual(self, count: Callable[[SkaterLine], int | None]) -> Decimal:
        """Return the group's rate for 60 minutes, among those whose count is known."""
        known = [
            (each, minutes)
            for line, minutes in zip(self.lines, self.minutes, strict=True)
            if (each := count(line)) is not None
        ]
        return 60 * ratio(sum(each for each, _ in known), sum(minutes for _, minutes in known))

    def rates(self, count: Callable[[SkaterLine], int | None]) -> list[Decimal]:
        """Return each skater's rate for 60 minutes, with some ordinary play mixed in."""
        prior, usual = self._constants.prior.minutes, self.usual(count)
        return [
            (60 * (count(line) or 0) + prior * usual) / (minutes + prior)
            for line, minutes in zip(self.lines, self.minutes, strict=True)
        ]

    def accuracy(self) -> list[Decimal]:
        """Return each skater's goals for a shot, as a multiple of the group's."""
        prior = self._constants.prior.finish_shots
        goals, shots = (
            sum(line.goals for line in self.lines),
            sum(line.shots for line in self.lines),
        )
        usual = ratio(goals, shots)
        return [
            ratio((line.goals + prior * usual) / (line.shots + prior), usual, ONE)
            for line in self.lines
        ]

    def plus_minus(self) -> list[Decimal]:
        """Return each skater's +/- for 60 minutes, beyond that of his group on his team."""
        totals, played = Counter[str](), defaultdict[str, Decimal](Decimal)
        for line, minutes in zip(self.lines, self.minutes, strict=True):
            totals[line.team] += line.plus_minus
            played[line.team] += minutes
        prior = self._constants.prior.minutes
        return [
            60
            * (line.plus_minus - minutes * totals[line.team] / played[line.team])
            / (minutes + prior)
            for line, minutes in zip(self.lines, self.minutes, strict=True)
        ]

    def _ice_time(self) -> list[Decimal]:
        """Where it is not given, a skater's ice time is guessed from how much he did."""
        guess, prior = self._constants.toi[self.kind], self._constants.prior.toi_games
        uses = [line.goals + (line.assists or 0) + Decimal(line.shots) / 4 for line in self.lines]
        usual = ratio(sum(uses, ZERO), sum(line.games for line in self.lines))
        times = []
        for line, use in zip(self.lines, uses, strict=True):
            if line.seconds:
                times.append(min(Decimal(line.seconds) / 60 / line.games, Decimal(60)))
                continue
            share = ratio((use + prior * usual / 2) / (line.games + prior), usual, ONE)
            times.append(max(guess.min, min(guess.mean * power(share, guess.power), guess.max)))
        return times


def shots_allowed(goalies: Sequence[GoalieLine]) -> Mapping[str, Decimal]:
    """Return the shots that each team's goalies faced in 60 minutes, where that is known."""
    shots, minutes = Counter[str](), Counter[str]()
    for goalie in goalies:
        if goalie.shots_against and goalie.minutes:
            shots[goalie.team] += goalie.shots_against
            minutes[goalie.team] += goalie.minutes
    return {team: 60 * ratio(shots[team], minutes[team]) for team in shots}
