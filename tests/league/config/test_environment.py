import re
import sqlite3
import ssl
from contextlib import closing
from pathlib import Path

import pytest
from kombu import Connection

from league.config import environment
from league.config.cache import SteadyCache
from rules.core.errors import Refused
from tests.journeys.processes import free_port

ROOT = Path(__file__).parents[3]


def test_a_mail_address_gives_the_server_its_port_and_an_escaped_password(monkeypatch):
    monkeypatch.setenv("EMAIL_URL", "smtp+tls://me%40example.org:p%2Fw@mail.example.org")

    mail = environment.MailServer()

    assert (mail.host, mail.port) == ("mail.example.org", 587)
    assert (mail.user, mail.password) == ("me@example.org", "p/w")


@pytest.mark.parametrize("url", ["me:hunter2@host", "smtp://me:hunter2@host:port", "smtp://"])
def test_a_bad_address_is_named_and_not_repeated(monkeypatch, url):
    monkeypatch.setenv("EMAIL_URL", url)

    with pytest.raises(Refused, match="EMAIL_URL must be") as refusal:
        environment.MailServer()

    assert "hunter2" not in str(refusal.value)


def test_a_switch_or_a_number_is_never_guessed_at(monkeypatch):
    monkeypatch.setenv("COMMISH_SETTING", "ture")

    with pytest.raises(Refused, match="yes or no"):
        environment.flag("COMMISH_SETTING")
    with pytest.raises(Refused, match="whole number"):
        environment.number("COMMISH_SETTING", 1, least=1)


def test_every_variable_is_documented():
    source = "".join(path.read_text() for path in (ROOT / "league" / "config").glob("*.py"))
    read = set(
        re.findall(r'(?:environ.get|address|flag|folder|listed|number)\("([A-Z_]+)"', source)
    )
    table = re.findall(
        r"^\| `([A-Z_]+)` \|", (ROOT / "docs/hosting/running.md").read_text(), re.MULTILINE
    )

    assert read == set(table)


def test_the_cache_goes_on_counting_while_redis_is_down():
    cache = SteadyCache(f"redis://127.0.0.1:{free_port()}/0", {})

    cache.set("tries", 1)
    cache.incr("tries")

    assert (cache.add("tries", 9), cache.get("tries"), cache.delete("tries")) == (False, 2, True)


@pytest.mark.parametrize("command", ["worker", "beat"])
def test_celery_is_not_started_without_redis(commish, settings, command):
    settings.REDIS_URL = ""

    assert commish(command).status == 2
    assert "needs REDIS_URL" in commish(command).err


def test_celery_checks_the_certificate_of_a_secure_redis():
    url = "rediss://redis.example/0"

    options = Connection(url, ssl=environment.tls_options(url)).ssl

    assert options == {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}
    assert environment.tls_options("redis://redis.example/0") is None


def test_sqlites_log_shrinks_again_after_a_large_transaction(monkeypatch, tmp_path):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    with closing(sqlite3.connect(tmp_path / "file")) as file:
        file.executescript(environment.database()["OPTIONS"]["init_command"])
        file.executescript("PRAGMA synchronous=OFF; CREATE TABLE t AS SELECT zeroblob(20000000) x")
        grown = (tmp_path / "file-wal").stat().st_size

        file.executescript("CREATE TABLE u(x)")

        assert grown > 20_000_000 > 16 * 2**20 >= (tmp_path / "file-wal").stat().st_size
