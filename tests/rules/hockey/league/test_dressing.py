import json
from collections import Counter

import pytest

from games.exhibition import Exhibition
from rules.core.errors import Refused
from rules.core.rulebook import TeamFile
from tests.rules.hockey.league.rink import ONE, TWO, Rink, goalie, season_of, skater, team


def with_goalies(*minutes):
    goalies = [goalie(f"Keeper {n}", ONE, minutes=each) for n, each in enumerate(minutes, 1)]
    return [*team(1, goalies=0), *goalies, *team(2)]


def test_a_replay_gives_each_player_his_real_share_of_the_games():
    part_timers = [skater(f"Spare {games}", ONE, games=games) for games in (2, 3, 5)]
    rink = Rink([*team(1, forwards=11), *part_timers, *team(2)], playoff_teams=0)
    rink.play_season()

    games = Counter(name for side in rink.dressed(ONE) for name in side)
    assert [games[name] for name in ("Forward 1k", "Spare 2", "Spare 3", "Spare 5")] == [
        10,
        2,
        3,
        5,
    ]


def test_a_draft_league_dresses_those_with_most_ice_time():
    rink = Rink(season_of(2), mode="draft")
    forwards = [each for each in rink.league.squad(ONE) if each.position == "C"]
    least = min(forwards, key=lambda each: each.card["toi"])
    rink.play_week()

    assert len(forwards) > 12
    assert all(least.name not in side for side in rink.dressed(ONE))


def test_goalies_start_by_their_shares_of_the_real_minutes():
    rink = Rink(with_goalies(420, 180), playoff_teams=0)
    rink.play_season()

    assert Counter(each["name"] for each in rink.starters(ONE)) == {"Keeper 1": 7, "Keeper 2": 3}


def test_a_goalie_who_has_started_six_in_a_row_is_rested():
    rink = Rink(with_goalies(599, 1), playoff_teams=0)
    rink.play_season()

    assert [each["name"][-1] for each in rink.starters(ONE)] == list("1111112111")


def test_a_tired_goalie_who_is_ordered_to_start_leaks_ten_more_until_the_play_offs():
    rink = Rink(with_goalies(300, 300), season_games=8, series_wins=1)
    rink.send_orders(ONE, {"goalie": "Keeper 2"})
    rink.play_season()

    assert [each.get("tired_leak", 0) for each in rink.starters(ONE)] == [0] * 6 + [10, 10, 0]


def test_coming_on_in_relief_is_no_night_off():
    rink = Rink(with_goalies(599, 1), rounds_per_week=1)
    rink.play_until(7)
    rink.stats["Keeper 1"] = {"seconds": 600}
    rink.play_until(9)

    assert [each["name"] for each in rink.starters(ONE)[6:]] == ["Keeper 2", "Keeper 2"]


def test_the_backup_starts_for_a_goalie_who_is_out():
    rink = Rink(with_goalies(400, 150, 50), rounds_per_week=2)
    rink.send_orders(ONE, {"goalie": "Keeper 1", "backup": "Keeper 3"})
    rink.befalls("suspension", "Keeper 1", games_out=1)
    rink.play_week()

    assert [each["name"] for each in rink.starters(ONE)] == ["Keeper 1", "Keeper 3"]


def test_a_short_team_gets_call_ups_with_the_lowest_ratings():
    rink = Rink([*team(1, forwards=14, defensemen=5, goalies=1), *team(2)], rolled=True)
    rink.play_week()
    sheet = rink.sheets(ONE)[0]

    defenseman, backup = (
        each["card"] for each in sheet["skaters"] + sheet["goalies"] if each["id"] < 0
    )
    wanted = {"position": "D", "offense": 1, "defense": 1, "penetration": 0, "passing": "0"}
    wanted |= {"penalty": "C", "shooting": 50, "inside_shooting": 30, "playmaking": 8}
    wanted |= {"aim": -2, "finish": 60, "intimidation": 4}
    assert wanted.items() <= defenseman.items()
    assert backup["leak"] == 120


def test_a_league_may_change_some_ratings_of_its_call_ups():
    rink = Rink(season_of(2, goalies=1), call_up="leak:135")
    rink.play_week()

    assert rink.sheets(ONE)[0]["goalies"][1]["card"]["leak"] == 135


@pytest.mark.parametrize("ratings", ["leak:500", "speed:3", "aim:9"])
def test_a_call_up_must_have_a_legal_card(ratings):
    with pytest.raises(Refused, match="call_up"):
        Rink(season_of(2), call_up=ratings)


def test_games_are_played_with_the_card_sets_numbers_unless_an_option_overrides_one():
    rink = Rink(season_of(2), goal_scale=150)
    rink.play_week()

    # A team took 18 x 2 = 36 shots a game, which is a fifth above the usual 30.
    context = rink.games["paper.1.1"][0].context
    assert context["pace"] > 0
    assert context == {name: rink.league.counters[name] for name in context} | {"goal_scale": 150}


def test_a_team_file_carries_the_numbers_that_the_league_plays_by():
    rink = Rink(season_of(2), goal_scale=150)
    rink.play_week()

    written = json.loads(rink.clerk.sport.team_file(rink.league, ONE))

    assert written["season"] == rink.games["paper.1.1"][0].context
    assert written["season"]["goal_scale"] == 150


def test_team_files_play_an_exhibition_even_with_namesakes_and_call_ups():
    twin = skater("Forward 1a", ONE, goals=9)
    rink = Rink([*team(1, forwards=11, goalies=1), twin, *team(2)])
    sport = rink.clerk.sport
    files = [TeamFile(club, sport.team_file(rink.league, club)) for club in (ONE, TWO)]

    (outcome,) = Exhibition(sport, files, seed="a", options={}, context={}).outcomes(1)

    assert outcome.score[0] != outcome.score[1]
    assert '"Forward 1a (2)"' in files[0].text


def test_a_player_who_is_named_only_for_the_third_period_dresses():
    rink = Rink([*team(1, defensemen=6), skater("Spare", ONE, "D", games=1), *team(2)])
    first, second, third = rink.names(ONE, "defenseman")[:3]
    rink.send_orders(ONE, {"third_period": {"pairs": [[first, second], [third, "Spare"]]}})
    rink.play_week()

    assert ["Spare" in side for side in rink.dressed(ONE)] == [True] * 3
