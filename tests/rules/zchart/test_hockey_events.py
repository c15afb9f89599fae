"""Each of the 27 events in hockey: what it does to later games, and its end."""

import pytest
from msgspec.structs import replace

from rules.core.events import Roll
from rules.hockey.league.z_chart import HOST
from rules.season.business.players import move
from rules.season.entries import Fined, Injured, Suspended
from rules.season.rare_events import RareEventRolled
from rules.season.state import POOL
from rules.zchart.summit import COUNTRIES, country_of
from tests.rules.hockey.league.rink import season_of
from tests.rules.season.paper_league import PaperLeague
from tests.rules.zchart.loaded import AWAY, HOME, ZRink


@pytest.fixture
def rink():
    return ZRink(season_games=4)


def into_next_season(rink):
    rink.play_season()
    rink.play()


def test_worked_example_1_a_fight_with_a_fan():
    rink = ZRink()
    player = rink.nth(rink.away, 7)

    rink.play(1, 10, 4, 7, 2, 3, 5)

    assert [roll.sides for roll in rink.noted(Roll) if roll.rule[:1] == "Z"] == [
        120,
        27,
        6,
        20,
        6,
        6,
        6,
    ]
    assert (player.games_out("injury"), player.games_out("suspension")) == (2, 4)
    for entry in (*rink.noted(Injured), *rink.noted(Suspended)):
        roll = rink.events[int(entry.cause.partition("#")[2]) - 1]
        assert (entry.rule, roll.sides, roll.value) == ("Z 10", 27, 10)
    rink.play_on(5)
    assert rink.played(player) == "x----x"
    assert not rink.noted(Fined)


def test_worked_example_2_a_strike_shortens_what_is_left_after_the_game(rink):
    players = [rink.nth(rink.home, place) for place in (1, 2, 3, 4)]
    # The game itself serves one of each.
    for player, absence in zip(players, ["injury"] * 2 + ["suspension"] * 2, strict=True):
        rink.rule_out(player, **{absence: 1 + (2, 5, 1, 5)[players.index(player)]})

    rink.play(1, 4, 3)

    assert [each.games_out("injury") + each.games_out("suspension") for each in players] == [
        0,
        2,
        0,
        2,
    ]
    rink.play_on(3)
    assert [rink.played(each) for each in players[:2]] == ["-xxx", "---x"]


def test_a_strike_shortens_an_injury_from_its_own_game():
    rink = ZRink()
    rink.befalls("suspension", rink.nth(rink.home, 1).name, games_out=5)

    rink.befall(4, 20)

    assert rink.nth(rink.home, 1).games_out("suspension") == 2


def test_a_fallen_scoreboard_sends_the_next_three_home_games_away():
    rink = ZRink()
    fixtures = list(rink.league.season.fixtures.values())
    at_home = [fixture for fixture in fixtures if fixture.home == rink.home]

    rink.befall(1)

    assert [fixture.home == rink.home for fixture in at_home] == [1, 0, 0, 0, 1, 1]
    rink.play_until(at_home[1].week + 1)
    assert rink.games[at_home[1].game][0].seats[0].club == rink.away


def test_swaps_that_are_not_used_lapse_with_the_season():
    rink = ZRink(season_games=2)

    rink.befall(1)
    rink.play_season()

    assert sorted(each.home for each in rink.league.season.fixtures.values()) == [
        "club-1",
        "club-2",
    ]


@pytest.mark.parametrize(
    ("number", "faces", "changes"),
    [
        (2, (), {"passing": -2}),
        (11, (8, 12), {"finish": 10}),
        (11, (2, 20), {"finish": 10}),
        (11, (1, 13), None),
        (11, (8, 8), None),
        (12, (), {"passing": 3, "assist": 2}),
        (13, (), {"defense": 1, "intimidation": 2}),
    ],
)
def test_a_change_of_ratings_lasts_through_the_play_offs(rink, number, faces, changes):
    player = rink.nth(rink.away, 18)
    printed = dict(player.card)

    rink.befall(number, AWAY, 18, *faces)
    into_next_season(rink)

    *season, next_season = rink.altered(player)
    assert len(season) > 4
    assert (season, next_season) == ([changes] * len(season), None)
    assert player.card == printed


def test_changes_add_up_and_follow_a_traded_player(rink):
    player = rink.nth(rink.home, 1)
    rink.befall(2, HOME, 1)
    rink.befall(12, rink.side_of(rink.home), 1)
    move(rink.office, player, rink.away, "Traded", rule="")
    rink.rule_out(rink.nth(rink.away, 5), injury=1)
    rink.play()

    assert rink.altered(player)[-1] == {"passing": 1, "assist": 2}


