import pytest

from rules.hockey.game import facts
from rules.hockey.game.action_cards import play_card
from rules.hockey.game.chain import run_chain
from rules.hockey.game.chances import contested
from rules.hockey.game.fights import fight
from rules.hockey.game.forecheck import forecheck
from rules.hockey.game.injuries import check_goalie_injury
from rules.hockey.game.penalties import check_penalty
from rules.hockey.game.stoppages import whistle
from tests.rules.hockey.rink import Rink

OLD_FACEOFFS = {"modern_faceoffs": False}
CALLED = ("penalty", 1)
MINOR, BENCH, MATCHING, DOUBLE, FIGHT, SERIOUS = (
    ("penalty_kind", roll) for roll in (88, 90, 95, 97, 99, 100)
)
FAILED_HIT = (("hit", 20), CALLED)
GOON = {"players": {105: {"penalty": "A"}, 4: {"penalty": "A"}}, "away": {"goon": "always"}}


def called(*script, offender=102, **rest):
    rink = Rink(CALLED, *script, **rest)
    rink.run(check_penalty, rink[offender])
    return rink


def send_off(rink, *calls):
    for player, kind in calls:
        rink.play.incident.call(rink[player], kind, rink.play.grounds("test"))
    whistle(rink.play, "card_penalty")


def manpower_by_card(rink, cards):
    """Return the manpower for each card after the one in play, which no penalty clock counts."""
    rink.play.card += 1
    seen = []
    for _ in range(cards):
        seen.append(rink.home.manpower)
        rink.next_card()
    return seen


@pytest.mark.parametrize(("scale", "needed"), [(100, 44), (125, 55), (300, 95)])
def test_the_season_scales_the_chance_of_a_call(scale, needed):
    rink = Rink(("penalty", 96), context={"penalty_scale": scale})
    assert (rink.run(check_penalty, rink[102]), rink.needed("penalty")) == (False, [needed])


@pytest.mark.parametrize(
    ("script", "penalties", "manpower"),
    [
        ([MINOR], {102: [2]}, "5v4"),
        ([DOUBLE], {102: [2, 2]}, "5v4"),
        ([MATCHING], {102: [2], 4: [2]}, "5v5"),
        ([FIGHT], {102: [5], 4: [5]}, "5v5"),
        ([SERIOUS, ("serious", 13), ("temper", 1)], {102: [2, 10]}, "5v4"),
        ([SERIOUS, ("serious", 17)], {102: [5]}, "5v4"),
        ([SERIOUS, ("serious", 19), ("temper", 1)], {102: [5, "out"]}, "5v4"),
    ],
)
def test_each_kind_of_call(script, penalties, manpower):
    rink = called(*script, players={4: {"penalty": "B"}})
    assert (rink.penalties(), rink.home.manpower) == (penalties, manpower)
    assert not penalties.keys() & {*rink.home.unit.ids, *rink.away.unit.ids}


def test_a_player_rated_d_will_not_fight():
    assert called(FIGHT, home={"everyone": {"penalty": "D"}}).penalties() == {102: [2], 1: [2]}


def test_a_misconduct_from_an_action_card_is_only_a_minor():
    rink = Rink(("foul", 1), CALLED, SERIOUS, ("serious", 1), options=OLD_FACEOFFS)
    rink.run(play_card, rink.play.charts.deck[5])
    assert (rink.penalties(), rink.faceoff) == ({101: [2]}, "neutral")


def test_an_attacker_never_does_something_stupid():
    assert called(SERIOUS, ("serious", 1), offender=2).penalties() == {2: [2, 10]}


@pytest.mark.parametrize(("roll", "minutes"), [(19, 10), (20, 0)])
def test_an_ejection_adds_ten_minutes_except_for_a_match_penalty(roll, minutes):
    rink = called(SERIOUS, ("serious", roll), ("temper", 1))
    rink.penalties()
    assert rink.noted(facts.PenaltyCalled)[-1].minutes == minutes


def test_the_offender_is_suspended_for_as_long_as_his_victim_is_out():
    rink = called(SERIOUS, ("serious", 17), ("injury", 19), ("retaliation", 20))
    rink.penalties()
    assert (rink.injuries, rink.suspensions) == ({1: 2}, {102: 2})


def test_an_avenged_major_pairs_off_the_other_tough_players():
    tough = {number: {"penalty": "B"} for number in (1, 3, 4, 101, 103)}
    rink = called(SERIOUS, ("serious", 17), ("injury", 16), players=tough)
    assert rink.penalties() == {102: [5, 5], 3: [5], 4: [5], 101: [5]}
    assert rink.home.manpower == "5v4"


