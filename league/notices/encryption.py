"""Keeping a channel's address and secret unreadable to whoever has only the database."""

from base64 import urlsafe_b64encode

from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings
from django.utils.crypto import salted_hmac

KEY_CHANGED = (
    "Its address cannot be read, since the server's secret key has changed."
    " Put the old key back, or remove the channel and add it again."
)


def encrypted(text: str) -> str:
    return _cipher().encrypt(text.encode()).decode()


def decrypted(stored: str) -> str | None:
    """Return None if it was encrypted under another secret key."""
    try:
        return _cipher().decrypt(stored).decode()
    except InvalidToken:
        return None


def _cipher() -> Fernet:
    key = salted_hmac("commish channels", "", str(settings.SECRET_KEY), algorithm="sha256")
    return Fernet(urlsafe_b64encode(key.digest()))
