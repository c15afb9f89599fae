"""From the link that `serve` prints to a played week, in a real browser with no scripts."""

import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.journeys.processes import PATIENCE_SECONDS, site_on, until

pytestmark = pytest.mark.slow

LINK = re.compile(r"http://\S+/sign-in/\S+")


@pytest.fixture
def new_tab():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield lambda: browser.new_context(java_script_enabled=False).new_page()
        browser.close()


def press(tab, name):
    tab.get_by_role("button", name=name).click()


def follow(tab, name):
    tab.get_by_role("link", name=name, exact=True).click()


def test_he_founds_a_league_invites_a_manager_and_plays_a_week(tmp_path, new_tab):
    with site_on("sqlite", tmp_path) as site:
        server, boss, manager = site.start_server(), new_tab(), new_tab()
        link = until(lambda: LINK.search(server.output()), "The link")[0]
        boss.goto(link)
        press(boss, "Sign in")

        follow(boss, "Football")
        boss.get_by_label("Name of the league").fill("Fjord League")
        boss.get_by_label("Time zone").select_option("Europe/Oslo")
        boss.get_by_label("Clubs").fill("Rovers\nUnited\nAthletic\nWanderers")
        press(boss, "Preview the league")
        expect(boss.get_by_role("heading", name="Preview: Fjord League")).to_be_visible()
        press(boss, "Found this league")

        follow(boss, "Invite a manager")
        boss.get_by_label("Role").select_option(label="Rovers")
        press(boss, "Make the invitation")
        manager.goto(boss.locator("#secret").inner_text())
        manager.get_by_label("Your name").fill("Mo")
        press(manager, "Open an account and accept")
        expect(manager.get_by_role("heading", level=1)).to_contain_text("manager of Rovers")

        follow(boss, "This week")
        expect(boss.get_by_role("main")).to_contain_text("Not sent Rovers")
        press(boss, "Close orders and play")
        played = boss.get_by_text("It is now season 1, week 2.")
        expect(played).to_be_visible(timeout=PATIENCE_SECONDS * 1000)
        follow(boss, "See the results")
        expect(boss.get_by_role("main")).to_contain_text("Rovers")

        assert manager.goto(link).status == 404
        assert not site.tracebacks()


@pytest.mark.parametrize(("flags", "links"), [((), 0), (("--link",), 1)])
def test_a_public_server_logs_a_link_only_when_it_is_asked_to(tmp_path, flags, links):
    with site_on("sqlite", tmp_path, COMMISH_URL="http://league.example.org") as site:
        server = site.start_server("serve", *flags)

        assert len(LINK.findall(server.output())) == links
