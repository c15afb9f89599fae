"""How often the luck report's tests raise an alarm. `python -m tests.games.luck.simulation`."""

from random import Random

from msgspec.structs import replace

from games.exhibition import Exhibition
from games.luck.fairness import trials
from games.luck.sums import Throws, throws_of
from games.rulebooks import rulebook
from rules.core.events import Roll
from rules.core.live import LiveTable
from rules.core.rulebook import TeamFile
from tests.league.samples import CHECKOUT

RIVALS = 9


class Typist(LiveTable):
    """Rolls real dice. He rolls again, `share` of the times that he `dislikes` what came up."""

    def __init__(self, random, dislikes, share):
        super().__init__(None)
        self._random, self._dislikes, self._share = random, dislikes, share

    def roll(self, purpose, *, sides, **details):
        roll = Roll(purpose=purpose, sides=sides, value=self._random.randint(1, sides), **details)
        if self._share and self._random.random() < self._share and self._dislikes(roll):
            roll = replace(roll, value=self._random.randint(1, sides))
        self.note(roll)
        return roll.value


class Ground:
    """The sample teams of a sport, who meet as often as they are asked to."""

    def __init__(self, sport, seed=0):
        self.sport, self.random = rulebook(sport), Random(seed)
        paths = [CHECKOUT / "fixtures" / sport / f"{side}.json" for side in ("home", "away")]
        teams = [TeamFile(path.name, path.read_text(encoding="utf-8")) for path in paths]
        self.opening, self.charts = Exhibition(self.sport, teams).opening, self.sport.charts()
        self.home, self.away = (seat.club for seat in self.opening.seats)
        self._game = self.sport.prepare(self.opening, self.charts)
        self._hurts = {}

    def stakes(self, events):
        return self.sport.stakes(self.opening, self.charts, events)

    def play(self, dislikes=None, share=0):
        table = Typist(self.random, dislikes, share)
        return self._game(table), table.events

    def throws(self, dislikes=None, share=0):
        _, events = self.play(dislikes, share)
        rolls = [event for event in events if isinstance(event, Roll)]
        return throws_of(rolls, self.stakes(events), self.random)

    def hurts_home(self, roll):
        if roll not in self._hurts:
            self._hurts[roll] = any(
                (stake.club == self.home) != (stake.happened == stake.prospect.good)
                for stake in self.stakes([roll])
            )
        return self._hurts[roll]

    def alarms(self, games):
        """Test games as one typist's, in which the home club meets its rivals in turn."""
        total = Throws()
        for number, game in enumerate(games):
            names = {self.away: f"rival-{number % RIVALS}", self.home: self.home, None: None}
            lines = [replace(it, club=names[it.club], rival=names[it.rival]) for it in game.lines]
            total.add(replace(game, lines=lines))
        return [trial for trial in trials({"typist": total})["typist"] if trial.alarm]

    def alarm_rate(self, pool, games, reports):
        """Draw each report's games from a pool, but use every one if a report is of one game."""
        drawn = (self.random.sample(pool, games) for _ in range(reports))
        found = [bool(self.alarms(each)) for each in (zip(pool) if games == 1 else drawn)]
        return sum(found) / len(found)


def is_low(roll):
    return roll.value <= roll.sides / 2


def main():
    for sport, fair, loaded in (("football", 20000, 2000), ("hockey", 4000, 600)):
        ground = Ground(sport)
        for name, dislikes, share in (
            ("fair", None, 0),
            ("low, 1 in 10", is_low, 0.1),
            ("against the club, 1 in 10", ground.hurts_home, 0.1),
            ("against the club, 1 in 4", ground.hurts_home, 0.25),
            ("against the club, always", ground.hurts_home, 1),
        ):
            pool = [ground.throws(dislikes, share) for _ in range(loaded if share else fair)]
            reports = 500 if share else 4000
            rates = (ground.alarm_rate(pool, games, reports) for games in (1, 5, 18, 54))
            print(sport, name, *(f"{rate:.1%}" for rate in rates), sep=" | ", flush=True)  # noqa: T201


if __name__ == "__main__":
    main()
