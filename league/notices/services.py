"""What Discord, Slack and a plain webhook are sent.

A chat message is one block of preformatted text, in which nothing is a mention, a link or markup.
"""

import hmac
import re
import secrets
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from html import escape
from typing import Literal, NamedTuple, TypeAlias
from urllib.parse import parse_qsl, urlencode

import msgspec
from msgspec import Struct

from games.log import Tip
from league.notices.guard import Target
from rules.core.events import Json

ServiceName: TypeAlias = Literal["discord", "slack", "webhook"]

_DISCORD_LENGTH = 2000
_SLACK_LENGTH = 3000
_FENCED = "```\n{}\n```"
_SUPPRESS_EMBEDS = 1 << 2
_SECRET_PREFIX = "whsec_"


class Post(Struct, frozen=True, kw_only=True):
    """A notice on its way to a channel."""

    kind: str
    at: datetime
    league: str
    subject: str
    text: str
    tip: Tip
    deadline: datetime | None = None
    events: Sequence[Json] = ()


class Service(NamedTuple):
    payloads: Callable[[Post], list[Json]]
    gone: tuple[int, ...]
    """The statuses by which it says that the address will never work again."""
    rejected: tuple[int, ...] = ()
    """Those by which it says that it will never take this message."""
    aim: Callable[[Target], Target] = lambda target: target
    """Adds to the address that was given."""
    agent: str = "Commish/{version}"
    gap: float = 0
    """The seconds that it asks for between two messages."""
    signed: bool = False

    def bodies(self, post: Post) -> list[str]:
        return [msgspec.json.encode(payload).decode() for payload in self.payloads(post)]


def _for_discord(post: Post) -> list[Json]:
    # Nothing escapes a backtick inside a code block, and three of them would end it.
    text = f"{post.subject}\n\n{post.text}".replace("`", "'")
    return [
        {
            "content": _FENCED.format(part),
            "allowed_mentions": {"parse": []},
            "flags": _SUPPRESS_EMBEDS,
        }
        for part in _parts(text, _DISCORD_LENGTH - len(_FENCED))
    ]


def _at_discord(target: Target) -> Target:
    # The address that Discord gives out names no version, and so gets a deprecated one.
    path = re.sub("^/api/webhooks/", "/api/v10/webhooks/", target.path)
    # Unless it is told to wait, Discord answers 204 even for a message that it then drops.
    query = urlencode(dict(parse_qsl(target.query)) | {"wait": "true"})
    return target._replace(path=path, query=query)


def _for_slack(post: Post) -> list[Json]:
    return [
        {
            # With blocks, this is shown only in the notification.
            "text": escape(post.subject, quote=False),
            "mrkdwn": False,
            "unfurl_links": False,
            "unfurl_media": False,
            "blocks": [_slack_block(part)],
        }
        for part in _parts(f"{post.subject}\n\n{post.text}", _SLACK_LENGTH)
    ]


def _slack_block(text: str) -> Json:
    preformatted = {"type": "rich_text_preformatted", "elements": [{"type": "text", "text": text}]}
    return {"type": "rich_text", "elements": [preformatted]}


def _for_scripts(post: Post) -> list[Json]:
    data = {
        "league": post.league,
        "subject": post.subject,
        "text": post.text,
        "deadline": post.deadline,
        "seq": post.tip.events,
        "head": post.tip.head.hex(),
        "events": post.events,
    }
    return [{"type": post.kind, "timestamp": post.at, "data": data}]


SERVICES = {
    "discord": Service(
        _for_discord,
        gone=(401, 403, 404, 410),
        rejected=(400, 413),
        aim=_at_discord,
        # Discord may block a client that does not name itself in this form.
        agent="DiscordBot ({url}, {version})",
    ),
    "slack": Service(_for_slack, gone=(403, 404, 410), rejected=(400, 413), gap=1),
    "webhook": Service(_for_scripts, gone=(410,), signed=True),
}


def new_secret() -> str:
    return _SECRET_PREFIX + b64encode(secrets.token_bytes(32)).decode()


def signature_headers(secret: str, message_id: str, timestamp: int, body: bytes) -> dict[str, str]:
    """Sign a request by the Standard Webhooks scheme."""
    key = b64decode(secret.removeprefix(_SECRET_PREFIX))
    signature = hmac.digest(key, f"{message_id}.{timestamp}.".encode() + body, "sha256")
    return {
        "webhook-id": message_id,
        "webhook-timestamp": str(timestamp),
        "webhook-signature": f"v1,{b64encode(signature).decode()}",
    }


def _parts(text: str, room: int) -> Iterator[str]:
    """Split text to fit, between paragraphs if possible, and otherwise between lines."""
    # The services count UTF-16 units, of which an emoji has two.
    while (head := text.encode("utf-16-le")[: 2 * room].decode("utf-16-le", "ignore")) != text:
        end = next((at for gap in ("\n\n", "\n") if (at := head.rfind(gap)) > 0), len(head))
        yield text[:end]
        text = text[end:].lstrip("\n")
    if text:
        yield text
