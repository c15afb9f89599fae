"""A plain skater penetrates on 8 and passes on 10, so with balanced orders he shoots."""

import pytest

from rules.hockey.game import facts
from rules.hockey.game.action_cards import play_card
from rules.hockey.game.chances import inside, outside, outside_only
from rules.hockey.game.faceoffs import faceoff
from rules.hockey.game.loose_pucks import loose_in_zone
from rules.hockey.game.matchups import find_opponent
from rules.hockey.game.rebounds import rebound
from rules.hockey.game.rushes import rush
from tests.rules.hockey.rink import Rink

DRIVER = {2: {"penetration": 4}}
PASSER = {2: {"passing": "L", "penetration": 0}}
PATIENT = {"attack": "patient"}


def read(number, *script, **rest):
    rink = Rink(*script, **rest)
    return rink, rink.run(play_card, rink.play.charts.deck[number - 1])


def style(normal):
    return {"style": {"normal": normal}}


@pytest.mark.parametrize(
    ("state", "column"),
    [
        ({}, "even"),
        ({"away": style("3/2")}, "open"),
        ({"away": style("3/2"), "home": style("1/1")}, "even"),
        ({"manpower": "4v4", "home": style("1/1")}, "open"),
        ({"manpower": "5v4"}, "pp"),
        ({"manpower": "4v5"}, "sh"),
        ({"card": 30, "score": (0, 1)}, "pp"),
        ({"card": 30, "score": (0, 1), "manpower": "4v5"}, "open"),
        ({"card": 30, "score": (0, 1), "manpower": "3v5"}, "sh"),
        ({"card": 30, "score": (1, 0), "manpower": "5v4"}, "pp"),
        ({"card": 30, "score": (1, 0), "manpower": "4v4"}, "open"),
    ],
)
def test_manpower_and_styles_choose_the_column_of_a_card(state, column):
    rink, _ = read(24, **state)
    assert rink.noted(facts.CardPlayed)[0].column == column


def test_one_cautious_side_makes_a_tight_game():
    assert read(27, away=style("1/1"))[1] == "loose_neutral"


def test_the_carrier_is_picked_by_playmaking_and_starts_the_touches():
    rink, _ = read(19, ("carrier", 12), players={2: {"playmaking": 10}})
    assert (rink.rolls("carrier")[0].sides, rink.play.touches) == (14, [rink[3]])


@pytest.mark.parametrize(
    ("roll", "step", "puck"),
    [
        (3, "outside", "away"),
        (6, "have", "away"),
        (8, "faceoff", "home"),
        (14, "outside_only", "home"),
        (20, "outside", "home"),
    ],
)
def test_a_breakout_adds_offense_less_defense(roll, step, puck):
    rink, next_step = read(1, ("breakout", roll))
    assert (next_step, rink.puck) == (step, puck)


@pytest.mark.parametrize(("roll", "result"), [(7, ("have", "away")), (8, ("outside", "home"))])
def test_a_challenge_goes_by_the_opponents_defense(roll, result):
    rink, step = read(10, ("challenge", roll))
    assert (step, rink.puck) == result


@pytest.mark.parametrize(("card", "step"), [(16, "inside"), (17, "outside_only")])
def test_a_rated_pass_needs_that_letter_or_better(card, step):
    assert read(card, ("inside_shooter" if step == "inside" else "shooter", 2))[1] == step


@pytest.mark.parametrize(
    ("roll", "result"),
    [(8, ("have", "away")), (14, ("loose_neutral", "home")), (15, ("outside", "away"))],
)
def test_a_card_pass_that_fails_goes_astray(roll, result):
    rink, step = read(13, ("card_pass", 14), ("lost_pass", roll))
    assert (step, rink.puck) == result


@pytest.mark.parametrize(
    ("passer", "roll", "receiver"),
    [(1, 3, 3), (1, 4, 2), (2, 3, 1), (2, 4, 3), (3, 3, 2), (3, 4, 1)],
)
def test_a_forwards_pass_to_himself_goes_to_a_linemate(passer, roll, receiver):
    rink, _ = read(16, ("carrier", passer), ("inside_shooter", passer), ("other_forward", roll))
    assert rink.play.carrier.id == receiver


