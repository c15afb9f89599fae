import pytest

from league.commands.advancing import advance
from tests.league.access.cast import cast_of, refusal
from tests.league.world import Api

ALWAYS_BOOKED = "rating,booked_percent,sent_off_percent\n" + "".join(
    f"{rating},100,0\n" for rating in range(1, 6)
)


@pytest.fixture
def stricter(tmp_path):
    path = tmp_path / "discipline.csv"
    path.write_bytes(ALWAYS_BOOKED.replace("\n", "\r\n").encode("utf-8-sig"))
    return path


def booking_chances(harbour, game):
    events = Api.with_role(harbour, "auditor").results(f"games/{game}/events/")
    return {each["at_most"] for each in events if each.get("for") == "booking"}


def test_a_correction_changes_later_games_and_earlier_ones_still_replay(
    commish, harbour, stricter, tmp_path
):
    advance(harbour, weeks=1)
    loaded = commish.json("charts", "load", "harbour", stricter, "--at-once", "--reason", "Agreed.")
    advance(harbour, weeks=1)

    first = loaded["change"]["differences"][0]
    assert first["before"] == "rating 1, booked_percent 5, sent_off_percent 0"
    assert first["after"] == "rating 1, booked_percent 100, sent_off_percent 0"
    assert booking_chances(harbour, "harbour.1.1") <= {5, 8, 15, 22, 32}
    assert booking_chances(harbour, "harbour.1.3") == {100}
    assert commish.json("rebuild", "harbour", "--check")["games"] == 4
    for game in ("harbour.1.1", "harbour.1.3"):
        commish.json("export", game, tmp_path / "game.jsonl")
        assert commish.json("verify", tmp_path / "game.jsonl")["ok"]


def test_in_a_season_under_way_a_correction_waits_for_the_next(commish, harbour, stricter):
    advance(harbour, weeks=1)
    assert not commish.json("charts", "load", "harbour", stricter)["change"]["at_once"]
    advance(harbour, seasons=1)
    advance(harbour, weeks=1)

    assert 100 not in booking_chances(harbour, "harbour.1.12")
    assert booking_chances(harbour, "harbour.2.1") == {100}
    assert commish.json("audit", "harbour.2.1")["ok"]


def test_exported_charts_load_again_as_no_change_and_edits_are_not_overwritten(
    commish, harbour, tmp_path
):
    files = commish.json("charts", "export", "harbour", tmp_path / "charts")["files"]
    assert commish.json("charts", "load", "harbour", *files)["change"] is None

    (tmp_path / "charts" / "discipline.csv").write_text(ALWAYS_BOOKED)
    commish.json("charts", "export", "harbour", tmp_path / "charts", status=2)
    assert (tmp_path / "charts" / "discipline.csv").read_text() == ALWAYS_BOOKED


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("discipline.csv", ALWAYS_BOOKED.replace("3,100,0\n", ""), "gap at 3"),
        ("prizes.csv", "prize,division,dollars\nchampion,1,lots\n", "Line 2"),
        ("disipline.csv", ALWAYS_BOOKED, 'Did you mean "discipline.csv"'),
    ],
)
def test_a_bad_chart_is_refused_with_its_fault(commish, harbour, tmp_path, name, text, problem):
    (tmp_path / name).write_text(text)
    ran = commish("charts", "load", "harbour", tmp_path / name)

    assert (ran.status, problem in ran.err) == (2, True)
    assert not any(each["corrected"] for each in commish.json("charts", "list", "harbour"))


def test_a_hockey_chart_is_checked_row_by_row_and_then_played_by(commish, tmp_path):
    commish.json("create", "hockey", "--slug", "pond", "--set", "rounds_per_week=1")
    commish.json("charts", "export", "pond", tmp_path, "16-breakout-pass.toml")
    chart = tmp_path / "16-breakout-pass.toml"
    chart.write_text(chart.read_text().replace("roll = [1, 12]", "roll = [1, 11]", 1))
    assert "16-breakout-pass.toml" in commish("charts", "load", "pond", chart).err

    chart.write_text(chart.read_text().replace("roll = [13, 16]", "roll = [12, 16]", 1))
    differences = commish.json("charts", "load", "pond", chart)["change"]["differences"]
    assert [(each["before"], each["after"]) for each in differences] == [
        ("1,12", "1,11"),
        ("13,16", "12,16"),
    ]
    for club in commish.json("clubs", "pond")[:2]:
        commish.json("team-file", "pond", club["slug"], tmp_path / f"{club['slug']}.json")
    assert commish.json("play", "hockey", *tmp_path.glob("*.json"))["games"] == 1


def test_anyone_reads_the_charts_but_only_a_commissioner_loads_them(harbour):
    cast = cast_of(harbour)
    body = {"charts": {"discipline.csv": ALWAYS_BOOKED}}

    def corrected():
        return [each["name"] for each in cast.public.results("charts/") if each["corrected"]]

    assert refusal(cast.manager, "PATCH", "charts/", body) == (403, "forbidden")
    assert refusal(cast.outsider, "PATCH", "charts/", body) == (403, "forbidden")
    assert cast.commissioner.send("PATCH", "charts/?dry_run", body).json()["change"]
    assert corrected() == []
    cast.commissioner.send("PATCH", "charts/", body)
    assert corrected() == ["discipline.csv"]


def test_a_team_file_is_for_those_who_see_the_books(harbour):
    cast = cast_of(harbour)
    assert len(cast.commissioner.get("clubs/rovers/team-file/")["starters"]) == 11
    assert refusal(cast.manager, "GET", "clubs/rovers/team-file/") == (403, "forbidden")