def test_a_goalie_who_fights_brings_in_a_third_man_and_stays_in_his_net():
    rink = called(FIGHT, ("third_man_outcome", 2), offender=119)
    assert rink.penalties() == {119: [5], 1: [5], 101: [2, 2, "out"], 2: [2]}
    assert (rink.away.goalie.id, rink.rolls("fight")) == (119, [])


@pytest.mark.parametrize(("instigator", "manpower"), [(2, "3v5"), (102, "5v5")])
@pytest.mark.parametrize("outcome", [1, 2, 16])
def test_chart_3_manpower_with_an_instigator(instigator, manpower, outcome):
    dice = [("fight", 1), ("fight", 6)][:: 1 if instigator == 2 else -1]
    rink = Rink(("instigator", 20), *dice, ("third_man", 20), ("third_man_outcome", outcome))
    rink.run(fight, rink[instigator], rink[104 - instigator], picked=True)
    rink.penalties()
    assert rink.home.manpower == manpower


def test_a_melee_on_a_power_play_adds_only_the_third_mans_minor():
    script = (("fight", 1), ("fight", 6), ("third_man", 20), ("third_man_outcome", 16))
    rink = Rink(*script, manpower="5v4")
    rink.run(fight, rink[2], rink[102])
    rink.penalties()
    assert rink.home.manpower == "4v4"


def test_a_fighters_rating_is_added_to_his_die():
    rink = Rink(("fight", 2), ("fight", 4), players={2: {"penalty": "AA"}, 102: {"penalty": "B"}})
    rink.run(fight, rink[2], rink[102])
    assert rink.noted(facts.FightFought)[0].totals == (7, 7)


@pytest.mark.parametrize(("kind", "times"), [("fighting", 3), ("instigator", 2)])
def test_a_third_fight_or_a_second_instigator_penalty_ejects(kind, times):
    rink = Rink()
    out = []
    for _ in range(times):
        send_off(rink, (2, kind))
        out.append(rink[2].out)
    assert out == [False] * (times - 1) + [True]


def test_the_last_goalie_cannot_be_hurt():
    rink = Rink(("goalie_injury", 6), ("goalie_injury", 6))
    for number in (19, 20):
        check_goalie_injury(rink.play, rink[number])
    assert (rink.injuries, rink.home.goalie.id) == ({19: 3}, 20)


def test_a_minor_lasts_three_cards_and_a_major_eight():
    for kind, cards in (("minor", 3), ("major", 8)):
        rink = Rink()
        send_off(rink, (102, kind))
        assert manpower_by_card(rink, cards + 1) == ["5v4"] * cards + ["5v5"]


def test_a_third_penalty_waits_for_one_of_the_first_two():
    rink = Rink()
    send_off(rink, (101, "minor"), (102, "minor"), (103, "minor"))
    assert manpower_by_card(rink, 7) == ["5v3"] * 3 + ["5v4"] * 3 + ["5v5"]
    assert len(rink.noted(facts.PowerPlayStarted)) == 3


def test_a_misconduct_is_served_last_and_costs_no_manpower():
    rink = Rink()
    send_off(rink, (102, "misconduct"), (102, "minor"))
    assert manpower_by_card(rink, 17) == ["5v4"] * 3 + ["5v5"] * 14
    assert not rink[102].free
    rink.next_card()
    assert rink[102].free


def test_a_power_play_goal_does_not_end_a_major():
    rink = Rink(("on_net", 1), ("goal", 1), ("faceoff", 20))
    send_off(rink, (102, "major"))
    rink.run(run_chain, "inside")
    assert (rink.home.goals, rink.home.manpower) == (1, "5v4")


@pytest.mark.parametrize(
    ("roll", "result"), [(5, ("have", [])), (15, ("faceoff", [(2, "inside")]))]
)
def test_a_hit_takes_the_puck_or_lets_the_shot_go(roll, result):
    rink = Rink(("hit", roll))
    assert (rink.run(contested), rink.shots) == result


def test_a_heavy_hit_is_an_injury_check_and_a_whistle():
    rink = Rink(("hit", 12), players={101: {"intimidation": 12}}, options={"injury_chart": 20})
    assert (rink.run(contested), rink.faceoff) == ("faceoff", "neutral")
    assert rink.rolls("injury")[0].rule == "chart 20 duration (4)"


@pytest.mark.parametrize("script", [(("hit", 17), CALLED, MINOR), (*FAILED_HIT, MATCHING)])
def test_a_penalty_stops_the_shot_if_he_took_the_puck_or_both_are_called(script):
    rink = Rink(*script, options=OLD_FACEOFFS)
    assert (rink.run(contested), rink.shots, rink.faceoff) == ("faceoff", [], "away")


