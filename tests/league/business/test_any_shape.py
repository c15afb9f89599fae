"""Leagues of random shape, run through the API and the database by managers who act at random."""

import json
from collections import Counter
from itertools import count
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from games import log
from league.commands.advancing import advance
from league.commands.archives import rebuild
from league.commands.desk import rehearsal
from tests.league.access.cast import done
from tests.league.world import Api, found
from tests.rules.football.competitions.shapes import OPTIONS, SIZES, replay_checking_sides

MANAGED = ("club-1", "club-2", "club-3")


class Whims:
    """A manager who orders whatever occurs to him. `taken` counts what the league accepted."""

    def __init__(self, viewer, club, dice):
        self.api, self.club, self.dice = Api.with_role(viewer, "manager", club), club, dice
        self.taken = Counter()

    def pick_sides(self):
        """Send drafts, which the week's earlier match and its injuries may then spoil."""
        for game in self.api.results(f"games/?club={self.club}&status=open"):
            path = f"games/{game['id']}/orders/{self.club}/"
            if self.dice.random() < 0.7:
                done(self.api, "PUT", path, self.api.get(f"{path}draft/"))

    def do_business(self):
        dice, (first, second, third) = self.dice, self._players(self.club, 3)
        lots = self.api.get("market/")["lots"]
        wishes = {
            "bids": [
                {"lot": lot["lot"], "amount": lot["reserve"] + dice.randrange(99_999), "cut": cut}
                for lot, cut in zip(dice.sample(lots, len(lots)), (first, None), strict=False)
            ],
            "cuts": [second],
            "listings": [{"player": third, "reserve": dice.randrange(50_000)}],
            "assistants": {"physio": dice.randrange(11), "scout": dice.randrange(11)},
            "withhold": [first],
        }
        orders = {field: wish for field, wish in wishes.items() if wish and dice.random() < 0.4}
        if self._tries("PUT", f"clubs/{self.club}/orders/", orders):
            self.taken.update(orders.keys())

    def trade_with(self, other):
        terms = {
            "partner": other.club,
            "gives": {"players": self._players(self.club, 1), "cash": self.dice.randrange(99_999)},
            "takes": {"players": self._players(other.club, self.dice.randrange(3))},
        }
        if offer := self._tries("POST", f"clubs/{self.club}/trades/", terms):
            other._tries("POST", f"trades/{offer['id']}/accept/")

    def _players(self, club, how_many):
        squad = self.api.results(f"clubs/{club}/players/")
        return [player["id"] for player in self.dice.sample(squad, how_many)]

    def _tries(self, method, path, body=None):
        response = self.api.send(method, path, body)
        assert response.status_code in (200, 201, 400, 409), response.content
        return response.json() if response.status_code < 400 else None


def sheets_of(game):
    return {seat["club"]: seat["sheet"] for seat in json.loads(log.line(game, 1))["seats"]}


def play_two_seasons(boss, viewer, managers, dice):
    while boss.get("")["season"] < 3:
        for manager in managers:
            manager.pick_sides()
            manager.do_business()
        Whims.trade_with(*dice.sample(managers, 2))
        advance(viewer)


@pytest.mark.slow
@settings(
    derandomize=True,
    max_examples=4,
    deadline=None,
    phases=[Phase.generate],  # Shrinking would play seasons for many minutes.
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(SIZES, OPTIONS, st.booleans(), st.integers(0, 999).map(Random))
def test_a_league_keeps_its_shape_its_money_and_its_history(db, sizes, options, spends, dice):
    numbers = count(1)
    divisions = [[f"Club {next(numbers)}" for _ in range(size)] for size in sizes]
    options = options | {"auto_spends": spends, "seed": f"whims{options['seed']}"}
    with rehearsal(dry_run=True):
        viewer = found(divisions=divisions, cups=True, **options)
        boss = Api.with_role(viewer, "commissioner")
        managers = [Whims(viewer, club, dice) for club in MANAGED]

        play_two_seasons(boss, viewer, managers, dice)

        clubs, accounts = boss.results("clubs/"), boss.get("trial-balance/")["accounts"]
        assert Counter(club["division"] for club in clubs) == dict(enumerate(sizes, start=1))
        assert sum(accounts.values()) == 0
        assert all(accounts[f"club:{club['slug']}"] == club["balance"] for club in clubs)
        assert any(manager.taken for manager in managers)
        replay_checking_sides(log.read(viewer.league), sheets_of)
        assert rebuild(viewer, check=True).ok
