from rules.season.business.orders import (
    ClubOrdersRevealed,
    ClubOrdersSealed,
    instructions,
    orders_in_force,
)
from rules.season.inputs import LeagueRestored
from rules.season.seals import all_revealed
from tests.rules.season.business.town import Town, refused


def test_until_the_deadline_the_log_holds_only_a_hash():
    town = Town()

    town.order("ayr", intake_positions=["DS"])

    assert len(town.noted(ClubOrdersSealed)) == 1
    assert "intake_positions" not in repr(town.clerk.table.events)
    assert orders_in_force(town.league, "ayr") is None


def test_revealed_orders_are_for_their_own_club_alone():
    town = Town()
    town.order("ayr", intake_positions=["DS"])

    town.lock()

    assert "intake_positions" in town.seen_by("ayr")
    assert "intake_positions" not in town.seen_by("bray", "cork", "deal")


def test_the_last_set_counts_and_only_for_its_own_week():
    town = Town()
    town.order("ayr", cuts=[20])
    town.order("ayr", cuts=[19])

    town.end_week()

    assert (19 in town.players, 20 in town.players) == (False, True)
    assert orders_in_force(town.league, "ayr") is None


def test_orders_are_refused_after_the_deadline():
    town = Town()
    town.lock()

    with refused("orders_locked"):
        town.order("ayr")


def test_orders_that_differ_from_those_sealed_cannot_be_revealed():
    town = Town()
    town.order("ayr", cuts=[20])
    town.season.locked = True

    assert not all_revealed(town.league)
    with refused("broken_seal"):
        town.clerk.enter(ClubOrdersRevealed(club="ayr", salt="salt", orders="{}"))


def test_orders_cannot_be_revealed_early():
    town = Town()
    town.order("ayr")
    salt, text = town.clerk.vault.sealed("club-orders", "ayr")

    with refused("broken_seal"):
        town.clerk.enter(ClubOrdersRevealed(club="ayr", salt=salt, orders=text))


def test_in_a_week_with_two_deadlines_orders_stay_sealed_until_the_second():
    town = Town()
    town.order("ayr")
    town.season.last_round = 0

    town.lock()

    assert all_revealed(town.league)
    assert not town.noted(ClubOrdersRevealed)


def test_instructions_outlast_their_week_until_they_are_replaced():
    town = Town()
    town.order("ayr", intake_positions=["DS", "W"])
    town.end_week()
    town.order("ayr")
    town.end_week()
    assert instructions(town.league, "ayr", "intake_positions") == ("DS", "W")

    town.order("ayr", intake_positions=[])
    town.end_week()

    assert town.business.instructions == {}


def test_a_restored_league_waits_for_no_seal_that_it_cannot_open():
    town = Town()
    town.order("ayr")
    town.vote("ayr", pressman="bray")

    town.clerk.enter(LeagueRestored(by="test", step_commitment=""))
    town.season.week, town.season.locked = 25, True

    assert all_revealed(town.league)
