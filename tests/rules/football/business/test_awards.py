import pytest
from msgspec.structs import replace

from rules.competition.ties import Verdict
from rules.core.errors import Refused
from rules.football.business import affairs
from rules.football.business.awards import prize_money
from rules.season.business.players import move
from rules.season.competitions.state import Competition, Tie
from rules.season.entries import Honoured, Paid
from rules.season.state import Withdrawal
from tests.rules.football.league.derby import starters
from tests.rules.season.business.town import FOOTBALL, Town

TWO_WINGERS = starters({8: (16, "W"), 10: (11, "W")})


def leaders(town, key):
    award = next(each for each in FOOTBALL.awards(town.league) if each.key == key)
    return [each.player or each.club for each in FOOTBALL.award_leaders(town.league, award)]


def play(town, games, lines, home="ayr"):
    for _ in range(games):
        town.result(home, (0, 0), lines)


def match(town, home, score, *sheets):
    fixture = town.result(home, score)
    affairs.before_game(town.office, fixture, [{"starters": starters()} | each for each in sheets])
    return fixture


def paid(town, rule):
    return [(each.club, each.amount) for each in town.noted(Paid) if each.rule == rule]


def knock_out(town, name, placings, *verdicts):
    town.season.competitions[name] = Competition(
        id=name,
        title=name.title(),
        rule=name,
        draw="hat",
        phases=(),
        ties={"": [Tie(clubs=(), games=(), verdict=verdict) for verdict in verdicts]},
        placings=placings,
    )


def test_rating_awards_go_by_total_league_rating_within_each_natural_line():
    town = Town()
    play(town, 2, {1: {"rating": 900}, 2: {"rating": 500}, 7: {"rating": 400}})
    play(town, 1, {43: {"rating": 999}, 47: {"rating": 801}, 50: {"rating": 1}}, "cork")
    town.fixture("ayr", "cork", "cup")
    town.result("ayr", (0, 0), {10: {"rating": 5000}}, "cup")

    lines = ("player", "defender", "midfielder", "attacker")

    assert [leaders(town, f"{line}_of_season") for line in lines] == [[1], [2], [47], [50]]


def test_an_award_for_ratings_does_not_give_the_rating_away():
    town = Town()
    play(town, 1, {2: {"rating": 4321}})

    affairs.pay_prizes(town.office)

    assert "Defender of the Season" in town.seen_by()
    assert "4321" not in town.seen_by().replace(",", "").replace(".", "")


@pytest.mark.parametrize(("week", "rookie"), [(11, 2), (12, 3)])
def test_a_rookie_was_18_or_19_when_the_season_began(week, rookie):
    town = Town()
    for player, age in {2: 19, 3: 20, 4: 21}.items():
        town.players[player].card["age"] = age
    play(town, 1, {2: {"rating": 1}, 3: {"rating": 2}, 4: {"rating": 3}})
    town.season.week = week

    assert leaders(town, "rookie") == [rookie]


def test_a_boot_counts_cup_goals_and_a_tie_goes_to_fewer_games():
    town = Town()
    play(town, 3, {10: {"goals": 1}})
    play(town, 1, {11: {"goals": 2}})
    play(town, 1, {50: {"goals": 1}}, "cork")
    town.fixture("ayr", "cork", "cup")
    town.result("ayr", (1, 0), {11: {"goals": 1}}, "cup")

    assert (leaders(town, "golden_boot_1"), leaders(town, "silver_boot_2")) == ([11], [50])


def test_a_players_prize_goes_to_his_present_club_and_one_who_has_left_wins_nothing():
    town = Town()
    play(town, 1, {10: {"goals": 2}, 11: {"goals": 3}})
    move(town.office, town.players[10], "deal", "", rule="")
    town.release(11)

    affairs.pay_prizes(town.office)

    assert paid(town, "6.4") == [("deal", 40_000)]


def test_the_top_keeper_has_the_best_share_of_saves_in_more_than_ten_games():
    town = Town()
    play(town, 11, {1: {"saves": 3, "conceded": 1}, 21: {"saves": 5, "conceded": 2}})
    play(town, 10, {12: {"saves": 9}})

    assert (leaders(town, "top_keeper_1"), leaders(town, "top_keeper_2")) == ([1], [])


def test_the_top_strike_rate_needs_ten_games_and_fifteen_shots():
    town = Town()
    play(town, 9, {9: {"goals": 2, "shots": 2}, 10: {"shots": 1}, 11: {"goals": 1, "shots": 1}})
    play(town, 1, {10: {"goals": 3, "shots": 6}, 11: {"goals": 5, "shots": 5}})

    assert leaders(town, "strike_rate_1") == [10]


def test_a_short_season_scales_the_qualifications_down():
    town = Town(rounds=6)
    play(town, 3, {1: {"saves": 1, "conceded": 1}})
    play(town, 2, {12: {"saves": 1}})

    assert leaders(town, "top_keeper_1") == [1]


