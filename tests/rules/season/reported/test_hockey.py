from copy import deepcopy
from functools import cache

import pytest

from rules.core.errors import Conflict
from rules.season import entries
from rules.season.state import Effect, Modifier
from rules.zchart.effects import AWAY
from tests.rules.season.paper_league import PaperLeague
from tests.rules.season.reported.tabletop import cause_of, confirm, faults, send, settle, side_of


@cache
def founded():
    return PaperLeague(sport="hockey", sizes=(2,), meetings=6)


@pytest.fixture
def paper():
    return deepcopy(founded())


@pytest.fixture
def game(paper):
    return paper.next_fixture("club-1")


def skaters(paper, club):
    return [each.id for each in paper.league.squad(club) if each.position != "G"]


def test_a_report_gives_points_minutes_a_suspension_and_their_fines(paper, game):
    one, two, three = skaters(paper, game.home)[:3]
    goalie = next(each.id for each in paper.league.squad(game.home) if each.position == "G")
    home = {
        "played": [goalie],
        "goals": [{"player": one, "assists": [two, three]}],
        "offences": [
            {"player": two, "kind": "fighting"},
            {"player": two, "kind": "instigator"},
            {"kind": "bench_clearing_brawl"},
        ],
        "suspensions": [{"player": two, "games": 3}],
        "injuries": [{"player": three, "games": 2}],
    }

    settle(paper, game, score=[2, 1], shootout=[2, 0], home=home)

    tallies = paper.league.season.tallies["league"][game.home]
    assert tallies[two].stats == {"assists": 1, "penalty_minutes": 5 + 2 + 10, "fights": 1}
    assert (tallies[one].stats["goals"], tallies[goalie].stats) == (1, {"starts": 1})
    players, options = paper.league.players, paper.league.options
    assert (players[two].games_out("suspension"), players[three].games_out("injury")) == (3, 2)
    assert {cause_of(paper, each).kind: each.amount for each in paper.noted(entries.Fined)} == {
        "instigator": options["instigator_fine"],
        "bench_clearing_brawl": options["brawl_fine"],
        "suspension": 3 * options["suspension_fine"],
    }
    assert (game.overtime, game.shootout) == (True, (2, 0))


@pytest.mark.parametrize(
    ("options", "form", "place"),
    [
        ({}, {"score": [2, 2]}, "score"),
        ({}, {"score": [2, 2], "shootout": [1, 0]}, "score"),
        ({}, {"score": [2, 3], "shootout": [1, 0]}, "score"),
        ({}, {"score": [4, 2], "overtime": True}, "overtime"),
        ({"overtime": "none"}, {"score": [3, 2], "overtime": True}, "overtime"),
        ({"shootout": False}, {"score": [3, 2], "shootout": [1, 0]}, "shootout"),
    ],
)
def test_a_score_that_the_leagues_rules_cannot_give_is_refused(paper, game, options, form, place):
    paper.league.options |= options

    assert list(faults(paper, game, **form)) == [place]


def test_a_tie_stands_without_shootouts_but_not_in_the_play_offs(paper, game):
    paper.league.options["shootout"] = False
    send(paper, game, score=[2, 2])

    game.competition = "play-offs"
    assert faults(paper, game, score=[2, 2]) == {"score": "This game needs a winner."}


def test_nobody_is_credited_with_a_shootouts_goal_or_twice_with_one_goal(paper, game):
    one, *others = skaters(paper, game.home)
    goals = [{"player": one, "assists": [one]}, {"player": one, "assists": others[:3]}]

    found = faults(paper, game, score=[2, 1], shootout=[1, 0], home={"goals": goals})

    assert set(found) == {"home.goals[0].assists[0]", "home.goals[1].assists", "home.goals[1]"}


def test_a_clubs_games_are_confirmed_in_order_and_checked_again(paper, game):
    later = next(each for each in paper.league.season.this_turn() if each.round > game.round)
    player = skaters(paper, game.home)[0]
    number = send(paper, later, score=[1, 0], **{side_of(later, game.home): {"played": [player]}})

    with pytest.raises(Conflict, match=f"must first finish {game.game}"):
        confirm(deepcopy(paper), later, number)

    settle(paper, game, score=[1, 0], home={"injuries": [{"player": player, "games": 1}]})
    with pytest.raises(Conflict, match="is injured for 1 more game"):
        confirm(paper, later, number)


def test_a_player_whom_the_z_chart_keeps_away_cannot_have_played(paper, game):
    player = skaters(paper, game.home)[0]
    paper.league.options["z_chart"] = True
    away = Effect(kind=AWAY, club=game.home, player=player, term="games", games=1)
    paper.league.modifiers[1] = Modifier(
        entry=1,
        effect=away,
        club=game.home,
        game=None,
        season=1,
        games_left=1,
        cause="",
        rule="Z 1",
    )

    found = faults(paper, game, score=[1, 0], home={"played": [player]})

    assert "is kept out by the Z-chart" in found["home.played[0]"]
    settle(paper, game, score=[1, 0])
    assert not paper.league.modifiers
