"""A verifier of one game's archive, written from docs/interfaces/archive.md alone."""

import json
from hashlib import sha256
from itertools import count

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey


def hash_of(*parts):
    return sha256(b"".join(len(part).to_bytes(8, "big") + part for part in parts)).digest()


def chained(head, lines):
    for line in lines:
        head = sha256(head + line).digest()
    return head.hex()


def rolled(key, rolls):
    blocks = (sha256(key + number.to_bytes(8, "big")).digest() for number in count())
    words = (int.from_bytes(each[at : at + 4], "big") for each in blocks for at in range(0, 32, 4))
    sides = [roll["sides"] for roll in rolls]
    return [next(word for word in words if word < 2**32 - 2**32 % n) % n + 1 for n in sides]


def check_receipt(receipt, fingerprint):
    key = bytes.fromhex(receipt["key"])
    assert sha256(key).hexdigest()[:32] == fingerprint, "key"
    message = "commish-head-1\n{stream}\n{seq}\n{head}".format(**receipt).encode()
    Ed25519PublicKey.from_public_bytes(key).verify(bytes.fromhex(receipt["signature"]), message)


def check_game(archive, fingerprint):
    """Return how many rolls and sets of orders were checked."""
    _title, heading, *lines = archive.splitlines()
    heading, events = json.loads(heading), [json.loads(line) for line in lines]
    game, opening, secret = heading["stream"], events[0], bytes.fromhex(events[-1]["secret"])
    assert chained(sha256(game.encode()).digest(), lines) == heading["head"], "chain"
    assert sha256(secret).hexdigest() == opening["commitment"], "commitment"
    mixed_in = [seat.get("orders", "") for seat in opening["seats"]]
    mixed_in += [opening["beacon"]] if "beacon" in opening else []
    key = hash_of(b"commish-dice-1", secret, game.encode(), *(each.encode() for each in mixed_in))
    rolls = [event for event in events if event["type"] == "roll"]
    assert rolled(key, rolls) == [roll["value"] for roll in rolls], "dice"
    return len(rolls), _check_link(heading, opening, fingerprint)


def _check_link(heading, opening, fingerprint):
    game, league = heading["stream"], []
    for stretch in heading["link"]["stretches"]:
        lines, signed = [line.encode() for line in stretch["lines"]], stretch["signed"]
        check_receipt(signed, fingerprint)
        end = opening["league"], stretch["after"] + len(lines)
        assert (signed["stream"], signed["seq"]) == end, "link"
        assert chained(bytes.fromhex(stretch["start"]), lines) == signed["head"], "link"
        league += map(json.loads, lines)

    def found(kind, **fields):
        return [it for it in league if it["type"] == kind and fields.items() <= it.items()]

    [finished] = found("game_finished", game=game, head=heading["head"])
    promised = [it for it in found("games_committed") if game in it["commitments"]][-1]
    locked = next(it["seq"] for it in found("orders_locked") if it["seq"] > promised["seq"])
    assert promised["commitments"][game] == opening["commitment"], "commitment"
    assert locked < finished["seq"], "commitment"
    ordered = [seat for seat in opening["seats"] if "orders" in seat]
    for seat in ordered:
        [shown] = found("orders_revealed", game=game, club=seat["club"], orders=seat["orders"])
        seals = found("orders_sealed", game=game, club=seat["club"])
        seals = seals or found("standing_orders_sealed", club=seat["club"])
        last = [it for it in seals if it["seq"] < locked][-1]
        assert hash_of(shown["salt"].encode(), seat["orders"].encode()).hex() == last["seal"], (
            "seal"
        )
    return len(ordered)
