import msgspec
import pytest

from games.rulebooks import rulebook
from rules.core.visibility import Sight
from tests.rules.season.paper_league import PaperLeague


@pytest.mark.parametrize("sport", ["football", "hockey"])
def test_the_public_knows_no_hidden_rating_and_no_clubs_orders(sport):
    paper = PaperLeague(sizes=(2,), sport=sport)
    paper.send_orders("club-1", paper.draft("club-1"))
    paper.play_turn()
    paper.send_orders("club-1", paper.draft("club-1"))
    league, game = paper.league, paper.next_fixture("club-1").game
    league.players[1].hidden["gift"] = "top-secret"
    league.clubs["club-1"].last_orders = "top-secret"
    before = msgspec.json.encode(league)

    public, own, books = (
        rulebook(sport).as_known(league, sight)
        for sight in (Sight(), Sight(clubs=["club-1"]), Sight(books=True))
    )

    assert b"top-secret" not in msgspec.json.encode(public)
    assert not public.business.instructions.get("club-1")
    assert "top-secret" in own.clubs["club-1"].last_orders
    assert "gift" not in own.players[1].hidden
    assert books.players[1].hidden == league.players[1].hidden
    assert league.fixture(game).seals
    assert not books.fixture(game).seals
    assert msgspec.json.encode(league) == before
