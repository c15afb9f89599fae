"""Charts 5 and 6: a defender who is in serious trouble may make it worse (rule 26.6)."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from rules.hockey.charts.columns import Row
from rules.hockey.game.aftermath import after_major, after_match_penalty, examine_victim
from rules.hockey.game.brawls import Scene, assess, bystanders
from rules.hockey.game.fights import check_instigator, defend_goalie, past_double_line
from rules.hockey.game.incident import MAJOR, MINOR
from rules.hockey.game.injuries import check_injury
from rules.hockey.game.play import Play
from rules.hockey.game.players import Player, toughest
from rules.hockey.game.side import Side


class _Outburst(Struct, frozen=True):
    offender: Player
    victim: Player
    row: Row


def does_something_stupid(play: Play, offender: Player, victim: Player) -> bool:
    """Return whether chart 6 has dealt with him. If not, the penalty that was called stands."""
    if play.read((5, "main", offender.penalty), offender.id).result == "as_listed":
        return False
    row = play.read((6, "main", offender.penalty), offender.id)
    while row.result == "reroll":
        row = play.read((6, "main", row.args["penalty"]), offender.id)
    impossible = {"crowd": offender.side is play.home, "run": victim.side.empty_net}
    if row.result == "as_listed" or impossible.get(row.result):
        return False
    _OUTBURSTS[row.result](play, _Outburst(offender, victim, row))
    return True


def _minutes(play: Play, act: _Outburst) -> None:
    grounds = play.grounds("chart 6")
    given = {act.offender: act.row.args["offender"], act.victim: act.row.args["victim"]}
    # No list of minutes has two majors but 12, and an odd total has exactly one.
    majors = {player: 2 if total == 12 else total % 2 for player, total in given.items()}
    for player, total in given.items():
        for _ in range((total - MAJOR * majors[player]) // MINOR):
            play.incident.call(player, "minor", grounds)
        for _ in range(majors[player]):
            play.incident.call(player, "fighting" if all(majors.values()) else "major", grounds)
    # Chart 1 lists the matching penalties that bring a goalie help: 4/4, 5/2 and all above.
    if min(given.values()) >= MINOR and sum(given.values()) >= MAJOR + MINOR:
        defend_goalie(play, act.offender, act.victim)


def _foul(play: Play, act: _Outburst) -> None:
    assess(play, 6, "foul", Scene(culprit=act.offender, offense=act.row.args["kind"]))
    after_major(play, act.offender, act.victim, "gross_misconduct")


def _run(play: Play, act: _Outburst) -> None:
    _charge(play, "run", act.offender, act.victim.side.goalie)


def _attack(play: Play, act: _Outburst) -> None:
    _charge(play, "attack", act.offender, act.victim)


def _charge(play: Play, case: str, offender: Player, victim: Player) -> None:
    assess(play, 6, case, _charging(offender))
    examine_victim(play, offender, victim, "match")
    after_match_penalty(play, offender, victim)


def _attack_star(play: Play, act: _Outburst) -> None:
    offender, theirs = act.offender, act.victim.side
    star = max(theirs.standing(), key=lambda each: (each.offense(), each.card.penetration))
    examine_victim(play, offender, star, "match")
    if not _benches_clear(play, "star_brawl", theirs):
        assess(play, 6, "attack", _charging(offender))
        after_match_penalty(play, offender, star)
        return
    avenger = toughest(bystanders(play, theirs))
    assess(play, 6, "star_brawl", _charging(offender, avenger))
    if avenger:
        check_instigator(play, avenger)


def _attack_bench(play: Play, act: _Outburst) -> None:
    brawl = _benches_clear(play, "bench_brawl", act.offender.side)
    scene = Scene(culprit=act.offender, offense=act.row.result)
    assess(play, 6, "bench_brawl" if brawl else "bench_alone", scene)


def _argue(play: Play, act: _Outburst) -> None:
    # A milder player gets here by rolling again in a rougher column, and reads as an A.
    column = "AA" if act.offender.penalty == "AA" else "A"
    row = play.read((6, "referee", column), act.offender.id)
    assess(play, 6, row.result, Scene(culprit=act.offender, offense="abuse_of_officials"))


def _swing_sticks(play: Play, act: _Outburst) -> None:
    pair = (act.offender, act.victim)
    hit = past_double_line(play, "chart 6", *pair)
    scene = Scene(culprit=pair[0], victim=pair[1], offense="stick_swinging", ejection="match")
    assess(play, 6, "sticks_hit" if hit else "sticks_miss", scene)
    for player in pair if hit else ():
        play.incident.examined.append(player)
        check_injury(play, player, "match")


def _enter_stands(play: Play, act: _Outburst) -> None:
    assess(play, 6, "crowd", Scene(culprit=act.offender))


def _charging(offender: Player, avenger: Player | None = None) -> Scene:
    return Scene(culprit=offender, avenger=avenger, offense="charging", ejection="match")


def _benches_clear(play: Play, table: str, side: Side) -> bool:
    enforcers = sum(skater.is_enforcer for skater in side.skaters.values())
    return bool(play.read((6, table, enforcers), side.club).result == "brawl")


_OUTBURSTS: Mapping[str, Callable[[Play, _Outburst], None]] = {
    "minutes": _minutes,
    "foul": _foul,
    "run": _run,
    "attack": _attack,
    "attack_star": _attack_star,
    "attack_bench": _attack_bench,
    "attack_coach": _attack_bench,
    "ref": _argue,
    "stick_swing": _swing_sticks,
    "crowd": _enter_stands,
}