def test_a_defensemans_pass_to_himself_goes_to_his_partner():
    assert read(16, ("carrier", 4), ("inside_shooter", 4))[0].play.carrier.id == 5


@pytest.mark.parametrize(("card", "step"), [(16, "loose_zone"), (17, "loose_neutral")])
def test_a_pass_to_a_vacant_slot_is_a_loose_puck(card, step):
    assert read(card, ("other_forward", 4), manpower="4v4")[1] == step


def test_a_lost_puck_starts_a_rush_the_other_way_unless_the_man_was_open():
    rink, step = read(30, ("opponent", 20))
    assert (step, rink.play.carrier.id) == ("rush", 105)
    assert read(30, ("open_man", 4), manpower="5v4")[1] == "loose_neutral"


@pytest.mark.parametrize(("manpower", "number"), [("5v4", 4), ("4v3", 5), ("5v3", 8)])
def test_a_power_play_finds_an_open_man_20_25_or_40_times_in_100(manpower, number):
    rink = Rink(("open_man", number), manpower=manpower)
    assert (rink.run(find_opponent), rink.needed("open_man")) == (None, [number])


def test_a_short_handed_opponent_uses_his_bracketed_defense():
    rink = Rink(manpower="5v4", away={"everyone": {"pk_defense": 5}})
    rink.run(inside)
    assert rink.needed("on_net") == [140 - 25]


def test_a_man_with_no_good_play_shoots_from_outside():
    rink = Rink()
    rink.run(outside)
    assert rink.shots == [(2, "outside")]


def test_uneven_sides_shift_chart_26():
    for roll, shots in ((15, [(2, "inside")]), (16, [])):
        rink = Rink(("penetration", roll), manpower="5v3", players=DRIVER)
        rink.run(outside)
        assert rink.shots == shots


def test_an_open_man_cannot_pass_and_loses_only_a_loose_puck():
    rink = Rink(("open_man", 1), manpower="5v4", players=PASSER, home=PATIENT)
    assert (rink.run(outside), rink.rolls("pass")) == ("loose_zone", [])


def test_a_defender_beaten_by_a_1_may_hook_his_man():
    rink = Rink(("penetration", 1), ("hook", 3), players=DRIVER)
    rink.run(outside)
    assert (rink.penalties(), rink.shots, rink.faceoff) == ({101: [2]}, [], "away")


@pytest.mark.parametrize(("roll", "step"), [(12, "contested"), (15, "loose_zone"), (16, "have")])
def test_a_pass_connects_or_misses_narrowly_or_is_lost(roll, step):
    assert Rink(("pass", roll), players=PASSER).run(outside) == step


def test_a_power_play_pass_can_find_a_man_whom_nobody_can_hit():
    rink = Rink(("pass", 13), ("open_receiver", 20), manpower="5v4", players=PASSER)
    rink.run(outside)
    assert (rink.shots, rink.rolls("hit")) == ([(1, "inside")], [])


def test_the_tendency_rule_can_turn_a_drive_into_a_pass():
    rink = Rink(("tendency", 11), ("pass", 1), players=DRIVER, options={"tendency_rule": True})
    assert (rink.run(outside), rink.needed("tendency")) == ("contested", [10])


@pytest.mark.parametrize(
    ("state", "dumps"),
    [
        ({}, False),
        ({"players": {2: {"aim": -2}}}, True),
        ({"home": {"dump": "always"}}, True),
        ({"home": {"dump": "always"} | style("1/1")}, False),
        ({"home": {"dump": "always"}, "manpower": "4v4"}, False),
        ({"home": {"dump": "always"}, "card": 30, "score": (1, 0)}, False),
    ],
)
def test_who_dumps_the_puck_in(state, dumps):
    assert (Rink(**state).run(outside_only) == "dump") == dumps


def test_a_rusher_who_is_too_slow_has_only_a_long_shot():
    assert Rink(("rusher", 2), ("breakaway", 4)).chance(rush) == ("outside_only", 3)


