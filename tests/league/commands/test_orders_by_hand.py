"""`commish orders`, with the samples that ship."""

import io

import pytest

from tests.league.samples import CHECKOUT, LEAGUE_FILE, SQUADS

SHEET = CHECKOUT / "fixtures/samples/team-sheet.txt"
ROVERS = ("harbour", "Ashwick Rovers")


@pytest.fixture
def orders(commish):
    commish("create", LEAGUE_FILE)
    commish("import", "players", SQUADS, "--league", "harbour")
    return lambda *arguments, **expected: commish.json("orders", *arguments, **expected)


def status(orders):
    row = next(row for row in orders("status", "harbour") if row["club"] == "ashwick-rovers")
    return row["status"], row["by"]


def test_the_sample_sheet_is_checked_without_being_stored_and_then_entered(orders):
    checked = orders("check", *ROVERS, SHEET)
    assert (checked["receipt"], checked["warnings"]) == (None, [])
    assert status(orders) == ("unmanaged", None)

    entered = orders("enter", *ROVERS, SHEET)

    assert entered["orders"] == checked["orders"]
    assert entered["orders"]["tactic"] == "ZD"
    assert status(orders) == ("sent", "operator")


@pytest.mark.parametrize("form", [(), ("--json",)])
def test_a_draft_can_be_piped_back_in(orders, commish, monkeypatch, form):
    draft = commish("orders", "draft", *ROVERS, *form).out
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(draft.encode())))

    assert orders("enter", *ROVERS)["orders"] == orders("draft", *ROVERS)


def test_standing_orders_are_entered_and_withdrawn(orders):
    orders("enter", *ROVERS, SHEET, "--standing")
    assert status(orders) == ("standing", "operator")

    orders("withdraw", *ROVERS)
    assert status(orders) == ("unmanaged", None)


def test_a_bad_sheet_is_bad_input_and_names_its_line(orders, commish, tmp_path):
    bad = tmp_path / "sheet.txt"
    bad.write_bytes(SHEET.read_bytes().replace(b"Nakamori", b"Nakamory"))

    ran = commish("orders", "enter", *ROVERS, bad)

    assert ran.status == 2
    assert 'line 13: Ashwick Rovers has no player "Nakamory". Did you mean "Nakamori"?' in ran.err
    assert status(orders) == ("unmanaged", None)
