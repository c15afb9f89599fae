"""Cups, nations and weeks of two turns, as managers meet them."""

from datetime import timedelta
from itertools import product

import pytest
from django.utils import timezone

from games import log
from league.access.admission import viewer_of
from league.access.tokens import find_token
from league.commands.advancing import advance
from league.commands.archives import rebuild
from league.commands.timetable import move_deadline
from league.deadlines.turns import all_orders_in
from league.notices.news import News
from league.notices.reminders import reminder
from league.projections.snapshots import load_league
from tests.league.world import CLUBS, Api, found

SIX = (*CLUBS, "City", "Albion")
ELEVEN = tuple(f"{town} {kind}" for town, kind in product("ABC", CLUBS))[:11]


def route(game, side):
    return f"games/{game}/orders/{side}/"


def send_draft(client, game, side, **extra):
    return client.send("PUT", route(game, side), client.get(f"{route(game, side)}draft/") | extra)


def test_a_past_seasons_cup_has_its_groups_ties_games_and_statistics(commish):
    viewer, fan = found(divisions=[SIX], meetings=1, cup=True), Api("harbour")
    assert [each["ties"] for each in fan.get("competitions/cup/")["rounds"]] == [[]]

    advance(viewer, seasons=1)

    [cup] = fan.results("competitions/?season=1")
    games = fan.results("games/?season=1&competition=cup")
    [final] = cup["rounds"][0]["ties"]
    assert {each["slug"] for each in final["clubs"]} == {
        group["rows"][0]["slug"] for group in cup["groups"]
    }
    assert cup["winner"]["slug"] == final["winner"] == cup["placings"][0]["slug"]
    assert [(each["phase"], each["neutral"]) for each in games] == [
        *[("groups", True)] * 6,
        ("final", True),
    ]
    assert final["games"] == [games[-1]] == [fan.get(f"games/{games[-1]['id']}/")]
    goals = sum(each["goals"] for each in fan.results("stats/?season=1&competition=cup"))
    assert goals == sum(sum(game["score"]) for game in games)
    shown = commish("competitions", "harbour", "cup", "--season", 1).out
    assert f"Won by {cup['winner']['name']}" in shown
    assert "Choose from: league, cup" in fan.send("GET", "games/?competition=x").json()["detail"]
    assert rebuild(viewer, check=True).ok


def test_a_week_of_two_turns_takes_orders_for_one_game_at_a_time(commish):
    viewer = found(divisions=[SIX], cup=True, midweek_deadline=True)
    boss = Api.with_role(viewer, "commissioner")
    midweek = boss.results("games/?competition=cup")[0]
    while boss.get("")["week"] < midweek["week"]:
        advance(viewer)
    club = midweek["home"]
    manager = Api.with_role(viewer, "manager", club)

    for competition in ("cup", "league"):
        [game] = manager.results("games/?mine&status=open")
        assert game["competition"] == competition
        assert {each["competition"] for each in boss.results("orders/")} == {competition}
        assert not all_orders_in(load_league("harbour").league)
        assert send_draft(manager, game["id"], club).status_code == 200
        assert all_orders_in(load_league("harbour").league)
        advance(viewer)

    assert boss.get("")["week"] == midweek["week"] + 1


@pytest.mark.slow
def test_a_nation_is_run_by_its_first_manager_until_he_misses_a_game(commish):
    viewer = found(divisions=[ELEVEN], meetings=2, world_cup=True, world_cup_first_season=1)
    boss = Api.with_role(viewer, "commissioner")
    nation = next(each for each in boss.results("nations/") if each["in_line"][1:])
    side = nation["slug"]
    first, second = (Api.with_role(viewer, "manager", club) for club in nation["in_line"])

    def next_game():
        while not boss.results(f"games/?club={side}&status=open"):
            advance(viewer)
        return boss.open_game(side)

    def status(game):
        rows = boss.results("orders/")
        return next(row["status"] for row in rows if (row["game"], row["club"]) == (game, side))

    game = next_game()
    assert game in [each["id"] for each in first.results("games/?mine&status=open")]
    assert second.send("GET", f"{route(game, side)}draft/").status_code == 403
    sheet = first.send("GET", f"{route(game, side)}draft/?format=text").content
    tried = first.send("PUT", f"{route(game, side)}?dry_run", sheet, content_type="text/plain")
    assert (tried.status_code, status(game)) == (200, "missing")
    squad = first.results(f"nations/{side}/players/")
    assert len(squad) == nation["players"]
    assert {each["card"]["nation"] for each in squad} == {nation["name"]}
    advance(viewer)

    game = next_game()
    assert send_draft(second, game, side, nonce="mine").status_code == 200
    assert (second.get(route(game, side))["nonce"], status(game)) == ("mine", "sent")
    assert b"Nonce: mine" in second.send("GET", f"{route(game, side)}?format=text").content
    assert first.send("GET", route(game, side)).status_code == 403
    assert first.send("PUT", route(game, side), {}).status_code == 403
    assert {each["orders"] for each in first.get(f"games/{game}/dice/")["sides"]} == {None}
    assert "Club" in commish("nations", "harbour", nation["name"]).out
    advance(viewer)
    assert rebuild(viewer, check=True).ok


@pytest.mark.slow
def test_a_nations_manager_is_reminded_of_its_game(db):
    viewer = found(divisions=[ELEVEN], meetings=2, world_cup=True, world_cup_first_season=1)
    boss = Api.with_role(viewer, "commissioner")
    while not (playing := [each for each in boss.results("nations/") if each["open_games"]]):
        advance(viewer)
    nation, now = playing[0], timezone.now()
    manager = Api.with_role(viewer, "manager", nation["in_line"][0])
    move_deadline(viewer, (now + timedelta(hours=2)).isoformat(), "To be near")
    news = News(
        viewer=viewer_of("harbour", find_token(manager.token)),
        league=load_league("harbour").league,
        tip=log.tip("harbour"),
        now=now,
        by_type={},
        after=0,
        until=0,
        weeks=(),
    )

    [notice] = reminder(news)

    assert route(nation["open_games"][0], nation["slug"]) in notice.text
    assert "the job passes to another manager" in notice.text
