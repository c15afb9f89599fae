"""A Slapshot league, as its commissioner and its managers meet it."""

from collections import Counter

import pytest
from django.utils import timezone

from league.access.viewer import operator
from league.commands.options import set_options
from league.notices.composing import compose
from league.notices.models import Message
from rules.core.errors import Refused
from tests.league.notices.servers import serving
from tests.league.world import Api


@pytest.fixture
def create(commish, tmp_path):
    def create(entrants, *, divisions=""):
        clubs = [f"Club {number}" for number in range(1, entrants + 1)]
        file = tmp_path / "league.toml"
        listed = divisions or f"clubs = {clubs}"
        file.write_text(f'name = "Pond"\nsport = "slapshot"\npublic = true\n{listed}')
        return commish("create", file, "--seed", "pond")

    return create


@pytest.mark.parametrize(
    ("entrants", "reason"),
    [(0, "2 to 40 entrants, not 0"), (1, "nobody to play"), (41, "2 to 40 entrants, not 41")],
)
def test_a_league_file_with_too_few_or_too_many_is_refused(entrants, reason, create, commish):
    ran = create(entrants)

    assert (ran.status, reason in ran.err) == (2, True)
    assert commish.json("leagues") == []


def test_a_league_file_with_divisions_is_refused(create):
    two = '[[divisions]]\nclubs = ["A", "B"]\n[[divisions]]\nclubs = ["C", "D"]'

    assert "no divisions" in create(4, divisions=two).err


def test_results_and_players_cannot_be_imported(create, commish, tmp_path):
    create(2)
    (file := tmp_path / "a.csv").write_text("Home,Away,Score\nClub 1,Club 2,1-0\n")

    for kind in ("results", "players"):
        refusal = commish.json("import", kind, file, "--league", "pond", status=2)
        assert refusal["detail"].startswith("A slapshot league has no")


def test_a_game_at_a_board_is_audited_and_told_alone(create, commish, tmp_path):
    create(2)
    commish("advance", "pond")
    game = commish.json("games", "pond", "--season", 1)[2]

    audit = commish.json("audit", game["id"])
    events = Api("pond").results(f"games/{game['id']}/events/")

    assert (game["id"], game["board"]) == ("pond.1.1-3", "pond.1.1")
    assert (audit["ok"], audit["score"], audit["games"]) == (True, game["score"], 1)
    for told in (audit["remarks"], events):
        kinds = Counter(each["type"] for each in told)
        assert (kinds["challenged"], kinds["faced_off"], kinds["game_decided"]) == (1, 6, 1)
    assert [each["score"] for each in events if each["type"] == "game_decided"] == [game["score"]]
    assert commish.json("export", game["id"], tmp_path / "a")["stream"] == "pond.1.1"
    verdict = commish.json("verify", tmp_path / "a")
    assert (verdict["ok"], verdict["score"], verdict["board_game"]) == (True, game["score"], 3)
    text = (tmp_path / "a").read_text()
    (tmp_path / "a").write_text(text.replace('"board_game":3', '"board_game":0'))
    assert "names game 0" in commish.json("verify", tmp_path / "a", status=1)["problem"]


def test_options_that_make_no_difference_are_neither_listed_nor_taken(create, commish):
    create(2)
    listed = {option["name"] for option in commish.json("options", "pond")}

    assert listed & {"meetings", "tie_breaks", "answer_hours"} == {"answer_hours"}
    assert "no difference" in commish("create", "slapshot", "--set", "meetings=4").err
    with pytest.raises(Refused, match="no difference"):
        set_options(operator("pond"), {"Points for win": 2})


def test_a_finished_board_shows_each_seats_wins_and_only_its_manager_sees_a_team(create, commish):
    create(3)
    (before,) = commish.json("boards", "pond")
    commish("advance", "pond")
    (board,) = commish.json("boards", "pond", "--season", 1)
    last = max(board["seats"], key=lambda seat: seat["place"])
    manager = Api.with_role(operator("pond"), "manager", last["club"])

    seen = manager.get(f"boards/{board['id']}/")["seats"]

    assert (before["status"], before["round"], before["seats"][0]["wins"]) == ("open", None, None)
    won = {
        row["slug"]: row["won"]
        for row in commish.json("standings", "pond", "--season", 1)[0]["rows"]
    }
    assert {seat["club"]: seat["wins"] - 2 for seat in board["seats"]} == won
    assert all(0 <= seat["counters"]["trades_left"] <= 4 for seat in seen)
    assert [seat["team"] for seat in board["seats"]] == [None] * 3
    assert {seat["club"]: len(seat["team"]) for seat in seen if seat["team"] is not None} == {
        last["club"]: 6
    }


def test_the_weeks_report_gives_the_boards_places_and_the_champion(create, commish, settings):
    create(2)
    reader = Api.with_role(operator("pond"), "auditor")
    settings.COMMISH_PRIVATE_WEBHOOKS = True
    with serving() as server:
        hook = {"service": "webhook", "url": server.url, "personal": True}
        assert reader.send("POST", "channels/", hook).status_code == 201
    compose(timezone.now())
    commish("advance", "pond")

    compose(timezone.now())

    (champion,) = commish.json("honours", "pond")
    report = Message.objects.get(kind="results").body
    assert "Board 1 (final)" in report
    assert f"1  {champion['winner']}  9 wins" in report
    assert f"Champions: {champion['winner']}" in report


@pytest.mark.slow
def test_the_preset_keeps_its_books_through_two_seasons_and_a_restore(commish, tmp_path):
    commish("create", "slapshot", "--seed", "books", "--set", "withdrawal=forfeit")
    played = commish.json("advance", "slapshot", "--seasons", 1)
    commish.json("withdraw-club", "slapshot", "pantry-penguins", "--reason", "Moved away")
    commish.json("club-changes", "join", "slapshot", "Newcomers")
    total = played["games"] + commish.json("advance", "slapshot", "--seasons", 1)["games"]
    games = commish.json("games", "slapshot", "--season", 1)
    (table,) = commish.json("standings", "slapshot", "--season", 1)

    assert (played["season"], played["week"], played["games"]) == (2, 1, len(games))
    assert [game["number"] for game in games] == list(range(1, len(games) + 1))
    assert {game["competition"] for game in games} == {"league"}
    goals = Counter()
    for line in commish.json("stats", "slapshot", "--season", 1):
        goals[line["club"]] += line["goals"]
    for row in table["rows"]:
        own = [game["score"] for game in games if game["home"] == row["slug"]]
        own += [game["score"][::-1] for game in games if game["away"] == row["slug"]]
        fates = Counter((ours > theirs) - (ours < theirs) for ours, theirs in own)
        assert [row[each] for each in ("won", "drawn", "lost")] == [fates[1], fates[0], fates[-1]]
        assert [row["goals_for"], row["goals_against"]] == list(map(sum, zip(*own, strict=True)))
        assert (row["played"], goals[row["club"]]) == (len(own), row["goals_for"])
    rebuilt = commish.json("rebuild", "slapshot", "--check")
    assert (rebuilt["ok"], rebuilt["games"]) == (True, total)

    commish.json("export", "slapshot", tmp_path / "all")
    commish.json("delete", "slapshot", "--confirm", "slapshot")
    commish.json("restore", tmp_path / "all")
    assert commish.json("games", "slapshot", "--season", 1) == games
    assert commish.json("advance", "slapshot")["games"] > 0
