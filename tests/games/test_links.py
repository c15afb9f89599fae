"""A game's archive, and what ties it to its league."""

import json
from hashlib import sha256

import pytest
from cryptography.exceptions import InvalidSignature
from msgspec import to_builtins

from games.log import Tip
from games.notary import host_fingerprint, receipt_for
from league.commands.advancing import advance
from tests.games.checker import chained, check_game
from tests.games.forgery import Archive, line_of
from tests.league.world import Api


@pytest.fixture
def week(harbour, commish, tmp_path):
    """In week 2, one side has standing orders from week 1, and the other sent orders twice."""
    game = commish.json("games", "harbour", "--week", 2)[0]
    fixture = Api("harbour").get(f"games/{game['id']}/")
    home, away = (Api.with_role(harbour, "manager", fixture[side]) for side in ("home", "away"))
    first = f"games/{away.open_game(fixture['away'])}/orders/{fixture['away']}/draft/"
    standing = away.send("PUT", f"clubs/{fixture['away']}/standing-orders/", away.get(first))
    assert standing.status_code == 200, standing.content
    advance(harbour, weeks=1)
    orders = f"games/{game['id']}/orders/{fixture['home']}/"
    for nonce in ("First", "Größe {"):
        sent = home.send("PUT", orders, home.get(f"{orders}draft/") | {"nonce": nonce})
    advance(harbour, weeks=2)
    download = Api.with_role(harbour, "auditor").send("GET", f"games/{game['id']}/archive/")
    return Week(commish, tmp_path, game["id"], download.getvalue(), [standing, sent])


class Week:
    def __init__(self, commish, folder, game, content, replies):
        self.commish, self.folder, self.game, self.replies = commish, folder, game, replies
        self.archive = Archive(content)
        self.heading = self.archive.headings[game]
        self.stretch = self.heading["link"]["stretches"][-1]

    def verify(self, *options, status=0):
        (self.folder / "game").write_bytes(bytes(self.archive))
        return self.commish.json("verify", self.folder / "game", *options, status=status)

    def as_the_host(self, change):
        """Pass the league's events through `change`, and sign what comes of it."""
        events = change([json.loads(line) for line in self.stretch["lines"]])
        lines = [line_of(event) for event in events]
        head = bytes.fromhex(chained(bytes.fromhex(self.stretch["start"]), lines))
        signed = receipt_for(Tip("harbour", self.stretch["after"] + len(lines), head))
        self.stretch |= {"lines": [line.decode() for line in lines], "signed": to_builtins(signed)}


def altered(kind, **values):
    return lambda events: [each | values if each["type"] == kind else each for each in events]


def without(kind):
    return lambda events: [each for each in events if each["type"] != kind]


def codes(verdict):
    return {each["code"] for each in verdict["unchecked"]}


def test_one_file_holds_both_sides_receipts_and_the_head_of_its_week(week):
    saved = week.folder / "receipts"
    head = Api("harbour").results("heads/")[1]
    saved.write_bytes(b"\n".join([*(each.content for each in week.replies), line_of(head)]))

    verdict = week.verify("--receipt", saved, "--key", host_fingerprint())

    assert [each["finding"] for each in verdict["receipts"]] == ["in_history"] * 3
    assert (head["week"], verdict["linked"]) == (2, f"harbour#{head['seq']}")
    assert codes(verdict) == {"predictable", "secrets", "sides", "standing_orders"}


def test_a_checker_written_from_the_docs_agrees(week):
    rolls, orders = check_game(bytes(week.archive), host_fingerprint())

    assert (rolls, orders) == (len(week.archive.events(week.game, "roll")), 2)
    week.stretch["signed"]["head"] = sha256().hexdigest()
    with pytest.raises(InvalidSignature):
        check_game(bytes(week.archive), host_fingerprint())


def test_a_link_that_the_host_himself_signed_must_still_fit_the_game(week):
    honest, other = dict(week.stretch), sha256().hexdigest()
    forgeries = {
        "promised another secret": altered("games_committed", commitments={week.game: other}),
        "not played with the orders": altered("orders_sealed", seal=other),
        "was not played with": altered("orders_revealed", salt="other"),
        "played with the orders that": without("orders_revealed"),
        "another head hash": altered("game_finished", head=other),
        "another outcome": altered("game_finished", outcome={"score": [9, 9]}),
        "do not record": without("game_finished"),
    }
    for problem, change in forgeries.items():
        week.stretch.update(honest)
        week.as_the_host(change)

        assert problem in week.verify(status=1)["problem"]


def test_a_link_that_shows_less_is_said_to(week):
    week.as_the_host(without("games_committed"))
    assert "commitment" in codes(week.verify())

    del week.heading["link"]
    assert {"unlinked", "unsigned"} <= codes(week.verify())
    assert "not signed" in week.verify("--key", host_fingerprint(), status=1)["problem"]


def test_nobody_but_the_host_can_alter_a_link(week):
    signed, lines = week.stretch["signed"], week.stretch["lines"]
    lines[0] += " "
    assert "do not give" in week.verify(status=1)["problem"]

    signed["head"] = chained(bytes.fromhex(week.stretch["start"]), map(str.encode, lines))
    assert "signature" in week.verify(status=1)["problem"]


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["saefl", "hockey", "slapshot"])
def test_every_sports_games_are_linked_with_nothing_missing(commish, tmp_path, preset):
    commish("create", preset, "--slug", "any", "--seed", "links")
    commish("advance", "any", "--weeks", 1)
    played = [game["id"] for game in commish.json("games", "any") if game["score"]]

    for game in (played[0], played[-1]):
        commish("export", game, tmp_path / "game")
        verdict = commish.json("verify", tmp_path / "game", "--key", host_fingerprint())

        assert codes(verdict) == {"predictable", "secrets", "sides", "rewriting"}
        assert check_game((tmp_path / "game").read_bytes(), host_fingerprint())[0] > 20


def test_a_game_must_take_the_beacon_value_that_its_league_read(week):
    reading = {
        "seq": 0,
        "type": "beacon_read",
        "by": "host",
        "round": "drand:7",
        "value": "ab" * 32,
    }
    week.as_the_host(
        lambda events: [
            it for each in events for it in [each, *[reading] * (each["type"] == "orders_locked")]
        ]
    )

    assert "beacon value" in week.verify(status=1)["problem"]


def test_a_game_cannot_borrow_dice_that_no_ruling_gave_it(harbour, commish, tmp_path):
    advance(harbour, weeks=1)
    commish.json("rematch", "harbour.1.1", "--same-dice", "--reason", "A slip")
    commish.json("export", "harbour.1.13", tmp_path / "game")
    replay = Week(commish, tmp_path, "harbour.1.13", (tmp_path / "game").read_bytes(), [])
    honest = dict(replay.stretch)

    for change in (without("replay_set"), altered("replay_set", dice_of="harbour.1.2")):
        replay.stretch.update(honest)
        replay.as_the_host(change)

        assert "No ruling gave" in replay.verify(status=1)["problem"]