def test_the_best_defence_of_each_division_conceded_fewest():
    town = Town()
    town.result("ayr", (1, 2))
    town.result("cork", (3, 3))

    assert leaders(town, "best_defence_1") == ["bray"]
    assert leaders(town, "best_defence_2") == ["cork", "deal"]


def test_a_tactics_award_counts_the_points_won_while_it_was_in_force():
    town = Town()
    match(town, "ayr", (1, 1), {"tactic": "WP", "starters": TWO_WINGERS}, {"tactic": "CP"})
    match(town, "ayr", (0, 1), {}, {"tactic": "CP"})
    won = match(town, "cork", (2, 0), {"tactic": "CP"}, {})
    match(town, "cork", (0, 2), {}, {"tactic": "WP"})

    assert (leaders(town, "wingplay"), leaders(town, "counter_punch")) == (["ayr"], ["bray"])
    town.season.fixtures["town.1.3"] = replace(town.season.fixtures["town.1.3"], score=(1, 0))
    assert leaders(town, "counter_punch") == [won.home]


def test_hard_knocks_go_by_grudge_cards_faced_and_then_by_boosts():
    town = Town()
    match(town, "ayr", (0, 0), {"boost": True}, {})
    assert leaders(town, "hard_knocks") == []

    match(town, "ayr", (0, 0), {"grudge": True}, {"grudge": True})

    assert leaders(town, "hard_knocks") == ["bray"]


def test_the_most_improved_club_gained_most_points_on_last_season():
    town = Town()
    town.result("ayr", (1, 0))
    town.result("cork", (0, 0))
    assert leaders(town, "most_improved") == []
    affairs.pay_prizes(town.office)

    town.result("ayr", (0, 0))
    town.result("cork", (0, 1))

    assert leaders(town, "most_improved") == ["deal"]


def test_league_prizes_and_tv_money_come_before_the_position_bonuses():
    town = Town()
    town.result("ayr", (1, 0))
    town.result("cork", (1, 0))
    town.season.moves = {"bray": 2, "cork": 1}

    affairs.pay_prizes(town.office)

    assert paid(town, "3.1") == [
        *[("ayr", 500_000), ("bray", 400_000)],
        *[("cork", 350_000), ("deal", 300_000), ("cork", 520_000)],
        *[("ayr", 22_000), ("bray", 11_000), ("cork", 18_000), ("deal", 9_000)],
    ]
    titles = {each.honour: each.winner for each in town.noted(Honoured) if each.kind == "title"}
    assert titles == {"champion_1": "Ayr", "champion_2": "Cork"}


def test_the_cup_pays_its_last_four_unless_one_has_withdrawn():
    town = Town()
    knock_out(town, "cup", {"deal": 1, "ayr": 2, "bray": 3, "cork": 3})
    town.clubs["cork"].withdrawn = Withdrawal(policy="forfeit", event=1)

    affairs.pay_prizes(town.office)

    assert paid(town, "4.8") == [("deal", 400_000), ("ayr", 380_000), ("bray", 200_000)]
    assert [(each.honour, each.club) for each in town.noted(Honoured)] == [("cup", "deal")]


def test_the_inter_league_cup_pays_for_each_match_won_and_for_the_final():
    town = Town()
    ayr, bray = Verdict(winner="ayr", by="goals"), Verdict(winner="bray", by="shootout")
    knock_out(town, "inter_league_qualifier", {"ayr": 1}, ayr, ayr, bray)
    bye = Verdict(winner="bray", by="bye")
    knock_out(town, "inter_league", {"ayr": 1, "bray": 2}, ayr, bye, ayr, bray, ayr)

    affairs.pay_prizes(town.office)

    assert town.gains() == {"ayr": 100_000 + 390_000 + 300_000, "bray": 50_000 + 130_000 + 150_000}
    assert [each.honour for each in town.noted(Honoured)] == ["inter_league"]


def test_a_league_overrides_a_prize_for_one_division_or_for_all():
    league = Town(prizes="champion:7, champion_2:8, cup_winner:0").league

    assert [prize_money(league, "champion", division) for division in (1, 2, 3)] == [7, 8, 7]
    assert (prize_money(league, "cup_winner"), prize_money(league, "runner_up")) == (0, 400_000)


def test_an_unknown_prize_is_refused_with_a_suggestion():
    with pytest.raises(Refused, match='Did you mean "cup_winner"'):
        Town(prizes="cup_winer:1")


def test_a_fourth_division_has_the_prizes_and_awards_of_the_third():
    town = Town({f"{name}{division}": division for division in (1, 2, 3, 4) for name in "xy"})

    own = {each.key: each.prize for each in FOOTBALL.awards(town.league) if each.division == 4}

    assert prize_money(town.league, "promotion", 4) == 350_000
    assert own == {"bronze_boot_4": 40_000, "manager_of_year_4": 50_000} | dict.fromkeys(
        ("top_keeper_4", "best_defence_4", "strike_rate_4"), 35_000
    )
