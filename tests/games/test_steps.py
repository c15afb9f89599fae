"""Stepping through games of every sport, with no database."""

from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import replace

from games.exhibition import Exhibition
from games.rulebooks import rulebook
from games.steps import Retelling
from rules.core.errors import Conflict, NotFound
from rules.core.events import Roll
from rules.core.rulebook import TeamFile
from rules.core.visibility import Audience, Sight
from rules.core.waits import TakenBack
from rules.slapshot.deck import read_deck, shipped_charts
from rules.slapshot.narration import describe
from tests.rules.season.paper_league import PaperLeague, lines_of

FIXTURES = Path(__file__).parents[2] / "fixtures"
BOOKS, PUBLIC = Sight(books=True), Sight()
SPORTS = ("football", "hockey", "slapshot")


def retold(events, sight=BOOKS):
    return Retelling("game", lines_of(events), None, sight)


@cache
def exhibition(sport, seed=0):
    files = (FIXTURES / sport / f"{side}.json" for side in ("home", "away"))
    teams = [TeamFile(file.name, file.read_text()) for file in files]
    context = {"winner_needed": True} if sport == "football" else {}
    stream = Exhibition(rulebook(sport), teams, seed=str(seed), context=context).first_game()
    return Retelling(stream.id, stream.lines, None, BOOKS).events


@cache
def board():
    paper = PaperLeague(sport="slapshot", sizes=(3,))
    paper.play_week()
    return next(iter(paper.games.values()))


def total(outcome, club, stat):
    return sum(line.stats.get(stat, 0) for line in outcome.lines if line.club == club)


@pytest.mark.parametrize("sport", SPORTS)
def test_the_facts_alone_add_up_to_the_outcome(sport):
    for seed in range(30 if sport == "football" else 4):
        events = exhibition(sport, seed)
        outcome = events[-2].outcome
        state = retold(events, PUBLIC).state_after(len(events) - 2)

        assert tuple(seat.score for seat in state.seats) == outcome.score
        for seat in state.seats if sport != "slapshot" else ():
            assert seat.details["shots"] == total(outcome, seat.club, "shots")
        for number, seat in enumerate(state.seats) if sport == "football" else ():
            assert len(seat.details["booked"]) == total(outcome, seat.club, "bookings")
            assert len(seat.details["on_field"]) == 11 - total(outcome, seat.club, "send_offs")
            kicks = outcome.shootout[number] if outcome.shootout else None
            assert seat.details.get("shootout_goals") == kicks


def test_a_penalty_keeps_its_player_in_the_box_until_it_is_served():
    served = 0
    for seed in range(4):
        events = exhibition("hockey", seed)
        for step, scoreboard in retold(events, PUBLIC).walk():
            if step.type not in ("lines_changed", "penalty_served", "penalty_called"):
                continue
            event = events[step.seq - 1]
            details = scoreboard.seat_details(event.club)
            boxed = [each.partition(" (")[0] for each in details["penalty_box"]]
            assert not set(boxed) & set(details["on_ice"])
            if step.type == "penalty_called" and event.costs_a_man:
                assert boxed[-1] in step.text
            served += step.type == "penalty_served"
        # Only a penalty from the last half of the third period, or later, can still be running.
        for seat in scoreboard.state().seats:
            assert len(seat.details["penalty_box"]) <= sum(
                each.type_name() == "penalty_called" and (each.period, each.clock) > (3, 480)
                for each in events
            )
    assert served > 10


def test_every_card_of_a_board_is_in_one_hand_or_pile_and_draws_come_from_the_top():
    events = board()
    deck = sorted(map(describe, read_deck(shipped_charts())))
    piles, draws = {}, 0
    for step, scoreboard in retold(events).walk():
        if step.type == "card_drawn":
            card = events[step.seq - 1].card
            assert piles[f"{card.position}_pile"][0] == describe(card)
            draws += 1
        if step.type in ("card_drawn", "card_discarded", "round_started"):
            piles = scoreboard.details()
        if step.type == "round_started":
            hands = [seat.details["hand"] for seat in scoreboard.state().seats]
            assert sorted(card for cards in (*hands, *piles.values()) for card in cards) == deck

    seats, outcome = scoreboard.state().seats, events[-2].outcome
    assert draws
    assert tuple(seat.score for seat in seats) == outcome.score
    assert tuple(seat.details["place"] for seat in seats) == outcome.places


def test_a_manager_sees_his_own_hand_and_only_the_sizes_of_the_piles():
    dealt = next(seq for seq, each in enumerate(board(), 1) if each.type_name() == "board_set")
    state = retold(board(), Sight(clubs=["club-2"])).state_after(dealt)

    hands = {seat.club: len(seat.details["hand"]) for seat in state.seats}
    assert hands == {"club-1": 0, "club-2": 6, "club-3": 0}
    assert sum(state.details.values()) == len(read_deck(shipped_charts())) - 18


@pytest.mark.parametrize("sport", [*SPORTS, "board"])
def test_the_public_account_is_the_same_whatever_the_hidden_events_held(sport):
    opening, *rest = events = board() if sport == "board" else exhibition(sport)
    blank = Roll(purpose="other", sides=2, value=1)
    seats = tuple(replace(seat, sheet={}) for seat in opening.seats)
    emptied = [
        replace(opening, seats=seats),
        *(each if each.audience is Audience.PUBLIC else blank for each in rest),
    ]

    steps = list(retold(events, PUBLIC).steps(states=True))

    assert steps == list(retold(emptied, PUBLIC).steps(states=True))
    assert len(steps) == sum(each.audience is Audience.PUBLIC for each in events)
    told = {step.seq: step.text for step in retold(events).steps()}
    assert all(step.text == told[step.seq] for step in steps)


def test_a_booking_rests_on_a_roll_that_met_the_number_needed():
    games = (list(retold(exhibition("football", seed)).steps()) for seed in range(30))
    bookings = [(steps, each) for steps in games for each in steps if each.type == "player_booked"]

    assert bookings
    for steps, booking in bookings:
        (roll,) = (steps[seq - 1].roll for seq in booking.because)
        assert (roll.purpose, roll.sides) == ("booking", 100)
        assert roll.value <= roll.at_most


def test_a_hockey_penalty_leads_back_to_rolls():
    for seed in range(4):
        events = exhibition("hockey", seed)
        for event in events:
            if event.type_name() == "penalty_called" and event.rule == "penalties kind":
                rolls = [events[seq - 1] for seq in event.because]
                assert rolls[0].purpose == "penalty"
                assert rolls[0].value <= rolls[0].at_most
                assert rolls[1].rule.startswith("penalties kind")


def test_a_goal_that_is_taken_back_comes_off_the_score():
    events = exhibition("hockey")
    goal = next(seq for seq, each in enumerate(events, 1) if each.type_name() == "goal_scored")
    (shot,) = events[goal - 1].because
    again = [*events[:goal], TakenBack(by="member 1", roll=shot), *events[shot - 1 : goal]]

    steps = list(retold(again).steps(after=goal - 1, states=True))

    goals = [sum(seat.score for seat in step.state.seats) for step in steps]
    assert (goals[0], goals[1], goals[-1]) == (1, 0, 1)
    assert steps[0].text == f"Taken back: {steps[-1].text}"


def test_an_event_past_the_end_and_a_damaged_log_are_refused():
    events = exhibition("football")
    with pytest.raises(NotFound, match=f"from 1 to {len(events)}"):
        retold(events).state_after(len(events) + 1)
    with pytest.raises(Conflict, match="cannot be read"):
        Retelling("game", [*lines_of(events), b"{"], None, BOOKS)
