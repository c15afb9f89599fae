"""Two managers play a whole board through a real server, which dies in the middle."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.journeys.installs import DATABASES
from tests.journeys.processes import site_on, until

pytestmark = pytest.mark.slow

BOARD = "pond.1.1"
LEAGUE = """
name = "Pond"
sport = "slapshot"
clubs = ["Rovers", "United"]
"""
HIDDEN = {"roll", "secret_revealed"}


def answer_twice_at_once(manager, question):
    body = {"question": question["id"], "answer": question["default"]}
    with ThreadPoolExecutor() as pool:
        sent = [pool.submit(manager.send, "POST", "answers/", body) for _ in range(2)]
    return sorted(each.result().status for each in sent)


@pytest.mark.parametrize("database", DATABASES)
def test_two_managers_play_a_board_across_a_restart_and_it_audits(database, tmp_path):
    with site_on(database, tmp_path) as site:
        (tmp_path / "pond.toml").write_text(LEAGUE)
        site.commish("create", tmp_path / "pond.toml", "--seed", "journey")
        site.start_server()
        boss = site.caller("pond", "commissioner")
        managers = {club: site.caller("pond", "manager", club) for club in ("rovers", "united")}
        assert boss.finish(boss.post("advance/"))["result"]["waiting_for"] == "questions"

        for _ in range(4):
            views = [manager.results("questions/")[0] for manager in managers.values()]
            rivals, own = sorted(views, key=lambda view: view["yours"])
            assert (rivals["options"], rivals["shown"]) == (None, None)
            assert answer_twice_at_once(managers[own["club"]], own) == [200, 409]
        site.server.kill()
        site.start_server()
        while open_now := boss.results("questions/"):
            (question,) = open_now
            games = [option for option in question["options"] if option.startswith("play")]
            body = {"question": question["id"], "answer": (games or question["options"])[0]}
            managers[question["club"]].post("answers/", body)

        until(lambda: boss.send("GET", f"games/{BOARD}/audit/").status == 200, "The result")
        assert boss.get(f"games/{BOARD}/audit/")["ok"]
        for club, manager in managers.items():
            seen = manager.results(f"games/{BOARD}/events/")
            assert not HIDDEN & {event["type"] for event in seen}
            private = [each for each in seen if "shown" in each or each["type"] == "team_held"]
            assert {event["club"] for event in private} == {club}
        assert site.tracebacks() == []
