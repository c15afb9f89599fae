"""What a plain webhook is sent. The events in it are among the stored promises."""

import json
from datetime import UTC, datetime


def webhooks():
    from games.log import Tip
    from league.notices.channels import TEST
    from league.notices.kinds import KINDS
    from league.notices.services import SERVICES, Post, new_secret, signature_headers

    noon = datetime(2027, 3, 1, 12, tzinfo=UTC)
    tip = Tip("harbour", 1, bytes(32))
    post = Post(kind=TEST, at=noon, league="harbour", subject="", text="", tip=tip, deadline=noon)
    [body] = SERVICES["webhook"].bodies(post)
    yield from _fields("body", json.loads(body))
    yield from (f"body.type may be {kind}" for kind in (*KINDS, TEST))
    yield from (f"header {name}" for name in signature_headers(new_secret(), "", 0, b""))


def _fields(place, value):
    yield f"{place} holds {type(value).__name__}"
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _fields(f"{place}.{name}", inner)
