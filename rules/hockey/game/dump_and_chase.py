"""Dump and chase (chart 17), and the goalie who comes out to play the puck (chart 18)."""

from msgspec import Struct

from rules.hockey.game.chances import contested, outside
from rules.hockey.game.facts import PuckDumped
from rules.hockey.game.matchups import lose_puck
from rules.hockey.game.play import Play, Step
from rules.hockey.game.players import Player, Skater
from rules.hockey.game.rushes import break_away
from rules.hockey.game.stoppages import stop_play, whistle

_BRUISER = 8


class _Chase(Struct, frozen=True):
    first_man: Skater
    second_man: Skater
    defenseman: Skater


def dump_and_chase(play: Play) -> Step:
    chase, club = _line_up(play), play.attackers.club
    if play.in_detail:
        play.table.note(
            PuckDumped(
                club=club,
                player=play.carrier.id,
                first_man=chase.first_man.id,
                defenseman=chase.defenseman.id,
                rule="chart 17",
            )
        )
    edge = _strength(chase.first_man) - _strength(chase.defenseman)
    match play.read((17, "main", edge), chase.first_man.id).result:
        case "chasers_win":
            row = play.read((17, "winner"), club)
            if row.result == "goalie_plays":
                return _goalie_plays(play, chase)
            play.carrier = _chaser(chase, row.args["who"])
            return "outside"
        case "defense_wins":
            return lose_puck(play)
        case "frozen":
            return stop_play(play, "puck_frozen", play.defenders)
        case "loose":
            return _loose(play, 17, "loose")
        case "stands":
            return _over_the_glass(play, 17, chase.defenseman)
        case _:
            return whistle(play, play.read((17, "whistle"), club).result)


def _line_up(play: Play) -> _Chase:
    """A puck goes in across the ice. A center aims it at the weaker defenseman."""
    side, (left, right) = play.attackers, play.defenders.unit.backs
    slot = side.unit.slot_of[play.carrier]
    at_left = left.defense() <= right.defense() if slot == "C" else slot in ("LW", "LD")
    wing, center = side.unit.at("RW" if at_left else "LW", _strength), side.unit.at("C")
    tries = slot != "C" and side.orders.chase == "center"
    if tries and play.read((17, "first_man"), center.id).result == "center_first":
        return _Chase(center, wing, left if at_left else right)
    return _Chase(wing, center, left if at_left else right)


def _strength(skater: Skater) -> int:
    card = skater.card
    return skater.offense() + card.defense + (card.intimidation >= _BRUISER)


def _chaser(chase: _Chase, who: str) -> Skater:
    if who == "either_defenseman":
        return max(chase.first_man.side.unit.backs, key=lambda back: back.card.shooting)
    return chase.first_man if who == "first_man" else chase.second_man


def _loose(play: Play, chart: int, table: str) -> Step:
    step: Step = play.read((chart, table), play.attackers.club).result
    return step


def _over_the_glass(play: Play, chart: int, player: Player) -> Step:
    if play.read((chart, "stands"), player.id).result == "delay_of_game":
        play.incident.call(player, "minor", play.grounds(f"chart {chart}"), "delay_of_game")
    return whistle(play, "puck_in_stands")


def _goalie_plays(play: Play, chase: _Chase) -> Step:
    goalie = play.defenders.goalie
    row = play.read((18, "main", goalie.card.assist), goalie.id)
    match row.result:
        case "dumped":
            return _goalie_dumped(play, chase)
        case "outside":
            play.carrier = _chaser(chase, row.args["who"])
            return outside(play, play.defenders.unit.at("C"))
        case "loose":
            return _loose(play, 18, row.args["table"])
        case "long_pass":
            return _long_pass(play)
        case "cleared":
            return lose_puck(play)
        case "stands":
            return _over_the_glass(play, 18, goalie)
    step: Step = "have" if row.result == "regroup" else row.result
    return step


def _goalie_dumped(play: Play, chase: _Chase) -> Step:
    if play.read((18, "dumped"), chase.first_man.id).result == "minor":
        play.incident.call(chase.first_man, "minor", play.grounds("chart 18"), "interference")
        return whistle(play, "goalie_dumped")
    play.carrier = chase.second_man
    return contested(play, open_net=True)


def _long_pass(play: Play) -> Step:
    side = play.defenders
    goalie = side.goalie
    target = side.unit.at(play.read((18, "receiver"), goalie.id).args["position"])
    if not play.check("long_pass", goalie.card.breakaway, goalie.id, "chart 18"):
        return stop_play(play, "icing", side)
    play.give(target)
    play.touches.append(goalie)
    return break_away(play)
