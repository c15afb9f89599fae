import pytest

from rules.hockey.game import facts
from rules.hockey.game.clock import run_card
from rules.hockey.game.line_changes import change_for_card, change_lines, open_benches
from rules.hockey.game.lineups import TooFewSkaters
from rules.hockey.game.penalty_box import Sentence
from rules.hockey.game.penalty_kill import have
from tests.rules.hockey.rink import Rink

POINT_FORWARD = {"power_play": [[1, 2, 3, 6, 5], [6, 7, 8, 15, 16], [9, 10, 11, 17, 18]]}


def without(*numbers, **state):
    rink = Rink(**state)
    for number in numbers:
        rink[number].set_out(True)
    change_lines(rink.play, 0)
    return rink.home.unit.ids


def test_with_four_skaters_the_weaker_wing_sits():
    assert Rink(manpower="4v4").home.unit.ids == (2, 3, 4, 5)
    assert Rink(manpower="4v4", players={1: {"offense": 3}}).home.unit.ids == (1, 2, 4, 5)


def test_the_fourth_line_fills_in_unless_it_has_just_played():
    assert without(1) == (12, 2, 3, 4, 5)
    # In period 2 the top line has cards 4 to 6, after the fourth line and before the second.
    assert without(1, period=2, card=4)[0] == 9


def test_a_defenseman_does_not_play_three_shifts_running():
    # Around the third pair's cards 13 to 15, the home side's second pair plays both shifts.
    assert without(4, card=13)[3:] == (15, 5)


def test_any_skater_will_do_when_a_position_is_used_up():
    assert without(4, 15, 16, 17, 18)[3:] == (6, 5)


def test_a_side_with_too_few_skaters_cannot_go_on():
    with pytest.raises(TooFewSkaters):
        without(*range(5, 19))


def test_the_third_unit_supplies_special_team_substitutes():
    assert without(3, 5, manpower="5v4") == (1, 2, 9, 4, 17)
    assert without(2, manpower="3v5") == (10, 4, 5)


def test_special_teams_swap_every_three_cards_and_at_each_new_power_play():
    rink = Rink()
    rink.play.time_up = True  # so that only the benches and the penalty clocks run
    rink.away.box.admit(Sentence(rink[112], cards=4, minor=False, costs_a_man=True))
    rink.play.lines_stale = True
    centers = []
    for card in range(2, 8):
        if card == 7:
            rink.away.box.admit(Sentence(rink[112], cards=3, minor=True, costs_a_man=True))
            rink.play.lines_stale = True
        rink.play.card = card
        run_card(rink.play, [], last=False)
        centers.append(rink.home.unit.taker.id if rink.home.on_power_play else None)
    assert centers == [2, 2, 2, 7, None, 2]


@pytest.mark.parametrize(
    ("score", "protect", "point"), [((0, 0), True, 6), ((1, 0), True, 17), ((1, 0), False, 6)]
)
def test_a_leading_side_takes_its_forward_off_the_point(score, protect, point):
    rink = Rink(manpower="5v4", score=score, home=POINT_FORWARD | {"protect_lead": protect})
    assert rink.home.unit.ids[3] == point


def test_orders_can_remake_the_lines_for_the_third_period_and_overtime():
    third = {"lines": [[6, 2, 9], [1, 7, 8], [3, 10, 11]]}
    home = {"third_period": third, "overtime": {"pairs": [[15, 17], [16, 18]]}}
    assert Rink(home=home).home.unit.ids == (6, 2, 9, 4, 5)
    assert Rink(home=home, period=4).home.unit.ids == (6, 2, 9, 16, 18)


def test_the_score_after_the_first_shift_fixes_the_third_periods_column():
    rink = Rink(card=3)
    rink.away.goals = 1
    rink.next_card()
    leading = rink.away.unit.ids[:3]
    rink.home.goals = 2
    for _ in range(3):
        rink.next_card()
    assert (leading, rink.away.unit.ids[:3]) == ((109, 110, 111), (106, 107, 108))


