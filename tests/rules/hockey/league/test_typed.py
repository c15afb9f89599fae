import pytest

from tests.rules.hockey.league.rink import ONE, Rink, season_of, skater

RINK = Rink([*season_of(2), skater("Forward 1a", ONE, goals=9), skater("Day, Al", ONE, goals=8)])
SPORT = RINK.clerk.sport


def read(*lines):
    return SPORT.read_sheet(RINK.league, None, ONE, "\n".join(lines))


def test_written_orders_read_back_the_same_even_with_namesakes_and_commas():
    draft = RINK.draft(ONE)
    later = {"lines": draft["lines"][2::-1], "numbering": {"top": 2, "second": 1}}
    extras = {"third_period": later, "shootout": [1, 41, 42], "goon": "down_three"}
    orders = RINK.review(draft | extras | {"goalie": "Goalie 1b", "protect_lead": False}).orders

    sheet = read(SPORT.write_sheet(RINK.league, None, ONE, orders | {"nonce": "a: b #1"}))

    assert (sheet.faults, sheet.warnings, sheet.orders.pop("nonce")) == ((), (), "a: b #1")
    assert RINK.review(sheet.orders).orders == orders


def test_a_sheet_may_come_in_an_email_in_any_case_and_order():
    sheet = read(
        "Subject: lines",
        "Hi all,",
        "> pair2: 1c - 1d",
        "> PAIR 1: 1a; 1b",
        "> Pair 3 : 1e, 1f",
        "* Dump: Weak shooters",
        "OT numbering: 3-2-1",
        "Replace goalie after: never",
        "Goalie: auto",
    )

    assert sheet.orders == {
        "pairs": [["1a", "1b"], ["1c", "1d"], ["1e", "1f"]],
        "overtime": {"numbering": {"top": 3, "second": 2, "checking": 1}},
        "dump": "weak_shooters",
        "replace_goalie_after": 0,
    }
    assert (sheet.faults, [each.field for each in sheet.warnings]) == ((), ["line 2"])
    assert sheet.places["pairs[0]"] == "line 4"


@pytest.mark.parametrize(
    ("lines", "problem"),
    [
        (["Atack: shoot"], 'Did you mean "Attack"?'),
        (["Attack shoot"], "This is not an order"),
        (["Please rest Al tonight"], "This is not an order"),
        (["Attack: shoot", "Attack: patient"], "Attack is at line 1 too"),
        (["PK 1: a, b, c, d"], "Add Penalty kill 2 and Penalty kill 3"),
        (["# Nothing yet"], "There are no orders"),
    ],
)
def test_what_may_be_an_order_is_never_passed_over(lines, problem):
    (fault,) = read(*lines).faults

    assert problem in fault.message
