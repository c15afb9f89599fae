import pytest

from rules.core.errors import Refused
from tests.rules.football.league.derby import FOOTBALL, Derby, orders, starters


def review(derby, given):
    return FOOTBALL.review_standing_orders(derby.league, "rovers", given)


def test_a_player_who_is_out_today_is_only_a_warning():
    derby = Derby()
    derby.injure(3)
    derby.suspend(13)
    derby.set("stamina", {4: 0, 5: 20})

    accepted = review(derby, orders())

    assert accepted.orders == orders()
    assert [(each.code, each.field) for each in accepted.warnings] == [
        ("unavailable", "starters[2].player"),
        ("unavailable", "starters[3].player"),
        ("unavailable", "bench[1]"),
    ]


def test_what_is_for_one_match_only_is_refused_along_with_every_other_fault():
    given = orders(markers=[{"marker": 2, "target": 31}], grudge=True, boost=True, captain=1)

    with pytest.raises(Refused) as refusal:
        review(Derby(), given)

    assert [each.place for each in refusal.value.faults] == [
        "captain",
        "markers",
        "grudge",
        "boost",
    ]


def test_standing_orders_are_warned_of_their_fines():
    weak = orders(starters=starters({6: (20, "CM"), 9: (16, "S")}))

    fines = {each.code: each.fine for each in review(Derby(), weak).warnings}

    # 85 - 9 - 9 + 5.5 + 6.5 = 79, which is one short of 80.
    assert fines["below_minimum_nsl"] == 10_000
