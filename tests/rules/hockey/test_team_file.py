import json
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from rules.core.errors import Refused
from rules.core.rulebook import TeamFile
from rules.hockey.game.opening import read_opening
from rules.hockey.lineup import fill_orders
from rules.hockey.sheet import TeamSheet
from rules.hockey.team_file import seat_teams, write_team
from tests.rules.hockey.rink import opening, sheet

FIXTURES = Path(__file__).parents[3] / "fixtures" / "hockey"
HOME, AWAY = (TeamFile(name, (FIXTURES / name).read_text()) for name in ("home.json", "away.json"))
EIGHTIES = {"pace": 4, "goal_scale": 131, "penalty_scale": 150}


def faults(text):
    with pytest.raises(Refused) as refusal:
        seat_teams([TeamFile("team.json", text), AWAY])
    return [str(fault) for fault in refusal.value.faults]


def test_a_team_can_play_itself():
    home, away = seat_teams([HOME, HOME])
    assert (home.sheet["orders"]["goalie"], away.sheet["orders"]["goalie"]) == (19, 119)


def test_a_written_file_reads_back_with_namesakes_told_apart():
    plain = msgspec.convert(sheet(), TeamSheet)
    twins = tuple(replace(skater, name="Søren Moe") for skater in plain.skaters[:2])
    written = replace(plain, skaters=twins + plain.skaters[2:], orders=fill_orders(plain))
    seat, _ = seat_teams([TeamFile("team.json", write_team("Twins", written)), AWAY])
    read = msgspec.convert(seat.sheet, TeamSheet)
    assert (seat.name, read.orders) == ("Twins", written.orders)
    assert [each.card for each in read.players] == [each.card for each in written.players]
    assert [each.name for each in read.skaters[:2]] == ["Søren Moe", "Søren Moe (2)"]


def with_season(file, season):
    return TeamFile(file.name, json.dumps(json.loads(file.text) | {"season": season}))


@pytest.mark.parametrize(
    ("home", "away", "context", "numbers"),
    [
        (None, None, {}, (0, 100, 100)),
        (None, EIGHTIES, {}, (4, 131, 150)),
        (EIGHTIES, {"pace": -7, "goal_scale": 90}, {}, (-2, 110, 125)),
        (EIGHTIES, EIGHTIES, {"pace": 0, "winner_needed": True}, (0, 131, 150)),
    ],
)
def test_a_game_takes_the_mean_of_the_season_numbers_given(home, away, context, numbers):
    seats = seat_teams([with_season(HOME, home), with_season(AWAY, away)])
    occasion = read_opening(replace(opening(context=context), seats=seats)).occasion
    assert (occasion.pace, occasion.goal_scale, occasion.penalty_scale) == numbers


def test_a_written_file_keeps_its_season_numbers():
    written = msgspec.convert(sheet() | {"season": EIGHTIES}, TeamSheet)
    seat, _ = seat_teams([TeamFile("team.json", write_team("Oilmen", written)), AWAY])
    assert seat.sheet["season"] == EIGHTIES


def test_every_fault_is_reported_once_by_field():
    team = json.loads(HOME.text)
    team["skaters"][0] |= {"ofense": team["skaters"][0].pop("offense"), "finish": 1.5}
    team["goalies"][1]["name"] = "Emil Stavrin"
    team["orders"] |= {"backup": "Emil Stavrn", "extra_attacker": "Hal Grimsby"}
    assert faults(json.dumps(team)) == [
        "team.json, skaters[0].finish: It must be a whole number from 25 to 220.",
        'team.json, skaters[0].ofense: There is no such field. Did you mean "offense"?',
        "team.json, skaters[0].offense: It is missing. It must be a whole number from 1 to 4.",
        "team.json, goalies[1].name: Emil Stavrin is on this team already.",
        'team.json, orders.backup: Emil Stavrn is not on this team. Did you mean "Emil Stavrin"?',
        "team.json, orders.extra_attacker: It takes a forward, not a defenseman.",
    ]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("{", "team.json, line 1: This is not valid JSON"),
        ("null", "team.json: It must hold one team"),
        ("[" * 100_000, "team.json: It is nested more than 32 levels deep"),
        ('{"club": "A", "club": "B"}', 'team.json: The field "club" is given twice.'),
        ('{"club": "A", "skaters": [], "goalies": []}', "There must be 12 forwards, not 0."),
        (HOME.text.replace("Kettle", "\\ud800"), "club: It holds a character that cannot"),
        (HOME.text.replace('"Perry Noakes"', "[]"), "goalies[1].name: It must be a name"),
        (HOME.text.replace('"backup": null', '"backup": 20'), "backup: It must be a name"),
        (
            HOME.text.replace('"backup": null', '"backup": [[[]]]'),
            "backup[0][0]: It must be a name",
        ),
        (HOME.text.replace('"mixed"', '"rag"'), 'orders.kill: It must be one of "ice"'),
        (with_season(HOME, {"goal_scale": 0}).text, "season.goal_scale: It must be a whole"),
    ],
    ids=range(11),
)
def test_a_file_that_makes_no_sense_is_refused(text, fault):
    assert fault in faults(text)[0]
