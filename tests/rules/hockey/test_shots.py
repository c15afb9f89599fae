import pytest

from rules.hockey.game import facts
from rules.hockey.game.shots import shoot
from tests.rules.hockey.rink import Rink

SCORES = (("on_net", 1), ("goal", 1))
SAVED = (("on_net", 1), ("goal", 1000))


def shot(*script, kind="inside", cover=None, touches=(), **rest):
    rink = Rink(*script, **rest)
    rink.play.touches = [rink[number] for number in touches]
    return rink, rink.run(shoot, kind, cover)


def goal(*script, **rest):
    rink, _ = shot(*SCORES, *script, **rest)
    return rink.noted(facts.GoalScored)[0]


@pytest.mark.parametrize(
    ("aim", "cover", "pace", "needed"),
    [(0, None, 0, 140), (2, 1, 7, 187), (-3, 5, -4, 81), (4, 1, 50, 190), (-5, 5, -200, 20)],
)
def test_aim_cover_and_pace_set_the_chance_of_hitting_the_net(aim, cover, pace, needed):
    rink, _ = shot(cover=cover, players={2: {"aim": aim}}, context={"pace": pace})
    assert rink.needed("on_net") == [needed]


@pytest.mark.parametrize(
    ("state", "needed"),
    [
        ({}, 131),
        ({"context": {"neutral": False}}, 136),
        ({"context": {"neutral": False}, "carrier": 102}, 125),
        ({"players": {2: {"finish": 150}, 119: {"leak": 90}}, "context": {"goal_scale": 120}}, 212),
        ({"manpower": "4v4"}, 170),
        ({"manpower": "5v4"}, 138),
        ({"manpower": "3v3", "players": {2: {"finish": 220}}}, 600),
    ],
)
def test_the_goal_number(state, needed):
    assert shot(*SAVED, ("save", 1), **state)[0].needed("goal") == [needed]


def test_goal_plus_scores_only_on_a_power_play():
    even, step = shot(("on_net", 1), ("goal", 138))
    assert (step, even.faceoff, even.home.goals) == ("faceoff", "away", 0)
    assert shot(("on_net", 1), ("goal", 138), manpower="5v4")[0].home.goals == 1


def test_any_shot_on_an_empty_net_scores():
    rink, _ = shot(("on_net", 1), card=30, score=(1, 0))
    assert rink.noted(facts.GoalScored)[0].empty_net


@pytest.mark.parametrize(
    ("roll", "result", "place"),
    [(2, "post", None), (3, "crossbar", "away"), (4, "kicked_in", "neutral")],
)
def test_a_rare_play_can_take_a_goal_away(roll, result, place):
    rink, step = shot(*SCORES, ("goal_doubt", 1), ("goal_rare", roll))
    assert rink.noted(facts.ShotTaken)[0].result == result
    assert rink.faceoff == place if place else step == "loose_zone"


def test_only_a_shot_from_the_point_is_deflected():
    rink, _ = shot(("miss", 3), ("deflector", 3), *SCORES, kind="outside", carrier=4)
    (scored,) = rink.noted(facts.GoalScored)
    assert (scored.player, scored.kind, scored.assists) == (3, "deflection", (4,))
    assert shot(("miss", 3), kind="outside")[1] == "loose_zone"


@pytest.mark.parametrize(
    ("script", "step", "puck"),
    [
        ([("save", 11)], "rebound", "home"),
        ([("save", 13)], "loose_zone", "home"),
        ([("save", 18)], "forecheck", "away"),
        ([("save", 19), ("goalie_pass", 3)], "outside", "away"),
        ([("save", 19), ("goalie_pass", 4)], "have", "away"),
        ([("save", 20), ("scrum", 16)], "faceoff", "home"),
    ],
)
def test_where_the_puck_goes_after_a_save(script, step, puck):
    rink, next_step = shot(*SAVED, *script)
    assert (next_step, rink.puck) == (step, puck)


@pytest.mark.parametrize(("roll", "player"), [(9, 101), (14, 1), (15, 119)])
def test_a_scrum_can_put_anyone_in_the_box(roll, player):
    rink, _ = shot(*SAVED, ("save", 20), ("scrum", roll), ("penalty", 1), ("penalty_kind", 1))
    assert rink.penalties() == {player: [2]}


def test_the_last_two_to_touch_the_puck_get_the_assists():
    assert goal(touches=(5, 1, 3, 2, 3)).assists == (3, 1)


def test_the_bar_roll_is_halved_upward_and_gives_one_assist_at_most():
    players = {1: {"assist_bar": 6}, 4: {"assist_bar": 6, "playmaking": 3}, 5: {"assist_bar": 5}}
    assert goal(("assist_bar", 11), ("assist", 2), players=players).assists == (4,)
    assert goal(("assist_bar", 13), touches=[3], players=players).assists == (3,)


def test_a_goal_is_never_timed_before_the_one_it_follows():
    rink = Rink(*SCORES, ("goal_time", 30), *SCORES, ("goal_time", 10), card=2)
    shoot(rink.play, "inside")
    rink.run(shoot, "inside")
    assert [each.clock for each in rink.noted(facts.GoalScored)] == [70, 70]


def test_a_power_play_goal_brings_one_man_out_of_the_box_at_once():
    rink, _ = shot(*SCORES, manpower="5v3")
    assert (rink.noted(facts.GoalScored)[0].strength, rink.home.manpower) == ("power_play", "5v4")


def test_a_short_handed_goal_ends_no_penalty():
    rink, _ = shot(*SCORES, manpower="4v5")
    assert (rink.noted(facts.GoalScored)[0].strength, rink.home.manpower) == ("short_handed", "4v5")


def test_the_starter_is_replaced_at_the_goal_that_the_orders_name():
    rink = Rink(*SCORES * 3, away={"replace_goalie_after": 3})
    goalies = []
    for _ in range(3):
        shoot(rink.play, "inside")
        goalies.append(rink.away.goalie.id)
    assert goalies == [119, 119, 120]


def test_the_goalie_goes_back_in_once_the_game_is_tied():
    rink = Rink(*SCORES, card=29, score=(0, 1))
    rink.run(shoot, "inside")
    assert not rink.home.empty_net
