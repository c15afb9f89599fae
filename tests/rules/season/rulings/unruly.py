"""A league whose commissioner rules at random, among reports, Z events and withdrawals."""

from collections import Counter
from contextlib import suppress
from random import Random

from rules.core.errors import Refused
from rules.season.entries import Fined, Paid, PaidToClub
from rules.season.inputs import Act
from rules.season.reported.decisions import reportable
from rules.season.rulings.facts import EntryChanged
from rules.season.rulings.impact.trial import try_out
from rules.season.shape.withdrawals import ClubWithdrew
from rules.season.week import move_on, open_games
from tests.rules.season.paper_league import PaperLeague
from tests.rules.season.reported.tabletop import settle
from tests.rules.season.rulings.bench import any_ruling, reverse, rule

Z_CHART = {"z_chart": True, "z_chart_odds": 1}
SHAPES = {
    "football": {"sizes": (4, 5), "cups": True, "meetings": 1, "booking_points": 7, **Z_CHART},
    "hockey": {"sizes": (5,), "playoff_teams": 4, "meetings": 1, **Z_CHART},
    "slapshot": {"sizes": (12,)},
}
MOST_TURNS = 200


class UnrulyLeague(PaperLeague):
    def __init__(self, sport, seed, **options):
        self.random = Random(seed)
        self.rulings, self.seasons = [], []
        policy = self.random.choice(["caretaker", "forfeit", "expunge"])
        super().__init__(sport=sport, seed=str(seed), withdrawal=policy, **SHAPES[sport] | options)
        self._opening = {club.id: club.balance for club in self.league.clubs.values()}
        self._opened_at = len(self.events)

    def enter(self, event):
        """As on a server, nothing is left of an act that is refused half way."""
        if isinstance(event, Act) and self.seasons:
            try_out(event, self.clerk)
        return super().enter(event)

    def run(self, seasons):
        for _ in range(seasons):
            season = self.league.season
            self.seasons.append(season)
            for _ in range(MOST_TURNS):
                if self.league.season is season:
                    self._take_turn()
            assert self.league.season is not season, f"It is stuck in week {season.week}."

    def balances_by_the_ledger(self):
        balances = Counter(self._opening)
        for event in self.events[self._opened_at :]:
            entry, sign = (event.was, event.sign) if isinstance(event, EntryChanged) else (event, 1)
            if isinstance(entry, Paid | Fined | PaidToClub):
                balances[entry.club] += sign * entry.amount * (1 if type(entry) is Paid else -1)
            if isinstance(entry, PaidToClub):
                balances[entry.partner] += entry.amount
        return {club: balances[club] for club in self.league.clubs}

    def _take_turn(self):
        acts = {self._rule: 12, self._reverse: 6, self._report: 3, self._withdraw: 0.5}
        for act in self.random.choices([*acts], [*acts.values()], k=self.random.randrange(8)):
            with suppress(Refused):
                act()
        turn = self.league.turn
        move_on(self.clerk)
        while self.league.season.frozen():
            if self.random.random() < 0.3:
                with suppress(Refused):
                    self.random.choice([self._rule, self._reverse])()
            for fixture in self.league.season.frozen():
                self._finish(fixture.game)
            if self.league.turn == turn:
                move_on(self.clerk)

    def _rule(self):
        kind, terms = any_ruling(self.random, self.league)
        if kind == "void" and self.games and self.random.random() < 0.3:
            terms["game"] = self.random.choice([*self.games])
        self.rulings.append(rule(self, kind, **terms))

    def _reverse(self):
        if self.rulings:
            self.rulings.append(reverse(self, self.random.choice(self.rulings[-4:])))

    def _report(self):
        if games := [each for each in self.league.season.this_turn() if each.stage == "open"]:
            game = reportable(self.league, self.clerk.sport, self.random.choice(games).game)
            settle(self, game, score=self.random.sample(range(4), 2))

    def _withdraw(self):
        club = self.random.choice(self.league.member_clubs())
        self.enter(ClubWithdrew(by="test", club=club.id, reason="Moved away"))
        open_games(self.clerk)
