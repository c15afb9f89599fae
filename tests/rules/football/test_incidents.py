import pytest

from rules.core.events import Roll
from rules.football.match import facts
from tests.rules.football.matches import Played, away, home, injured, sent_off

TIRED = {"stamina": 20}


def totals(match):
    ours = match.noted(facts.TotalsAdded)[0]
    return ours.attack, ours.defence


def minutes(match, *players):
    return [match.stats[player]["minutes"] for player in players]


def test_the_rolls_of_a_match_come_in_a_fixed_order():
    script = [*sent_off(2, 80), *injured(2, 30), ("penalty_conceded", "reds", 1)]
    otherwise = {"penalty_minute": 1, "penalty_kick": 1}

    match = Played(
        home(everyone=TIRED, players={11: {"nsl": "10"}}),
        away(players={31: {"nsl": "10"}}),
        script=script,
        otherwise=otherwise,
    )

    def usual(*players):
        return [(name, each, 100) for each in players for name in ("booking", "send_off", "injury")]

    assert [(roll.purpose, roll.who, roll.sides) for roll in match.noted(Roll)] == [
        *usual(1),
        *[("booking", 2, 100), ("send_off", 2, 100), ("send_off_minute", 2, 90)],
        *[("injury", 2, 100), ("injury_result", 2, 66), ("injury_minute", 2, 90)],
        *usual(*range(3, 12), *range(21, 32), 13),
        *[("penalty_conceded", club, 100) for club in ("reds", "reds", "blues")],
        *[("shot_minute", "reds", 90), ("shooter", "reds", 7585), ("shot", 3, 1750)],
        *[("shot_minute", "blues", 90), ("shooter", "blues", 7600), ("shot", 22, 1750)],
        *[("penalty_minute", "blues", 90), ("penalty_kick", 31, 2500)],
    ]


@pytest.mark.parametrize(
    ("rating", "plain", "marking"),
    [
        (1, (5, 0), (22, 8)),
        (2, (8, 2), (22, 8)),
        (3, (15, 4), (22, 8)),
        (4, (22, 8), (32, 13)),
        (5, (32, 13), (42, 23)),
    ],
)
def test_the_chance_of_a_card_goes_by_discipline_and_rises_for_a_marker(rating, plain, marking):
    markers = [{"marker": 2, "target": 31}]

    match = Played(home(everyone={"discipline": rating}, tactic="TC", markers=markers))

    for player, chances in ((3, plain), (2, marking)):
        assert (
            tuple(match.roll(card, player).at_most for card in ("booking", "send_off")) == chances
        )


def test_a_roll_equal_to_the_chance_books_a_player():
    match = Played(script=[("booking", 2, 8), ("booking", 3, 9)])

    [incident] = match.outcome.incidents
    booking = match.event(incident.seq)
    assert (incident.kind, incident.club, incident.player) == ("booking", "reds", 2)
    assert [match.event(seq) for seq in booking.because] == [match.roll("booking", 2)]
    assert match.stats[2] == {"starts": 1, "minutes": 90, "bookings": 1}


def test_an_outfielder_sent_off_counts_for_his_minutes_and_is_not_replaced():
    match = Played(script=sent_off(2, 45))

    [incident] = match.outcome.incidents
    assert (incident.kind, incident.player, incident.values) == ("send_off", 2, {"minute": 45})
    assert match.stats[2] == {"starts": 1, "minutes": 45, "send_offs": 1}
    assert (totals(match), match.ratings[2], len(match.stats)) == ((3950, 3650), 400, 22)


def test_a_league_may_send_off_only_those_who_are_booked():
    script = [("send_off", 2, 1), ("booking", 3, 1), *sent_off(3, 10)]

    match = Played(script=script, options={"red_needs_booking": True})

    assert [fact.player for fact in match.noted(facts.PlayerSentOff)] == [3]


def test_a_knock_costs_its_percent_for_the_rest_of_the_match():
    match = Played(home(everyone=TIRED), script=injured(11, 30, result=10))

    [incident] = match.outcome.incidents
    assert incident.values == {
        "minute": 30,
        "leaves_field": 0,
        "stamina_lost": 0,
        "games_out": 0,
        "retires": 0,
    }
    assert (totals(match), match.ratings[11]) == ((3968, 4000), 768)  # 6% of 8, for two thirds
    assert minutes(match, 11) == [90]


def test_an_injury_that_is_laughed_off_costs_nothing():
    match = Played(home(everyone=TIRED), script=injured(11, 30, result=1))

    assert (totals(match), len(match.outcome.incidents)) == ((4000, 4000), 1)


@pytest.mark.parametrize(
    ("result", "cost"), [(58, {"stamina_lost": 5, "games_out": 3}), (99, {"retires": 1})]
)
def test_an_injury_reports_what_it_costs(result, cost):
    match = Played(home(everyone={"stamina": 1}), script=injured(5, 7, result))

    [incident] = match.outcome.incidents
    assert {name: value for name, value in incident.values.items() if value} == {
        "minute": 7,
        "leaves_field": 1,
        **cost,
    }
    because = match.event(incident.seq).because
    assert [match.event(seq).purpose for seq in because] == [
        "injury",
        "injury_result",
        "injury_minute",
    ]


def test_the_substitute_is_the_best_in_that_slot_and_plays_it():
    sheet = home(everyone=TIRED, players={13: {"nsl": "12"}})

    match = Played(sheet, script=injured(7, 45))

    # At CM the fullback is worth 55% of 12, and the midfielder 85% of 8.
    [change] = match.noted(facts.SubstituteCameOn)
    assert (change.player, change.plays, change.minute) == (14, "CM", 45)
    assert (match.stats[14], match.ratings[14]) == ({"minutes": 45}, 340)
    assert totals(match) == (3955, 3985)


