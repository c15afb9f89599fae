"""How a match stands after each event. Its log goes by stages, and not by the minute."""

from collections import Counter, defaultdict

from rules.core.events import ClubId, Event, PlayerId
from rules.core.game import GameEnded, GameOpened
from rules.core.scoreboard import Details, Scoreboard
from rules.football.match import facts
from rules.football.match.cast import Cast


class MatchScoreboard(Scoreboard):
    def __init__(self, opening: GameOpened) -> None:
        super().__init__(opening)
        # Facts alone move the clock, so that it is the same for a reader who sees no rolls.
        self.clock = "Kick-off"
        self._cast = Cast(*opening.seats)
        self._slots: dict[PlayerId, str] = {}
        self._lists = defaultdict[tuple[ClubId, str], list[PlayerId]](list)
        self._figures = Counter[tuple[ClubId, str]]()

    def see(self, event: Event) -> None:
        self._cast.see(event)
        self._see_players(event)
        match event:
            case facts.AttemptMade(kind="shootout"):
                self.clock = "Shoot-out"
                self._figures[event.club, "shootout_goals"] += event.scored
            case facts.AttemptMade():
                self.clock = f"Shots, minute {event.minute}"
                self.score[event.club] += event.scored
                self._figures[event.club, "shots"] += 1
            case facts.PlayerSentOff() | facts.PlayerInjured():
                self.clock = f"Incidents, minute {event.minute}"
            case facts.PlayerBooked() if self.clock == "Kick-off":
                self.clock = "Incidents"
            case facts.PenaltyConceded() | facts.TotalsAdded():
                self.clock = "Chances"
            case GameEnded():
                self.clock = "Full time"

    def seat_details(self, club: ClubId) -> Details:
        name = self._cast.name
        on_field = [
            f"{slot} {name(player)}"
            for player, slot in self._slots.items()
            if self._cast.club_of[player] == club
        ]
        details: Details = {"on_field": on_field}
        for title in ("bench", "booked", "sent_off", "injured"):
            details[title] = [name(player) for player in self._lists[club, title]]
        details["shots"] = self._figures[club, "shots"]
        if (club, "shootout_goals") in self._figures:
            details["shootout_goals"] = self._figures[club, "shootout_goals"]
        return details

    def _see_players(self, event: Event) -> None:
        match event:
            case facts.SideLinedUp():
                self._slots |= {each.player: each.plays or "" for each in event.starters}
                self._lists[event.club, "bench"] = [each.player for each in event.bench]
            case facts.PlayerBooked():
                self._lists[event.club, "booked"].append(event.player)
            case facts.PlayerSentOff():
                self._lists[event.club, "sent_off"].append(event.player)
                del self._slots[event.player]
            case facts.PlayerInjured():
                self._lists[event.club, "injured"].append(event.player)
                if event.leaves_field:
                    del self._slots[event.player]
            case facts.PlayerWithdrawn():
                del self._slots[event.player]
            case facts.SubstituteCameOn():
                self._lists[event.club, "bench"].remove(event.player)
                self._slots[event.player] = event.plays
            case facts.MovedIntoGoal():
                self._slots[event.player] = "GK"
