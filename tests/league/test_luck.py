"""The luck report, as its readers get it."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from league.commands.advancing import advance
from league.projections.models import LuckSums
from league.queries.luck import season_luck
from tests.games.damage import scramble
from tests.league.world import Api


@pytest.fixture
def played(harbour):
    advance(harbour, weeks=3)
    return harbour


def test_a_clubs_shots_are_set_against_the_keepers_that_they_were_rolled_against(played, commish):
    auditor = Api.with_role(played, "auditor")
    shots = [
        event
        for game in auditor.results("games/?club=athletic&status=played")
        for event in auditor.results(f"games/{game['id']}/events/?limit=500")
        if event.get("for") == "shot" and 0 < event["above"] < 1750
    ]

    [club] = commish.json("luck", "harbour", "--club", "Athletic")["clubs"]

    [goals] = [each for each in club["prospects"] if each["name"] == "goals from shots"]
    both = [each for each in (goals["own"], goals["rivals"]) if each]
    assert sum(each["rolls"] for each in both) == len(shots) > 10
    assert sum(each["actual"] for each in both) == sum(it["value"] > it["above"] for it in shots)
    expected = sum(1 - each["above"] / 1750 for each in shots)
    assert sum(each["expected"] for each in both) == pytest.approx(expected, abs=0.1)
    for prospect in club["prospects"]:
        for whose, wanted in (("own", prospect["good"]), ("rivals", not prospect["good"])):
            if (it := prospect[whose]) and abs(more := it["actual"] - it["expected"]) > 0.1:
                assert (it["luck"] > 0) == ((more > 0) == wanted)


def test_a_manager_gets_a_word_and_the_tests_but_nothing_that_was_expected(played):
    books = Api.with_role(played, "auditor").get("luck/")
    manager = Api.with_role(played, "manager", "rovers")

    for path in ("luck/", "luck/?club=rovers", "games/harbour.1.1/luck/"):
        assert {(it["overall"], it["prospects"]) for it in manager.get(path)["clubs"]} == {
            (None, None)
        }
    report = manager.get("luck/")
    assert [it["fortune"] for it in report["clubs"]] == [it["fortune"] for it in books["clubs"]]
    assert [each["test"] for each in report["dice"][0]["tests"] if each["p"] is None] == ["favour"]


def test_games_are_summed_once_and_again_after_a_rebuild(played, commish):
    first = season_luck(played)
    advance(played, weeks=2)
    assert (first.games, LuckSums.objects.count()) == (6, 6)
    whole = season_luck(played)

    with CaptureQueriesContext(connection) as queries:
        assert season_luck(played) == whole

    assert not any("games_block" in query["sql"] for query in queries)
    assert commish.json("rebuild", "harbour", "--check")["ok"]
    commish("rebuild", "harbour")
    assert not LuckSums.objects.exists()
    assert season_luck(played) == whole


def test_the_command_tells_a_game_and_refuses_what_has_no_rolls(played, commish):
    scramble("harbour.1.2", 2)

    assert "Seeded dice" in commish("luck", "harbour.1.1").out
    assert commish.json("luck", "harbour.1.2", status=2)["code"] == "damaged_log"
    assert commish.json("luck", "harbour.1.12", status=2)["code"] == "not_played"
    assert commish.json("luck", "harbour.1.1", "--season", 1, status=2)["code"] == "bad_usage"


def test_a_boards_shots_are_open_to_all_and_are_those_of_its_games(commish):
    commish("create", "slapshot", "--slug", "cup", "--seed", "luck")
    commish("advance", "cup")
    manager = commish.json("token", "cup", "--role", "manager", "--club", "lamplight-lynx")
    lynx = Api("cup", manager["token"])
    games = [game for game in lynx.results("games/?club=lamplight-lynx") if "-" in game["id"]]

    [club] = lynx.get("luck/?club=lamplight-lynx")["clubs"]

    each_game = [each for game in games for each in lynx.get(f"games/{game['id']}/luck/")["clubs"]]
    own = [each["overall"] for each in each_game if each["club"] == "lamplight-lynx"]
    assert club["overall"]["rolls"] == sum(each["rolls"] for each in own) > 0
    assert club["overall"]["actual"] == sum(each["actual"] for each in own)
