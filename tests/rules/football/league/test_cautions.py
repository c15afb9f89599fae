from tests.rules.football.league.derby import Derby, orders, starters


def warnings(derby=None, **changes):
    return {each.code: each for each in (derby or Derby()).review(orders(**changes)).warnings}


def test_an_illegal_formation_is_accepted_at_a_price():
    warning = warnings(starters=starters({9: (16, "W"), 10: (11, "W")}))["illegal_formation"]

    assert (warning.field, warning.fine, warning.rule) == ("starters", 20_000, "10.1")
    assert "4%" in warning.message
    assert "$20,000" in warning.message


def test_a_weak_side_costs_10000_for_each_point_or_part_point():
    weak = starters({2: (17, "FB"), 6: (20, "CM"), 10: (16, "W"), 7: (19, "WH")})

    warning = warnings(starters=weak)["below_minimum_nsl"]

    assert warning.fine == 60_000
    assert "74.5 is below the minimum of 80" in warning.message


def test_a_side_exactly_at_the_minimum_or_excused_from_it_gets_no_warning():
    excused = Derby(min_nsl_league="100")
    excused.fixture.dispensations.append("rovers")

    assert not warnings(Derby(min_nsl_league="85"))
    assert not warnings(excused)


def test_a_missing_style_is_stored_as_usual_balance():
    review = Derby().review(orders(style=None))

    assert review.orders["style"] == "UB"
    assert [each.code for each in review.warnings] == ["missing_style"]


def test_an_illegal_style_or_tactic_says_what_will_be_played():
    found = warnings(style="TR", tactic="WP")

    assert found["illegal_style"].message.endswith("The side will play UB.")
    assert found["illegal_tactic"].message.endswith("The side will have no tactic.")


def test_the_leagues_reading_of_all_out_attack_applies():
    assert not warnings(style="AA")
    assert list(warnings(Derby(aa_min_attackers=3), style="AA")) == ["illegal_style"]


def test_a_marker_needs_the_right_slot_and_a_tactic_that_is_in_force():
    markers = [{"marker": 2, "target": 30}, {"marker": 7, "target": 31}]
    sweeper = starters({2: (3, "DS")})

    assert warnings(tactic="OFF", markers=markers)["marker_ignored"].field == "markers[1]"
    assert "marker_ignored" in warnings(tactic="LB", markers=markers[:1])
    assert "marker_ignored" in warnings(tactic="OFF", markers=markers[:1], starters=sweeper)


def test_a_starter_out_of_position_is_told_what_he_keeps():
    warning = warnings(starters=starters({8: (9, "CF")}))["out_of_position"]

    assert warning.field == "starters[8].plays"
    assert warning.message == "R. Irons belongs at AM. At CF he keeps 55% of his NSL."


def test_a_starter_below_26_sp_is_told_his_risk():
    derby = Derby()
    derby.set("stamina", {2: 25, 3: 26})

    (warning,) = derby.review(orders()).warnings

    assert warning.message == "R. Baker has 25 SP, so his risk of injury is 10%."


def test_drafts_and_warnings_are_made_without_the_hidden_ratings():
    risky = orders(style="TR", tactic="WP", starters=starters({9: (16, "W"), 10: (11, "W")}))
    blind = Derby()
    for player in blind.players.values():
        player.hidden.clear()

    assert blind.review(risky) == Derby().review(risky)
    assert blind.draft() == Derby().draft()
