import shutil

import pytest
from django.db import connections
from playwright.sync_api import sync_playwright

from tests.league.api.conftest import new_stage  # noqa: F401
from tests.league.pages.browsing import Browser


@pytest.fixture
def chromium(committing_db, live_server, settings, monkeypatch):
    """Real Chromium, and a server on the test database for it to visit."""
    settings.COMMISH_URL = live_server.url
    # Playwright keeps an event loop running, in which Django would refuse to query.
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        browser = Browser(launched, live_server.url)
        yield browser
        launched.close()
        connections.close_all()
    assert not browser.complaints
