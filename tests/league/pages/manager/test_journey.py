"""In a real browser, by keyboard."""

import re

import msgspec
import pytest
from playwright.sync_api import expect

from games.signatures import Receipt
from league.commands.advancing import advance
from tests.league.pages.browsing import barriers
from tests.league.pages.manager.desks import managers
from tests.league.waiting.tables import asked, board
from tests.league.world import Api, found

pytestmark = pytest.mark.slow
expect.set_options(timeout=20_000)


def tab_to(target):
    for _ in range(120):
        if target.evaluate("each => each === document.activeElement"):
            return
        target.page.keyboard.press("Tab")
    pytest.fail(f"The keyboard never reaches {target}.")


def press(target):
    tab_to(target)
    with target.page.expect_navigation():
        target.page.keyboard.press("Enter")


def pick(target, text):
    tab_to(target)
    target.page.keyboard.type(text)


def test_a_manager_sends_a_team_sheet_and_reads_the_report(chromium):
    boss = found()
    (mo,) = managers(boss, "rovers")
    game = mo.open_game("rovers")
    tab = chromium.tab(mo, timezone_id="Asia/Tokyo")
    tab.goto("/leagues/harbour/")

    press(tab.get_by_role("link", name="My desk", exact=True))
    press(tab.get_by_role("link", name="Send orders"))
    slot = tab.get_by_label("Starter 2, plays")
    usual = slot.input_value()
    pick(slot, "GK")
    expect(tab.locator("#summary")).to_contain_text("Exactly one starter must play GK, not 2.")
    expect(tab.get_by_role("status")).to_contain_text("fault")
    tab.keyboard.press("Tab")
    tab.keyboard.press("Shift+Tab")
    tab.keyboard.type(usual)
    expect(tab.get_by_role("status")).not_to_contain_text("fault")
    pick(tab.get_by_label("Tactic"), "Long")
    press(tab.get_by_role("button", name="Send orders"))

    expect(tab.get_by_role("main")).to_contain_text("The orders are in.")
    expect(tab.locator("time").first).to_contain_text("GMT+9")
    assert mo.get(f"games/{game}/orders/rovers/")["tactic"] == "LB"
    tab_to(tab.get_by_role("link", name="Signed receipt"))
    with tab.expect_download() as download:
        tab.keyboard.press("Enter")
    assert msgspec.json.decode(download.value.path().read_bytes(), type=Receipt).is_genuine

    advance(boss, weeks=1)
    played = mo.get(f"games/{game}/")
    tab.reload()
    press(
        tab.get_by_role("link", name=f"{played['home_name']} v {played['away_name']}", exact=True)
    )
    expect(tab).to_have_url(f"/leagues/harbour/games/{game}/")
    expect(tab.get_by_role("main")).to_contain_text("Long Ball")
    score = re.compile(r"{}\W+{}".format(*played["score"]))
    expect(tab.get_by_role("main")).to_contain_text(score)


def test_a_turn_is_taken_with_no_script(chromium):
    boss, seats = board()
    question = asked(Api.with_role(boss, "commissioner"))
    me = seats[question["club"]]
    address = f"/leagues/pond/desk/games/{question['game']}/"
    looking, tab = chromium.tab(me), chromium.tab(me, java_script_enabled=False)
    looking.goto(address), tab.goto(address)
    assert not barriers(looking)

    tab.locator("summary", has_text="Trade").click()
    tab.get_by_role("button", name="Take card 3").click()
    tab.get_by_role("button", name="Give back").first.click()

    expect(tab.get_by_role("main")).to_contain_text("It is the turn of")


def test_rolls_are_typed_one_after_another_with_no_other_key(chromium):
    boss = found(divisions=[("Rovers", "United")], dice="typed")
    advance(boss, weeks=1)
    typist = Api.with_role(boss, "commissioner")
    tab = chromium.tab(typist)
    tab.goto(f"/leagues/harbour/desk/games/{asked(typist)['game']}/")

    for typed in (1, 2, 3):
        expect(tab.locator("#rolls")).to_be_focused()
        tab.keyboard.type("1\n")
        expect(tab.get_by_role("button", name="Take back roll")).to_have_count(typed)

    assert not barriers(tab)
