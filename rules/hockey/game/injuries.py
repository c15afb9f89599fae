"""Injuries: charts 19 and 20, and the goalie's table on chart 6."""

from rules.hockey.charts.numbered import Key
from rules.hockey.game.facts import PlayerInjured
from rules.hockey.game.play import Play
from rules.hockey.game.players import Player


def check_injury(play: Play, player: Player, cause: str) -> int:
    """Roll on the league's injury chart, and return how many later games he will miss."""
    if not player.side.can_lose(player):
        return 0
    chart = play.options.injury_chart
    tier = play.look_up(chart, "tier", player.missed_percent if chart == 19 else cause)
    return _hurt(play, player, (chart, "duration", tier.args["tier"]), f"chart {chart}")


def check_goalie_injury(play: Play, goalie: Player) -> int:
    """Return how many later games a goalie will miss after he is run into."""
    if not goalie.side.can_lose(goalie):
        return 0
    return _hurt(play, goalie, (6, "goalie_injury"), "chart 6")


def _hurt(play: Play, player: Player, column: Key, rule: str) -> int:
    blow = play.grounds(rule).because
    row = play.read(column, player.id)
    if row.result == "no_injury":
        return 0
    games: int | None = row.args.get("games")
    if games is not None and player.side.has_oxygen_chamber:
        games = games - 1 if games else None
    player.side.lose(player)
    player.back_next_period = games is None
    play.lines_stale = True
    play.note(
        PlayerInjured(
            club=player.side.club,
            player=player.id,
            games_out=games,
            rule=rule,
            because=tuple(sorted({*blow, *play.grounds(rule).because})),
        )
    )
    return games or 0
