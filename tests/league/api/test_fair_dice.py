"""The arithmetic here is a stranger's: it uses nothing of Commish's but its answers."""

from datetime import timedelta
from hashlib import sha256

import pytest
import time_machine
from django.utils import timezone

from league.commands.advancing import advance
from league.commands.timetable import enter_beacon, set_timetable
from tests.league.api.club import Manager
from tests.league.world import Api
from tests.manual.pages import Page

BEACON = "ab" * 32
[DOCUMENTED_CHECKS] = Page("docs/interfaces/api.md").blocks("python")


def dice_of(api, game):
    dice = api.get(f"games/{game}/dice/")
    return dice, next(side for side in dice["sides"] if side["club"] == "rovers")


@pytest.mark.parametrize("beacon", [None, BEACON])
def test_an_auditor_can_work_out_the_key_and_the_rolls_from_what_was_promised(harbour, beacon):
    set_timetable(harbour, uses_beacon=bool(beacon))
    mo, auditor = Manager.of(harbour), Api.with_role(harbour, "auditor")
    receipt = mo.put(nonce="my luck").json()["receipt"]
    promised, sealed = dice_of(auditor, mo.game)
    advance(harbour, weeks=1)
    if beacon:
        waiting, _ = dice_of(Api("harbour"), mo.game)
        assert (waiting["status"], waiting["beacon"]) == ("locked", None)
        with time_machine.travel(timezone.now() + timedelta(minutes=1)):
            enter_beacon(harbour, waiting["beacon_round"], beacon)
        advance(harbour, weeks=1)

    dice, side = dice_of(auditor, mo.game)

    exec(DOCUMENTED_CHECKS, {"dice": dice})
    with pytest.raises(AssertionError):
        exec(DOCUMENTED_CHECKS, {"dice": dice | {"beacon": "cd" * 32}})
    assert (dice["commitment"], side["seal"]) == (promised["commitment"], sealed["seal"])
    assert (side["seq"], side["nonce"], dice["beacon"]) == (receipt["seq"], "my luck", beacon)
    block = sha256(bytes.fromhex(dice["key"]) + bytes(8)).digest()
    rolls = [each for each in auditor.results(f"games/{mo.game}/events/") if each["type"] == "roll"]
    assert [roll["value"] for roll in rolls[:8]] == [
        int.from_bytes(block[4 * n : 4 * n + 4]) % rolls[n]["sides"] + 1 for n in range(8)
    ]
    closing = int(dice["recorded_at"].partition("#")[2])
    assert auditor.results(f"events/?after={closing - 1}&limit=1")[0]["head"] == dice["head"]


def test_each_sees_only_his_share_of_the_dice(harbour):
    mo = Manager.of(harbour)
    viewers = {
        "own": mo,
        "rival": Manager.of(harbour, "united"),
        "public": Api("harbour"),
        "auditor": Api.with_role(harbour, "auditor"),
        "commissioner": Api.with_role(harbour, "commissioner"),
    }
    mo.put()

    def who_sees(field):
        shown = {name: dice_of(api, mo.game) for name, api in viewers.items()}
        return {name for name, (dice, side) in shown.items() if (dice | side)[field]}

    assert who_sees("commitment") == set(viewers)
    assert who_sees("seal") == {"own", "auditor", "commissioner"}
    assert who_sees("salt") == who_sees("orders") == who_sees("nonce") == {"own"}
    assert who_sees("secret") == who_sees("key") == set()
    advance(harbour, weeks=1)
    assert who_sees("seal") == who_sees("head") == set(viewers)
    assert who_sees("salt") == who_sees("nonce") == {"own", "auditor", "commissioner"}
    assert who_sees("secret") == who_sees("key") == {"auditor", "commissioner"}
