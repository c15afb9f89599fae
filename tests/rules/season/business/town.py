"""Four clubs with known squads, in which business is done and no match is played.

Ayr (players 1 to 20) and Bray (21 to 40) are in the first division, and Cork (41 to 60) and Deal
(61 to 80) in the second. They stand in that order, and each has a manager and $500,000.
"""

from contextlib import contextmanager

import pytest

from rules.core.errors import Refused
from rules.core.game import Outcome, StatLine
from rules.core.scripted import ScriptedTable
from rules.core.visibility import Sight, redact
from rules.football.business import affairs
from rules.football.sport import Football
from rules.season.business.market import draw_list
from rules.season.business.offers import TradeOffered, answer_to
from rules.season.business.sending import reveal_business, send_ballot, send_club_orders
from rules.season.business.state import Parcel
from rules.season.clerk import LiveClerk
from rules.season.entries import ResultEntered
from rules.season.facts import (
    ClubJoined,
    FixturesSet,
    Pairing,
    PlayerJoined,
    PlayerLeft,
    WeekOpened,
)
from rules.season.inputs import GameFinished
from rules.season.office import Office
from rules.season.options import founding_options
from rules.season.state import LEAGUE, POOL, League, Season
from tests.rules.football.league.derby import SQUAD
from tests.rules.season.paper_league import PaperVault

FOOTBALL = Football()
CLUBS = {"ayr": 1, "bray": 1, "cork": 2, "deal": 2}
FREE = {"wage_rate": 0, "least_wage": 0, "new_lots": 0}
"""Options under which money moves, and players appear, only when a test says so."""


class Town:
    """The season has 22 league rounds in 25 weeks. Ayr host Bray, and Cork host Deal, in each."""

    def __init__(self, clubs=CLUBS, rounds=22, **options):
        self.league = League(
            slug="town",
            name="Town",
            rulebook="football",
            revision=FOOTBALL.revision,
            time_zone="UTC",
            public=True,
            predictable=True,
            options=founding_options(FOOTBALL, options),
            charts=FOOTBALL.charts().texts,
            divisions=tuple(f"Division {n}" for n in range(1, max(clubs.values()) + 1)),
            step_commitment="",
            turn=1,
            season=Season(number=1, drawn=True, league_weeks=tuple(range(1, rounds + 1))),
        )
        self.season, self.players = self.league.season, self.league.players
        self.clubs, self.business = self.league.clubs, self.league.business
        self.clerk = LiveClerk(self.league, {FOOTBALL.revision: FOOTBALL}, PaperVault(""), last=0)
        self.office = Office(self.league, self.clerk.table)
        for club, division in clubs.items():
            self.office.note(ClubJoined(club=club, name=club.title(), division=division))
            self.clubs[club].balance, self.clubs[club].managed = 500_000, True
            self.season.places.setdefault(division, []).append(club)
            for surname, position, nsl in SQUAD:
                self.add(club, position, nsl, name=f"{club[0].upper()}. {surname}")
        for week in self.season.league_weeks:
            for table in self.season.places.values():
                self.fixture(*table[:2], week=week)

    def add(self, club, position="MF", nsl="7", *, name=None, age=25, curve=None):
        number = self.league.players_made + 1
        self.office.note(
            PlayerJoined(
                player=number,
                club=club,
                name=name or f"N. Number{number}",
                position=position,
                card={"age": age, "nsl": nsl},
                hidden={"curve": curve or " ".join([nsl] * 21)}
                | dict.fromkeys(("leadership", "determination", "ethic", "discipline"), 2),
                counters={"stamina": 30},
            )
        )
        return number

    def resize(self, club, size):
        """Add midfielders, or take players from the end of the squad."""
        squad = self.clubs[club].squad
        while len(squad) < size:
            self.add(club)
        self.release(*squad[size:])

    def release(self, *players):
        for player in players:
            self.office.note(PlayerLeft(player=player, club=self.players[player].club, reason=""))

    def put_up(self, position="S", nsl="8", reserve=50_000):
        """Put a new player on the transfer list, and return his lot."""
        draw_list(self.office, {self.add(POOL, position, nsl): reserve}, rule="")
        return self.business.lots[self.business.lots_made]

    def fixture(self, home, away, competition=LEAGUE, week=1, **occasion):
        game = f"town.1.{len(self.season.fixtures) + 1}"
        division = self.clubs[home].division if competition == LEAGUE else None
        pairing = Pairing(
            game=game,
            competition=competition,
            division=division,
            week=week,
            home=home,
            away=away,
            **occasion,
        )
        self.office.note(FixturesSet(fixtures=(pairing,), weeks=25))
        return self.season.fixtures[game]

    def result(self, home, score, lines=None, competition=LEAGUE):
        """Enter a score for the club's next home match. `lines` has statistics by player."""
        fixture = next(
            each
            for each in self.season.fixtures.values()
            if (each.home, each.competition, each.score) == (home, competition, None)
        )
        stat_lines = tuple(
            StatLine(
                club=self.players[player].club,
                player=player,
                stats={stat: value for stat, value in stats.items() if stat != "rating"},
                private={"rating": stats.get("rating", 0)},
            )
            for player, stats in (lines or {}).items()
        )
        outcome = Outcome(score=score, lines=stat_lines)
        self.office.apply(0, GameFinished(game=fixture.game, events=1, head="", outcome=outcome))
        self.office.note(ResultEntered(game=fixture.game, score=score, cause="", rule=""))
        return fixture

    def order(self, club, **orders):
        return send_club_orders(self.clerk, club, orders, by="test", at="")

    def bid(self, club, lot, amount, cut=None):
        return self.order(club, bids=[{"lot": lot.lot, "amount": amount, "cut": cut}])

    def vote(self, club, **votes):
        return send_ballot(self.clerk, club, votes, by="test", at="")

    def offer(self, club, partner, gives=(), takes=(), *, pays=0, asks=0):
        return self.clerk.enter(
            TradeOffered(
                by="test",
                club=club,
                partner=partner,
                gives=Parcel(players=tuple(gives), cash=pays),
                takes=Parcel(players=tuple(takes), cash=asks),
            )
        )

    def answer(self, trade, club, answer="accept"):
        self.clerk.enter(answer_to(self.league, trade, club, answer, by="test"))

    def lock(self):
        self.season.locked = True
        reveal_business(self.clerk)

    def end_week(self):
        self.lock()
        affairs.end_week(self.office)
        self.office.note(WeekOpened(week=self.season.week + 1))

    def scripted(self, script=(), **otherwise):
        """Return an office with these dice, whose events are kept apart."""
        table = ScriptedTable(script, otherwise=otherwise)
        return Office(self.league, table), table

    def gains(self):
        """Return how far each club's cash has moved, for those whose cash has."""
        moved = {club.id: club.balance - 500_000 for club in self.league.member_clubs()}
        return {club: amount for club, amount in moved.items() if amount}

    def noted(self, kind):
        return [event for event in self.clerk.table.events if isinstance(event, kind)]

    def seen_by(self, *clubs):
        """Return the log as the managers of those clubs see it, as text."""
        shown = (
            (event.type_name(), redact(event, Sight(clubs=clubs)))
            for event in self.clerk.table.events
        )
        return repr([each for each in shown if each[1] is not None])


@contextmanager
def refused(code):
    """Expect a refusal. The dictionary that it yields then holds the faults, by place."""
    faults = {}
    with pytest.raises(Refused) as refusal:
        yield faults
    assert refusal.value.code == code
    faults.update((fault.place, fault.message) for fault in refusal.value.faults)