@pytest.mark.parametrize(
    ("roll", "marks"), [(3, "-xxxx"), (4, "--xxx"), (5, "---xx"), (6, "----x")]
)
def test_a_collision_costs_this_game_and_what_is_rolled(roll, marks):
    rink = ZRink()

    # The second pick counts along the nineteen who are left.
    rink.befall(3, HOME, 2, HOME, 2, roll, 1)
    rink.play_on(4)

    assert [rink.played(rink.nth(rink.home, place)) for place in (2, 3)] == [marks, "-xxxx"]


def test_a_puck_on_the_bench_costs_a_reserve_three_games(rink):
    rink.befall(5, HOME, 12)
    rink.play_on(3)

    assert rink.played(rink.nth(rink.home, 12)) == "---x"


@pytest.mark.parametrize(
    ("bench_coach", "attacks"),
    [(False, ["balanced"] * 5 + ["shoot"]), (True, ["shoot"] * 6)],
)
def test_an_injured_coach_gives_no_orders_and_his_injuries_add_up(bench_coach, attacks):
    rink = ZRink()
    if bench_coach:
        rink.begin(kind="bench_coach", club=rink.home, term="season")
    rink.manage(rink.home)
    rink.send_orders(rink.home, {"attack": "shoot"})

    rink.befall(5, HOME, 1, 2)
    rink.befall(5, rink.side_of(rink.home), 1, 1)
    rink.play_on(4)

    assert [sheet["orders"]["attack"] for sheet in rink.sheets(rink.home)] == attacks
    assert not rink.noted(Injured)


def test_bad_ice_lasts_until_the_next_game_at_that_rink():
    rink = ZRink()

    rink.befall(6)
    rink.play_on(5)

    here = [each.seats[0].club == rink.home for each in rink.openings(rink.home)]
    bad = [index for index, at_home in enumerate(here) if at_home][:2]
    for club in (rink.home, rink.away):
        assert rink.altered(rink.nth(club, 18)) == [
            {"penetration": -1, "passing": -1} if index in bad else None for index in range(6)
        ]
    assert len(rink.effects("altered")[0]) == 36


def test_a_video_review_is_for_one_game(rink):
    rink.befall(7)
    rink.play()

    assert rink.effects("video_review") == [True, None]


def test_extra_positions_last_the_season(rink):
    rink.befall(8, HOME, 1)
    rink.play()
    assert rink.in_force() == ["extra_positions"]
    rink.play_season()
    assert rink.in_force() == []


def test_a_family_tragedy_lasts_ten_games():
    rink = ZRink()

    rink.befall(9, HOME, 3, 2, 1, 5, 6)
    rink.play_on(10)

    changes = {"offense": 1, "defense": -1, "intimidation": -4, "passing": 1, "assist": 1}
    assert rink.altered(rink.nth(rink.home, 3)) == [changes] * 10 + [None]


def test_a_bar_room_brawl_suspends_from_the_next_game():
    rink = ZRink()

    rink.befall(14, 2, HOME, 20, AWAY, 1, 1, 6, 2, 3)
    rink.play_on(5)

    assert rink.played(rink.nth(rink.home, 20)) == "x----x"
    assert rink.played(rink.nth(rink.away, 1)) == "x--xxx"


def test_a_token_outlasts_the_season_and_is_used_once(rink):
    rink.befall(15, AWAY)
    rink.play_season()
    assert (rink.tokens(rink.home), rink.tokens(rink.away)) == (0, 1)

    for _ in range(2):
        rink.befall(23, rink.side_of(rink.away), 1, *[1] * 6)

    assert (rink.tokens(rink.away), len(rink.noted(Injured))) == (0, 1)


def test_oxygen_chambers_take_one_game_off_for_the_season(rink):
    rink.befall(16, HOME)
    rink.befall(16, rink.side_of(rink.home))
    rink.befall(3, rink.side_of(rink.home), 1, rink.side_of(rink.home), 1, 1, 5)

    assert [entry.games for entry in rink.noted(Injured)] == [0, 2]
    assert rink.effects("late") == [None, None, [rink.nth(rink.home, 1).id]]
    into_next_season(rink)
    *season, next_season = rink.effects("oxygen_chambers")
    assert (season, next_season) == ([[rink.home]] * len(season), None)


def test_special_teams_training_lasts_the_season(rink):
    rink.befall(17, HOME, 4)
    into_next_season(rink)

    *season, next_season = rink.altered(rink.nth(rink.home, 4), "incentives")
    assert (season, next_season) == ([["FO", "PP", "PK"]] * len(season), None)


