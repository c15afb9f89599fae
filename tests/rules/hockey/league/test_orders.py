import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.errors import Refused
from rules.hockey.orders import Orders
from rules.season.clerk import STANDING
from rules.season.facts import OrdersMissed
from rules.season.inputs import RoleGranted, RoleRevoked, StandingOrdersSealed
from rules.season.seals import seal
from tests.rules.hockey.league.rink import ONE, TWO, Rink, season_of, skater, team

LINES = [[f"Forward 1{letter}" for letter in line] for line in ("mlk", "jih", "gfe", "dcb")]


@pytest.fixture
def rink():
    return Rink(season_of(2))


def faults_of(rink, orders):
    with pytest.raises(Refused) as refusal:
        rink.review(orders)
    return {fault.place: fault.message for fault in refusal.value.faults}


def attacks(rink):
    return [sheet["orders"]["attack"] for sheet in rink.sheets(ONE)]


def test_empty_orders_are_the_defaults(rink):
    orders = rink.review({}).orders

    assert orders["lines"] is orders["goalie"] is None
    assert orders["style"] == {"normal": "2/2", "late_leading": "2/2", "late_trailing": "3/3"}
    assert (orders["attack"], orders["replace_goalie_after"]) == ("balanced", 5)


@pytest.mark.parametrize("forwards", [13, 10])
def test_a_draft_is_accepted_as_it_is_even_from_a_team_that_needs_call_ups(forwards):
    rink = Rink(season_of(2, forwards=forwards))
    draft = rink.draft(ONE)
    review = rink.send_orders(ONE, draft)

    assert (review.orders, review.warnings) == (draft, ())
    assert (draft["lines"] is None, len(draft["pairs"]), draft["goalie"]) == (
        forwards < 12,
        3,
        None,
    )


@pytest.mark.parametrize("typed", [21, "21", "#21", "goalie 1A", "1a #21", "G. 1a"])
def test_a_player_is_named_by_number_or_by_name(typed):
    rink = Rink([*team(1), *team(2, forwards=0, defensemen=0)])

    assert rink.review({"goalie": typed}).orders["goalie"] == rink.player("Goalie 1a").id == 21


def test_namesakes_need_their_numbers():
    rink = Rink([*season_of(2), skater("Forward 1a", ONE, goals=7)])

    message = faults_of(rink, {"extra_attacker": "Forward 1a"})["extra_attacker"]
    assert message.endswith('Write "Forward 1a #1" or "Forward 1a #41".')
    assert rink.review({"extra_attacker": "Forward 1a #41"}).orders["extra_attacker"] == 41


def test_every_fault_is_named_by_its_field(rink):
    lines = [
        ["Forward 1a", "Forward 1a", "Back 1a"],
        ["Forward 2a", None, "Forward 1z"],
        *LINES[2:],
    ]
    orders = {"lines": lines, "atack": "shoot", "dump": "often", "pairs": [], "goalie": "Back 1b"}

    faults = faults_of(rink, orders | {"pull_goalie": {"cards_left": 3}})

    assert set(faults) == {
        *("lines[0][1]", "lines[0][2]", "lines[1][0]", "lines[1][1]", "lines[1][2]"),
        *("atack", "dump", "pairs", "goalie", "pull_goalie.cards_left"),
    }
    assert faults["lines[1][0]"].startswith('Club 1 has no player "Forward 2a"')


def test_a_manager_is_warned_of_players_who_may_not_play_or_may_be_tired(rink):
    rink.send_orders(ONE, {"goalie": "Goalie 1a"})
    rink.befalls("suspension", "Forward 1m", games_out=9)
    rink.play_until(3)

    review = rink.review({"lines": LINES, "goalie": "Goalie 1a", "extra_attacker": "Forward 1a"})

    assert [(each.code, each.field) for each in review.warnings] == [
        ("unavailable", "lines[0][0]"),
        ("tired", "goalie"),
        ("not_dressed", "extra_attacker"),
    ]


def test_orders_hold_from_their_game_until_they_are_replaced(rink):
    rink.enter(RoleGranted(by="test", member=1, role="manager", club=ONE))
    rink.send_orders(ONE, {"attack": "shoot"}, rink.league.season.this_week()[1])
    rink.play_until(3)
    assert rink.draft(ONE)["attack"] == "shoot"
    rink.send_orders(ONE, {"attack": "patient"})
    rink.play_week()

    assert attacks(rink) == ["balanced"] + ["shoot"] * 5 + ["patient"] * 3
    assert rink.noted(OrdersMissed) == []


def test_a_managers_orders_leave_with_him(rink):
    rink.enter(RoleGranted(by="test", member=1, role="manager", club=ONE))
    rink.send_orders(ONE, {"attack": "shoot"})
    rink.play_week()
    rink.enter(RoleRevoked(by="test", member=1, role="manager"))
    rink.play_week()

    assert attacks(rink) == ["shoot"] * 3 + ["balanced"] * 3


def test_beside_sealed_standing_orders_those_for_a_game_are_for_it_alone(rink):
    text = json.dumps(rink.review({"attack": "shoot"}).orders)
    sealed = seal(rink.vault.seal(STANDING, ONE, text), text)
    rink.enter(StandingOrdersSealed(by="test", club=ONE, seal=sealed, at=""))
    rink.send_orders(ONE, {"attack": "patient"})
    rink.play_week()
    rink.enter(StandingOrdersSealed(by="test", club=ONE, seal=None, at=""))
    rink.play_week()

    assert attacks(rink) == ["patient", "shoot", "shoot"] + ["balanced"] * 3


def test_the_listed_players_dress_and_the_spare_replaces_one_who_is_out(rink):
    rink.send_orders(ONE, {"lines": LINES})
    rink.befalls("suspension", "Forward 1m", games_out=1)
    rink.play_week()

    assert ["Forward 1a" in side for side in rink.dressed(ONE)] == [False, True, False]


def test_orders_that_name_only_players_who_have_gone_never_block_a_game():
    rink = Rink(season_of(2), rolled=True, rounds_per_week=1)
    rink.send_orders(ONE, rink.draft(ONE) | {"goalie": "Goalie 1a", "shootout": ["Back 1a"]})
    rink.load(season_of(2))
    rink.play_week()

    assert rink.league.fixture("paper.1.1").stage == "played"
    assert rink.send_orders(ONE, rink.draft(ONE)).warnings == ()


SHARED = Rink(season_of(2))
FIELDS = st.sampled_from([*Orders.__struct_fields__, "top", "normal", "\ud800"])
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 45) | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(FIELDS, inner, max_size=3),
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.dictionaries(FIELDS, ANYTHING, max_size=3))
def test_any_orders_are_accepted_for_good_or_refused_with_a_fault(orders):
    try:
        accepted = SHARED.review(orders, TWO).orders
    except Refused as refusal:
        faults = refusal.faults
    else:
        faults = SHARED.review(accepted, TWO).orders == accepted
    assert faults
