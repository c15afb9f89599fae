from contextlib import ExitStack

import pytest
import time_machine
from django.core.mail.utils import DNS_NAME

from tests.league.access.cast import cast_of
from tests.league.notices.post import MONDAY, Inbox, sweep
from tests.league.notices.servers import MailServer, serving


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    # Django would look this machine's own name up.
    monkeypatch.setitem(vars(DNS_NAME), "_fqdn", "commish.test")
    with time_machine.travel(MONDAY, tick=False) as traveller:
        yield traveller


@pytest.fixture(autouse=True)
def rests(monkeypatch):
    """The seconds for which lanes would have slept before each message."""
    asked = []
    monkeypatch.setattr("league.notices.delivery.sleep", asked.append)
    return asked


@pytest.fixture
def new_hook(settings):
    settings.COMMISH_PRIVATE_WEBHOOKS = True
    with ExitStack() as stack:
        yield lambda: stack.enter_context(serving())


@pytest.fixture
def hook(new_hook):
    return new_hook()


@pytest.fixture
def cast(harbour):
    """The usual people, with the news of their joining behind them."""
    people = cast_of(harbour)
    sweep()
    return people


@pytest.fixture
def inbox(cast, settings, mailoutbox):
    settings.COMMISH_SENDS_MAIL = True
    return Inbox(mailoutbox)


@pytest.fixture
def smtp(cast, settings):
    server = MailServer()
    settings.COMMISH_SENDS_MAIL = True
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
    server.controller.start()
    yield server
    server.controller.stop()
