import pytest
from django.db.models import F

from league.commands.desk import rehearsal
from league.projections import models
from league.projections.snapshots import load_league, save_snapshot
from tests.league.stored import stored
from tests.league.world import Api, found

DAMAGE = {
    models.LeagueRow: {"name": "Another"},
    models.MemberRow: {"commissioner": True},
    models.ClubRow: {"balance": F("balance") + 1},
    models.PlayerRow: {"hidden": {}},
    models.GameRow: {"score": [9, 9]},
    models.OrdersRow: {"text": "{}"},
    models.StandingRow: {"points": F("points") + 1},
    models.StatRow: {"games": F("games") + 1},
    models.AbsenceRow: {"games_left": F("games_left") + 1},
    models.PostingRow: {"amount": F("amount") + 1},
}


@pytest.fixture
def played(commish):
    harbour = found(divisions=[("Ayr", "Bray")], meetings=6, booking_points=10)
    ayr = Api.with_role(harbour, "manager", "ayr")
    ayr.send("PUT", "games/harbour.1.1/orders/ayr/", ayr.get("games/harbour.1.1/orders/ayr/draft/"))
    commish("advance", "harbour", "--weeks", 3)


def rows():
    return {table: rows for table, rows in stored().items() if table != "Snapshot"}


def test_one_damaged_row_of_any_table_is_noticed_and_then_put_right(played, commish, subtests):
    sound = rows()
    for model, change in DAMAGE.items():
        with subtests.test(model.__name__), rehearsal(dry_run=True):
            assert model.objects.filter(pk=model.objects.first().pk).update(**change) == 1
            damaged = stored()

            checked = commish.json("rebuild", "harbour", "--check", status=1)

            assert [name.split()[0] + "row" for name in checked["differences"]] == [
                model.__name__.lower()
            ]
            assert stored() == damaged
            assert commish.json("rebuild", "harbour")["ok"]
            assert rows() == sound


def test_every_table_can_be_lost_and_made_again(played, commish):
    sound = rows()
    for model in (*models.PROJECTIONS, models.Snapshot):
        model.objects.all().delete()

    commish.json("rebuild", "harbour")

    assert rows() == sound


def enrich_a_club():
    league = load_league("harbour").league
    league.clubs["ayr"].balance += 1
    save_snapshot(league, models.Snapshot.objects.get().seq)


def garble():
    models.Snapshot.objects.update(state=b"noise")


@pytest.mark.parametrize("damage", [enrich_a_club, garble])
def test_a_damaged_snapshot_is_noticed_and_then_put_right(played, commish, damage):
    commish("rebuild", "harbour")
    damage()

    assert commish.json("rebuild", "harbour", "--check", status=1)["differences"] == ["snapshot"]
    commish("rebuild", "harbour")
    assert commish.json("rebuild", "harbour", "--check")["ok"]


def test_rebuilding_one_league_leaves_another_alone(played, commish):
    found("other", divisions=[("Ayr", "Bray")])
    before = rows()

    commish.json("rebuild", "other")

    assert rows() == before
