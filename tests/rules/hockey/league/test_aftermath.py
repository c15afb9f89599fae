import pytest

from rules.core.game import Incident
from rules.season.entries import Fined, Honoured, Injured
from tests.rules.hockey.league.rink import ONE, TWO, Rink, season_of


def star(rink):
    return rink.names(ONE, "forward")[0]


def games_played(rink, name):
    return "".join("x" if name in side else "-" for side in rink.dressed(ONE))


def drafted(**options):
    return Rink(season_of(2), mode="draft", **{"meetings": 6, "playoff_teams": 0} | options)


def test_an_injury_and_a_suspension_start_with_the_next_game_and_run_side_by_side():
    rink = drafted()
    name = star(rink)
    rink.befalls("injury", name, games_out=3)
    rink.befalls("suspension", name, games_out=2)
    rink.play_season()

    assert games_played(rink, name) == "x---xx"
    assert rink.noted(Injured)[0].cause == "paper.1.1#7"


def test_a_bye_serves_nothing():
    rink = Rink(season_of(3), sizes=(3,), mode="draft", playoff_teams=0)
    name = star(rink)
    rink.befalls("suspension", name, games_out=3)
    rink.play_season()

    assert games_played(rink, name) == "x---xxxx"


def test_an_injury_carries_into_the_play_offs():
    rink = drafted(meetings=2, playoff_teams=2)
    name = star(rink)
    rink.befalls("injury", name, games_out=3)
    rink.play_season()

    assert games_played(rink, name) == "x---xx"


@pytest.mark.parametrize(("kind", "games"), [("injury", "x-xx"), ("suspension", "x--x")])
def test_only_a_suspension_carries_into_the_next_season(kind, games):
    rink = drafted(meetings=2)
    name = star(rink)
    rink.befalls(kind, name, games_out=2)
    rink.play_season()
    rink.play_season()

    assert games_played(rink, name) == games


def test_in_a_replay_an_injury_ends_with_the_game():
    rink = Rink(season_of(2, forwards=12))
    rink.befalls("injury", "Forward 1a", games_out=30)
    rink.play_week()

    assert games_played(rink, "Forward 1a") == "xxx"
    assert [(each.games, each.rule) for each in rink.noted(Injured)] == [(0, "H12")]


@pytest.mark.parametrize(
    ("kind", "amount"),
    [
        ("misconduct", 1),
        ("instigator", 2),
        ("game_misconduct", 3),
        ("gross_misconduct", 5),
        ("match", 5),
        ("suspension", 15),
    ],
)
def test_the_team_is_fined_for_its_players_offense(kind, amount):
    rink = Rink(season_of(2))
    rink.befalls(kind, "Forward 1a", games_out=3)
    rink.play_week()

    (fine,) = rink.noted(Fined)
    assert (fine.club, fine.amount, fine.cause) == (ONE, amount, "paper.1.1#7")
    assert "Forward 1a" in fine.reason
    assert rink.league.clubs[ONE].balance == -amount


def test_each_team_pays_for_a_brawl_and_for_its_call_ups():
    rink = Rink(season_of(2), suspension_fine=7)
    rink.incidents = [
        *(Incident(kind="bench_clearing_brawl", club=club, seq=3) for club in (ONE, TWO)),
        Incident(kind="suspension", club=TWO, player=-1, seq=4, values={"games_out": 2}),
    ]
    rink.play_week()

    assert [club.balance for club in rink.league.clubs.values()] == [-20, -34]


def test_the_awards_go_by_the_regular_season_and_ties_are_shared():
    rink = Rink(season_of(2, forwards=12, defensemen=6), season_games=6)
    rink.stats = {
        "Forward 1a": {"goals": 1, "assists": 2, "plus_minus": -1},
        "Forward 2a": {"goals": 2, "assists": 1},
        "Forward 1b": {"goals": 1, "plus_minus": 3},
        "Back 2c": {"assists": 2},
        # He plays a sixth of the minutes, which is too few.
        "Goalie 1a": {"shots_against": 30, "seconds": 600},
        "Goalie 1b": {"shots_against": 30, "goals_against": 3},
        "Goalie 2a": {"shots_against": 30, "goals_against": 2},
        "Goalie 2b": {"shots_against": 30, "goals_against": 4},
    }
    rink.play_until(3)
    rink.stats = {"Forward 1c": {"goals": 9}, "Forward 2c": {"goals": 10}}
    rink.play_season()

    assert [(each.honour, each.winner) for each in rink.noted(Honoured)] == [
        ("championship", "Club 1"),
        ("most_points", "Forward 1a"),
        ("most_points", "Forward 2a"),
        ("most_goals", "Forward 2a"),
        ("best_defenseman", "Back 2c"),
        ("best_goalie", "Goalie 2a"),
        ("most_valuable", "Forward 1b"),
        ("play_off_scorer", "Forward 1c"),
    ]
