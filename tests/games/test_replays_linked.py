"""Games that rulings have touched still travel alone, and count once for luck."""

import pytest

from league.commands.advancing import advance
from tests.league.access.cast import done
from tests.league.world import Api

GAME = "harbour.1.1"


@pytest.mark.parametrize("same_dice", [True, False])
def test_a_void_game_and_its_replay_are_both_linked(harbour, commish, tmp_path, same_dice):
    advance(harbour, weeks=1)
    boss = Api.with_role(harbour, "commissioner")
    ruling = {"kind": "replay", "game": GAME, "same_dice": same_dice, "reason": "A mistake."}
    done(boss, "POST", "rulings/", ruling)
    advance(harbour, weeks=1)

    for game, gap in ((GAME, False), ("harbour.1.13", same_dice)):
        commish.json("export", game, tmp_path / "game")
        verdict = commish.json("verify", tmp_path / "game")
        codes = {each["code"] for each in verdict["unchecked"]}
        assert verdict["linked"]
        assert ("same_dice" in codes, "commitment" in codes) == (gap, False)
    rolled = ["harbour.1.1", "harbour.1.2", "harbour.1.3", "harbour.1.4"]
    rolled += [] if same_dice else ["harbour.1.13"]
    each_game = sum(boss.get(f"games/{game}/luck/")["dice"][0]["rolls"] for game in rolled)
    assert boss.get("luck/")["dice"][0]["rolls"] == each_game
