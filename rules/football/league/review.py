"""Checking a manager's orders: the faults for which they are refused."""

from collections.abc import Sequence

from msgspec import Struct

from rules.core.errors import Refused
from rules.core.events import ClubId, Json, PlayerId
from rules.football.league.auto_manager import chart_allowance
from rules.football.league.cautions import cautions
from rules.football.league.extras import boost_obstacle, grudge_obstacle
from rules.football.league.form import Form
from rules.football.league.laws import laws_of
from rules.football.league.orders import MarkingOrder, Orders, StarterOrder
from rules.football.league.selection import Selection
from rules.football.league.side import (
    Side,
    Slot,
    can_fill,
    is_keeper,
    natural,
)
from rules.football.positions import POSITION_NAMES, STYLE_NAMES, TACTIC_NAMES, Position
from rules.football.sheet import MOST_BENCH_OUTFIELDERS, MOST_MARKERS, STARTERS
from rules.season.sport import Review
from rules.season.state import Fixture, League, Player
from rules.zchart.cautions import feud_cautions


def review_orders(
    league: League, fixture: Fixture, club: ClubId, orders: Json, pending: Sequence[Json]
) -> Review:
    reader = Reader(league, fixture, club)
    side = reader.side(orders, pending)
    if side is None or reader.faults:
        raise Refused("bad_orders", "The orders cannot be accepted.", reader.faults)
    laws, team = laws_of(league), league.clubs[club]
    warnings = cautions(side, team, fixture, laws, chart_allowance(league, fixture, team, laws))
    feuds = feud_cautions(league, reader.named)
    return Review(orders=side.as_orders(), warnings=(*warnings, *feuds))


class _Line(Struct, frozen=True):
    """As much as could be read of one starter's order."""

    place: str
    player: Player | None = None
    plays: Position | None = None
    stand_in: bool = False


