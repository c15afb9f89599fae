import pytest
from playwright.sync_api import expect

from league.commands.advancing import advance
from tests.league.pages.browsing import barriers
from tests.league.world import Api, found


def follow(tab, name):
    tab.get_by_role("link", name=name).first.click()


def press(tab, name):
    tab.get_by_role("button", name=name).click()


@pytest.mark.slow
def test_a_manager_disputes_a_game_and_the_commissioner_replays_it_and_rules(chromium):
    league = found(divisions=[("Rovers", "United")])
    advance(league, weeks=1)
    manager = chromium.tab(Api.with_role(league, "manager", "rovers"), java_script_enabled=False)
    boss = chromium.tab(Api.with_role(league, "commissioner"), width=1280)

    manager.goto("/leagues/harbour/games/harbour.1.1/")
    follow(manager, "Replay and verify")
    follow(manager, "Next highlight")
    expect(manager.locator("#step")).not_to_contain_text("Step 1 of")
    follow(manager, "Dispute this step")
    manager.get_by_label("What is wrong?").fill("They fielded a banned player.")
    press(manager, "Open the dispute")
    expect(manager.get_by_text("Passed.")).to_be_visible()

    boss.goto("/leagues/harbour/")
    follow(boss, "Fair play")
    follow(boss, "Disputes")
    follow(boss, "A moment of")
    follow(boss, "The replay")
    expect(boss.get_by_text("Verified.")).to_be_visible()
    follow(boss, "To the start")
    for key, step in (("ArrowRight", 2), ("ArrowRight", 3), ("ArrowLeft", 2)):
        expect(boss.locator("#keys")).to_be_visible()
        boss.keyboard.press(key)
        expect(boss.locator("#step h2")).to_contain_text(f"Step {step} of")
    follow(boss, "Next roll")
    expect(boss.locator("#step")).to_contain_text("Rolled")
    assert not barriers(boss)
    with boss.expect_download() as download:
        follow(boss, "Download the archive")
    assert download.value.suggested_filename == "harbour.1.1.jsonl"

    follow(boss, "The report")
    follow(boss, "Disputed by Rovers")
    follow(boss, "Uphold it with a ruling")
    follow(boss, "Void a game")
    boss.get_by_label("Reason").fill("An ineligible player took part.")
    press(boss, "Preview the ruling")
    press(boss, "Confirm the ruling")
    follow(boss, "Close it with that ruling")
    boss.get_by_label("Your reason").fill("Rovers are right.")
    press(boss, "Close the dispute")

    manager.reload()
    expect(manager.get_by_role("heading", level=1)).to_contain_text("Upheld")
    follow(manager, "The ruling, and what followed")
    expect(manager.get_by_text("An ineligible player took part.").first).to_be_visible()
    manager.goto("/leagues/harbour/games/harbour.1.1/")
    expect(manager.get_by_text("This was declared void")).to_be_visible()
