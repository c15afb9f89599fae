import json

import pytest

from games.play import game_key
from games.replay import GameReplay
from rules.core.charts import Charts
from rules.core.errors import Refused
from rules.season.rulings.acts import CorrectedOrders
from rules.season.week import move_on
from tests.rules.season.paper_league import PaperLeague, lines_of
from tests.rules.season.rulings.bench import assert_replays, books, played, reverse, rule


@pytest.mark.parametrize("sport", ["football", "hockey", "slapshot"])
def test_the_same_dice_and_orders_give_the_same_game_however_much_has_happened_since(sport):
    paper = PaperLeague(sport=sport, sizes=(12 if sport == "slapshot" else 2,))
    paper.play_week()
    if sport != "slapshot":
        paper.play_week()
    first = played(paper.league)[0]
    counters = [repr(each.counters) for each in paper.league.players.values()]

    rule(paper, "replay", game=first.game, same_dice=True)

    assert paper.games[first.replaced_by][1:] == paper.games[first.game][1:]
    assert [repr(each.counters) for each in paper.league.players.values()] == counters
    assert_replays(paper)


def test_corrected_orders_keep_the_key_and_the_replay_verifies_alone():
    paper = PaperLeague(sizes=(2,))
    first, orders = paper.next_fixture("club-1"), paper.draft("club-1")
    paper.send_orders("club-1", orders)
    paper.play_week()
    captain = next(
        it["player"] for it in orders["starters"][1:] if it["player"] != orders["captain"]
    )
    corrected = CorrectedOrders(club="club-1", text=json.dumps(orders | {"captain": captain}))

    rule(paper, "replay", game=first.game, same_dice=True, orders=(corrected,))

    old, new = paper.games[first.game], paper.games[first.replaced_by]
    secret, seat = paper.vault.secret(first.game), first.clubs.index("club-1")
    assert json.loads(new[0].seats[seat].orders)["captain"] == captain
    assert game_key(new[0], secret) == game_key(old[0], secret)
    alone = GameReplay(first.replaced_by, lines_of(new)).run(Charts(paper.league.charts))
    assert alone.score == paper.league.fixture(first.replaced_by).score


def test_corrected_orders_are_checked_as_any_others_are():
    paper = PaperLeague(sizes=(2,))
    orders = CorrectedOrders(club="club-1", text=json.dumps(paper.draft("club-1") | {"captain": 0}))
    paper.play_week()

    with pytest.raises(Refused, match=r"orders\.club-1\.captain"):
        rule(paper, "replay", game="paper.1.1", same_dice=True, orders=(orders,))


def test_new_dice_are_promised_before_the_replay_takes_orders():
    paper = PaperLeague(sizes=(2,))
    paper.play_week()
    first = paper.league.fixture("paper.1.1")

    rule(paper, "replay", game=first.game)

    second = paper.league.fixture(first.replaced_by)
    assert second.stage == "open"
    assert second.commitment not in (None, first.commitment)
    assert second.round > paper.league.fixture("paper.1.2").round


def test_a_frozen_game_can_be_voided_and_restored_until_the_league_moves_on():
    paper = PaperLeague(sizes=(2,), min_nsl_league="110")
    before = books(paper.league)["balances"]
    move_on(paper.clerk)
    fined = books(paper.league)["balances"]

    void = rule(paper, "void", game="paper.1.1")
    assert books(paper.league)["balances"] == before != fined
    reversal = reverse(paper, void)
    assert (books(paper.league)["balances"], len(paper.league.season.frozen())) == (fined, 1)
    again = reverse(paper, reversal)
    paper.play_week()

    assert_replays(paper)
    with pytest.raises(Refused, match="The league has moved on"):
        reverse(paper, again)


@pytest.mark.slow
@pytest.mark.parametrize("sport", ["football", "hockey"])
def test_the_same_dice_keep_the_rare_events_of_the_first_game(sport):
    paper = PaperLeague(sport=sport, z_chart=True, z_chart_odds=1)
    for _ in range(3):
        paper.play_week()

    for first in played(paper.league)[:6]:
        rule(paper, "replay", game=first.game, same_dice=True)
        assert paper.games[first.replaced_by][1:] == paper.games[first.game][1:]
