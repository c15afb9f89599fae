from rules.football.business.auto_club import auto_orders
from rules.football.business.options import terms_of
from rules.football.business.orders import StoredOrders
from tests.rules.season.business.town import FREE, Town


def orders_of(town):
    return auto_orders(town.league, town.clubs["ayr"], terms_of(town.league))


def test_it_trims_a_squad_to_26_and_leaves_a_managers_squad_alone():
    town = Town(**FREE)
    town.resize("ayr", 29)
    town.resize("bray", 29)
    town.clubs["ayr"].managed = False

    town.end_week()

    # Reed has 5 and Todd 5.5. Quill has 6 but is the sixth defender, so Stone goes.
    assert set(range(1, 21)) - town.players.keys() == {18, 20, 19}
    assert len(town.clubs["bray"].squad) == 29


def test_it_keeps_a_youngster_before_an_older_player_who_is_a_little_better():
    town = Town(auto_squad_size=20)
    town.add("ayr", nsl="4", age=18)

    assert orders_of(town).cuts == (18,)


def test_unless_the_league_says_so_it_spends_nothing():
    town = Town()
    town.put_up(nsl="10")

    assert orders_of(town) == StoredOrders()


def test_it_bids_for_the_biggest_improvement_that_leaves_it_300_000():
    town = Town(auto_spends=True)
    town.put_up("S", "12", reserve=200_001)
    town.put_up("S", "9.5", reserve=40_000)
    best = town.put_up("CB", "10", reserve=100_000)

    orders = orders_of(town)

    # He is 2 better than the fourth defender, and each point adds a quarter of the reserve.
    assert [(bid.lot, bid.amount) for bid in orders.bids] == [(best.lot, 150_000)]
    assert (orders.assistants.physio, orders.assistants.scout) == (4, 4)


def test_it_does_not_bid_for_a_player_who_would_not_improve_the_side():
    town = Town(auto_spends=True)
    town.put_up("S", "8.5", reserve=1)

    assert orders_of(town).bids == ()


def test_it_decides_without_any_hidden_rating():
    town = Town(auto_spends=True, auto_squad_size=18)
    town.put_up(nsl="10")
    informed = orders_of(town)
    for player in town.players.values():
        player.hidden = {}

    assert informed.cuts
    assert informed.bids
    assert orders_of(town) == informed


def test_it_gives_up_its_cover_rather_than_be_fined_in_a_league_of_tiny_squads():
    town = Town(most_players=11, fewest_players=11)

    assert orders_of(town).cuts == (18, 20, 17, 19, 16, 12, 13, 14, 15)


def test_it_hires_no_assistant_above_the_leagues_highest_level():
    assistants = orders_of(Town(auto_spends=True, top_physio=1)).assistants

    assert (assistants.physio, assistants.scout) == (1, 4)
