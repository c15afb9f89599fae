from rules.season.entries import Fined, Paid
from rules.season.facts import CommissionerAlerted, OrdersMissed, SideChanged
from tests.rules.football.league.derby import FOOTBALL, GAME, Derby, orders, starters


def fines(derby):
    return [(each.amount, each.rule) for each in derby.noted(Fined) if each.club == "rovers"]


def test_a_sheet_carries_the_ratings_morale_and_the_whole_squads_clubman_average():
    derby = Derby()
    derby.release(20)
    derby.set("games", {1: 100, 19: 27})
    derby.set("caps", {1: 4})
    derby.set("stamina", {1: 29})
    derby.rovers.counters["morale"] = -2

    sheet = derby.line_up()

    assert (sheet["cma"], sheet["morale"]) == ("6.68", -2)
    assert sheet["starters"][0] == {
        "id": 1,
        "name": "R. Abel",
        "position": "GK",
        "plays": "GK",
        "nsl": "9",
        "leadership": 1,
        "determination": 3,
        "ethic": 4,
        "discipline": 5,
        "stamina": 29,
        "caps": 4,
    }


def test_no_two_stand_ins_in_a_match_share_a_number():
    derby = Derby()
    derby.release(*range(1, 41))

    sheets = FOOTBALL.line_up(derby.office, derby.fixture).sheets

    assert len({starter["id"] for sheet in sheets for starter in sheet["starters"]}) == 22


def test_a_card_is_used_and_a_boost_is_paid_for_at_kick_off():
    derby = Derby()
    derby.send(orders(grudge=True, boost=True))

    sheet = derby.line_up()

    assert (sheet["grudge"], sheet["boost"], derby.rovers.balance) == (True, True, 50_000)
    assert derby.rovers.counters == {"grudge_cards_used": 1, "boosts_used": 1}
    assert [each.cause for each in derby.noted(Paid)] == [f"{GAME}#1"]


def test_a_club_that_has_fallen_into_debt_loses_its_boost_and_is_told():
    derby = Derby()
    derby.send(orders(boost=True))
    derby.rovers.balance = -1

    assert (derby.line_up()["boost"], derby.rovers.balance) == (False, -1)
    assert "in debt" in derby.noted(SideChanged)[0].change


def test_the_minimum_nsl_binds_the_auto_manager_too():
    derby = Derby(min_nsl_league="87")

    derby.line_up()

    assert fines(derby) == [(20_000, "2.10")]
    assert derby.noted(Fined)[0].cause == f"{GAME}#1"


def test_the_last_minimum_serves_for_every_lower_division():
    derby = Derby(min_nsl_league="99,86")
    derby.rovers.division = 4

    derby.line_up()

    assert fines(derby) == [(10_000, "2.10")]


def test_a_dispensation_excuses_only_its_own_club():
    derby = Derby(min_nsl_league="87")
    derby.fixture.dispensations.append("rovers")

    derby.line_up()

    assert [each.club for each in derby.noted(Fined)] == ["united"]


def test_a_side_weakened_after_its_orders_is_fined_as_it_was_ordered():
    derby = Derby(min_nsl_league="86")
    derby.send(orders())
    derby.injure(2)

    derby.line_up()

    assert fines(derby) == [(10_000, "2.10")]


def test_a_side_strengthened_after_its_orders_is_fined_as_it_played():
    derby = Derby(min_nsl_league="86")
    derby.send(orders(starters=starters({6: (20, "CM")}), bench=[12, 7]))
    derby.injure(20)

    derby.line_up()

    assert fines(derby) == [(10_000, "2.10")]


def test_only_a_club_with_a_manager_misses_its_orders():
    derby = Derby(nmr_fine=5000)
    derby.rovers.managed = True

    derby.line_up()

    assert [each.club for each in derby.noted(OrdersMissed)] == ["rovers"]
    assert [(each.club, each.amount) for each in derby.noted(Fined)] == [("rovers", 5000)]


def test_the_third_missed_week_in_a_row_alerts_the_commissioner_once():
    derby, alerts = Derby(), []
    for sends in (True, False, False, True, False, False, False, False):
        derby.fixture.orders, derby.fixture.missed = {}, []
        if sends:
            derby.send(orders())
        derby.line_up()
        derby.finish(played=())
        derby.end_week()
        alerts.append(len(derby.noted(CommissionerAlerted)))

    assert alerts == [0, 0, 0, 0, 0, 0, 1, 1]
    assert not fines(derby)


def missed_after_orders(**options):
    derby = Derby(**options)
    markers = [{"marker": 2, "target": 30}]
    derby.send(orders(style="CA", tactic="TC", markers=markers, grudge=True, boost=True))
    derby.fixture.orders.clear()
    derby.injure(11)
    return derby.line_up()


def test_by_default_the_auto_manager_stands_in_for_missed_orders():
    assert missed_after_orders()["style"] == "UB"


def test_repeated_orders_are_mended_and_lose_their_card_boost_and_markers():
    sheet = missed_after_orders(nmr_policy="repeat")

    assert (sheet["style"], sheet["tactic"], sheet["starters"][10]["id"]) == ("CA", "TC", 15)
    assert (sheet["markers"], sheet["grudge"], sheet["boost"]) == ([], False, False)


def test_with_nothing_to_repeat_the_auto_manager_picks():
    assert Derby(nmr_policy="repeat").line_up() == Derby().line_up()


def test_a_cap_beyond_the_most_that_a_sheet_holds_does_not_stop_the_match():
    derby = Derby()
    derby.set("caps", {1: 1001})

    assert derby.line_up()["starters"][0]["caps"] == 1000