def test_a_player_who_signs_abroad_is_covered_until_the_play_offs(rink):
    player, (forward, _, back) = rink.nth(rink.home, 13), rink.add_to_pool(1, 13, 14)

    rink.befall(18, HOME, 13, 2)
    rink.play_on(4)

    assert (rink.played(player), rink.played(back, rink.home)) == ("x---x", "-xxx-")
    assert (forward.club, back.club, rink.in_force()) == (POOL, POOL, [])


def test_he_leaves_even_if_the_pool_is_empty_but_not_in_the_play_offs(rink):
    rink.befall(18, HOME, 1)
    rink.play_on(3)
    rink.befall(18)
    rink.play()

    assert rink.played(rink.nth(rink.home, 1)) == "x---xx"


def test_a_bot_takes_the_first_incentives_that_it_lacks(rink):
    rink.befall(19, 1)
    rink.befall(19, 3 - rink.side_of(rink.away))
    rink.befall(19, 3 - rink.side_of(rink.away))
    assert rink.in_force() == ["FO", "PP", "PK", "bench_coach"]
    into_next_season(rink)

    first, second, *_, next_season = rink.altered(rink.nth(rink.away, 1), "incentives")
    assert (first, second, next_season) == (["FO", "PP"], ["FO", "PP", "PK"], None)


@pytest.mark.parametrize("caught", [(3, 4, 4), (1, 2, 5)], ids=["doubles", "a second time"])
def test_doping_goes_round_until_somebody_is_caught(caught):
    rink = ZRink()
    boost = {"offense": 1, "defense": 1}
    first, second = rink.nth(rink.home, 1), rink.nth(rink.home, 2)
    # The second sits out the third game, so its pick does not count him.
    last = rink.nth(rink.home, {3: 4, 1: 1}[caught[0]])

    rink.befall(20, HOME, 1)
    rink.play(1, 1, 2)
    rink.play(*caught)
    rink.play_on(3)

    assert (rink.altered(first)[0], rink.played(first)[:3]) == (boost, "x-x")
    assert (rink.altered(second)[:4], rink.played(second)) == ([None, boost, None, None], "xx-xxx")
    assert (rink.altered(last)[2], rink.played(last)[2:]) == (boost, "x--x")
    assert [(each.player, each.rule) for each in rink.noted(Suspended)] == [(last.id, "Z 20")]
    assert rink.in_force() == []


def test_a_team_has_one_episode_and_it_ends_with_the_season():
    rink = ZRink(season_games=2, playoff_teams=0)

    rink.befall(20, HOME, 1)
    rink.play(1, 1, 2, 1, 20, rink.side_of(rink.home), 5)

    assert rink.noted(RareEventRolled)[-1].now == ()
    assert (rink.league.season.number, rink.in_force()) == (2, ["away"])


def test_a_biased_referee_is_for_one_game(rink):
    rink.befall(21, 1)
    rink.play()

    assert rink.effects("referee_against") == [rink.home, None]


def test_a_bench_clearing_brawl_bans_the_worst_of_each_team_for_four_games():
    rink = ZRink()
    for club, place in ((rink.home, 4), (rink.home, 15), (rink.home, 20), (rink.away, 9)):
        rink.nth(club, place).card["penalty"] = "AA"

    rink.befall(22, 2, 1)
    rink.play_on(4)

    assert [rink.played(rink.nth(*each)) for each in ((rink.home, 15), (rink.away, 9))] == [
        "----x"
    ] * 2
    assert len(rink.noted(Suspended)) == 2


def test_a_car_accident_costs_the_highest_of_six_rolls():
    rink = ZRink()

    rink.befall(23, AWAY, 5, 1, 2, 4, 1, 3, 2)
    rink.play_on(5)

    assert rink.played(rink.nth(rink.away, 5)) == "x----x"


def test_a_hypochondriac_misses_a_game_on_seven_until_the_season_ends(rink):
    player = rink.nth(rink.home, 6)

    rink.befall(24, HOME, 6)
    rink.play(3, 4)
    rink.play(4, 4)
    rink.play_season()
    rolled = len(rink.noted(Roll))
    rink.play()

    assert rink.played(player)[:4] == "x-xx"
    assert [roll.purpose for roll in rink.noted(Roll)[rolled:]] == ["z_odds"]


def test_one_who_feels_ill_is_no_candidate_for_that_games_event(rink):
    rink.befall(24, HOME, 1)
    rink.play(1, 6, 1, 8, rink.side_of(rink.home), 1)

    assert rink.noted(RareEventRolled)[-1].players == (rink.nth(rink.home, 2).id,)


