"""Leagues whose Z dice are loaded. They run the real calendar, a game a week for each club.

Every game ends 1-0 with no incident, unless a test adds one. The first game's teams are `home` and
`away`. A hockey team dresses its whole roster: picks 1 to 12 are forwards, 13 to 18 defensemen and
19 and 20 goalies.
"""

from collections import deque

from rules.core.game import Outcome, StatLine
from rules.core.live import LiveTable
from rules.season import inputs
from rules.season.entries import Injured, Suspended
from rules.season.facts import PlayerJoined
from rules.season.modifiers import ModifierStarted, tokens
from rules.season.office import Office
from rules.season.questions import QuestionAnswered
from rules.season.state import POOL, TOKEN, Effect
from rules.zchart.chart import chart_of
from tests.rules.hockey.league.rink import Rink, season_of
from tests.rules.season.paper_league import PaperLeague

HOME, AWAY = 1, 2
"""Faces of the team die."""


class _Face:
    def __init__(self, face):
        self.face = face

    def roll(self, sides):
        assert 1 <= self.face <= sides, f"A d{sides} cannot show {self.face}."
        return self.face


class LoadedTable(LiveTable):
    """With no faces left, the odds bring no event and a hypochondriac feels well."""

    def __init__(self, table):
        super().__init__(table.dice, last=table.last)
        self.events, self.faces, self._fair = table.events, deque(), table.dice

    def roll(self, purpose, **details):
        self.dice = self._fair
        if purpose.startswith("z_"):
            quiet = {"z_odds": 2, "z_hypochondria": 1}
            self.dice = _Face(self.faces.popleft() if self.faces else quiet[purpose])
        return super().roll(purpose, **details)


class Loaded:
    def load_dice(self):
        self.clerk.table = LoadedTable(self.clerk.table)
        self.home, self.away = self.league.season.this_week()[0].clubs

    @property
    def office(self):
        return Office(self.league, self.clerk.table)

    def play(self, *faces):
        """Play a week whose Z dice show these faces, and any after it that have no games."""
        self.clerk.table.faces += faces
        self.play_turn()
        while all(fixture.is_over for fixture in self.league.season.this_week()):
            self.play_turn()
        assert not self.clerk.table.faces

    def befall(self, number, *faces):
        """Play a week whose first game has this event."""
        numbers = [row.number for row in chart_of(self.league).events]
        self.play(1, numbers.index(number) + 1, *faces)

    def play_on(self, games):
        for _ in range(games):
            self.play()

    def side_of(self, club):
        """Return the face of the team die that picks a club in its next game."""
        return HOME if self.next_fixture(club).home == club else AWAY

    def nth(self, club, place):
        return self.league.squad(club)[place - 1]

    def openings(self, club):
        first = (events[0] for events in self.games.values())
        return [each for each in first if club in [seat.club for seat in each.seats]]

    def named(self, player, club=None):
        """Return his entry in the sheet of each of a club's games, or None where he had none."""
        club = club or player.club
        sheets = (
            seat.sheet for each in self.openings(club) for seat in each.seats if seat.club == club
        )
        lists = ("skaters", "goalies", "starters", "bench")
        return [
            next((p for key in lists for p in sheet.get(key, ()) if p["id"] == player.id), None)
            for sheet in sheets
        ]

    def played(self, player, club=None):
        """Return a mark for each game: `x` if he dressed, and `-` if not."""
        return "".join("x" if entry else "-" for entry in self.named(player, club))

    def in_force(self):
        return [modifier.effect.kind for modifier in self.league.modifiers.values()]

    def begin(self, **effect):
        self.office.note(ModifierStarted(effect=Effect(**effect), cause="paper#1", rule="Z 15"))

    def give_token(self, club):
        self.begin(kind=TOKEN, club=club, term="spent")

    def tokens(self, club):
        return len(tokens(self.league, club))

    def rule_out(self, player, *, injury=0, suspension=0):
        for kind, games in ((Injured, injury), (Suspended, suspension)):
            if games:
                self.office.note(
                    kind(
                        club=player.club,
                        player=player.id,
                        games=games,
                        reason="",
                        cause="",
                        rule="",
                    )
                )

    def manage(self, club):
        self.league.clubs[club].managed = True

    def questions(self):
        sport, league = self.clerk.sport, self.league
        return [sport.restate(league, asked) for asked in league.questions.values()]

    def answer(self, answer):
        """Answer the oldest question. With None, its time runs out."""
        asked = next(iter(self.league.questions.values()))
        club, missed = asked.question.club, answer is None
        self.enter(
            QuestionAnswered(by="test", question=asked.seq, club=club, answer=answer, missed=missed)
        )


class ZRink(Loaded, Rink):
    def __init__(self, *, teams=2, cards=None, **options):
        usual = {"z_chart": True, "season_games": 12, "rounds_per_week": 1, "playoff_teams": 2}
        cards = cards or season_of(teams, forwards=12, defensemen=6)
        super().__init__(cards, sizes=(teams,), mode="replay", **usual | options)
        self.load_dice()

    def effects(self, key, club=None):
        """Return one of the Z effects in the first event of each of a club's games."""
        return [
            each.context.get("z_chart", {}).get(key) for each in self.openings(club or self.home)
        ]

    def altered(self, player, key="changes"):
        return [
            next((each.get(key) for each in altered or () if each["player"] == player.id), None)
            for altered in self.effects("altered", player.club)
        ]

    def add_to_pool(self, *places):
        """Put copies of some of the home team's players in the pool, and return them."""
        added = []
        for like in (self.nth(self.home, place) for place in places):
            number = self.league.players_made + 1
            self.office.note(
                PlayerJoined(
                    player=number,
                    club=POOL,
                    name=f"Spare {number}",
                    position=like.position,
                    card=like.card,
                    hidden={},
                    counters={},
                )
            )
            added.append(self.league.players[number])
        return added


class ZPitch(Loaded, PaperLeague):
    """Nobody tires, so a club picks the same side every week."""

    def __init__(self, **options):
        self.incidents = []
        usual = {"z_chart": True, "meetings": 12, "sizes": (2,), "match_stamina": 0}
        super().__init__(**usual | {"new_lots": 0} | options)
        self.load_dice()

    def dressed(self, club):
        fixture = self.next_fixture(club)
        return sorted(self.clerk.sport.host.dressed(self.league, fixture, club), key=lambda p: p.id)

    def _finish(self, game):
        lines = tuple(
            StatLine(club=seat.club, player=each["id"])
            for seat in self.games[game][0].seats
            for each in seat.sheet["starters"]
        )
        outcome = Outcome(score=(1, 0), lines=lines, incidents=tuple(self.incidents))
        self.incidents = []
        self.enter(inputs.GameFinished(game=game, events=9, head="", outcome=outcome))
