"""Bans that hold in one competition, as people are shown them."""

import pytest

from league.commands.advancing import advance
from tests.league.world import Api, found

ELEVEN = tuple(f"Club {number}" for number in range(1, 12))


@pytest.mark.slow
def test_an_international_ban_is_shown_as_that_and_leaves_him_free_for_his_club(commish):
    options = {"world_cup": True, "world_cup_first_season": 1, "international_ban_points": 4}
    viewer, fan = found(divisions=[ELEVEN], meetings=2, **options), Api("harbour")
    while not fan.results("games/?competition=world_cup&status=played"):
        advance(viewer)

    bans = fan.results("suspensions/")
    general = {each["player_id"] for each in bans if each["competition"] is None}
    ban = next(each for each in bans if each["player_id"] not in general)
    squad = fan.results(f"clubs/{ban['club']}/players/")
    [at_home] = (each for each in squad if each["id"] == ban["player_id"])
    nation = at_home["card"]["nation"]
    [abroad] = (
        each for each in commish.json("nations", "harbour", nation) if each["id"] == at_home["id"]
    )

    assert (ban["competition"], ban["rule"], at_home["suspended_for"]) == ("world_cup", "5.11", 0)
    assert abroad["barred_for"] == {"world_cup": ban["games"]}
    assert f"world cup ban {ban['games']}" in row_of(ban, commish("nations", "harbour", nation))
    assert "world cup" in row_of(ban, commish("suspensions", "harbour"))


def row_of(ban, ran):
    return next(line for line in ran.out.splitlines() if ban["player"] in line)