def test_a_walk_on_is_lent_for_the_season_and_one_goalie_is_offered(rink):
    spares = rink.add_to_pool(19, 20, 1, 2, 13)

    rink.befall(25, AWAY, 2, 1, 2, 1)

    assert rink.noted(RareEventRolled)[0].players == tuple(spares[n].id for n in (1, 2, 4, 3))
    rink.play_on(4)
    assert [each.club for each in spares] == [POOL, rink.away, POOL, POOL, POOL]
    assert "x" in rink.played(spares[1])
    rink.play_season()
    assert spares[1].club == POOL


def test_a_feud_keeps_the_second_out_for_this_season_and_the_next():
    rink = ZRink(season_games=3, playoff_teams=0)
    first, second = rink.nth(rink.home, 7), rink.nth(rink.home, 2)

    rink.befall(26, HOME, 7, 2)
    rink.play()
    rink.rule_out(first, suspension=1)
    rink.play_on(5)

    assert (rink.played(first), rink.played(second)) == ("xx-xxxx", "x-x---x")


def test_orders_that_name_both_sides_of_a_feud_get_a_warning(rink):
    first, second = rink.nth(rink.home, 7), rink.nth(rink.home, 2)
    rink.befall(26, HOME, 7, 2)

    (warning,) = rink.review({"shootout": [first.id, second.id]}, rink.home).warnings

    assert (warning.code, warning.field, warning.rule) == ("feud", "shootout[1]", "Z 26")
    assert not rink.review({"shootout": [second.id]}, rink.home).warnings


def test_z15_a_feud_holds_against_a_player_who_is_recalled(rink):
    goalie, backup, forward = (rink.nth(rink.home, place) for place in (19, 20, 2))
    rink.befall(26, HOME, 19, 2)
    for player in (goalie, backup):
        rink.begin(kind="away", club=rink.home, player=player.id, games=1)

    rink.play()

    assert [rink.played(each) for each in (goalie, backup, forward)] == ["xx", "x-", "x-"]


def test_invented_players_come_from_every_country_of_a_summit():
    league = PaperLeague(sport="hockey", sizes=(2,)).league

    assert {country_of(HOST.birthplace(each)) for each in league.players.values()} == set(COUNTRIES)


def test_a_birthplace_may_begin_with_a_town():
    assert country_of("Brantford, Ontario, Canada") == "Canada"


def test_a_feud_goes_on_with_a_new_set_of_cards():
    rink = ZRink(season_games=2, playoff_teams=0)
    name = rink.nth(rink.home, 2).name

    rink.befall(26, HOME, 7, 2)
    rink.load(season_of(2, forwards=12, defensemen=6))
    rink.play_on(4)

    assert [name in names for names in rink.dressed(rink.home)] == [1, 0, 0, 0, 1]


def test_a_summit_series_takes_each_teams_best_two_of_each_country_for_seven_games():
    born = {"Goalie 1a": "SWE", "Goalie 2a": "Sweden", "Forward 3a": "Slovakia", "Back 3a": "CAN"}
    born |= {f"Forward {team}{letter}": "Sweden" for team in "12" for letter in "abcd"}
    cards = [
        replace(card, values=card.values | {"country": born.get(card.name)})
        for card in season_of(4, forwards=12, defensemen=6)
    ]
    rink = ZRink(teams=4, cards=cards)
    rink.stats = {
        "Goalie 1a": {"shots_against": 20, "goals_against": 1},
        "Goalie 2a": {"shots_against": 30, "goals_against": 2},
        "Forward 1c": {"assists": 1},
        "Forward 2d": {"goals": 1, "assists": 1},
        "Forward 2b": {"goals": 3},
    }
    rink.play()
    rink.rule_out(rink.player("Forward 2b"), injury=1)

    rink.befall(27, 4, 4)
    rink.play_on(8)

    gone = {
        each.name for each in rink.league.players.values() if rink.played(each)[2:] == "-------x"
    }
    assert gone == {"Goalie 1a", "Forward 1c", "Forward 2d", "Forward 2a", "Forward 3a"}
    assert len(rink.noted(RareEventRolled)[0].after) == 5


@pytest.mark.parametrize(
    ("birthplace", "country"),
    [("usa", "USA"), ("Czech Republic", "Czechoslovakia"), ("Finland", "Other"), ("", "Other")],
)
def test_a_birthplace_counts_for_one_of_six_countries(birthplace, country):
    assert country_of(birthplace) == country
