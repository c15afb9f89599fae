"""The Z-chart as a league's people meet it."""

import re

import pytest

from league.commands.advancing import advance
from tests.league.access.cast import done
from tests.league.world import Api, found

pytestmark = pytest.mark.django_db


def only_event(boss, name):
    """Correct the league's chart so that it has one event."""
    charts = {chart["name"]: chart["text"] for chart in boss.results("charts/")}
    numbers, *events = re.split(r"(?=\[\[events]])", charts["z-chart.toml"])
    text = numbers + next(event for event in events if f'"{name}"' in event)
    done(
        boss,
        "PATCH",
        "charts/",
        {"charts": {"z-chart.toml": text}, "at_once": True, "reason": "Agreed."},
    )


def every_events_text(boss):
    return next(each["text"] for each in boss.results("charts/") if each["name"] == "z-chart.toml")


@pytest.fixture
def pair():
    viewer = found(divisions=[("Rovers", "United")], z_chart=True, z_chart_odds=1, meetings=8)
    return viewer, Api.with_role(viewer, "commissioner")


def test_a_token_is_won_given_and_spent_while_the_week_waits(pair, commish):
    viewer, boss = pair
    whole = every_events_text(boss)
    only_event(boss, "immunity")
    advance(viewer, weeks=1)
    (token,) = Api("harbour").results("z-chart/effects/")
    winner, home = token["club"], boss.results("games/?status=open")[0]["home"]
    other = "united" if winner == "rovers" else "rovers"
    assert token["text"] == f"{winner.title()} holds an immunity token."

    commish.json("z-chart", "give-token", "harbour", winner, other)
    assert commish("z-chart", "give-token", "harbour", winner, other).status == 2
    if other != home:
        done(boss, "POST", f"clubs/{other}/token-gifts/", {"partner": home})
    manager = Api.with_role(viewer, "manager", home)
    done(
        boss,
        "PATCH",
        "charts/",
        {"charts": {"z-chart.toml": whole}, "at_once": True, "reason": "Agreed."},
    )
    only_event(boss, "scoreboard_falls")
    advance(viewer, weeks=1)

    (question,) = manager.results("questions/")
    assert "gives up its home ground for 3 games" in question["text"]
    assert len(boss.results("games/?status=played")) == 1
    commish.json("answer", question["id"], "use")
    advance(viewer, weeks=1)
    fallen = commish.json("z-chart", "events", "harbour")[1]
    assert (fallen["rule"], fallen["immune"]) == ("Z 1", [home])
    assert commish.json("z-chart", "effects", "harbour") == []
    assert commish.json("rebuild", "harbour", "--check")["ok"]


def test_the_fixture_list_follows_a_fallen_scoreboard(pair):
    viewer, boss = pair
    only_event(boss, "scoreboard_falls")
    home = boss.results("games/")[0]["home"]

    advance(viewer, weeks=1)

    assert [game["home"] for game in boss.results("games/")].count(home) == 1


def test_the_public_reads_the_rolls_and_an_injury_points_at_one(pair):
    viewer, boss = pair
    only_event(boss, "car_accident")

    advance(viewer, weeks=1)

    public = Api("harbour")
    (event,) = public.results("z-chart/events/")
    (injury,) = [each for each in public.results("injuries/") if each["rule"] == "Z 23"]
    assert injury["games"] == max(roll["value"] for roll in event["rolls"][-6:])
    assert injury["cause"] == event["cause"] == f"harbour#{event['rolls'][1]['seq']}"
    assert event["story"].startswith(injury["player"])
    assert not [each for each in public.results("events/") if each["type"] == "roll"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("preset", "options"),
    [("hockey", ["season_games=12", "playoff_teams=4"]), ("saefl", ["z_chart=yes", "meetings=1"])],
)
def test_a_season_with_an_event_in_every_game_finishes_and_rebuilds(commish, preset, options):
    settings = [each for option in (*options, "z_chart_odds=1") for each in ("--set", option)]
    commish.json("create", preset, "--slug", "wild", "--seed", "z", *settings)

    advanced = commish.json("advance", "wild", "--seasons", 1)

    events = commish.json("z-chart", "events", "wild", "--season", 1)
    assert advanced["season"] == 2
    assert len({event["game"] for event in events}) == advanced["games"]
    assert commish.json("rebuild", "wild", "--check")["ok"]
