from typing import NamedTuple

import pytest

from games import log
from league.access.viewer import operator
from league.commands.advancing import advance
from league.commands.archives import rebuild
from league.projections.snapshots import load_league
from league.queries.events import league_events
from tests.games.damage import rewrite
from tests.league.access.cast import done, refusal
from tests.league.world import Api


class People(NamedTuple):
    boss: Api
    auditor: Api
    home: Api
    away: Api
    bystander: Api
    game: dict

    def open(self, subject=None):
        body = {"subject": subject or self.game["id"], "reason": "Offside."}
        return done(self.home, "POST", "disputes/", body)

    def event(self, kind):
        found = next(each for each in league_events(operator("harbour")) if each["type"] == kind)
        return f"harbour#{found['seq']}"


@pytest.fixture
def people(harbour):
    advance(harbour, weeks=1)
    game, other = Api("harbour").results("games/?status=played")
    managers = (Api.with_role(harbour, "manager", club) for club in _clubs(game, other))
    officials = (Api.with_role(harbour, role) for role in ("commissioner", "auditor"))
    return People(*officials, *managers, game)


def _clubs(game, other):
    return game["home"], game["away"], other["home"]


def test_a_dispute_is_audited_discussed_and_upheld_with_its_ruling(people, harbour):
    game, opened = people.game, people.open()
    path = f"disputes/{opened['id']}/"
    (audit,) = opened["audit"]
    assert (audit["ok"], audit["head"]) == (True, log.tip(game["id"]).head.hex())
    assert opened["parties"] == [game["home"], game["away"]]
    assert opened["why"][0]["type"] == "result_entered"

    done(people.away, "POST", f"{path}comments/", {"text": "It was not.\nLook again."})
    done(people.auditor, "POST", f"{path}comments/", {"text": "It replays."})
    assert refusal(people.bystander, "POST", f"{path}comments/", {"text": "Boo."})[0] == 403
    assert [each["text"] for each in people.home.get(path)["comments"]] == [
        "It was not.\nLook again.",
        "It replays.",
    ]
    assert [each["text"] for each in people.bystander.get(path)["comments"]] == [None, None]
    assert "It replays" not in str(people.bystander.results("events/"))

    verdict = {"decision": "upheld", "reason": "So it was."}
    wrong = verdict | {"ruling": "harbour#2"}
    assert refusal(people.boss, "POST", f"{path}decision/", wrong) == (404, "no_such_ruling")
    void = {"kind": "void", "game": game["id"], "reason": "Offside."}
    ruling = done(people.boss, "POST", "rulings/", void)["event"]
    decided = done(people.boss, "POST", f"{path}decision/", verdict | {"ruling": ruling})

    assert (decided["status"], decided["ruling"]) == ("upheld", ruling)
    assert refusal(people.home, "POST", f"{path}withdraw/") == (409, "dispute_closed")
    assert people.home.results("disputes/?status=open") == []
    assert load_league("harbour").league.disputes == {}
    assert rebuild(harbour, check=True).ok


def test_a_club_has_three_open_at_most_and_only_it_withdraws_them(people):
    first, *_ = [people.open(f"harbour#{seq}") for seq in (1, 2, 3)]

    def refused(subject):
        return refusal(people.home, "POST", "disputes/", {"subject": subject, "reason": "Why?"})

    assert refused("harbour#2") == (409, "already_disputed")
    assert refused("harbour#4") == (409, "too_many_disputes")
    assert refused("harbour#999999") == (404, "no_such_event")
    assert refused("other.1.1") == (404, "no_such_game")
    assert refused("other#1") == (404, "no_such_game")
    withdrawal = f"disputes/{first['id']}/withdraw/"
    assert refusal(people.boss, "POST", withdrawal)[0] == 403
    assert done(people.home, "POST", withdrawal)["status"] == "withdrawn"
    assert people.open(people.home.open_game(people.game["home"]))["audit"] == []


def test_a_hidden_roll_can_be_disputed_and_stays_hidden(people):
    events = people.auditor.results(f"games/{people.game['id']}/events/")
    roll = next(each for each in events if each["type"] == "roll")

    opened = people.open(f"{people.game['id']}#{roll['seq']}")

    assert (opened["audit"][0]["ok"], opened["why"]) == (True, [])
    assert people.auditor.get(f"disputes/{opened['id']}/")["why"][0]["type"] == "roll"


def test_the_audit_of_an_entry_replays_its_step_and_its_game(people):
    entry = people.event("result_entered")

    step, game = people.open(entry)["audit"]

    assert (step["check"], step["ok"], game["check"], game["ok"]) == ("step", True, "game", True)
    assert f"harbour#{step['first']}" == people.event("game_finished")


def test_the_audit_names_an_entry_or_a_roll_that_was_altered(people):
    paid, game = people.event("paid"), people.game["id"]
    seq = int(paid.partition("#")[2])
    rewrite("harbour", seq, lambda line: line.replace(b'"amount":', b'"amount":1'))
    assert people.open(paid)["audit"][0]["failed_at"] == paid

    rewrite(game, 2, lambda line: line.replace(b'"seq":2', b'"seq":3'))
    assert people.open()["audit"][0]["failed_at"] == f"{game}#2"


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["hockey", "slapshot"])
def test_any_sport_takes_disputes_from_the_command_line(commish, preset):
    commish.json("create", preset, "--slug", "pond", "--seed", "disputes")
    commish.json("advance", "pond")
    game = Api.with_role(operator("pond"), "auditor").results("games/?season=1")[0]

    opened = commish.json("dispute", "open", "pond", game["home"], game["id"], "--reason", "Odd.")
    commish.json("dispute", "comment", "pond", opened["id"], "I will look.")
    commish.json("dispute", "reject", "pond", opened["id"], "--reason", "It replays.")

    shown = commish("dispute", "show", "pond", opened["id"]).out
    assert "replays exactly" in shown
    assert "Rejected by operator: It replays." in shown
    assert commish.json("rebuild", "pond", "--check")["ok"]
