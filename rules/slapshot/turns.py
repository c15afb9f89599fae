"""A manager's turn: a game, a trade or a draft."""

from collections.abc import Callable, Iterable
from functools import partial

from rules.core.codec import as_json
from rules.core.events import ClubId
from rules.core.game import BoardGame
from rules.core.table import Question
from rules.slapshot import bot
from rules.slapshot.cards import TEAM_SIZE, Card
from rules.slapshot.facts import (
    CardTraded,
    Challenged,
    Drafted,
    PlayOffsReached,
    TradeStarted,
    WinGained,
)
from rules.slapshot.game import Side, play_game
from rules.slapshot.state import Board
from rules.slapshot.view import View

PLAY_OFFS = 9
"""The wins that take a manager off the board."""


def take_turn(board: Board, club: ClubId) -> None:
    view = board.view(club)
    rivals = [rival.club for rival in view.rivals]
    slots = range(1, TEAM_SIZE + 1) if view.own.trades_left else ()
    actions: dict[str, Callable[[Board, ClubId], None]] = {
        **{f"play:{rival}": partial(_play, rival=rival) for rival in rivals},
        **{
            f"trade:{rival}:{slot}": partial(_trade, rival=rival, slot=slot)
            for rival in rivals
            for slot in slots
        },
        **{f"draft:{card.id}": partial(_draft, card=card) for card in view.team},
    }
    answer = _ask(board, "turn", view, actions, bot.turn(view))
    actions[answer](board, club)
    board.update(club, last_turns=(*view.own.last_turns[-1:], answer.partition(":")[0]))


def _ask(board: Board, purpose: str, view: View, options: Iterable[str], default: str) -> str:
    question = Question(
        purpose=purpose,
        club=view.club,
        options=tuple(options),
        default=default,
        shown=as_json(view),
    )
    return board.table.choose(question)


def _draft(board: Board, club: ClubId, *, card: Card) -> None:
    table = board.table
    seq = table.note(
        Drafted(club=club, position=card.position, rule="draft", because=(table.last,))
    )
    board.renew([(club, card)], rule="draft", cause=seq)


def _trade(board: Board, club: ClubId, *, rival: ClubId, slot: int) -> None:
    table, choice = board.table, board.table.last
    left = board.update(club, trades_left=board.seats[club].trades_left - 1).trades_left
    taken = board.shuffled(rival, rule="trade")[slot - 1]
    seq = table.note(
        TradeStarted(
            club=club,
            rival=rival,
            position=taken.position,
            trades_left=left,
            rule="trade",
            because=(choice, table.last),
        )
    )
    table.note(CardTraded(club=club, partner=rival, card=taken, rule="trade", because=(seq,)))
    given = _give_back(board, board.view(club, taken))
    table.note(CardTraded(club=rival, partner=club, card=given, rule="trade", because=(seq,)))
    for each, out, new in ((club, given, taken), (rival, taken, given)):
        team = (new if card == out else card for card in board.teams[each])
        board.hold(each, team, rule="trade")


def _give_back(board: Board, view: View) -> Card:
    options = {f"give_back:{card.id}": card for card in view.returnable}
    if len(options) == 1:
        return view.returnable[0]
    return options[_ask(board, "give_back", view, options, bot.give_back(view))]


def _play(board: Board, club: ClubId, *, rival: ClubId) -> None:
    table = board.table
    first = table.note(Challenged(home=rival, away=club, rule="game", because=(table.last,)))
    sides = [Side(each, board.shuffled(each, rule="game")) for each in (rival, club)]
    result = play_game(table, *sides)
    board.games.append(
        BoardGame(home=rival, away=club, score=result.score, first=first, last=result.seq)
    )
    board.scoresheet.add(sides, result)
    board.renew(result.injured, rule="bruiser", cause=result.seq)
    for side, ours, theirs in zip(sides, result.score, result.score[::-1], strict=True):
        before = board.seats[side.club]
        board.update(
            side.club,
            goals_for=before.goals_for + ours,
            goals_against=before.goals_against + theirs,
            last_shown=tuple(side.cards),
        )
        if ours > theirs:
            _gain_win(board, side.club, cause=result.seq)


def _gain_win(board: Board, club: ClubId, *, cause: int) -> None:
    wins = board.update(club, wins=board.seats[club].wins + 1).wins
    seq = board.table.note(WinGained(club=club, wins=wins, rule="game", because=(cause,)))
    if wins < PLAY_OFFS:
        return
    board.through.append(club)
    board.update(club, place=len(board.through))
    for card in board.teams[club]:
        board.piles[card.position].append(card)
    board.table.note(
        PlayOffsReached(
            club=club,
            place=len(board.through),
            piles=board.pile_sizes(),
            rule="play-offs",
            because=(seq,),
        )
    )
    board.hold(club, (), rule="play-offs")