def test_equal_substitutes_come_on_in_sheet_order():
    match = Played(home(everyone=TIRED, bench="CM WH"), script=injured(8, 10))

    assert [change.player for change in match.noted(facts.SubstituteCameOn)] == [12]


def test_the_reserve_keeper_never_fills_an_outfield_slot():
    match = Played(home(everyone=TIRED, bench="GK"), script=injured(11, 45))

    assert [gap.plays for gap in match.noted(facts.SlotLeftEmpty)] == ["CF"]
    assert totals(match) == (3600, 4000)


def test_a_substitute_rolls_over_the_minutes_left_and_can_be_replaced_in_turn():
    match = Played(home(everyone=TIRED), script=[*injured(4, 30), *injured(13, 20)])

    assert match.roll("injury_minute", 13).sides == 60
    assert minutes(match, 4, 13, 14) == [30, 20, 40]


def test_leadership_and_marking_outlast_those_who_leave_and_pass_to_no_substitute():
    ours = home(
        everyone=TIRED,
        players={2: {"leadership": 5}},
        bench="CB",
        tactic="TC",
        markers=[{"marker": 2, "target": 31}],
    )

    match = Played(ours, script=injured(2, 1))

    substitute = match.noted(facts.EmpWorkedOut)[-1]
    assert (substitute.player, substitute.pre_emp, substitute.attack) == (12, 840, 105)
    assert match.roll("booking", 12).at_most == 8
    assert match.ratings[31] == 672


def test_an_incident_after_a_player_has_left_is_void_but_his_booking_stands():
    script = [("booking", 2, 1), *sent_off(2, 60), *injured(2, 20)]

    match = Played(home(everyone=TIRED), script=script)

    assert [incident.kind for incident in match.outcome.incidents] == ["booking", "injury"]
    assert (
        "Minute 60: the send-off of No. 2 of Reds is void, since he has already left."
        in match.story
    )


def test_in_one_minute_a_send_off_comes_before_an_injury():
    match = Played(home(everyone=TIRED), script=[*sent_off(2, 20), *injured(2, 20)])

    assert [fact.kind for fact in match.noted(facts.IncidentVoided)] == ["injury"]
    assert not match.noted(facts.SubstituteCameOn)


def test_incidents_go_by_minute_and_then_by_sheet_order():
    script = [*injured(2, 50), *injured(3, 20), *injured(4, 20)]

    match = Played(home(everyone=TIRED), script=script)

    assert [fact.player for fact in match.noted(facts.PlayerInjured)] == [3, 4, 2]


def test_an_injured_keeper_is_replaced_at_no_other_cost():
    match = Played(home(everyone=TIRED), script=injured(1, 18))

    assert (totals(match), minutes(match, 1, 12)) == ((4000, 4000), [18, 72])
    assert (match.ratings[1], match.ratings[12]) == (160, 640)


def test_a_keeper_sent_off_costs_the_outfielder_with_the_lowest_nsl():
    sheet = home(players={7: {"nsl": "6"}, 9: {"nsl": "6"}, 12: {"nsl": "5"}})

    match = Played(sheet, script=[*sent_off(1, 30), *sent_off(7, 30)])

    assert minutes(match, 1, 7, 9, 12) == [30, 30, 90, 60]
    assert [fact.player for fact in match.noted(facts.IncidentVoided)] == [7]


@pytest.mark.parametrize("exit_", [sent_off(1, 45), injured(1, 45)])
def test_with_no_reserve_keeper_the_outfielder_with_the_highest_nsl_goes_in_goal(exit_):
    best = {"nsl": "10", "determination": 5}
    sheet = home(everyone=TIRED, bench="MF", players={6: best, 11: best})

    match = Played(sheet, script=exit_)

    assert [fact.player for fact in match.noted(facts.MovedIntoGoal)] == [6]
    assert match.ratings[6] == 650  # Half of 11 at DM, and half of 2 in goal.
    assert minutes(match, 6) == [90]
    assert totals(match) == (4175, 3875)
    assert len(match.rolls("booking")) == len(match.stats) == 22


def test_a_player_takes_his_knock_into_goal():
    sheet = home(everyone=TIRED, bench="", players={11: {"nsl": "10"}})

    match = Played(sheet, script=[*sent_off(1, 45), *injured(11, 9, result=8)])

    assert match.ratings[11] == 575  # 10 for 9 minutes, 9.5 for 36, and 1.9 for 45.


def test_a_second_keeper_sent_off_is_replaced_from_the_pitch():
    sheet = home(players={11: {"nsl": "9"}})

    match = Played(sheet, script=[*sent_off(1, 10), *sent_off(12, 10)])

    [move] = match.noted(facts.MovedIntoGoal)
    assert (move.player, move.minute) == (11, 20)
    assert [fact.player for fact in match.noted(facts.PlayerWithdrawn)] == [2]


@pytest.mark.parametrize("script", [sent_off(1, 90), injured(1, 90), injured(5, 90)])
def test_nobody_comes_on_or_moves_at_minute_90(script):
    match = Played(home(everyone=TIRED), script=script)

    assert [stats["minutes"] for stats in match.stats.values()] == [90] * 22
    assert not match.noted(facts.PlayerWithdrawn)
    assert len(match.outcome.incidents) == 1
