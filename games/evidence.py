"""What an auditor brings to a check: receipts, keys and a head hash."""

from collections.abc import Collection, Iterator, Sequence

from games.chains import Heads
from games.receipts import ReceiptCheck, check_receipt
from games.signatures import Receipt


class Evidence:
    """`heads` watches a history as it is read. Once that has held up, the rest can be asked."""

    def __init__(
        self,
        *,
        head: bytes | None = None,
        receipts: Sequence[Receipt] = (),
        keys: Collection[str] = (),
    ) -> None:
        """`keys` are the fingerprints of the only keys that may sign the archive or a receipt."""
        self.heads = Heads(head, receipts)
        self.signer: str | None = None
        """The fingerprint of the key that signed the archive."""
        self.unsigned: set[str] = set()
        """The games whose heads its league has yet to record, which that signature misses."""
        self.restores: dict[str, list[int]] = {}
        """By league, the events that record its being restored."""
        self._receipts, self._keys = receipts, keys

    def receipts(self) -> list[ReceiptCheck]:
        return [
            check_receipt(
                each,
                self.heads,
                signer=None if each.stream in self.unsigned else self.signer,
                keys=self._keys,
                restores=self.restores.get(each.stream, ()),
            )
            for each in self._receipts
        ]

    def objection(self) -> str | None:
        """Say why the archive is not the one that the keys or the head hash call for."""
        if self._keys and self.signer not in self._keys:
            how = f"signed by key {self.signer}" if self.signer else "not signed"
            return f"The archive is {how}. You pinned {', '.join(self._keys)}."
        if self.heads.sought is not None and self.heads.found_at is None:
            return (
                "The head hash that you gave is nowhere in this history. "
                "An event before it was altered, or the archive stops short of it."
            )
        return None

    def gaps(self) -> Iterator[str]:
        """Yield the codes of `games.caveats` that more evidence would have settled."""
        if self.signer is None:
            yield "unsigned"
            return
        if not self._keys:
            yield "unpinned_key"
        if not (self.heads.sought or self._receipts):
            yield "rewriting"
