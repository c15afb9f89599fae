"""The events that befall players. Each makes its rolls in the chart's order."""

from collections import Counter

from rules.core.events import ClubId
from rules.season.state import Effect, Modifier, Player
from rules.zchart import effects
from rules.zchart.chart import Row
from rules.zchart.effects import AWAY, INJURY, RATINGS, SUSPENSION
from rules.zchart.throw import Throw, on


def change_ratings(throw: Throw, row: Row) -> None:
    throw.now.append(on(throw.skater(), RATINGS, "season", values=row.ratings))


def collision(throw: Throw, row: Row) -> None:
    for player in [throw.player() for _ in range(2)]:
        more = throw.chart.injury[throw.roll("z_injury", who=player.id) - 1]
        throw.keep_out(player, INJURY, more=more)


def puck_hits_bench(throw: Throw, row: Row) -> None:
    player, (club,) = throw.player(), throw.teams
    if player in throw.host.starters(throw.league, throw.fixture, club):
        games = 1 + throw.roll("z_coach", who=club)
        throw.picked.clear()
        throw.now.append(Effect(kind=effects.COACH_INJURED, club=club, games=games))
    else:
        throw.keep_out(player, INJURY, more=row.games)


def extra_positions(throw: Throw, row: Row) -> None:
    throw.now.append(on(throw.skater(), effects.EXTRA_POSITIONS, "season"))


def family_tragedy(throw: Throw, row: Row) -> None:
    player, changes = throw.skater(), Counter[str]()
    for swing in row.swings:
        sign = -1 if throw.roll("z_swing", who=player.id) % 2 else 1
        changes.update({rating: sign * change for rating, change in swing.items()})
    throw.now.append(on(player, RATINGS, games=row.games, values=changes))


def fight_with_fan(throw: Throw, row: Row) -> None:
    player = throw.player()
    throw.after.append(on(player, INJURY, games=throw.day_to_day(player)))
    throw.arrest(player)


def shooting_practice(throw: Throw, row: Row) -> None:
    player = throw.skater()
    if {throw.roll("z_practice", 20, player.id) for _ in range(row.count)} & set(row.faces):
        throw.now.append(on(player, RATINGS, "season", values=row.ratings))


def bar_room_brawl(throw: Throw, row: Row) -> None:
    for player in [throw.player() for _ in range(throw.roll("z_brawlers"))]:
        throw.arrest(player)


def special_teams(throw: Throw, row: Row) -> None:
    throw.now.append(on(throw.skater(), effects.SPECIAL_TEAMS, "season"))


def doping(throw: Throw, row: Row) -> None:
    """A nation breaks up after its game, so no episode begins there."""
    player, (club,) = throw.player(), throw.teams
    if effects.on_club(throw.league, effects.DOPING, club):
        return
    _dope(throw, row, player, caught=False)
    if player.club == club:
        throw.now.append(_episode(club, player.id))


def doping_goes_on(throw: Throw, row: Row, episode: Modifier) -> None:
    """Ruling Z12. The episode is begun anew with one more name, unless he is caught."""
    player, before = throw.pick(throw.dressed(episode.club)), episode.effect.others
    first, second = (throw.roll("z_doping", who=player.id) for _ in range(2))
    caught = first == second or player.id in before
    _dope(throw, row, player, caught=caught)
    if not caught:
        throw.now.append(_episode(episode.club, *before, player.id))


def _dope(throw: Throw, row: Row, player: Player, *, caught: bool) -> None:
    throw.now.append(on(player, RATINGS, "game", values=row.ratings))
    throw.after.append(
        on(player, SUSPENSION, games=row.games) if caught else on(player, AWAY, games=1)
    )


def _episode(club: ClubId, *players: int) -> Effect:
    return Effect(kind=effects.DOPING, club=club, others=players, term="season")


def bench_clearing_brawl(throw: Throw, row: Row) -> None:
    temper, brawlers = throw.host.temper, []
    for club in throw.fixture.clubs:
        skaters = throw.skaters(club)
        worst = max(map(temper, skaters), default=0)
        brawlers.append(throw.pick(each for each in skaters if temper(each) == worst))
    for player in brawlers:
        throw.keep_out(player, SUSPENSION, more=row.games)


def car_accident(throw: Throw, row: Row) -> None:
    player = throw.player()
    games = max([throw.day_to_day(player) for _ in range(row.count)], default=0)
    throw.after.append(on(player, INJURY, games=games))


def hypochondriac(throw: Throw, row: Row) -> None:
    throw.after.append(on(throw.player(), effects.HYPOCHONDRIA, "season"))


def feels_ill(throw: Throw, row: Row, player: Player) -> None:
    if sum(throw.roll("z_hypochondria", who=player.id) for _ in range(2)) in row.faces:
        throw.picked.append(player.id)
        throw.now.append(on(player, AWAY, "game"))


def feud(throw: Throw, row: Row) -> None:
    roster = throw.league.squad(throw.team())
    first, second = throw.pick(roster), throw.pick(roster)
    throw.after.append(on(first, effects.FEUD, "next_season", others=[second.id]))
