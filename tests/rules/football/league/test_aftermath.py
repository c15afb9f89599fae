import pytest

from rules.core.game import Incident
from rules.season.entries import DisciplinaryPointsAdded, Entry, Fined, Injured, Suspended
from tests.rules.football.league.derby import GAME, Derby, incident, injury


def test_taking_the_field_costs_a_point_of_stamina_and_earns_a_game():
    derby = Derby()

    derby.finish(played=[1, 13])

    assert derby.read("stamina", 1, 13, 14) == [29, 29, 30]
    assert derby.read("games", 1, 13, 14) == [1, 1, 0]
    assert derby.rovers.counters["matches"] == derby.united.counters["matches"] == 1


def test_an_injury_and_a_ban_are_served_together_by_both_squads():
    derby = Derby()
    derby.injure(14, 34, games=3)
    derby.suspend(14, games=2)

    derby.finish()

    assert [derby.players[each].games_out("injury") for each in (14, 34)] == [2, 2]
    assert derby.players[14].games_out("suspension") == 1


def test_an_injury_costs_stamina_and_is_not_served_by_its_own_match():
    derby = Derby()
    derby.set("stamina", {3: 4})

    derby.finish(injury(2, seq=61, stamina_lost=3, games_out=2), injury(3, stamina_lost=9))

    assert derby.read("stamina", 2, 3) == [26, 0]
    assert derby.players[2].games_out("injury") == 2
    assert derby.noted(Injured)[0].cause == f"{GAME}#61"


def test_a_knock_is_on_the_books_and_keeps_nobody_out():
    derby = Derby()

    derby.finish(injury(2, leaves_field=0))

    assert [(each.games, each.reason) for each in derby.noted(Injured)] == [(0, "A knock")]
    assert not derby.players[2].absences


def test_the_worst_injury_ends_a_career_even_for_a_player_who_was_booked():
    derby = Derby()

    derby.finish(injury(2, retires=1), incident("booking", 2))

    assert 2 not in derby.rovers.squad
    assert len(derby.noted(Injured)) == len(derby.noted(DisciplinaryPointsAdded)) == 1


def test_a_send_off_is_ten_points_with_or_without_a_booking():
    derby = Derby()

    derby.finish(incident("send_off", 2, seq=70), incident("booking", 2), incident("booking", 3))

    assert [derby.players[each].disciplinary_points for each in (2, 3)] == [10, 4]
    assert [(each.player, each.games, each.cause) for each in derby.noted(Suspended)] == [
        (2, 1, f"{GAME}#70")
    ]
    assert derby.players[2].games_out("suspension") == 1


def test_the_third_booking_brings_a_ban_that_cites_all_three():
    derby = Derby()
    for seq in (51, 52, 53):
        derby.finish(incident("booking", 2, seq))

    (ban,) = derby.noted(Suspended)

    causes = [derby.table.events[seq - 1].cause for seq in ban.because]
    assert causes == [f"{GAME}#51", f"{GAME}#52", f"{GAME}#53"]


def test_bans_lengthen_as_points_add_up():
    derby = Derby()
    for _ in range(7):
        derby.finish(incident("send_off", 2))

    assert [ban.games for ban in derby.noted(Suspended)] == [1, 1, 2, 2, 3, 3, 3]


def test_an_illegal_formation_is_fined():
    derby = Derby(economy=False)

    derby.finish(Incident(kind="illegal_formation", club="united", seq=2))

    assert (derby.rovers.balance, derby.united.balance) == (100_000, 80_000)
    assert [(each.rule, each.cause) for each in derby.noted(Fined)] == [("10.1", f"{GAME}#2")]


@pytest.mark.parametrize(("score", "morale"), [((1, 1), 0), ((2, 1), 1), ((0, 5), -2)])
def test_morale_is_the_latest_margin_up_to_two(score, morale):
    derby = Derby()
    derby.finish(score=(3, 0))

    derby.finish(score=score)

    assert (derby.rovers.counters["morale"], derby.united.counters["morale"]) == (morale, -morale)


def test_a_stand_in_leaves_no_trace():
    derby = Derby(economy=False)

    derby.finish(incident("send_off", -1), injury(-2, retires=1), played=[-1, -2])

    assert not derby.noted(Entry)
    assert derby.players == Derby().players
