import json
import shutil

import pytest

from tests.games.forgery import Archive
from tests.journeys.installs import DATABASES
from tests.journeys.processes import site_on
from tests.league.samples import LEAGUE_FILE

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed."),
]

CLUB = "cobalt-bay"
NO_ATTACKERS = ["GK", "CB", "CB", "CB", "FB", "FB", "DM", "CM", "CM", "MF", "MF"]


@pytest.mark.parametrize("database", DATABASES)
def test_the_last_orders_sent_are_played_and_an_illegal_formation_is_paid_for(database, tmp_path):
    with site_on(database, tmp_path) as site:
        commish = site.commish
        commish("create", LEAGUE_FILE, "--seed", "curl", "--set", "min_nsl_fine=0")
        token = commish.json("token", "harbour", "--role", "manager", "--club", CLUB)["token"]
        site.start_server()

        def curl(path, body=None):
            put = ["-X", "PUT", "-H", "Content-Type: application/json", "-d", json.dumps(body)]
            options = ["-sS", "--fail-with-body", "--noproxy", "*", *(put if body else [])]
            url = f"{site.address}/api/v1/leagues/harbour/{path}"
            bearer = f"Authorization: Bearer {token}"
            return json.loads(commish.run("curl", *options, "-H", bearer, url))

        game = curl(f"games/?club={CLUB}&status=open")["results"][0]["id"]
        route = f"games/{game}/orders/{CLUB}/"
        draft = curl(f"{route}draft/")
        assert curl(route, draft)["warnings"] == []
        players = [starter["player"] for starter in draft["starters"]]
        players[-1], draft["bench"][-1] = draft["bench"][-1], players[-1]
        side = list(zip(players, NO_ATTACKERS, strict=True))
        starters = [{"player": player, "plays": plays} for player, plays in side]
        plain = {"style": "UB", "tactic": None, "markers": [], "captain": players[1]}
        accepted = curl(route, draft | plain | {"starters": starters, "nonce": "Mine"})
        assert curl(route)["nonce"] == "Mine"

        commish("advance", "harbour")

        fines = curl(f"fines/?club={CLUB}")["results"]
        assert curl(f"games/{game}/audit/")["ok"]
        commish("export", "harbour", "harbour.jsonl")
        assert commish.json("verify", "harbour.jsonl", "--head", accepted["receipt"]["head"])["ok"]

    archive = Archive((tmp_path / "harbour.jsonl").read_bytes())

    def ours(kind):
        return [event for event in archive.events(game, kind) if event["club"] == CLUB]

    (lined_up,), (penalised,) = ours("side_lined_up"), ours("formation_penalised")
    assert sorted((each["player"], each["plays"]) for each in lined_up["starters"]) == sorted(side)
    assert lined_up["captain"] == players[1]
    assert ("illegal_formation", 20_000) in [(w["code"], w["fine"]) for w in accepted["warnings"]]
    assert [(fine["amount"], fine["cause"]) for fine in fines] == [
        (20_000, f"{game}#{penalised['seq']}")
    ]
    keeper, *outfield = ours("emp_worked_out")[:11]
    assert keeper["skill"] == pytest.approx(0.96 * keeper["pre_emp"], abs=1)
    assert {each["formation"] for each in outfield} == {-400}
