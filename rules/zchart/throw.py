"""The dice of one event: its picks and follow-up rolls, and the effects that they come to."""

from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter

from rules.core.events import ClubId, PlayerId, Who
from rules.season.office import Office
from rules.season.rare_events import OpenRoll
from rules.season.state import LOAN, Effect, Fixture, Player, Term
from rules.zchart import effects
from rules.zchart.chart import chart_of
from rules.zchart.host import GOALIE, Host


class NoCandidate(Exception):
    """A pick has nobody to pick from, so the event does nothing."""


class LineUps:
    """Who was named for a game, and has not been ruled out since. It is worked out if needed."""

    def __init__(self, office: Office, host: Host, fixture: Fixture) -> None:
        self.office, self.host, self.fixture = office, host, fixture
        self._named: dict[ClubId, list[Player]] = {}

    def dressed(self, club: ClubId) -> list[Player]:
        league = self.office.league
        if club not in self._named:
            self._named[club] = self.host.dressed(league, self.fixture, club)
        sidelines = effects.Sidelines(league)
        return [player for player in self._named[club] if not sidelines.away(player)]


class Throw:
    """It changes nothing but the pool: `now` and `after` are what the event would do."""

    def __init__(self, line_ups: LineUps, rule: str) -> None:
        self.office, self.host, self.fixture = line_ups.office, line_ups.host, line_ups.fixture
        self.dressed = line_ups.dressed
        self.league = self.office.league
        self.chart = chart_of(self.league)
        self.rule = rule
        self.rolls: list[OpenRoll] = []
        self.teams: list[ClubId] = []
        self.picked: list[PlayerId] = []
        self.details: list[str] = []
        self.now: list[Effect] = []
        self.after: list[Effect] = []

    def roll(self, purpose: str, sides: int = 6, who: Who = None) -> int:
        value = self.office.roll(purpose, sides=sides, who=who, rule=self.rule)
        seq = self.office.last
        self.rolls.append(OpenRoll(seq=seq, purpose=purpose, sides=sides, value=value, who=who))
        return value

    def team(self, *, odd_is_home: bool = True) -> ClubId:
        odd = self.roll("z_team") % 2 == 1
        self.teams.append(self.fixture.home if odd == odd_is_home else self.fixture.away)
        return self.teams[-1]

    def pick(self, candidates: Iterable[Player]) -> Player:
        """Count along them by number. Nobody is picked twice in one event."""
        left = [player for player in candidates if player.id not in self.picked]
        if not left:
            raise NoCandidate
        player = sorted(left, key=attrgetter("id"))[self.roll("z_pick", len(left)) - 1]
        self.picked.append(player.id)
        return player

    def player(self) -> Player:
        return self.pick(self.dressed(self.team()))

    def skater(self) -> Player:
        return self.pick(self.skaters(self.team()))

    def skaters(self, club: ClubId) -> list[Player]:
        return [player for player in self.dressed(club) if self.host.kind(player) != GOALIE]

    def member(self, club: ClubId) -> ClubId:
        """A guest or a nation signs nobody, and keeps nothing."""
        if not self.league.clubs[club].is_member:
            raise NoCandidate
        return club

    def pool(self) -> list[Player]:
        """Return the pool, less anyone whom a game of this round has already claimed."""
        self.host.stock_pool(self.office)
        rare_events = self.league.season.rare_events.values()
        claimed = {
            each.player for event in rare_events for each in event.after if each.kind == LOAN
        }
        return [player for player in self.host.pool(self.league) if player.id not in claimed]

    def day_to_day(self, player: Player) -> int:
        return self.roll("z_day_to_day", who=player.id)

    def keep_out(self, player: Player, kind: str, *, more: int) -> None:
        """Injure or suspend him for this game and some more of his club's."""
        if player.club in self.fixture.clubs:
            self.now.append(on(player, kind, games=1 + more))
        else:
            # An international is no game of his club's, and serves neither.
            self.now += [on(player, effects.AWAY, "game"), on(player, kind, games=more)]

    def arrest(self, player: Player) -> None:
        """Suspend him after this game, for a d6 and whatever the police add."""
        games = self.roll("z_suspension", who=player.id)
        extra = self.chart.police[self.roll("z_police", who=player.id) - 1]
        self.after.append(on(player, effects.SUSPENSION, games=games + extra))
        if extra and self.chart.police_fine and self.league.clubs[player.club].is_member:
            self.after.append(on(player, effects.FINE, values={"amount": self.chart.police_fine}))


def on(
    player: Player,
    kind: str,
    term: Term = "games",
    *,
    games: int = 0,
    values: Mapping[str, int] | None = None,
    others: Sequence[PlayerId] = (),
) -> Effect:
    """Return an effect on a player. It is his own club that may cancel it, in any game."""
    return Effect(
        kind=kind,
        club=player.club,
        player=player.id,
        others=tuple(others),
        values=dict(values or {}),
        term=term,
        games=games,
    )
