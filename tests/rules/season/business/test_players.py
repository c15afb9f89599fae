from rules.season.business.players import CardsChanged, PlayerRenamed, move, pool
from rules.season.state import LEAGUE, POOL
from tests.rules.season.business.town import Town, refused


def test_a_player_in_the_pool_is_in_no_squad_until_he_moves_again():
    town = Town()
    player = town.players[5]

    move(town.office, player, POOL, "Released", rule="")
    assert pool(town.league) == [player]
    assert 5 not in town.clubs["ayr"].squad

    move(town.office, player, "bray", "Drafted", rule="")
    assert pool(town.league) == []
    assert town.clubs["bray"].squad[0] == 5


def test_a_changed_card_keeps_its_other_ratings_and_its_secrets():
    town = Town()

    town.office.note(CardsChanged(cards={1: {"nsl": "4"}}, hidden={1: {"ethic": 5}}, reason=""))

    assert town.players[1].card == {"age": 25, "nsl": "4"}
    assert (town.players[1].hidden["ethic"], town.players[1].hidden["leadership"]) == (5, 2)
    assert "ethic" not in town.seen_by("ayr")


def test_a_renamed_player_keeps_his_number_and_his_season():
    town = Town()
    town.result("ayr", (1, 0), {10: {"goals": 1}})

    town.clerk.enter(PlayerRenamed(by="test", club="ayr", player=10, name="P. Babcock"))

    tally = town.season.tallies[LEAGUE]["ayr"][10]
    assert (town.players[10].name, tally.name, tally.games) == ("P. Babcock", "P. Babcock", 1)


def test_a_club_cannot_rename_another_clubs_player():
    with refused("no_such_player"):
        Town().clerk.enter(PlayerRenamed(by="test", club="bray", player=10, name="P. Babcock"))
