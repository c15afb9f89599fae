from functools import partial

import pytest

from league.batches.worker import run_batches
from league.commands.trials import trial_request
from league.pages.manager import trials
from tests.league.pages.manager.desks import visit


def tried(person, editor, boxes):
    waiting = editor.press("try", boxes)
    assert waiting.response["Refresh"]
    run_batches()
    return visit(person, waiting.address)


@pytest.mark.slow
def test_a_manager_tries_sheets_one_after_another_and_sends_the_one_he_likes(mo, monkeypatch):
    monkeypatch.setattr(trials, "trial_request", partial(trial_request, runs=100))

    page = tried(mo, visit(mo).follow("/orders/"), {"boost": "on", "nonce": "socks"})
    page = tried(mo, page.follow("sheet=2"), {"tactic": "LB"})

    assert all(f"Show {name}" in page.text for name in ("The draft", "Sheet 1", "Sheet 2"))
    assert "18 trials left today" in page.text
    assert "No orders yet" in visit(mo).text
    page.follow("sheet=3").press("send")
    sent = mo.get(f"games/{mo.open_game('rovers')}/orders/rovers/")
    assert (sent["tactic"], sent["boost"]) == ("LB", True)


def test_a_trial_can_be_stopped_and_is_no_rivals_to_open(mo, rita):
    waiting = visit(mo).follow("/orders/").press("try")
    job = waiting.address.split("/")[-2]

    assert visit(rita, waiting.address).status == 404
    assert visit(rita, f"{visit(rita).link('/orders/')}?trial={job}&sheet=1").status == 404
    assert "It was stopped" in waiting.press("stop").text


def test_a_trial_is_found_again_from_the_sheet_and_a_stopped_one_gives_it_back(mo, rita):
    waiting = visit(mo).follow("/orders/").press("try", {"tactic": "LB"})

    found = visit(mo).follow("/orders/").follow("/trials/")

    assert found.address == waiting.address
    assert "last trial" not in visit(rita).follow("/orders/").text
    assert found.press("stop").follow("sheet=").values["tactic"] == "LB"


def test_stopping_a_trial_that_has_just_ended_shows_its_answer(mo, monkeypatch):
    monkeypatch.setattr(trials, "trial_request", partial(trial_request, runs=100))
    waiting = visit(mo).follow("/orders/").press("try")
    run_batches()

    page = waiting.press("stop")

    assert (page.status, "Nothing has been sent" in page.text) == (200, True)


def test_a_sheet_that_is_shown_again_is_not_said_to_be_the_one_that_was_sent(mo):
    visit(mo).follow("/orders/").press("send")
    sheet = visit(mo).follow("/orders/")

    changed = sheet.press("check", {"tactic": "LB"})

    assert ["what you have sent" in each.text for each in (sheet, changed)] == [True, False]


def test_a_faulty_sheet_is_shown_again_and_not_tried(mo):
    sheet = visit(mo).follow("/orders/")

    refused = sheet.press("try", {"bench[3]": sheet.values["starters[4].player"]})

    assert (refused.status, mo.results("jobs/")) == (400, [])
    assert "already named" in refused.notes_on("bench[3]")
