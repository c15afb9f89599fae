"""The lists of penalties on charts 1, 3 and 6, and who fills each role in them."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from msgspec import Struct

from rules.hockey.charts.shapes import Give
from rules.hockey.game.facts import BenchesCleared, Ejection, Timed
from rules.hockey.game.incident import MAJOR, MINOR, Grounds
from rules.hockey.game.play import Play
from rules.hockey.game.players import Player, Skater
from rules.hockey.game.side import Side

_WHOLE_ICE = ("others_on_ice", "other_skaters", "other_skaters_but_victim_and_mildest")
_LEAVERS = ("bench_leaver", "bench_leaver_each_team")


class Scene(Struct, frozen=True, kw_only=True):
    culprit: Player
    """The offender, or the third man in."""
    victim: Player | None = None
    avenger: Player | None = None
    bench: Side | None = None
    """The bench that a player leaves first, if it is not the culprit's."""
    offense: str = ""
    ejection: Ejection = "game_misconduct"
    """For the culprit and the victim. Anyone else who is ejected gets a game misconduct."""


def assess(play: Play, chart: int, case: str, scene: Scene) -> None:
    """Give out one case of a chart. Roles are filled in order, and an empty one is passed over."""
    row = play.look_up(chart, "match_penalty" if chart == 1 else "penalties", case)
    grounds = play.grounds(f"chart {chart}")
    gives: Sequence[Give] = row.args["give"]
    if any(give.who in _LEAVERS for give in gives):
        play.note(BenchesCleared(rule=grounds.rule, because=grounds.because))
    leavers: list[Player] = []
    for give in gives:
        players = _cast(play, give, scene, leavers)
        if give.who in _LEAVERS:
            leavers += players
        for player in players:
            _penalize(play, player, give, scene, grounds)


def bystanders(play: Play, side: Side) -> list[Skater]:
    """Return a side's skaters on the ice who are unhurt, and so far in no trouble."""
    return [skater for skater in side.standing() if not play.incident.involves(skater)]


def _penalize(play: Play, player: Player, give: Give, scene: Scene, grounds: Grounds) -> None:
    incident = play.incident
    principal = give.who in ("offender", "victim")
    offense = scene.offense if principal or give.who == "third_man" else ""
    foul_is_next = principal
    for minutes in give.minutes:
        kind: Timed = "minor" if minutes == MINOR else "misconduct"
        if minutes == MAJOR:
            # An offender's first major is for the foul, and he may have been given it already.
            kind, foul_is_next = "major" if foul_is_next else "fighting", False
            if kind == "major" and incident.has("major", player):
                continue
        # When all on the ice fight, it is no advantage to have had fewer men there.
        free = give.who in _WHOLE_ICE
        incident.call(player, kind, grounds, "" if kind == "fighting" else offense, free=free)
    if give.eject:
        incident.eject(player, scene.ejection if principal else "game_misconduct", grounds)
    incident.suspend(player, give.games, grounds)


def _cast(play: Play, give: Give, scene: Scene, leavers: Sequence[Player]) -> Sequence[Player]:
    named = {
        "offender": scene.culprit,
        "third_man": scene.culprit,
        "victim": scene.victim,
        "avenger": scene.avenger,
    }
    if give.who in named:
        return [player] if (player := named[give.who]) else []
    if give.who in _WHOLE_ICE:
        return _on_ice(play, give, scene)
    ours, theirs = scene.culprit.side, scene.culprit.side.other
    groups: Iterable[tuple[Iterable[Player], int | None]]
    match give.who:
        case "responder":
            groups = [(theirs.standing(), 1)]
        case "bench_leaver" | "bench_leaver_each_team":
            benches = [scene.bench or ours] if give.who == "bench_leaver" else play.sides
            groups = [(_bench(side), 1) for side in benches]
        case "backup_goalies":
            groups = [([spare], 1) for side in play.sides if (spare := side.spare_goalie)]
        case "next_each_team":
            groups = [
                (_free(side), max(0, give.count - sum(each.side is side for each in leavers)))
                for side in play.sides
            ]
        case "next_teammates" | "next_opponents":
            groups = [(_free(ours if give.who == "next_teammates" else theirs), give.count)]
        case _:
            groups = [([each for each in ours.players if each.is_enforcer and not each.out], None)]
    return [player for group, most in groups for player in _toughest_first(play, group)[:most]]


def _on_ice(play: Play, give: Give, scene: Scene) -> list[Player]:
    players: list[Player] = [each for side in play.sides for each in bystanders(play, side)]
    if give.who == "others_on_ice":
        goalies = [side.goalie for side in play.sides if not side.empty_net]
        return players + [each for each in goalies if not play.incident.involves(each)]
    if give.who == "other_skaters":
        return players
    mildest = min(bystanders(play, scene.culprit.side), key=attrgetter("toughness"), default=None)
    return [player for player in players if player not in (mildest, scene.victim)]


def _bench(side: Side) -> list[Skater]:
    return [each for each in side.skaters.values() if each.free and each not in side.unit.skaters]


def _free(side: Side) -> list[Skater]:
    return side.standing() + _bench(side)


def _toughest_first(play: Play, players: Iterable[Player]) -> list[Player]:
    unpunished = [player for player in players if not play.incident.involves(player)]
    return sorted(unpunished, key=lambda player: -player.toughness)
