"""How a game stands after each event."""

from collections import Counter, defaultdict

from rules.core.events import ClubId, Event, PlayerId
from rules.core.game import GameEnded, GameOpened
from rules.core.scoreboard import Details, Scoreboard
from rules.core.words import words
from rules.hockey.game import facts
from rules.hockey.game.cast import Cast
from rules.hockey.game.incident import MINUTES
from rules.hockey.game.narration import clock_time, period_name
from rules.hockey.game.play import CARD_SECONDS


class RinkScoreboard(Scoreboard):
    def __init__(self, opening: GameOpened) -> None:
        super().__init__(opening)
        self._cast = Cast(*opening.seats)
        self._period = self._seconds = 0
        self._goalies: set[PlayerId] = set()
        self._lists = defaultdict[tuple[ClubId, str], list[PlayerId]](list)
        self._box: list[facts.PenaltyCalled] = []
        self._shots = Counter[ClubId]()
        self._forfeited = False

    def see(self, event: Event) -> None:
        self._cast.see(event)
        self._see_clock(event)
        self._see_players(event)
        match event:
            case facts.GoalScored():
                self.score[event.club] += 1
                self._shots[event.club] += 1
            case facts.ShotTaken(result="saved"):
                self._shots[event.club] += 1
            case facts.ShootoutWon():
                self.score[event.club] += 1
            case facts.GameForfeited():
                self._forfeited = True
            case GameEnded() if self._forfeited:
                super().see(event)

    def seat_details(self, club: ClubId) -> Details:
        name = self._cast.name
        details: Details = {
            title: [name(player) for player in self._lists[club, title]]
            for title in ("on_ice", "in_goal", "ejected", "injured")
        }
        details["penalty_box"] = [
            f"{name(each.player)} ({words(each.kind)}, called at {clock_time(each.clock)})"
            for each in self._box
            if each.club == club
        ]
        return details | {"shots": self._shots[club]}

    def _see_clock(self, event: Event) -> None:
        match event:
            case facts.PeriodStarted():
                self._period, self._seconds = event.period, 0
                self._run_to(0)
            case facts.CardPlayed() | facts.CardKilled():
                self._run_to((event.count - 1) * CARD_SECONDS)
            case facts.GoalScored() | facts.PenaltyCalled() | facts.PenaltyServed():
                self._run_to(event.clock)
            case facts.PeriodEnded():
                self._run_to(event.clock)
            case facts.ShootoutTried():
                self.clock = "Shootout"
            case GameEnded():
                self.clock = "Over"

    def _run_to(self, seconds: int) -> None:
        self._seconds = max(self._seconds, seconds)
        self.clock = f"{period_name(self._period).capitalize()}, {clock_time(self._seconds)}"

    def _see_players(self, event: Event) -> None:
        match event:
            case facts.TeamDressed():
                self._goalies |= {each.player for each in event.goalies}
            case facts.LinesChanged():
                self._lists[event.club, "on_ice"] = list(event.skaters)
                self._lists[event.club, "in_goal"] = [] if event.empty_net else [event.goalie]
            case facts.PenaltyCalled() if event.kind not in MINUTES:
                self._lists[event.club, "ejected"].append(event.player)
                self._take_off(event.club, event.player, "on_ice", "in_goal")
            # A goalie stays in his net, so his penalty is timed only if it costs a man.
            case facts.PenaltyCalled() if event.costs_a_man or event.player not in self._goalies:
                self._box.append(event)
                self._take_off(event.club, event.player, "on_ice")
            case facts.PenaltyServed() | facts.PenaltyWiped(delayed=False):
                self._box.remove(next(each for each in self._box if each.player == event.player))
            case facts.PlayerInjured():
                self._lists[event.club, "injured"].append(event.player)
                self._take_off(event.club, event.player, "on_ice", "in_goal")

    def _take_off(self, club: ClubId, player: PlayerId, *titles: str) -> None:
        for title in titles:
            self._lists[club, title] = [each for each in self._lists[club, title] if each != player]