def test_a_failed_hit_draws_a_delayed_penalty_and_an_extra_attacker():
    rink = Rink(*FAILED_HIT, MINOR, ("miss", 20), ("faceoff", 20), ("draw_play", 1))
    rink.run(run_chain, "contested")
    sizes = [len(each.skaters) for each in rink.noted(facts.LinesChanged) if each.club == "home"]
    assert (sizes, rink.shots, rink.penalties()) == ([5, 6, 5], [(2, "inside")], {101: [2]})


@pytest.mark.parametrize(
    ("call", "left"),
    [([MINOR], {}), ([DOUBLE], {101: [2]}), ([SERIOUS, ("serious", 17)], {101: [5]})],
)
def test_a_goal_on_a_delayed_penalty_wipes_out_one_minor(call, left):
    rink = Rink(*FAILED_HIT, *call, ("on_net", 1), ("goal", 1))
    rink.run(contested)
    assert (rink.home.goals, rink.penalties(), rink.home.empty_net) == (1, left, False)


def test_a_bench_minor_to_the_attackers_moves_the_faceoff_to_neutral():
    rink = called(BENCH, offender=2, options=OLD_FACEOFFS)
    whistle(rink.play, "goalie_card_penalty")
    assert rink.faceoff == "neutral"


def test_the_goon_makes_the_hit_at_10_and_is_answered():
    rink = Rink(("instigator", 20), **GOON, options=OLD_FACEOFFS)
    rink.run(contested)
    assert [(roll.who, roll.at_most) for roll in rink.rolls("hit")] == [(105, 10)]
    assert (rink.penalties(), rink.faceoff) == ({4: [2, 5, 10], 105: [5]}, "neutral")


def test_a_goons_own_fight_is_with_the_man_he_hit_and_needs_no_answer():
    rink = Rink(*FAILED_HIT, ("penalty_kind", 96), **GOON)
    rink.run(contested)
    assert rink.penalties() == {2: [5], 105: [5]}


@pytest.mark.parametrize(
    "state",
    [
        {"manpower": "5v4"},
        {"away": {"goon": "never"}},
        {"away": {"goon": "down_three"}, "score": (2, 0)},
    ],
)
def test_there_is_no_goon_on_a_power_play_or_without_orders(state):
    rink = Rink(**GOON | state)
    rink.run(contested)
    assert rink.needed("hit") == [5]


@pytest.mark.parametrize(("order", "fights"), [("if_as_tough", 0), ("always", 1)])
def test_a_milder_rival_answers_only_if_ordered_to(order, fights):
    players = {105: {"penalty": "AA"}, 4: {"penalty": "B"}}
    rink = Rink(players=players, away={"goon": "always"}, home={"answer_goon": order})
    rink.run(contested)
    assert len(rink.noted(facts.FightFought)) == fights


@pytest.mark.parametrize(("options", "place"), [(OLD_FACEOFFS, "neutral"), ({}, "home")])
def test_an_icing_on_a_delayed_penalty_is_not_punished(options, place):
    script = (("forecheck", 20), *FAILED_HIT, MINOR, ("breakout_pass", 1))
    rink = Rink(*script, carrier=104, options=options)
    rink.run(forecheck)
    assert (rink.penalties(), rink.faceoff) == ({1: [2]}, place)


def test_a_shooter_matched_against_a_hurt_defenseman_gets_an_inside_shot():
    script = (("forecheck", 20), ("hit", 1), ("injury", 14), ("steal", 5), ("opponent", 10))
    rink = Rink(*script, carrier=104, players={1: {"intimidation": 10}})
    rink.run(forecheck)
    assert (rink.injuries, rink.shots) == ({104: None}, [(3, "inside")])


def test_a_point_man_who_is_caught_may_interfere():
    script = (("wall", 4), ("pinch", 1), ("hold_the_zone", 14), ("double_line", 4))
    rink = Rink(*script, carrier=102, players={103: {"passing": "L"}})
    rink.run(forecheck)
    assert (rink.shots, rink.penalties()) == ([(103, "outside")], {4: [2]})


@pytest.mark.parametrize(
    "state", [{"manpower": "5v4"}, {"manpower": "3v3"}, {"home": {"style": {"normal": "1/1"}}}]
)
def test_when_there_is_no_forecheck(state):
    assert Rink(carrier=104, **state).run(forecheck) == "have"


def test_there_is_no_forecheck_straight_after_a_power_play():
    rink = Rink(manpower="5v4")
    for _ in range(3):
        rink.next_card()
    rink.play.give(rink.away.unit.backs[0])
    assert (rink.home.manpower, rink.run(forecheck)) == ("5v5", "have")
