"""An auditor's few lines, from docs/interfaces/archive.md, agree with what Commish exports."""

import hmac
from hashlib import sha256

import pytest

from tests.games.checker import hash_of, rolled
from tests.games.forgery import Archive, head_of
from tests.league.samples import AWAY, HOME
from tests.league.world import Api


def key_of(*parts):
    return hash_of(b"commish-dice-1", *parts)


@pytest.fixture
def archive(harbour, commish, tmp_path):
    rovers = Api.with_role(harbour, "manager", "rovers")
    orders = f"games/{rovers.open_game('rovers')}/orders/rovers/"
    rovers.send("PUT", orders, rovers.get(f"{orders}draft/") | {"nonce": "Ours"})
    commish("advance", "harbour")
    commish("export", "harbour", tmp_path / "harbour.jsonl")
    return Archive((tmp_path / "harbour.jsonl").read_bytes())


def test_each_head_is_the_chain_of_its_lines_and_the_league_holds_those_of_its_games(archive):
    heads = {stream: head_of(stream, lines) for stream, lines in archive.lines.items()}

    assert heads == {stream: heading["head"] for stream, heading in archive.headings.items()}
    assert {each["game"]: each["head"] for each in archive.events("harbour", "game_finished")} == {
        game: heads[game] for game in ("harbour.1.1", "harbour.1.2")
    }


def test_a_games_rolls_follow_from_its_promised_secret_and_its_orders(archive):
    promised = archive.events("harbour", "games_committed")[0]["commitments"]
    mixed_in = []
    for game, commitment in promised.items():
        opening, *_, last = archive.events(game)
        secret, rolls = bytes.fromhex(last["secret"]), archive.events(game, "roll")
        orders = [seat.get("orders", "").encode() for seat in opening["seats"]]
        mixed_in += orders

        assert secret == hmac.digest(b"tests", game.encode(), "sha256")
        assert sha256(secret).hexdigest() == commitment
        assert len(rolls) > 60
        assert rolled(key_of(secret, game.encode(), *orders), rolls) == [r["value"] for r in rolls]
    assert sum(b"Ours" in orders for orders in mixed_in) == 1


def test_the_rolls_that_make_squads_follow_from_the_secret_promised_at_the_founding(archive):
    step = archive.events("harbour", "step_secret_revealed")[0]
    secret, opened = bytes.fromhex(step["secret"]), archive.events("harbour", "games_committed")[0]
    rolls = [each for each in archive.events("harbour", "roll") if each["seq"] < opened["seq"]]

    assert sha256(secret).hexdigest() == archive.events("harbour")[0]["step_commitment"]
    assert len(rolls) > 500
    assert rolled(key_of(secret, step["step"].encode()), rolls) == [r["value"] for r in rolls]


def test_an_exhibitions_key_is_the_hash_of_its_seed(commish, tmp_path):
    commish("play", "football", HOME, AWAY, "--seed", "Größe", "--log", tmp_path / "game")

    rolls = Archive((tmp_path / "game").read_bytes()).events("exhibition", "roll")
    assert len(rolls) > 60
    assert rolled(sha256("Größe".encode()).digest(), rolls) == [roll["value"] for roll in rolls]
