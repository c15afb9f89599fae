import json

from tests.options_page import PAGE, page


def test_a_commissioner_does_a_weeks_business_from_the_command_line(cast, commish, tmp_path):
    lot = min(commish.json("market", "harbour")["lots"], key=lambda each: each["reserve"])
    file = tmp_path / "orders.json"
    draft = json.loads(commish("club-orders", "draft", "harbour", "Rovers").out)
    file.write_text(json.dumps(draft | {"bids": [{"lot": lot["lot"], "amount": lot["reserve"]}]}))

    assert "Nothing was stored" in commish("club-orders", "check", "harbour", "Rovers", file).out
    assert "Entered as" in commish("club-orders", "enter", "harbour", "Rovers", file).out
    trade = commish.json("trade", "offer", "harbour", "Rovers", "United", "--give", 5)["id"]
    assert "is accepted" in commish("trade", "accept", "harbour", trade).out
    assert "Sealed 1 vote" in commish("vote", "harbour", "Rovers", "pressman=United").out
    assert "go to United" in commish("choose-winner", "harbour", "manager_of_year_1", "United").out
    assert "is now Q. Newname" in commish("rename", "harbour", 5, "Q. Newname").out
    commish("advance", "harbour")

    for words, command in {
        lot["player"]: ("sales", "harbour"),
        "Rovers  ": ("sales", "harbour"),
        "NSL": ("player", "harbour", 1),
        "completed": ("trade", "list", "harbour"),
        "Traded": ("player", "harbour", "Q. Newname"),
        "operator": ("club-orders", "status", "harbour"),
        "Closing balance": ("statement", "harbour", "Rovers"),
        "Total: $0": ("trial-balance", "harbour"),
        "golden_boot_1": ("awards", "harbour"),
        "Biggest wins": ("records", "harbour"),
    }.items():
        assert words in commish(*command).out, command


def test_a_sports_options_need_no_league(commish):
    options = {each["name"]: each for each in commish.json("options", "--sport", "football")}

    assert options["starting_cash"]["default"] == 500_000
    assert commish.json("options", "--sport", "footbal", status=2)["code"] == "no_such_sport"
    assert commish.json("options", status=2)["code"] == "bad_usage"


def test_the_page_of_options_is_what_the_code_gives():
    assert PAGE.read_text(encoding="utf-8") == page(), "Run: python -m tests.options_page"
