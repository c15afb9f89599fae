from rules.season.facts import SideChanged
from tests.rules.football.league.derby import Derby, orders, starters


def sent(**changes):
    derby = Derby()
    derby.send(orders(**changes))
    return derby


def ids(players):
    return [player["id"] for player in players]


def told(derby):
    return [fact.change for fact in derby.noted(SideChanged)]


def test_orders_whose_players_are_all_fit_are_not_changed():
    derby = sent(style="CA", tactic="LB", captain=7)

    sheet = derby.line_up()

    assert (ids(sheet["starters"]), ids(sheet["bench"])) == ([*range(1, 12)], [12, 13, 14, 15])
    assert (sheet["style"], sheet["tactic"], sheet["captain"], told(derby)) == ("CA", "LB", 7, [])


def test_the_bench_player_worth_most_in_the_slot_fills_it_and_the_bench_is_refilled():
    derby = sent()
    derby.injure(4)

    sheet = derby.line_up()

    # The FB outside the bench would be worth 6, and the CB on it only 5.95.
    assert (sheet["starters"][3]["id"], sheet["starters"][3]["plays"]) == (13, "FB")
    assert ids(sheet["bench"]) == [12, 14, 15, 16]
    assert told(derby) == [
        "R. Dunn is injured for 1 more game, so R. Moss plays FB.",
        "R. Pike joins the bench.",
    ]


def test_the_rest_of_the_squad_is_next_and_a_keeper_fills_only_goal():
    derby = sent(bench=[12])
    derby.suspend(4)

    sheet = derby.line_up()

    assert (sheet["starters"][3]["id"], ids(sheet["bench"])) == (17, [12])


def test_a_lost_keeper_is_replaced_from_the_bench_and_a_keeper_joins_it_first():
    derby = sent()
    derby.set("stamina", {1: 0})

    sheet = derby.line_up()

    assert (sheet["starters"][0]["id"], ids(sheet["bench"])) == (12, [13, 14, 15, 18])


def test_an_outfielder_goes_in_goal_only_when_no_keeper_is_left():
    derby = sent()
    derby.injure(1, 12)
    assert derby.line_up()["starters"][0]["id"] == 18

    derby.injure(18)
    assert derby.line_up()["starters"][0]["id"] == 13


def test_a_refilled_bench_never_has_five_outfielders():
    derby = sent(bench=[12, 13, 14, 15, 16])
    derby.injure(12, 18)

    assert ids(derby.line_up()["bench"]) == [13, 14, 15, 16]


def test_a_stand_in_plays_when_the_squad_has_nobody():
    derby = sent()
    derby.release(11, *range(13, 18), 19, 20)

    stand_in = derby.line_up()["starters"][10]

    assert stand_in["id"] < 0
    assert [stand_in[key] for key in ("position", "plays", "nsl", "stamina")] == [
        "CF",
        "CF",
        "3",
        30,
    ]
    assert {stand_in[key] for key in ("leadership", "determination", "ethic", "discipline")} == {2}
    assert "Player 11 has left, so a stand-in plays CF." in told(derby)


def test_an_ordered_stand_in_gives_way_to_a_player_who_has_arrived():
    derby = Derby()
    derby.injure(11, *range(13, 21))
    derby.send(orders(starters=starters({10: (None, "CF")}), bench=[12]))
    derby.add(derby.rovers, "R. Vane", "S", "6")

    assert derby.line_up()["starters"][10]["id"] == 41
    assert told(derby) == ["R. Vane plays CF in place of a stand-in."]


def test_a_lost_captain_is_replaced_and_a_lost_marker_is_not():
    derby = sent(tactic="MM", markers=[{"marker": 2, "target": 30}, {"marker": 3, "target": 31}])
    derby.set("games", {9: 1})
    derby.suspend(2)

    sheet = derby.line_up()

    assert (sheet["captain"], sheet["markers"]) == (9, [{"marker": 3, "target": 31}])
    assert told(derby)[-2:] == [
        "R. Irons takes over as captain.",
        "R. Baker is suspended for 1 more game, so he marks nobody.",
    ]


def test_a_target_who_does_not_start_is_not_marked():
    derby = sent(tactic="MM", markers=[{"marker": 2, "target": 30}])
    derby.release(30)

    assert derby.line_up()["markers"] == [{"marker": 2, "target": None}]
