from rules.football.league.recovery import close_season
from tests.rules.football.league.derby import Derby, incident, injury


def test_a_week_off_the_field_gives_back_two_points_up_to_the_maximum():
    derby = Derby()
    derby.set("stamina", {1: 20, 12: 20, 13: 29, 14: 20})
    derby.suspend(14)

    derby.finish()
    derby.end_week()

    assert derby.read("stamina", 1, 12, 13, 14) == [19, 22, 30, 22]


def test_an_injured_player_gains_one_point_even_in_the_week_that_he_heals():
    derby, stamina = Derby(), []
    derby.finish(injury(2, stamina_lost=9, games_out=2))
    for _ in range(4):
        derby.end_week()
        stamina += derby.read("stamina", 2)
        derby.finish(played=[1])

    assert stamina == [20, 21, 22, 24]


def test_a_bye_rests_everyone_serves_no_absence_and_ends_morale():
    derby = Derby()
    derby.set("stamina", {1: 21, 2: 21, 3: 21})
    derby.finish(injury(2, games_out=1), incident("send_off", 3), score=(2, 0))
    derby.league.season.week = derby.league.turn = 2

    derby.end_week()

    assert derby.read("stamina", 1, 2, 3) == [22, 21, 22]
    assert (derby.players[2].games_out("injury"), derby.players[3].games_out("suspension")) == (
        1,
        1,
    )
    assert derby.rovers.counters["morale"] == 0


def test_a_result_from_elsewhere_tires_nobody():
    derby = Derby()
    derby.set("stamina", {1: 20})
    derby.fixture.reported = True

    derby.end_week()

    assert derby.read("stamina", 1) == [22]


def test_the_close_season_restores_stamina_morale_cards_and_boosts_but_not_games():
    derby = Derby()
    derby.finish(score=(1, 0))
    derby.rovers.counters |= {"grudge_cards_used": 3, "boosts_used": 1}

    close_season(derby.office)

    assert (derby.read("stamina", 1), derby.read("games", 1)) == ([30], [1])
    assert {name: value for name, value in derby.rovers.counters.items() if value} == {"matches": 1}


def test_bans_and_points_are_wiped_and_injuries_lose_six_games():
    derby = Derby()
    derby.finish(incident("send_off", 2), injury(3, games_out=6), injury(4, games_out=9))

    close_season(derby.office)

    assert (derby.players[2].disciplinary_points, derby.players[2].absences) == (0, [])
    assert [derby.players[each].games_out("injury") for each in (3, 4)] == [0, 3]


def test_a_season_starts_at_its_own_maximum_stamina():
    derby = Derby()
    derby.league.pending[1] = {"options": {"max_stamina": 34}}

    close_season(derby.office)

    assert derby.read("stamina", 1) == [34]
