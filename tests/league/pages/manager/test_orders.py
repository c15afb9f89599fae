import json

import msgspec
import pytest

from games.signatures import Receipt
from league.commands.advancing import advance
from tests.league.pages.ground import Ground
from tests.league.pages.listed import client_of
from tests.league.pages.manager.desks import visit
from tests.league.world import Api


def sent(api, club="rovers"):
    return api.get(f"games/{api.open_game(club)}/orders/{club}/")


def test_a_sheet_starts_from_the_draft_and_then_from_what_was_sent(mo):
    draft = mo.get(f"games/{mo.open_game('rovers')}/orders/rovers/draft/")
    desk = visit(mo)
    assert "No orders yet" in desk.text

    desk = desk.follow("/orders/").press("send", {"tactic": "LB", "boost": "on", "nonce": "socks"})

    assert sent(mo) == draft | {"tactic": "LB", "boost": True, "nonce": "socks"}
    assert "Orders are in" in desk.text
    again = desk.follow("/orders/").values
    assert (again["tactic"], again["boost"], again["nonce"]) == ("LB", ["on"], "socks")


def test_the_receipt_is_signed_and_is_nobody_elses_to_fetch(mo, rita):
    desk = visit(mo).follow("/orders/").press("send")
    fetched = desk.follow("/receipts/").response

    receipt = msgspec.json.decode(fetched.content, type=Receipt)
    stored = mo.send("GET", f"games/{mo.open_game('rovers')}/orders/rovers/")
    assert receipt.is_genuine
    assert receipt.seq == json.loads(stored["ETag"].strip('"'))
    assert client_of(rita).get(desk.link("/receipts/")).status_code == 404


def test_a_fault_stands_by_its_box_though_blank_rows_come_before_it(mo):
    sheet = visit(mo).follow("/orders/")
    starter = sheet.values["starters[4].player"]

    refused = sheet.press("send", {"bench[1]": "", "bench[2]": "", "bench[3]": starter})

    assert refused.status == 400
    assert "already named at “Starter 5, player”" in refused.notes_on("bench[3]")
    assert (refused.values["bench[1]"], refused.values["bench[3]"]) == ("", starter)
    assert "No orders yet" in visit(mo).text


def test_checking_tells_the_fine_and_sends_nothing(mo):
    all_forwards = {f"starters[{index}].plays": "CF" for index in range(1, 11)}
    sheet = visit(mo).follow("/orders/")

    checked, notes = (sheet.press(button, all_forwards) for button in ("check", "notes"))

    assert "in fines" in checked.text
    assert "At CF he keeps" in checked.notes_on("starters[1].plays")
    assert "in fines" in notes.text
    assert not notes.values
    assert "No orders yet" in visit(mo).text


def test_a_commissioner_acts_for_a_club_without_seeing_its_orders(boss, mo):
    visit(mo).follow("/orders/").press("send", {"nonce": "private"})
    sheet = visit(Api.with_role(boss, "commissioner")).follow("/rovers/").follow("/orders/")
    assert "Sending these replaces them" in sheet.text
    assert sheet.values["nonce"] == ""

    sheet.press("send", {"tactic": "WP"})

    assert sent(mo)["tactic"] == "WP"
    assert "sent by someone else" in visit(mo).text


def test_a_sheet_that_comes_after_the_game_is_refused(boss, mo):
    sheet = visit(mo).follow("/orders/")
    advance(boss, weeks=1)

    late = sheet.press("send")

    assert (late.status, "has been played" in late.text) == (409, True)


def test_standing_orders_are_set_and_withdrawn(mo):
    desk = visit(mo, "clubs/rovers/standing-orders/").press("send", {"style": "CA"})
    assert mo.get("clubs/rovers/standing-orders/")["style"] == "CA"
    assert "Standing orders will be used" in desk.text

    page = desk.follow("/standing-orders/")
    assert "No orders yet" in page.press("drop", to=f"{page.address}withdraw/").text


def test_a_bid_keeps_to_its_lot(mo):
    lot = mo.get("market/")["lots"][2]
    page = visit(mo).follow("/club-orders/")
    assert "whole number" in page.press("send", {"bids[2].amount": "lots"}).notes_on(
        "bids[2].amount"
    )

    desk = page.press("send", {"bids[2].amount": f"${lot['reserve']:,}"})

    bid = {"lot": lot["lot"], "amount": lot["reserve"], "cut": None}
    assert mo.get("clubs/rovers/orders/")["bids"] == [bid]
    again = desk.follow("/club-orders/").values
    assert (again["bids[0].amount"], again["bids[2].amount"]) == ("", str(lot["reserve"]))


@pytest.mark.slow
def test_the_line_editor_keeps_every_field_of_the_orders(db):
    mo = Ground("hockey", weeks=0).manager
    address = f"games/{mo.open_game('script')}/orders/script/"
    draft = mo.get(f"{address}draft/")
    goalies = [
        each["id"] for each in mo.results("clubs/script/players/") if each["position"] == "G"
    ]
    numbering = {"top": 3, "second": 1, "checking": 2}
    later = {"lines": draft["lines"][2::-1], "pairs": draft["pairs"][1::-1], "numbering": numbering}
    orders = draft | {
        "goalie": goalies[1],
        "backup": goalies[0],
        "extra_attacker": draft["lines"][1][1],
        "shootout": draft["lines"][0],
        "numbering": numbering,
        "third_period": later,
        "overtime": later | {"lines": None},
        "style": {"normal": "3/2", "late_leading": "1/1", "late_trailing": "2/2"},
        "attack": "shoot",
        "dump": "never",
        "chase": "center",
        "kill": "ice",
        "goon": "always",
        "answer_goon": "never",
        "protect_lead": False,
        "pull_goalie": {"cards_left": 0, "max_deficit": 3},
        "replace_goalie_after": 0,
    }
    assert [name for name in draft if orders[name] == draft[name]] == [
        "lines",
        "pairs",
        "power_play",
        "penalty_kill",
    ]
    assert mo.send("PUT", address, orders).status_code == 200
    editor = visit(mo, f"clubs/script/orders/{mo.open_game('script')}/")

    assert "are in" in editor.press("send").text
    assert mo.get(address) == orders

    assert "Fill in every one" in editor.press("send", {"lines[0][0]": ""}).text
    editor.press("clear", value="power_play").press("send")
    assert mo.get(address) == orders | {"power_play": None}

    lists = visit(mo, "clubs/script/club-orders/")
    wanted = lists.offers["draft[0]"][1:3]
    lists.press("send", {"draft[0]": wanted[1], "draft[3]": wanted[0], "keepers": goalies[:1]})
    assert mo.get("clubs/script/orders/") == {
        "keepers": goalies[:1],
        "draft": [int(wanted[1]), int(wanted[0])],
    }
