"""What the referee has seen since the last whistle, and has yet to hand out."""

from msgspec import Struct

from rules.hockey.game.facts import Ejection, Timed
from rules.hockey.game.players import Player

MINOR, MAJOR, MISCONDUCT = 2, 5, 10
MINUTES: dict[Timed, int] = {
    "minor": MINOR,
    "bench_minor": MINOR,
    "instigator": MINOR,
    "major": MAJOR,
    "fighting": MAJOR,
    "misconduct": MISCONDUCT,
}


class Grounds(Struct, frozen=True):
    rule: str
    because: tuple[int, ...]
    """The events that decided it."""


class Call(Struct, eq=False):
    player: Player
    kind: Timed
    offense: str
    grounds: Grounds
    costs_a_man: bool
    minutes: int


class Incident(Struct):
    calls: list[Call] = []
    ejections: dict[Player, tuple[Ejection, Grounds]] = {}
    suspensions: dict[Player, tuple[int, Grounds]] = {}
    examined: list[Player] = []
    """Those checked for injury after a foul or a fight, which can move the faceoff."""

    def call(
        self,
        player: Player,
        kind: Timed,
        grounds: Grounds,
        offense: str = "",
        *,
        free: bool = False,
    ) -> None:
        """`free` is for a penalty that cannot change the manpower, even if nothing matches it."""
        costs_a_man = not free and kind != "misconduct"
        self.calls.append(Call(player, kind, offense, grounds, costs_a_man, MINUTES[kind]))

    def eject(self, player: Player, kind: Ejection, grounds: Grounds) -> None:
        self.ejections.setdefault(player, (kind, grounds))

    def suspend(self, player: Player, games: int, grounds: Grounds) -> None:
        """Of two suspensions, the longer stands."""
        if games > self.suspensions.get(player, (0, grounds))[0]:
            self.suspensions[player] = (games, grounds)

    def involves(self, player: Player) -> bool:
        return player in self.ejections or any(call.player is player for call in self.calls)

    def has(self, kind: Timed, player: Player | None = None) -> bool:
        return any(call.kind == kind and player in (None, call.player) for call in self.calls)
