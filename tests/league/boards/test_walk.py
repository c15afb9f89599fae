"""Every command and route, in a league that has no players, orders or market."""

import pytest

from league.access.viewer import operator
from tests.league.walk import walk_commands, walk_routes
from tests.league.world import Api

pytestmark = pytest.mark.slow

CLUB = "lamplight-lynx"
BOARD, GAME, FINAL = "slapshot.1.1", "slapshot.1.1-2", "slapshot.1.3"


@pytest.fixture
def half_way(commish):
    """The preliminary boards have been played, and the final has not."""
    commish("create", "slapshot", "--seed", "walk")
    commish("advance", "slapshot")
    return operator("slapshot")


def test_every_command_answers_or_refuses(half_way, commish, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    runs = walk_commands(commish, "slapshot", game=GAME, club=CLUB)

    for name in ("standings", "games", "boards", "season-end", "audit"):
        assert "Lamplight Lynx" in runs[name].out, name
    for name in (
        "clubs",
        "stats",
        "injuries",
        "records",
        "honours",
        "export",
        "rebuild",
        "withdraw-club",
    ):
        assert runs[name].status == 0, name
    assert runs["orders draft"].err == "A slapshot league has no orders.\n"
    assert runs["market"].err == "A slapshot league has no transfer list.\n"
    assert "Points do not decide" in runs["deduct"].err


def test_every_route_answers_or_refuses(half_way):
    boss = Api.with_role(half_way, "commissioner")

    of_game, of_board, of_final = (
        walk_routes(boss, game=game, board=BOARD, club=CLUB, only=only)
        for game, only in ((GAME, ""), (BOARD, "{game}"), (FINAL, "{game}"))
    )

    for name in ("list_game_events", "audit_game", "get_dice", "export_game"):
        assert of_game[name].status_code == of_board[name].status_code == 200, name
    assert of_game["list_arrivals"].json()["results"] == []
    assert of_game["draft_club_orders"].json()["code"] == "no_club_orders_here"
    assert "is a board" in of_board["get_game"].json()["detail"]
    assert of_final["send_orders"].json()["code"] == "no_orders_here"
    assert of_final["audit_game"].json()["code"] == "not_played"
