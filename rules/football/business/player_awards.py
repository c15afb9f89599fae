"""Who leads for each award that goes to a player. He must still be at a club to win it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from fractions import Fraction
from math import ceil

from rules.core.events import PlayerId
from rules.core.words import count
from rules.football.business.careers import age_at_the_start
from rules.football.league.side import is_keeper
from rules.football.outcome import CONCEDED, GOALS, RATING, SAVES, SHOTS
from rules.football.positions import Position
from rules.season.business.honours import level_at_top
from rules.season.business.policy import Award, Winner
from rules.season.state import LEAGUE, League, Player

_GAMES = "games"
_FULL_SEASON = 22
"""The games for which the qualifications below are meant. A shorter season scales them down."""
_KEEPER_GAMES = 11
_STRIKER_GAMES = 10
_STRIKER_SHOTS = 15
_ROOKIE_AGES = (18, 19)

Figures = Counter[str]
Candidate = tuple[Player, Figures]


def best_rated(positions: Collection[Position], league: League, award: Award) -> list[Winner]:
    return _by_rating(each for each in _season(league, award) if each[0].position in positions)


def best_rookie(league: League, award: Award) -> list[Winner]:
    return _by_rating(
        (player, figures)
        for player, figures in _season(league, award)
        if age_at_the_start(player, league.season) in _ROOKIE_AGES
    )


def top_scorer(league: League, award: Award) -> list[Winner]:
    """Goals in every club match count. Of those who are level, fewest games wins."""
    return _best(
        (each for each in _season(league, award, league.season.tallies) if each[1][GOALS]),
        lambda figures: (figures[GOALS], -figures[_GAMES]),
        lambda figures: f"{count(figures[GOALS], 'goal')} in {count(figures[_GAMES], 'game')}",
    )


def top_keeper(league: League, award: Award) -> list[Winner]:
    def faced(figures: Figures) -> int:
        return figures[SAVES] + figures[CONCEDED]

    games = _scaled(_KEEPER_GAMES, league, award)
    return _best(
        (
            (player, figures)
            for player, figures in _season(league, award)
            if is_keeper(player) and figures[_GAMES] >= games and faced(figures)
        ),
        lambda figures: Fraction(figures[SAVES], faced(figures)),
        lambda figures: f"{count(figures[SAVES], 'save')} from {count(faced(figures), 'shot')}",
    )


def top_strike_rate(league: League, award: Award) -> list[Winner]:
    games, shots = (_scaled(least, league, award) for least in (_STRIKER_GAMES, _STRIKER_SHOTS))
    return _best(
        (
            (player, figures)
            for player, figures in _season(league, award)
            if figures[_GAMES] >= games and figures[SHOTS] >= shots and figures[GOALS]
        ),
        lambda figures: Fraction(figures[GOALS], figures[SHOTS]),
        lambda figures: f"{count(figures[GOALS], 'goal')} from {count(figures[SHOTS], 'shot')}",
    )


def _by_rating(candidates: Iterable[Candidate]) -> list[Winner]:
    """Only his own manager sees a player's ratings, so the citation gives no figure."""
    return _best(candidates, lambda figures: figures[RATING], lambda _: "The highest total rating")


def _best(
    candidates: Iterable[Candidate],
    merit: Callable[[Figures], object],
    citation: Callable[[Figures], str],
) -> list[Winner]:
    return [
        Winner(club=player.club, player=player.id, citation=citation(figures))
        for player, figures in level_at_top(candidates, lambda each: merit(each[1]))
    ]


def _season(
    league: League, award: Award, competitions: Iterable[str] = (LEAGUE,)
) -> list[Candidate]:
    """Add up each player's figures for the clubs that the award is open to."""
    clubs = [
        club for club in league.clubs.values() if club.kind == "club" and award.is_open_to(club)
    ]
    totals = defaultdict[PlayerId, Figures](Counter)
    for competition in competitions:
        tallies = league.season.tallies.get(competition, {})
        for club in clubs:
            for player, tally in tallies.get(club.id, {}).items():
                totals[player].update(tally.stats | tally.private | {_GAMES: tally.games})
    present = (player for club in league.member_clubs() for player in league.squad(club.id))
    return [(player, totals[player.id]) for player in present if player.id in totals]


def _scaled(least: int, league: League, award: Award) -> int:
    games = Counter(
        club
        for fixture in league.season.fixtures.values()
        if fixture.competition == LEAGUE and fixture.division == award.division
        for club in fixture.clubs
    )
    return min(least, ceil(Fraction(least * max(games.values(), default=0), _FULL_SEASON)))
