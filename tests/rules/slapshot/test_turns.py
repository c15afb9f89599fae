import pytest

from rules.core.errors import Refused
from rules.core.scripted import ScriptedTable
from rules.slapshot import bot
from rules.slapshot.facts import PlayOffsReached
from rules.slapshot.state import Board
from rules.slapshot.turns import take_turn
from tests.rules.slapshot.card_table import DECK, RULES, cards, ids, laid_out, shuffling

ANN = "D17 D22 F15 F16 F21 G08"
BOB = "F09 D01 G06 F20 D08 F31"
CY = "F05 F06 F07 D02 D03 G02"
"""Worth 36, with nothing weak."""


def test_each_seat_in_turn_is_dealt_a_whole_team_from_the_tops():
    board = Board(ScriptedTable(otherwise={"pile": 1}), ["ann", "bob"], 0)

    board.deal(list(DECK.values()))

    assert ids(board.teams["ann"]) == "D01 D02 F01 F02 F03 G01"
    assert ids(board.teams["bob"]) == "D03 D04 F04 F05 F06 G02"
    assert [(each.wins, each.trades_left) for each in board.seats.values()] == [(2, 4)] * 2


def test_a_trade_takes_the_card_in_the_slot_and_gives_back_another_of_its_position():
    board = laid_out(ann=ANN, bob=BOB, script=shuffling(BOB), answers=["trade:bob:2"])

    take_turn(board, "ann")

    question = board.asked[1]
    assert question.options == ("give_back:D17", "give_back:D22")
    assert RULES.word_question(question).text.startswith("You have taken Greta Granite (defense 7)")
    assert ids(board.teams["ann"]) == "D01 D17 F15 F16 F21 G08"
    assert ids(board.teams["bob"]) == "D08 D22 F09 F20 F31 G06"
    assert [each.trades_left for each in board.seats.values()] == [3, 4]


def test_a_goalie_goes_back_with_no_decision():
    board = laid_out(ann=ANN, bob=BOB, script=shuffling(BOB), answers=["trade:bob:3"])

    take_turn(board, "ann")

    assert len(board.asked) == 1
    assert (board.teams["ann"][-1].id, board.teams["bob"][-1].id) == ("G06", "G08")


@pytest.mark.parametrize("answer", ["trade:bob:1", "play:ann", "play:cy", "draft:D01", "pass"])
def test_an_illegal_decision_is_refused_and_changes_nothing(answer):
    board = laid_out(ann=ANN, bob=BOB, cy=CY, answers=[answer])
    board.update("ann", trades_left=0)
    board.update("cy", place=1)

    with pytest.raises(Refused):
        take_turn(board, "ann")

    assert board.table.events == []


def test_any_card_may_be_drafted_away_and_goes_under_its_pile():
    board = laid_out(ann=ANN, bob=BOB, answers=["draft:F15"])

    take_turn(board, "ann")

    assert ids(board.teams["ann"]) == "D17 D22 F01 F16 F21 G08"
    assert board.piles["forward"][-1].id == "F15"


def game_of_specials():
    home, away = "F35 F02 G03 D01 F14 D04", "D24 G12 F36 F03 D12 F10"
    script = shuffling(home) + shuffling(away)
    return laid_out(ann=away, bob=home, cy=CY, script=script, answers=["play:bob"])


def test_the_injured_are_replaced_in_face_off_order_and_the_rival_may_win():
    board = game_of_specials()

    take_turn(board, "ann")

    assert ids(board.piles["forward"]).endswith("F14 F10")
    assert ids(board.piles["defense"]).endswith("D24 D12")
    assert ids(board.teams["bob"]) == "D01 D04 F01 F02 F35 G03"
    assert ids(board.teams["ann"]) == "D05 D06 F03 F04 F36 G12"
    assert [each.wins for each in board.seats.values()] == [2, 3, 2]
    assert [(game.home, game.away, game.score) for game in board.games] == [("bob", "ann", (3, 0))]


def test_with_empty_piles_the_injured_are_all_put_under_before_any_is_replaced():
    board = game_of_specials()
    board.piles["forward"].clear()

    take_turn(board, "ann")

    assert DECK["F14"] in board.teams["bob"]
    assert DECK["F10"] in board.teams["ann"]


def test_a_ninth_win_takes_a_manager_off_the_board_on_anothers_turn():
    board = game_of_specials()
    board.update("bob", wins=8)

    take_turn(board, "ann")

    assert [(each.club, each.place) for each in board.table.noted(PlayOffsReached)] == [("bob", 1)]
    assert ids(board.piles["forward"]).endswith("F14 F10 F01 F02 F35")
    assert [each.club for each in board.view("ann").rivals] == ["cy"]


def test_nobody_wins_a_tie():
    home, away = "F01 G06 F09 D08 F20 D17", "G01 F15 F05 D12 F21 D02"
    script = [*shuffling(home), *shuffling(away), ("shot", 4), ("shot", 5)]
    board = laid_out(ann=away, bob=home, script=script, answers=["play:bob"])

    take_turn(board, "ann")

    assert [(each.wins, each.goals_for) for each in board.seats.values()] == [(2, 2), (2, 2)]


def test_a_bruiser_or_tiny_is_worth_two_more_and_ids_break_ties():
    assert [bot.worth(card) for card in cards("F35 D24 D04 F01")] == [2.5, 2, 7, 8]
    assert bot.worst(cards("F27 D24 F35")).id == "D24"


def test_with_no_weak_card_the_bot_plays_the_weakest_rival_whose_turn_comes_soonest():
    board = laid_out(ann=ANN, cy=CY, bob=BOB)
    assert bot.turn(board.view("cy")) == "play:bob"

    board.update("ann", last_shown=tuple(cards(ANN)))
    assert bot.turn(board.view("cy")) == "play:ann"


@pytest.mark.parametrize(
    ("last_turns", "trades_left", "shown", "answer"),
    [
        pytest.param((), 4, None, "trade:bob:1", id="22 is 17 and at least 4 more"),
        pytest.param((), 4, "F09 F20 F21 D08 D13 G08", "trade:bob:1", id="so is 21"),
        pytest.param((), 4, "F09 F20 F21 D08 D13 G10", "draft:D22", id="20 is not"),
        pytest.param((), 0, None, "draft:D22", id="no trades"),
        pytest.param(("draft",), 0, None, "draft:D22", id="one turn without a game"),
        pytest.param(("play", "draft"), 0, None, "draft:D22", id="a game two turns ago"),
        pytest.param(("trade", "draft"), 4, None, "play:bob", id="two turns without a game"),
    ],
)
def test_with_a_weak_card_the_bot_trades_or_drafts(last_turns, trades_left, shown, answer):
    board = laid_out(ann=ANN, bob=BOB)
    board.update("ann", last_turns=last_turns, trades_left=trades_left)
    board.update("bob", last_shown=tuple(cards(shown or "")))

    assert bot.turn(board.view("ann")) == answer
