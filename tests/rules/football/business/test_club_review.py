import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.errors import Refused
from rules.football.business.orders import ClubOrders
from tests.rules.season.business.town import FOOTBALL, FREE, Town, refused


def faults_of(town, **orders):
    with refused("bad_orders") as faults:
        town.order("ayr", **orders)
    return faults


def warnings_of(review):
    return [(warning.code, warning.fine) for warning in review.warnings]


@pytest.mark.parametrize("week", [1, 2, 23])
def test_the_draft_is_accepted_as_it_is_and_changes_nothing(week):
    town = Town(**FREE)
    town.clubs["ayr"].counters |= {"physio": 2, "trainer": 1}
    town.season.week = week
    draft = FOOTBALL.draft_club_orders(town.league, "ayr")

    review = town.order("ayr", **draft)
    town.end_week()

    assert (review.orders, review.warnings) == (draft, ())
    assert msgspec.convert(draft, FOOTBALL.club_orders_type).assistants.physio == 2
    assert town.clubs["ayr"].counters == {"physio": 2, "trainer": 1}


def test_players_and_positions_may_be_spelt_out_and_are_stored_as_numbers_and_codes():
    stored = Town().order("ayr", cuts=["a todd"], intake_positions=["winger", "gk"]).orders

    assert (stored["cuts"], stored["intake_positions"]) == ([20], ["W", "GK"])


def test_every_fault_is_reported_with_its_field():
    town = Town()
    lot, other = town.put_up().lot, town.put_up().lot

    faults = faults_of(
        town,
        bid=[],
        cuts=[20, 21, 20],
        listings=[{"player": 20, "reserve": "much"}],
        bids=[
            {"lot": lot, "amount": 49_999},
            {"lot": lot, "amount": 60_000, "cut": 20},
            {"lot": 9, "amount": 1.5},
            {"lot": other, "amount": 500_001},
        ],
        assistants={"physio": 11, "cook": 1},
        intake_positions=["XX", None],
    )

    assert set(faults) == {
        *("bid", "cuts[1]", "cuts[2]", "listings[0].player", "listings[0].reserve"),
        *("bids[0]", "bids[1].lot", "bids[1].cut", "bids[2].lot", "bids[2].amount", "bids[3]"),
        *("assistants.physio", "assistants.cook", "intake_positions[0]", "intake_positions[1]"),
    }
    assert faults["bids[0]"] == "The reserve for N. Number81 is $50,000."
    assert faults["bids[2].lot"] == "There is no lot 9. This week's list has lots 1 to 2."
    assert faults["bids[3]"] == "The club has only $500,000."


@pytest.mark.parametrize(
    ("cuts", "fault"),
    [([13, 14, 15, 16, 17], "The fewest allowed is 16"), ([1, 12, 18], "would have no keeper")],
)
def test_cuts_must_leave_sixteen_players_and_a_keeper(cuts, fault):
    assert fault in faults_of(Town(), cuts=cuts)["cuts"]


def test_a_club_with_forty_players_may_bid_only_with_a_cut():
    town = Town()
    town.resize("ayr", 40)
    bid = {"lot": town.put_up().lot, "amount": 50_000}

    assert "The most allowed is 40" in faults_of(town, bids=[bid])["bids[0]"]
    assert town.order("ayr", bids=[bid | {"cut": 20}]).orders["bids"][0]["cut"] == 20
    assert town.order("ayr", bids=[bid], cuts=[20]).orders["cuts"] == [20]


def test_a_club_in_debt_cannot_bid_or_raise_an_assistant():
    town = Town()
    town.clubs["ayr"].balance = -1
    bid = {"lot": town.put_up(reserve=0).lot, "amount": 0}

    faults = faults_of(town, bids=[bid], assistants={"scout": 1})

    assert ["in debt" in fault for fault in faults.values()] == [True, True]


def test_a_listed_player_cannot_be_cut_or_bought_back():
    town = Town(**FREE)
    town.order("ayr", listings=[{"player": 20, "reserve": 1}])
    town.end_week()

    faults = faults_of(town, cuts=[20], bids=[{"lot": 1, "amount": 5}])

    assert "listed for sale" in faults["cuts[0]"]
    assert "its own player" in faults["bids[0]"]


def test_the_market_is_shut_in_a_week_with_no_league_round():
    town = Town()
    town.season.week = 23

    faults = faults_of(
        town, cuts=[20], listings=[{}], assistants={"physio": 1}, intake_positions=["S"]
    )

    assert set(faults) == {"cuts", "listings", "assistants.physio"}


def test_warnings_say_what_may_go_wrong_and_what_it_costs():
    town = Town()
    town.release(12, 18)
    lots = town.put_up(), town.put_up()
    bids = [{"lot": lot.lot, "amount": 240_000} for lot in lots]
    town.resize("bray", 43)

    ayr = town.order("ayr", bids=bids, listings=[{"player": 1, "reserve": 0}])

    assert warnings_of(ayr) == [("bids_above_cash", 0), ("sale_may_be_cancelled", 0)]
    assert warnings_of(town.order("bray", cuts=[40])) == [("squad_too_large", 100_000)]


def test_a_cut_that_can_no_longer_be_made_is_explained_to_its_manager():
    town = Town()
    town.order("ayr", cuts=[12, 18, 20])
    town.release(1, 20)

    town.end_week()

    assert (12 in town.players, 18 in town.players) == (False, True)
    assert "would have no keeper" in town.seen_by("ayr")
    assert "order_failed" not in town.seen_by("bray")


def test_consent_and_withholding_stand_until_changed_and_exclude_each_other():
    town = Town()
    town.season.week = 23
    assert set(faults_of(town, consent=[2], withhold=[2, 21])) == {"withhold[0]", "withhold[1]"}

    town.order("ayr", consent=["A. Baker"], withhold=[3])
    town.end_week()
    town.order("ayr", withhold=[4])
    town.end_week()

    draft = FOOTBALL.draft_club_orders(town.league, "ayr")
    assert (draft["consent"], draft["withhold"]) == ([2], [4])


FIELDS = st.sampled_from([*ClubOrders.__struct_fields__, "lot", "amount", "player", "physio"])
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 22) | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(FIELDS, inner, max_size=4),
)


def test_any_json_is_either_refused_or_stored_in_the_shape_of_orders():
    town = Town()
    town.put_up(reserve=1)

    @settings(derandomize=True, max_examples=100, deadline=None)
    @given(st.dictionaries(FIELDS, ANYTHING, max_size=2) | ANYTHING)
    def check(orders):
        try:
            stored = FOOTBALL.review_club_orders(town.league, "ayr", orders).orders
        except Refused:
            return
        assert FOOTBALL.review_club_orders(town.league, "ayr", stored).orders == stored

    check()
