"""The guard alone. Nothing here opens a connection or asks a name server."""

import pytest

from league.notices.guard import BadAddress, UnknownHost, checked_target, masked_url

PUBLIC = ["93.184.216.34", "2606:2800:220:1::1"]

OUT_OF_BOUNDS = {
    "loopback": ["127.0.0.1", "127.255.0.9", "::1"],
    "unspecified": ["0.0.0.0", "0.1.2.3", "::"],
    "private": ["10.0.0.1", "172.16.0.1", "172.31.255.255", "192.168.1.1", "fc00::1", "fec0::1"],
    "link-local": ["169.254.0.1", "fe80::1"],
    "metadata": [
        *("169.254.169.254", "100.100.100.200", "168.63.129.16", "192.0.0.192", "fd00:ec2::254")
    ],
    "multicast": ["224.0.0.1", "233.252.0.1", "ff02::1", "ff0e::1"],
    "reserved": ["240.0.0.1", "255.255.255.255", "198.18.0.1", "2001:db8::1"],
    "wrapped IPv4": [
        *("::ffff:127.0.0.1", "::ffff:93.184.216.34", "::10.0.0.1", "64:ff9b::a00:1"),
        *("2002:a00:1::1", "2001:0:a00:1::1"),
    ],
}
ADDRESSES = [address for group in OUT_OF_BOUNDS.values() for address in group]


def check(url, *addresses, allow_private=False):
    return checked_target(url, allow_private=allow_private, resolve=lambda host: addresses)


def as_url(address):
    return f"https://[{address}]/" if ":" in address else f"https://{address}/"


@pytest.mark.parametrize("address", ADDRESSES)
def test_an_address_that_is_not_public_is_refused_however_it_is_reached(address):
    with pytest.raises(BadAddress, match="COMMISH_PRIVATE_WEBHOOKS"):
        check(as_url(address), *PUBLIC)
    with pytest.raises(BadAddress, match="COMMISH_PRIVATE_WEBHOOKS"):
        check("https://hooks.example/", PUBLIC[0], address, PUBLIC[1])

    assert check("http://hooks.example/", address, allow_private=True).addresses == (address,)


@pytest.mark.parametrize("host", ["2130706433", "0x7f.1", "127.1", "0177.0.0.1", "localhost."])
def test_an_odd_spelling_is_judged_by_what_it_resolves_to(host):
    with pytest.raises(BadAddress, match="private network"):
        check(f"https://{host}/", "127.0.0.1")


def test_a_public_target_carries_the_addresses_that_were_checked():
    target = check("https://Hooks.Example:8443/a/b?thread=1#top", *PUBLIC)

    assert target == (True, "hooks.example", 8443, "/a/b", "thread=1", tuple(PUBLIC))
    assert check("https://172.32.0.1").addresses == ["172.32.0.1"]


@pytest.mark.parametrize(
    ("url", "problem"),
    [
        ("http://hooks.example/", "https://"),
        ("ftp://hooks.example/", "web address"),
        ("file:///etc/passwd", "web address"),
        ("hooks.example/hook", "web address"),
        ("https:///hook", "web address"),
        ("https://hooks.example:0/", "web address"),
        ("https://hooks.example:99999/", "port"),
        ("https://[::1/", "port"),
        ("https://me:pw@hooks.example/", "password"),
        ("https://hooks.example\\@10.0.0.1/", "password"),
        ("https://hooks.example/a\r\nHost: b", "no spaces"),
        ("https://hooks.example/\x00", "no spaces"),
        ("https://höoks.example/", "accents"),
        ("https://hooks.example/" + "a" * 1000, "1,000 characters"),
        ("", "characters"),
    ],
)
def test_a_malformed_url_is_refused_with_its_reason(url, problem):
    with pytest.raises(BadAddress, match=problem):
        check(url, *PUBLIC)


@pytest.mark.parametrize("failure", [OSError, UnicodeError])
def test_a_name_with_no_address_is_refused(failure):
    def resolve(host):
        raise failure

    with pytest.raises(UnknownHost, match="spelling"):
        checked_target("https://hooks.example/", allow_private=True, resolve=resolve)


def test_a_masked_url_keeps_only_its_host():
    assert masked_url("https://hooks.example:8443/1/abc?key=d") == "https://hooks.example:8443/***"