@pytest.mark.parametrize(
    ("kind", "passing", "then", "shot"),
    [
        (7, "J", [], (1, "close")),
        (8, "0", [("man_back", 1)], (1, "inside")),
        (8, "J", [("man_back", 1), ("trailer", 2), ("rush_pass", 12)], (3, "close")),
        (15, "0", [("man_back", 1), ("trailer", 2), ("rush_pass", 12)], (3, "inside")),
    ],
)
def test_a_rush_is_clean_or_2_on_1_or_3_on_2(kind, passing, then, shot):
    script = (("rusher", 1), ("breakaway", 3), ("rush_kind", kind), *then)
    rink = Rink(*script, players={1: {"passing": passing}})
    rink.run(rush)
    assert rink.shots == [shot]


@pytest.mark.parametrize(("roll", "step"), [(2, "faceoff"), (3, "have")])
def test_a_pass_on_a_rush_can_be_broken_up(roll, step):
    script = [("rusher", 1), ("breakaway", 1), ("rush_kind", 8), ("man_back", 6), ("trailer", 1)]
    assert Rink(*script, ("rush_pass", 13), ("broken_rush", roll)).run(rush) == step


def test_a_forward_at_the_point_helps_a_short_handed_rush():
    units = [[101, 102, 103, 106, 105], [106, 107, 108, 115, 116], [109, 110, 111, 117, 118]]
    script = (("rusher", 1), ("breakaway", 4), ("rush_kind", 9))
    rink = Rink(*script, manpower="4v5", away={"power_play": units})
    rink.run(rush)
    assert rink.shots == [(3, "close")]


def test_a_penalty_shot_has_no_assists():
    script = (("rusher", 1), ("breakaway", 1), ("rush_kind", 1), ("hauled_down", 1))
    rink = Rink(*script, ("penalty_shot", 480), players={1: {"finish": 200}})
    rink.run(rush)
    (goal,) = rink.noted(facts.GoalScored)
    assert (goal.kind, goal.assists, rink.needed("penalty_shot")) == ("penalty_shot", (), [480])


@pytest.mark.parametrize(
    ("manpower", "roll", "step"),
    [("5v4", 31, "faceoff"), ("3v4", 29, "have"), ("5v3", 26, "faceoff")],
)
def test_the_top_of_the_rebound_die_goes_to_the_power_play(manpower, roll, step):
    rink = Rink(("scramble", roll), manpower=manpower)
    assert (rink.run(rebound), rink.rolls("rebound")) == (step, [])


def test_a_crash_in_the_crease_can_hurt_the_attacker_or_the_goalie():
    rink = Rink(("scramble", 1), ("crash", 4), ("injury", 18))
    rink.run(rebound)
    assert (rink.injuries, rink.faceoff, 1 in rink.home.unit.ids) == ({1: 1}, "neutral", False)
    rink = Rink(("scramble", 1), ("crash", 6), ("goalie_injury", 5), ("goalie_injury", 5))
    rink.run(rebound)
    assert (rink.injuries, rink.faceoff, rink.away.goalie.id) == ({119: 2}, "away", 120)


def test_a_level_race_in_the_zone_is_a_faceoff():
    rink = Rink(("loose_spot", 1), ("loose_matchup", 1), home={"everyone": {"offense": 3}})
    assert (rink.run(loose_in_zone), rink.faceoff) == ("faceoff", "away")


@pytest.mark.parametrize(
    ("state", "roll", "winner"),
    [
        ({}, 9, 102),
        ({}, 11, None),
        ({}, 12, 2),
        ({"players": {2: {"faceoff": 4}}}, 10, 2),
        ({"manpower": "4v5"}, 10, 102),
    ],
)
def test_a_faceoff_favors_the_better_taker_and_the_extra_man(state, roll, winner):
    rink = Rink(("faceoff", roll), **state)
    rink.run(faceoff)
    assert rink.noted(facts.FaceoffTaken)[0].winner == winner


def test_a_draw_won_in_the_attacking_zone_can_set_up_a_shot():
    rink = Rink(("faceoff", 20), ("draw_play", 13), ("shooter", 4))
    rink.play.faceoff_end = rink.away
    assert (rink.chance(faceoff), rink.play.touches) == (("outside", 4), [rink[2]])
