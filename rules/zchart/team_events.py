"""The events that befall a team, a game or the whole league."""

from contextlib import suppress

from msgspec.structs import replace

from rules.season.state import LOAN, TOKEN, Effect
from rules.zchart import effects
from rules.zchart.chart import Row
from rules.zchart.host import GOALIE
from rules.zchart.throw import NoCandidate, Throw, on


def scoreboard_falls(throw: Throw, row: Row) -> None:
    """On neutral ground, it is still the nominal home team's own that falls."""
    club = throw.member(throw.fixture.home)
    throw.after.append(Effect(kind=effects.HOME_GAMES_LOST, club=club, games=row.games))


def strike(throw: Throw, row: Row) -> None:
    games = throw.roll("z_strike", 20)
    throw.after.append(Effect(kind=effects.STRIKE, club=throw.fixture.home, games=games))


def bad_ice(throw: Throw, row: Row) -> None:
    fixture = throw.fixture
    ice = Effect(kind=effects.BAD_ICE, club=fixture.home, values=row.ratings, term="game")
    throw.now.append(ice if fixture.neutral else replace(ice, term="home_games", games=row.games))


def video_review(throw: Throw, row: Row) -> None:
    throw.now.append(Effect(kind=effects.VIDEO_REVIEW, club=throw.fixture.home, term="game"))


def immunity(throw: Throw, row: Row) -> None:
    throw.now.append(Effect(kind=TOKEN, club=throw.member(throw.team()), term="spent"))


def oxygen_chamber(throw: Throw, row: Row) -> None:
    throw.now.append(Effect(kind=effects.CHAMBER, club=throw.member(throw.team()), term="season"))


def signs_abroad(throw: Throw, row: Row) -> None:
    if throw.league.season.tables_final:
        return
    club, kind = throw.member(throw.team()), throw.host.kind
    player = throw.pick(throw.league.squad(club))
    throw.after.append(on(player, effects.AWAY, "regular_season"))
    with suppress(NoCandidate):
        cover = throw.pick(each for each in throw.pool() if kind(each) == kind(player))
        throw.after.append(Effect(kind=LOAN, club=club, player=cover.id, term="regular_season"))


def extra_incentives(throw: Throw, row: Row) -> None:
    club = throw.member(throw.team(odd_is_home=False))
    offer = Effect(kind=effects.INCENTIVE_OFFERED, club=club, values={"count": row.count})
    throw.now.append(offer)


def biased_referee(throw: Throw, row: Row) -> None:
    """It falls on the other team, whose token therefore cancels all of it."""
    other = throw.fixture.opponent(throw.team(odd_is_home=False))
    throw.now.append(Effect(kind=effects.REFEREE_AGAINST, club=other, term="game"))


def walk_on(throw: Throw, row: Row) -> None:
    club, kind = throw.member(throw.team()), throw.host.kind
    pool = throw.pool()
    with suppress(NoCandidate):
        for _ in range(row.count):
            if kind(throw.pick(pool)) == GOALIE:
                pool = [player for player in pool if kind(player) != GOALIE]
    if throw.picked:
        offer = Effect(kind=effects.WALK_ON_OFFERED, club=club, others=tuple(throw.picked))
        throw.now.append(offer)