class Reader(Form):
    def __init__(self, league: League, fixture: Fixture, club: ClubId) -> None:
        super().__init__()
        self._league = league
        self._club = league.clubs[club]
        self._fixture = fixture
        self._selection = Selection(league, fixture, self._club, laws_of(league))
        self._opponent = fixture.opponent(club)
        self.named: dict[PlayerId, str] = {}
        """Where the orders picked each starter and substitute."""

    def side(self, orders: object, pending: Sequence[Json]) -> Side | None:
        """Read the orders. The side is whole only if there are no faults."""
        given = self.fields("", orders, Orders)
        if given is None:
            return None
        style = self.code("style", given.get("style"), STYLE_NAMES)
        tactic = self.code("tactic", given.get("tactic"), TACTIC_NAMES)
        lines = self._starters(given.get("starters"))
        side = Side(
            style=style,
            tactic=tactic,
            starters=[Slot(line.player, line.plays) for line in lines if line.plays],
            bench=self._bench(given.get("bench"), lines),
            captain=self._captain(given.get("captain"), lines),
            markers=self._markers(given.get("markers"), lines),
            grudge=self.flag("grudge", given.get("grudge")),
            boost=self.flag("boost", given.get("boost")),
        )
        self._check_own_players()
        options = laws_of(self._league).options
        for extra, obstacle in (("grudge", grudge_obstacle), ("boost", boost_obstacle)):
            promised = sum(bool(other.get(extra)) for other in pending)
            if given.get(extra) is True and (
                why := obstacle(self._club, self._fixture, options, promised=promised)
            ):
                self.fault(extra, why)
        return side

    def _check_own_players(self) -> None:
        selection = self._selection
        players = self._league.players
        own = [place for who, place in self.named.items() if selection.is_own(players[who])]
        for place in own[selection.most_own :]:
            most = f"at most {selection.most_own} players of your own club"
            self.fault(place, f"You may name {most}, not {len(own)} (rule 5.9).")

    def _starters(self, value: object) -> list[_Line]:
        items = self.items("starters", value)
        if items is None:
            return []
        lines = [self._line(place, item) for place, item in items.items()]
        if len(lines) != STARTERS:
            self.fault("starters", f"There must be {STARTERS} starters, not {len(lines)}.")
        plays = [line.plays for line in lines]
        in_goal = plays.count("GK")
        if in_goal > 1 or (lines and not in_goal and None not in plays):
            self.fault("starters", f"Exactly one starter must play GK, not {in_goal}.")
        for line in lines:
            if line.stand_in and line.plays:
                self._check_stand_in(line.place, line.plays)
        return lines

    def _line(self, place: str, item: object) -> _Line:
        given = self.fields(place, item, StarterOrder)
        if given is None:
            return _Line(place)
        stand_in = "player" in given and given["player"] is None
        player = None if stand_in else self._pick(f"{place}.player", given.get("player"))
        if given.get("plays") is not None:
            plays = self.code(f"{place}.plays", given["plays"], POSITION_NAMES)
        else:
            plays = natural(player) if player else None
            if stand_in:
                self.fault(f"{place}.plays", "Say where the stand-in plays.")
        return _Line(place, player, plays, stand_in)

    def _check_stand_in(self, place: str, plays: Position) -> None:
        if able := [player for player in self._unpicked() if can_fill(player, plays)]:
            self.fault(
                f"{place}.player",
                f"A stand-in may play only when nobody else can, and {able[0].name} can.",
            )

    def _bench(self, value: object, lines: list[_Line]) -> list[Player]:
        spare_keepers = [player for player in self._unpicked() if is_keeper(player)]
        items = self.items("bench", value)
        if items is None:
            return []
        bench = [player for place, item in items.items() if (player := self._pick(place, item))]
        keepers = sum(map(is_keeper, bench))
        if keepers > 1:
            self.fault("bench", f"Only one keeper may be on it, not {keepers} (rule 15.1).")
        if (outfielders := len(bench) - keepers) > MOST_BENCH_OUTFIELDERS:
            most = f"At most {MOST_BENCH_OUTFIELDERS} outfielders"
            self.fault("bench", f"{most} may be on it, not {outfielders} (rule 15.1).")
        # Until these names can be read, there is no telling which keeper is spare.
        legible = len(bench) == len(items) and any(
            line.player and line.plays == "GK" for line in lines
        )
        if legible and spare_keepers and not keepers:
            spare = spare_keepers[0].name
            self.fault("bench", f"It must have a keeper, and {spare} is available (rule 15.1).")
        return bench

    def _captain(self, value: object, lines: list[_Line]) -> Player | None:
        outfield = [line for line in lines if line.plays != "GK"]
        if value is None:
            if not (outfield and all(line.stand_in for line in outfield)):
                self.fault("captain", "Name one of the outfield starters as captain (rule 9.2).")
            return None
        captain = self._find("captain", value, self._club.id)
        if captain and lines and not any(line.player is captain for line in outfield):
            self.fault("captain", f"{captain.name} must start, and not in goal (rule 9.2).")
        return captain

    def _markers(self, value: object, lines: list[_Line]) -> dict[PlayerId, PlayerId]:
        items = self.items("markers", value) or {}
        if len(items) > MOST_MARKERS:
            most = f"There may be at most {MOST_MARKERS}"
            self.fault("markers", f"{most}, not {len(items)} (rule 11.16).")
        markers = {}
        used: dict[PlayerId, str] = {}
        for place, item in items.items():
            if (given := self.fields(place, item, MarkingOrder)) is None:
                continue
            marker = self._once(f"{place}.marker", given.get("marker"), self._club.id, used)
            if marker and lines and not any(line.player is marker for line in lines):
                self.fault(f"{place}.marker", f"{marker.name} must start if he is to mark.")
            target = self._once(f"{place}.target", given.get("target"), self._opponent, used)
            if marker and target:
                markers[marker.id] = target.id
        return markers

    def _pick(self, place: str, value: object) -> Player | None:
        """Find a starter or a substitute."""
        player = self._once(place, value, self._club.id, self.named)
        if player and (why := self._selection.hindrance(player)):
            self.out_today(place, f"{player.name} {why}.")
        return player

    def out_today(self, place: str, news: str) -> None:
        self.fault(place, news)

    def _once(
        self, place: str, value: object, club: ClubId, named: dict[PlayerId, str]
    ) -> Player | None:
        """Find a player who must not be in `named` yet, and add him to it."""
        player = self._find(place, value, club)
        if player and named.setdefault(player.id, place) != place:
            self.fault(place, f"{player.name} is already named at {named[player.id]}.")
        return player

    def _find(self, place: str, value: object, club: ClubId) -> Player | None:
        return self.player(place, value, self._league, club)

    def _unpicked(self) -> list[Player]:
        return [player for player in self._selection.reserves() if player.id not in self.named]
