"""Fetching a receipt again. Not any place is signed, for a head can give away a hidden event."""

from django.core.signing import BadSignature, Signer

from games.log import tip_at
from games.notary import receipt_for
from games.signatures import Receipt
from league.access.viewer import Viewer
from rules.core.errors import NotFound


def voucher_for(viewer: Viewer, stream: str, seq: int) -> str:
    """Return what the viewer, and nobody else, can exchange for the receipt of what he sent."""
    return _signer(viewer).sign_object([stream, seq])


def receipt_of(viewer: Viewer, voucher: str) -> Receipt:
    viewer.check_has_role()
    try:
        stream, seq = _signer(viewer).unsign_object(voucher)
    except BadSignature as error:
        raise NotFound("no_such_receipt", "You have no such receipt.") from error
    return receipt_for(tip_at(stream, seq))


def _signer(viewer: Viewer) -> Signer:
    return Signer(salt=f"receipt {viewer.league} {viewer.by}")
