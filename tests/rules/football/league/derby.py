"""Two clubs with known squads, about to meet. Rovers are players 1 to 20, and United 21 to 40."""

import json

from rules.core.dice import KeyedDice
from rules.core.game import Incident, Outcome, StatLine
from rules.core.live import LiveTable
from rules.core.scripted import ScriptedTable
from rules.football.sport import Football
from rules.season.entries import Injured, Suspended
from rules.season.facts import ClubJoined, FixturesSet, Pairing, PlayerJoined, PlayerLeft
from rules.season.office import Office
from rules.season.options import founding_options
from rules.season.state import LEAGUE, League, Season

FOOTBALL = Football()
GAME = "derby.1.1"

# The first eleven are a legal 4-4-2 whose outfield NSL adds up to 85.
SQUAD = (
    ("Abel", "GK", "9"),
    ("Baker", "CB", "9"),
    ("Cole", "CB", "8.5"),
    ("Dunn", "FB", "8.5"),
    ("Eland", "FB", "8"),
    ("Ford", "DM", "8"),
    ("Gale", "CM", "9"),
    ("Hart", "MF", "8.5"),
    ("Irons", "AM", "8"),
    ("Jolly", "S", "9"),
    ("Kemp", "CF", "8.5"),
    ("Lamb", "GK", "7"),
    ("Moss", "CB", "7"),
    ("Nash", "MF", "7"),
    ("Oakes", "S", "7"),
    ("Pike", "W", "6.5"),
    ("Quill", "FB", "6"),
    ("Reed", "GK", "5"),
    ("Stone", "WH", "6"),
    ("Todd", "CM", "5.5"),
)


def empty_league(**options):
    """Rovers and United in the top division, with no players."""
    league = League(
        slug="derby",
        name="Derby",
        rulebook="football",
        revision=FOOTBALL.revision,
        time_zone="UTC",
        public=True,
        predictable=True,
        options=founding_options(FOOTBALL, options),
        charts=FOOTBALL.charts().texts,
        divisions=("First",),
        step_commitment="",
        turn=1,
        season=Season(number=1, drawn=True, places={1: ["rovers", "united"]}),
    )
    office = Office(league, ScriptedTable())
    for name in ("Rovers", "United"):
        office.note(ClubJoined(club=name.lower(), name=name, division=1))
    return league


def rolling(league, key=0):
    return Office(league, LiveTable(KeyedDice(bytes([key]) * 32)))


def orders(**changes):
    """Rovers' first eleven, with a keeper and three outfielders on the bench."""
    return {
        "style": "UB",
        "tactic": None,
        "captain": 2,
        "starters": starters(),
        "bench": [12, 13, 14, 15],
        "markers": [],
        "grudge": False,
        "boost": False,
    } | changes


def starters(changes=()):
    """The first eleven, with `{index: (player, plays)}` in place of some."""
    eleven = {index: (index + 1, SQUAD[index][1]) for index in range(11)} | dict(changes)
    return [{"player": player, "plays": plays} for player, plays in eleven.values()]


def incident(kind, player, seq=50, **values):
    club = "rovers" if player <= 20 else "united"
    return Incident(kind=kind, club=club, player=player, seq=seq, values=values)


def injury(player, seq=50, **values):
    usual = {"minute": 10, "leaves_field": 1, "stamina_lost": 0, "games_out": 0, "retires": 0}
    return incident("injury", player, seq, **usual | values)


class Derby:
    """Its table has no dice, so a step that rolled would fail."""

    def __init__(self, **options):
        self.league = empty_league(**options)
        self.table = ScriptedTable()
        self.office = Office(self.league, self.table)
        self.players = self.league.players
        self.rovers, self.united = self.league.clubs.values()
        for club in (self.rovers, self.united):
            club.balance = 100_000
            for surname, position, nsl in SQUAD:
                self.add(club, f"{club.name[0]}. {surname}", position, nsl)
        pairing = Pairing(
            game=GAME, competition=LEAGUE, division=1, week=1, home="rovers", away="united"
        )
        self.office.note(FixturesSet(fixtures=(pairing,), weeks=2))
        self.fixture = self.league.fixture(GAME)

    def add(self, club, name, position, nsl):
        self.office.note(
            PlayerJoined(
                player=self.league.players_made + 1,
                club=club.id,
                name=name,
                position=position,
                card={"age": 25, "nsl": nsl},
                hidden={"leadership": 1, "determination": 3, "ethic": 4, "discipline": 5},
                counters={"stamina": 30},
            )
        )

    def injure(self, *players, games=1):
        self._rule_out(Injured, players, games)

    def suspend(self, *players, games=1):
        self._rule_out(Suspended, players, games)

    def release(self, *players):
        for player in players:
            self.office.note(PlayerLeft(player=player, club=self.players[player].club, reason=""))

    def set(self, counter, values):
        for player, value in values.items():
            self.players[player].counters[counter] = value

    def read(self, counter, *players):
        return [self.players[player].counters.get(counter, 0) for player in players]

    def draft(self):
        return FOOTBALL.draft_orders(self.league, self.fixture, "rovers")

    def review(self, given, pending=()):
        return FOOTBALL.review_orders(self.league, self.fixture, "rovers", given, pending)

    def send(self, given):
        text = json.dumps(self.review(given).orders | {"nonce": "n"})
        self.fixture.orders["rovers"] = self.rovers.last_orders = text
        self.rovers.managed = True

    def line_up(self):
        """Return Rovers' team sheet."""
        return FOOTBALL.line_up(self.office, self.fixture).sheets[0]

    def finish(self, *incidents, score=(0, 0), played=range(1, 12)):
        lines = tuple(StatLine(club="rovers", player=player) for player in played)
        outcome = Outcome(score=score, lines=lines, incidents=incidents)
        self.fixture.stage = "played"
        FOOTBALL.after_game(self.office, self.fixture, outcome)

    def end_week(self):
        FOOTBALL.end_week(self.office)
        self.league.turn += 1

    def noted(self, kind):
        return self.table.noted(kind)

    def _rule_out(self, kind, players, games):
        for player in players:
            club = self.players[player].club
            self.office.note(
                kind(club=club, player=player, games=games, reason="", cause="", rule="")
            )