@pytest.mark.parametrize(
    ("card", "score", "style"), [(21, (0, 3), "2/2"), (22, (0, 3), "3/3"), (22, (3, 0), "1/1")]
)
def test_late_styles_follow_the_score(card, score, style):
    home = {"style": {"late_leading": "1/1"}}
    assert Rink(card=card, score=score, home=home).home.style == style


@pytest.mark.parametrize(
    ("card", "score", "pulled"),
    [(28, (0, 1), False), (29, (0, 2), True), (30, (0, 3), False), (30, (0, 0), False)],
)
def test_the_goalie_is_pulled_for_the_last_two_cards_of_a_close_game(card, score, pulled):
    assert Rink(card=card, score=score).home.empty_net == pulled


@pytest.mark.parametrize(
    ("manpower", "skaters"),
    [("5v5", (9, 10, 11, 17, 18, 14)), ("4v5", (2, 14, 3, 4, 5)), ("3v5", (2, 14, 4, 5))],
)
def test_the_extra_attacker_fills_a_vacant_slot_or_doubles_the_right_wing(manpower, skaters):
    home = {"extra_attacker": 14, "numbering": {"top": 3, "second": 1, "checking": 2}}
    assert Rink(card=30, score=(0, 1), manpower=manpower, home=home).home.unit.ids == skaters


def test_a_player_out_for_the_period_is_back_for_the_next():
    rink = Rink(period=2)
    rink[1].set_out(True)
    rink[2].set_out(True)
    rink[1].back_next_period = True
    open_benches(rink.play)
    assert (rink[1].free, rink[2].free) == (True, False)


@pytest.mark.parametrize(("full", "manpower"), [(3, "4v3"), (4, "5v4")])
def test_in_short_handed_overtime_a_penalty_adds_a_skater(full, manpower):
    rink = Rink(period=4, manpower="5v4")
    rink.play.full_strength = full
    open_benches(rink.play)
    change_for_card(rink.play)
    assert rink.home.manpower == manpower


@pytest.mark.parametrize(
    ("order", "roll", "step", "puck", "kills"),
    [
        ("ice", 4, "outside", "away", False),
        ("ice", 14, "done", "away", False),
        ("ice", 15, "done", "away", True),
        ("play", 8, "outside", "away", False),
        ("play", 9, "done", "home", False),
        ("skate", 11, "done", "home", True),
    ],
)
def test_the_kill_roll(order, roll, step, puck, kills):
    rink = Rink(("killer", 1), (f"kill_{order}", roll), manpower="4v5", home={"kill": order})
    assert (rink.run(have), rink.puck, rink.play.kill is not None) == (step, puck, kills)


@pytest.mark.parametrize(("killer", "purpose"), [(1, "kill_play"), (3, "kill_ice")])
def test_a_mixed_kill_plays_the_puck_only_with_a_fast_forward(killer, purpose):
    assert Rink(("killer", killer), (purpose, 12), manpower="4v5").run(have) == "done"


def test_icing_is_harder_against_an_extra_attacker():
    state = {"manpower": "4v5", "card": 30, "score": (1, 0), "home": {"kill": "ice"}}
    assert Rink(("killer", 1), ("kill_ice", 6), **state).run(have) == "outside"


def test_a_side_that_is_short_only_of_an_extra_attacker_does_not_kill():
    assert Rink(manpower="4v4", card=30, score=(1, 0), carrier=4).run(have) == "done"


def test_a_skater_kills_two_cards_and_then_must_attack():
    skate = ("kill_skate", 11)
    script = (("killer", 1), skate, ("card", 1), skate, ("card", 1), skate)
    rink = Rink(*script, ("faceoff", 1), manpower="4v5", home={"kill": "skate"})
    have(rink.play)
    for rink.play.card in (2, 3):
        run_card(rink.play, list(rink.play.charts.deck), last=False)
    assert (len(rink.noted(facts.CardKilled)), rink.shots) == (2, [(2, "outside")])
