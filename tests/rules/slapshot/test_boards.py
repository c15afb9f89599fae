"""What holds at any board, whatever its managers decide."""

import json
import re
from collections import Counter, deque

import pytest

from rules.core.codec import Codec, encode
from rules.core.events import Choice
from rules.core.replay import ReplayTable
from rules.core.visibility import Sight, redact
from rules.slapshot import facts
from rules.slapshot.cards import team_problems
from rules.slapshot.progress import progress
from tests.rules.slapshot.card_table import DECK, RULES, at_random, clubs, dice, opening, played

SEATS = (2, 5, 10)


@pytest.fixture(scope="module", params=SEATS)
def board(request):
    """A board of random decisions: its opening, outcome, events and questions."""
    seats, asked, choose = request.param, [], at_random(request.param)

    def answer(question):
        asked.append(question)
        return choose(question)

    return opening(clubs(seats), quota=0), *played(seats, seed=seats, answers=answer), asked


def put_under(piles, cards):
    for card in cards:
        piles[card.position].append(card)


def test_every_card_is_always_in_one_team_or_pile_and_is_drawn_from_the_top(board):
    _, _, events, _ = board
    piles, teams = {}, {}
    for event in events:
        match event:
            case facts.PileShuffled():
                piles[event.position] = deque(DECK[each] for each in event.order)
            case facts.TeamHeld(rule="deal"):
                teams[event.club] = {piles[card.position].popleft() for card in event.cards}
            case facts.TeamHeld():
                assert set(event.cards) == teams.get(event.club, set())
            case facts.CardDiscarded(card=card):
                teams[event.club].remove(card)
                put_under(piles, [card])
            case facts.CardDrawn(card=card):
                assert piles[card.position].popleft() == card
                teams[event.club].add(card)
            case facts.CardTraded(card=card):
                teams[event.partner].remove(card)
                teams[event.club].add(card)
            case facts.PlayOffsReached():
                put_under(piles, sorted(teams.pop(event.club), key=lambda card: card.id))
                assert event.piles == {position: len(pile) for position, pile in piles.items()}
            case facts.RoundStarted() | facts.BoardClosed():
                lying = [card for each in (*piles.values(), *teams.values()) for card in each]
                assert Counter(lying) == Counter(DECK.values())


def test_a_team_always_has_its_six_positions(board):
    _, _, events, _ = board

    teams = [event.cards for event in events if isinstance(event, facts.TeamHeld) and event.cards]

    assert {problem for team in teams for problem in team_problems(team)} == set()


def named_cards(shown):
    text = json.dumps(shown)
    return set(re.findall(r"[FDG]\d\d", text)) | {c.id for c in DECK.values() if c.name in text}


def test_the_public_sees_cards_only_as_they_are_turned_up(board):
    _, _, events, _ = board

    telling = {type(event) for event in events if named_cards(redact(event, Sight()))}

    assert telling - {facts.CardInjured} == {facts.FacedOff}


def test_a_manager_sees_besides_only_cards_that_he_holds_just_before_or_after(board):
    _, _, events, _ = board
    own = [e for e in events if isinstance(e, facts.TeamHeld) and e.club == "club-1"]
    teams = [set(), *({card.id for card in each.cards} for each in own), set()]
    changes = 0
    for event in events:
        seen = redact(event, Sight(clubs=["club-1"]))
        if seen != redact(event, Sight()):
            assert named_cards(seen) <= teams[changes] | teams[changes + 1]
        changes += isinstance(event, facts.TeamHeld) and event.club == "club-1"
    assert changes > 1


def test_a_question_shows_no_card_but_the_movers_own_and_those_turned_up(board):
    _, _, events, asked = board
    questions, known, turned_up = iter(asked), {}, set()
    for event in events:
        match event:
            case facts.TeamHeld():
                known[event.club] = {card.id for card in event.cards}
            case facts.CardTraded():
                known[event.club].add(event.card.id)
            case facts.FacedOff():
                turned_up |= {card.id for card in event.cards}
            case Choice():
                question = next(questions)
                own = [question.shown | {"seats": None}, question.options, question.default]
                assert named_cards(own) == known[event.club]
                assert named_cards(question.shown["seats"]) <= turned_up


def test_the_outcome_adds_up_and_points_at_each_game(board):
    opened, outcome, events, _ = board
    wins = Counter(
        game.home if game.score[0] > game.score[1] else game.away
        for game in outcome.games
        if game.score[0] != game.score[1]
    )

    assert outcome.score == tuple(2 + wins[seat.club] for seat in opened.seats)
    assert sorted(outcome.places) == list(range(1, len(opened.seats) + 1))
    assert sum(line.games for line in outcome.lines) == 12 * len(outcome.games)
    goals = sum(line.stats.get("goals", 0) for line in outcome.lines)
    assert goals == sum(sum(game.score) for game in outcome.games)
    for game in outcome.games:
        assert (events[game.first - 2].home, events[game.last - 2].score) == (game.home, game.score)


def test_the_log_alone_gives_the_state_of_the_board(board):
    opened, outcome, events, asked = board
    last_turn = max(
        n for n, e in enumerate(events) if isinstance(e, Choice) and e.purpose == "turn"
    )
    shown = [each for each in asked if each.purpose == "turn"][-1].shown

    before, after = progress(opened, events[:last_turn]), progress(opened, events)

    assert (before.round, before.piles) == (shown["round"], shown["piles"])
    assert [each.trades_left for each in before.seats] == [s["trades_left"] for s in shown["seats"]]
    assert tuple(each.wins for each in after.seats) == outcome.score
    assert tuple(each.place for each in after.seats) == outcome.places
    assert not named_cards(redact(before, Sight()))


def test_a_board_replays_from_its_lines_and_all_of_it_can_be_put_in_words(board):
    opened, outcome, events, asked = board
    lines = [encode(seq, event) for seq, event in enumerate(events, start=2)]
    table = ReplayTable(dice(len(opened.seats)), lines, Codec(RULES.game_events), last=1)

    assert RULES.prepare(opened, RULES.charts())(table) == outcome
    assert table.finished
    tell = RULES.narrator(opened, RULES.charts())
    assert all(tell(event).endswith(".") for event in events)
    assert all(tuple(RULES.word_question(each).labels) == each.options for each in asked)


def test_a_preliminary_board_ends_at_once_when_its_quota_is_through():
    outcome, events = played(7, quota=3)

    assert outcome.score.count(9) == 3
    assert [type(each) for each in events[-3:]] == [
        facts.PlayOffsReached,
        facts.TeamHeld,
        facts.BoardClosed,
    ]


def test_a_final_ends_when_one_manager_is_left():
    outcome, events = played(4)

    assert (outcome.score.count(9), events[-1].reason) == (3, "one_left")


def test_managers_who_only_draft_stop_after_round_60_and_the_higher_seat_ranks_first():
    outcome, events = played(3, answers=lambda question: question.options[-1])

    assert sum(isinstance(event, Choice) for event in events) == 180
    assert (outcome.places, events[-1].reason) == ((3, 2, 1), "last_round")
