"""Holding the receipts that members kept against a history."""

import re
from collections.abc import Collection
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct

from games.chains import Heads
from games.signatures import FINGERPRINT_DIGITS, Receipt, fingerprint
from rules.core.errors import Refused

Finding: TypeAlias = Literal[
    "in_history", "later", "elsewhere", "bad_signature", "other_key", "contradicted"
]

_INNERMOST_OBJECT = re.compile(r"\{[^{}]*\}")


class ReceiptCheck(Struct, frozen=True, kw_only=True):
    stream: str
    seq: int
    finding: Finding
    text: str


def receipts_in(text: str, name: str) -> list[Receipt]:
    """Return each receipt in a file: a reply of the API, a list of heads or a saved notice."""
    found = [each for each in _INNERMOST_OBJECT.findall(text) if '"signature"' in each]
    if not found:
        raise Refused(
            "no_receipt", f"{name} holds no signed receipt. For a bare head hash, use --head."
        )
    try:
        return [msgspec.json.decode(each, type=Receipt) for each in found]
    except (ValueError, RecursionError) as error:
        raise Refused("bad_receipt", f"A receipt in {name} cannot be read: {error}.") from error


def pinned_key(typed: str) -> str:
    """Return the fingerprint of a key that was given by its fingerprint, or whole."""
    digits = "".join(typed.split()).lower()
    if not re.fullmatch(f"([0-9a-f]{{{FINGERPRINT_DIGITS}}}){{1,2}}", digits):
        raise Refused(
            "bad_fingerprint", f"A key's fingerprint is {FINGERPRINT_DIGITS} hexadecimal digits."
        )
    return digits if len(digits) == FINGERPRINT_DIGITS else fingerprint(digits)


def check_receipt(
    receipt: Receipt,
    heads: Heads,
    *,
    signer: str | None,
    keys: Collection[str],
    restores: Collection[int],
) -> ReceiptCheck:
    """`signer` is the fingerprint of the key that signed the archive. `keys` are those pinned."""
    finding, words = _finding(receipt, heads, signer, keys)
    text = f"The receipt for {receipt.place} {words}"
    before = [seq for seq in restores if seq <= receipt.seq]
    if before and finding in ("contradicted", "later"):
        text += (
            f" The archive owns to a restore at event {max(before):,}, "
            "which explains it if the receipt is older than that restore."
        )
    return ReceiptCheck(stream=receipt.stream, seq=receipt.seq, finding=finding, text=text)


def _finding(
    receipt: Receipt, heads: Heads, signer: str | None, keys: Collection[str]
) -> tuple[Finding, str]:
    if not receipt.is_genuine:
        return "bad_signature", "has a bad signature. It was altered, and proves nothing."
    key = fingerprint(receipt.key)
    if keys and key not in keys:
        return "other_key", f"is signed by key {key}, which you did not pin."
    head, end = heads.at(receipt.stream, receipt.seq), heads.ends.get(receipt.stream)
    if head == receipt.head:
        return "in_history", "is in this history, and vouches for everything up to there."
    if head is not None:
        return "contradicted", f"is contradicted by this archive. {_blame(key, signer)}"
    if end is not None and receipt.seq > end:
        return "later", (
            f"is later than this archive, which ends at event {end:,}. "
            "If a new archive of the whole league stops short too, the host has dropped events."
        )
    return (
        "elsewhere",
        "is for events that this archive does not hold. Try a new one of its league.",
    )


def _blame(key: str, signer: str | None) -> str:
    if key == signer:
        return f"Key {key} signed both, which proves that its holder rewrote history."
    return (
        f"If key {key} is the host's, this is not the history that he signed for. "
        "That key did not sign these events, so the archive does not show who altered them."
    )
