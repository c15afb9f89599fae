"""A hockey league in memory. Its games are rolled, or else end as a test says."""

import json

from rules.core.game import Incident, Outcome, StatLine
from rules.hockey.league.players import group_at
from rules.season import inputs
from rules.season.business.sending import send_club_orders
from rules.season.state import POOL
from tests.rules.season.paper_league import PaperLeague

ONE, TWO = "club-1", "club-2"


def skater(name, club, position="C", **statistics):
    usual = {"games": 10, "goals": 2, "assists": 3, "shots": 20, "penalty_minutes": 4}
    values = {"team": club, "position": position} | usual | statistics
    return inputs.Recruit(club=club, name=name, values=values)


def goalie(name, club, **statistics):
    usual = {"games": 5, "minutes": 300, "goals_against": 15, "shots_against": 150}
    values = {"team": club, "position": "G"} | usual | statistics
    return inputs.Recruit(club=club, name=name, values=values)


def team(number, *, forwards=13, defensemen=7, goalies=2):
    """Team 1 has "Forward 1a", "Forward 1b" and so on, each with fewer assists than the last."""
    club, letters = f"club-{number}", "abcdefghijklmnopqrstuvwxyz"
    return [
        *(skater(f"Forward {number}{letters[n]}", club, assists=20 - n) for n in range(forwards)),
        *(
            skater(f"Back {number}{letters[n]}", club, "D", assists=9 - n)
            for n in range(defensemen)
        ),
        *(goalie(f"Goalie {number}{letters[n]}", club) for n in range(goalies)),
    ]


def season_of(clubs, **sizes):
    return [player for number in range(1, clubs + 1) for player in team(number, **sizes)]


def lower_number_wins(fixture):
    first = min(fixture.clubs, key=lambda club: int(club.rpartition("-")[2]))
    return {"score": tuple(int(club == first) for club in fixture.clubs)}


class Rink(PaperLeague):
    """With no `cards`, the players are invented."""

    def __init__(self, cards=None, *, sizes=(2,), rolled=False, **options):
        self._cards, self._rolled = cards, rolled
        self.result = lower_number_wins
        self.incidents, self.stats = [], {}
        super().__init__(sizes=sizes, sport="hockey", **options)

    def enter(self, event):
        seq = super().enter(event)
        if isinstance(event, inputs.ClubsEntered) and self._cards:
            self.load(self._cards)
        return seq

    def load(self, cards):
        pooled = self.league.options["mode"] == "draft"
        recruits = (
            inputs.Recruit(club=POOL if pooled else each.club, name=each.name, values=each.values)
            for each in cards
        )
        self.enter(inputs.PlayersImported(by="test", players=tuple(recruits)))

    def player(self, name):
        """Of two cards with one name, the newer."""
        return [player for player in self.league.players.values() if player.name == name][-1]

    def names(self, club, group=None):
        squad = self.league.squad(club)
        return [each.name for each in squad if group in (None, group_at(each.position))]

    def befalls(self, kind, name, **values):
        """Have it happen to a player in his team's next game."""
        player = self.player(name)
        self.incidents.append(
            Incident(kind=kind, club=player.club, player=player.id, seq=7, values=values)
        )

    def send_lists(self, club, **lists):
        return send_club_orders(self.clerk, club, lists, by="test", at="")

    def review(self, orders, club=ONE):
        return self.clerk.sport.review_standing_orders(self.league, club, orders)

    def sheets(self, club):
        """Return the club's sheet for each game that it has played, in order."""
        seats = (seat for events in self.games.values() for seat in events[0].seats)
        return [json.loads(json.dumps(seat.sheet)) for seat in seats if seat.club == club]

    def dressed(self, club):
        return [
            [each["name"] for each in sheet["skaters"] + sheet["goalies"]]
            for sheet in self.sheets(club)
        ]

    def starters(self, club):
        return [
            next(each for each in sheet["goalies"] if each["id"] == sheet["orders"]["goalie"])
            for sheet in self.sheets(club)
        ]

    def _finish(self, game):
        if self._rolled:
            super()._finish(game)
            return
        fixture = self.league.fixture(game)
        lines = [line for seat in self.games[game][0].seats for line in self._lines(seat)]
        now = [each for each in self.incidents if each.club in fixture.clubs]
        self.incidents = [each for each in self.incidents if each not in now]
        outcome = Outcome(**self.result(fixture), lines=tuple(lines), incidents=tuple(now))
        self.enter(inputs.GameFinished(game=game, events=9, head="", outcome=outcome))

    def _lines(self, seat):
        sheet = seat.sheet
        for each in sheet["skaters"] + sheet["goalies"]:
            stats = self.stats.get(each["name"], {})
            if each["id"] == sheet["orders"]["goalie"]:
                stats = {"starts": 1, "seconds": 3600} | stats
            if each["id"] != sheet["orders"]["backup"] or stats:
                yield StatLine(club=seat.club, player=each["id"], stats=stats)
