"""Arranging games for a reader: under headings, in a bracket, and as a club's form."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from league.queries.boards import Board
from league.queries.competitions import KnockoutRound, Tie
from league.queries.games import Game
from league.wording import in_words
from rules.competition.standings import Result
from rules.core.events import ClubId
from rules.season.state import LEAGUE

FORM_GAMES = 5


class Played(NamedTuple):
    """A game from one club's side."""

    game: Game
    ending: str
    """`won`, `drawn` or `lost`, or nothing while it has no score."""
    at_home: bool
    rival: ClubId
    score: tuple[int, ...]


def in_order(games: Iterable[Game]) -> list[Game]:
    return sorted(games, key=lambda game: (game.week, game.round, game.number))


def from_side(game: Game, club: ClubId) -> Played:
    at_home, ending = game.home == club, ""
    if game.score:
        winner = Result(game.home, game.away, *game.score, game.overtime, game.shootout).winner
        # Nobody wins a game that both sides forfeit.
        drawn = winner is None and game.status != "awarded"
        ending = "drawn" if drawn else "won" if winner == club else "lost"
    score = (game.score or ())[:: 1 if at_home else -1]
    return Played(game, ending, at_home, game.away if at_home else game.home, score)


def form(games: Iterable[Game]) -> dict[ClubId, list[Played]]:
    """Return each club's latest league results, the oldest first."""
    played = defaultdict(list)
    for game in in_order(games):
        if game.score and game.competition == LEAGUE:
            for club in (game.home, game.away):
                played[club].append(game)
    return {
        club: [from_side(game, club) for game in its[-FORM_GAMES:]] for club, its in played.items()
    }


def bracket(rounds: Sequence[KnockoutRound]) -> list[tuple[KnockoutRound, list[Tie]]]:
    """Order each round so that a tie stands beside the two that led to it, whatever the draw."""
    ordered, onward = [], dict[str | None, int]()
    for knockout in reversed(rounds):
        ties = sorted(knockout.ties, key=lambda tie: onward.get(tie.winner, len(onward)))
        onward = {club.slug: at for at, club in enumerate(c for tie in ties for c in tie.clubs)}
        ordered.append((knockout, ties))
    return ordered[::-1]


def under_headings(
    games: Iterable[Game], divisions: Sequence[str], titles: Mapping[str, str]
) -> list[tuple[str, list[Game]]]:
    """Return the divisions' games from the top down, and then the other competitions'."""
    groups = defaultdict(list)
    for game in sorted(in_order(games), key=lambda g: (g.competition != LEAGUE, g.division or 0)):
        title = titles.get(game.competition) or in_words(game.competition).capitalize()
        if game.competition == LEAGUE and game.division and divisions[1:]:
            title = divisions[game.division - 1]
        groups[f"{title}: {in_words(game.phase)}" if game.phase else title].append(game)
    return list(groups.items())


def latest_first(boards: Iterable[Board]) -> list[Board]:
    """Boards of one week stay in the order of their numbers."""
    return sorted(boards, key=lambda board: -board.week)
