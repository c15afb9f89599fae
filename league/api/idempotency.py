"""`Idempotency-Key`: a write that is sent twice is done once, and answered alike both times.

The key is claimed before the work and the answer is added after it. No transaction spans the
two, so a slow request keeps nobody else waiting, and one that is cut short is never done again.
"""

import re
import secrets
import time
from datetime import datetime, timedelta
from hashlib import sha256

import msgspec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from django.core.files.uploadedfile import UploadedFile
from django.db import IntegrityError, models, transaction
from django.http import HttpResponse, HttpResponseBase, QueryDict
from msgspec import Struct
from rest_framework.request import Request

from rules.core.codec import digest
from rules.core.errors import Conflict, Fault, Refused

HEADER = "Idempotency-Key"
KEY_PATTERN = r"^[!-~]([ -~]{0,253}[!-~])?$"
KEPT_FOR = timedelta(hours=24)
PATIENCE = 15.0
"""How many seconds a repeat waits for the first request to be answered."""

_POLL = 0.05
_NONCE_BYTES = 12


class KeyReused(Refused):
    """The key belongs to a different request."""


class KeyedWrite(models.Model):
    """A write that came with a key. Without the caller's token, nothing here can be read."""

    id = models.CharField(primary_key=True, max_length=64)
    request = models.CharField(max_length=64)
    """A keyed hash of what was asked."""
    answer = models.BinaryField(null=True)
    """Encrypted. Null until the work is done."""
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.id


class Answer(Struct, frozen=True):
    status: int
    headers: dict[str, str]
    body: bytes
    """Empty if it was streamed."""


class Claim:
    """One caller's hold on one key."""

    def __init__(self, request: Request, key: str) -> None:
        if not re.fullmatch(KEY_PATTERN, key):
            fault = Fault(HEADER, "Use 1 to 255 letters, digits or signs, such as a UUID.")
            raise Refused("bad_key", "The idempotency key cannot be used.", [fault])
        asked = _fingerprint(request)
        # Someone with no token is known only by what he asks, such as the secret of his link.
        caller = request.headers["Authorization"].split()[-1].encode() if request.auth else asked
        secret = digest(b"commish-idempotency-1", caller, key.encode())
        self._id = digest(secret, b"id").hex()
        self._asked = digest(secret, b"request", asked).hex()
        self._cipher = AESGCM(digest(secret, b"answer"))
        self._row = KeyedWrite.objects.filter(id=self._id)

    def take(self, now: datetime) -> Answer | None:
        """Return the answer that this request has had before, or None if the work is ours."""
        give_up = time.monotonic() + PATIENCE
        while time.monotonic() < give_up:
            first = self._row.filter(expires_at__gt=now).first()
            if first is None:
                if self._insert(now):
                    return None
            elif first.request != self._asked:
                raise KeyReused(
                    "key_reused", f"This {HEADER} was used for a different request. Use a new one."
                )
            elif first.answer is not None:
                return self._decrypt(bytes(first.answer))
            time.sleep(_POLL)
        raise Conflict(
            "request_unfinished",
            f"The first request with this {HEADER} is still running, or was cut short. "
            "Try again later, or see whether it took effect and then use a new key.",
        )

    def settle(self, response: HttpResponseBase) -> None:
        """Keep the answer. A refused request wrote nothing, so it gives its key back."""
        if response.status_code >= 400:
            self._row.delete()
            return
        body = response.content if isinstance(response, HttpResponse) else b""
        answer = msgspec.msgpack.encode(Answer(response.status_code, dict(response.items()), body))
        nonce = secrets.token_bytes(_NONCE_BYTES)
        self._row.update(answer=nonce + self._cipher.encrypt(nonce, answer, None))

    def _insert(self, now: datetime) -> bool:
        try:
            with transaction.atomic():
                KeyedWrite.objects.filter(expires_at__lte=now).delete()
                KeyedWrite.objects.create(
                    id=self._id, request=self._asked, expires_at=now + KEPT_FOR
                )
        except IntegrityError:
            return False
        return True

    def _decrypt(self, stored: bytes) -> Answer:
        plain = self._cipher.decrypt(stored[:_NONCE_BYTES], stored[_NONCE_BYTES:], None)
        return msgspec.msgpack.decode(plain, type=Answer)


def _fingerprint(request: Request) -> bytes:
    """Hash the body as it was parsed: a form that is sent again has new boundaries."""
    body = dict(request.data.lists()) if isinstance(request.data, QueryDict) else request.data
    conditions = [request.headers.get(name) for name in ("If-Match", "If-None-Match")]
    asked = [request.method, request.get_full_path(), conditions, body]
    return sha256(msgspec.json.encode(asked, order="sorted", enc_hook=_file_hash)).digest()


def _file_hash(file: "UploadedFile[bytes]") -> list[str | None]:
    content = sha256()
    for chunk in file.chunks():
        content.update(chunk)
    file.seek(0)
    return [file.name, content.hexdigest()]
