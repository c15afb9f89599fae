"""Keeps webhooks away from the server's own network. Anyone with a club may name an address."""

import re
import socket
from collections.abc import Callable, Sequence
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

LONGEST_URL = 1000

Resolver = Callable[[str], Sequence[str]]
"""Gives a host's IP addresses, or raises `OSError`."""

_VISIBLE_ASCII = re.compile(r"[!-~]+")
_GLOBAL_UNICAST = ip_network("2000::/3")
"""IPv4-mapped, IPv4-compatible, NAT64 and site-local addresses all lie outside it."""
_NEVER = tuple(
    ip_network(each)
    for each in (
        "168.63.129.16/32",  # Azure's own services, at an address that looks public.
        "192.0.0.0/24",  # Holds a cloud's metadata service. Older Pythons call most of it global.
        "192.88.99.0/24",  # 6to4 relays.
        "2001::/23",  # Teredo, which wraps an IPv4 address, among others.
        "2002::/16",  # 6to4, which does too.
    )
)


class BadAddress(Exception):
    """A webhook may not be sent there. The message never quotes the URL, which is a secret."""


class UnknownHost(BadAddress):
    """The name has no address at present."""


class Target(NamedTuple):
    """Where to send a request. Connect to `addresses`: the name might resolve anew to others."""

    secure: bool
    host: str
    port: int
    path: str
    query: str
    addresses: Sequence[str] = ()


def look_up(host: str) -> list[str]:
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(str(address[0]) for *_, address in found))


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if address.version == 6 and address not in _GLOBAL_UNICAST:
        return False
    listed = any(address in network for network in _NEVER)
    return address.is_global and not address.is_multicast and not listed


def checked_target(url: str, *, allow_private: bool, resolve: Resolver = look_up) -> Target:
    """Resolve a URL, or raise `BadAddress` if any one of its addresses is out of bounds."""
    target = _parsed(url)
    addresses = _addresses(target.host, resolve)
    if not allow_private and not all(is_public(ip_address(each)) for each in addresses):
        raise BadAddress(
            "It leads to a private network. Whoever runs this server can allow that with "
            "COMMISH_PRIVATE_WEBHOOKS."
        )
    if not allow_private and not target.secure:
        raise BadAddress("It must start with https://, so that nobody can read it on the way.")
    return target._replace(addresses=addresses)


def masked_url(url: str) -> str:
    """Return a URL without its path, which is as good as a password."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}/***"


def _parsed(url: str) -> Target:
    if len(url) > LONGEST_URL or not _VISIBLE_ASCII.fullmatch(url):
        raise BadAddress(
            f"It must have at most {LONGEST_URL:,} characters, with no spaces or accents."
        )
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError as error:
        raise BadAddress("Its host or port cannot be read.") from error
    if parts.scheme not in ("http", "https") or not parts.hostname or port == 0:
        raise BadAddress("It must be a web address, such as https://example.org/hook.")
    if "@" in parts.netloc:
        raise BadAddress("It may not have a name or password before the host.")
    secure = parts.scheme == "https"
    port = port or (443 if secure else 80)
    return Target(secure, parts.hostname, port, parts.path or "/", parts.query)


def _addresses(host: str, resolve: Resolver) -> Sequence[str]:
    try:
        return [str(ip_address(host))]
    except ValueError:
        pass
    try:
        return resolve(host)
    except (OSError, UnicodeError) as error:
        raise UnknownHost("Its host cannot be found. Check the spelling.") from error
