import ssl
from contextlib import suppress
from datetime import UTC, datetime
from threading import Event

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from league.notices.guard import checked_target
from league.notices.transport import post
from tests.league.notices.servers import answer, serving


def send(url, *, seconds=10):
    """Post to the test's own server, under whatever name the URL gives it."""
    target = checked_target(url, allow_private=True, resolve=lambda host: ["127.0.0.1"])
    return post(target, b"{}", {}, seconds=seconds)


@pytest.fixture
def secure_hook(tmp_path, monkeypatch):
    """A server with a certificate for `localhost`, which this process trusts."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=localhost")
    valid = (datetime(2020, 1, 1, tzinfo=UTC), datetime(2120, 1, 1, tzinfo=UTC))
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, *valid)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    file = tmp_path / "localhost.pem"
    file.write_bytes(
        certificate.public_bytes(pem)
        + key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    )
    monkeypatch.setenv("SSL_CERT_FILE", str(file))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file)
    with serving(context) as hook:
        yield hook


def test_a_request_goes_to_the_checked_address_and_not_to_its_hosts(hook):
    # Were the name looked up again, it would fail: a label may not be empty.
    target = checked_target(hook.url, allow_private=True)._replace(host="no..where")

    assert post(target, b"{}", {}, seconds=10).status == 200
    assert hook.requests[0].headers["Host"] == f"no..where:{hook.server_port}"


def test_a_certificate_is_checked_against_the_name_in_the_url(secure_hook):
    assert send(f"https://localhost:{secure_hook.server_port}/").status == 200

    with pytest.raises(ssl.SSLCertVerificationError):
        send(f"https://127.0.0.1:{secure_hook.server_port}/")
    assert len(secure_hook.requests) == 1


def test_a_redirect_is_not_followed(hook, new_hook):
    elsewhere = new_hook()
    hook.answers = [answer(302, location=elsewhere.url)]

    assert send(hook.url).status == 302
    assert elsewhere.requests == []


def test_a_proxy_in_the_environment_is_not_used(hook, new_hook, monkeypatch):
    proxy = new_hook()
    for name in ("http_proxy", "all_proxy"):
        monkeypatch.setenv(name, proxy.url)
    monkeypatch.setenv("no_proxy", "")

    assert send(hook.url).status == 200
    assert (len(hook.requests), proxy.requests) == (1, [])


def test_an_answer_that_trickles_for_ever_is_cut_off(secure_hook):
    def trickle(handler):
        with suppress(OSError):
            handler.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
            while not Event().wait(0.01):
                handler.wfile.write(b"z")

    secure_hook.answers = [trickle]

    with pytest.raises(TimeoutError):
        send(f"https://localhost:{secure_hook.server_port}/", seconds=0.3)
