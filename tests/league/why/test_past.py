"""A stored game step by step, and a league as it stood."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from league.commands.advancing import advance
from league.projections.models import CheckpointRow, PostingRow
from tests.league.access.cast import refusal
from tests.league.world import Api, found


def live(commish, slug, season):
    clubs = commish.json("clubs", slug)
    waiting = {
        name: {
            (f"{slug}#{each['seq']}", each["player"], each["games_left"])
            for earlier in range(1, season + 1)
            for each in commish.json(name, slug, "--season", earlier)
            if each["games_left"]
        }
        for name in ("suspensions", "injuries")
    }
    squads = {each["slug"]: commish.json("players", slug, each["slug"]) for each in clubs}
    return {
        "standings": commish.json("standings", slug),
        "clubs": clubs,
        "squads": squads,
    } | waiting


def as_of(commish, slug, *moment):
    past = commish.json("as-of", slug, *moment)
    waiting = {
        name: {(each["ref"], each["player"], each["games_left"]) for each in past[name]}
        for name in ("suspensions", "injuries")
    }
    return {name: past[name] for name in ("standings", "clubs", "squads")} | waiting


@pytest.mark.slow
def test_a_past_week_is_what_the_live_queries_said_as_it_ended(commish, db):
    league = found(booking_points=5)
    said = []
    for _ in range(3):
        advance(league, weeks=1)
        said.append(live(commish, "harbour", 1))

    assert said[2]["suspensions"]
    assert as_of(commish, "harbour") == said[2]
    commish.json("deduct", "harbour", "Rovers", 2, "--reason", "Late")
    assert [as_of(commish, "harbour", "--week", week) for week in (1, 2, 3)] == said


def test_a_fine_counts_from_its_own_event_and_ratings_stay_hidden(commish, harbour):
    commish.json("fine", "harbour", "Rovers", 5000, "--reason", "Flares")
    seq = commish.json("fines", "harbour")[0]["seq"]
    public = Api("harbour")

    before, after = (public.get(f"as-of/?event={each}&club=rovers") for each in (seq - 1, seq))

    assert before["clubs"][0]["balance"] - after["clubs"][0]["balance"] == 5000
    assert after["squads"] == {"rovers": public.results("clubs/rovers/players/")}
    assert after["squads"]["rovers"][0]["hidden"] is None
    assert public.get("as-of/?event=1")["clubs"] == []
    assert refusal(public, "GET", "as-of/?week=2") == (404, "no_such_week")
    assert refusal(public, "GET", f"as-of/?event={seq + 1}") == (404, "no_such_event")
    assert refusal(public, "GET", "as-of/?event=1&week=1")[1] == "bad_moment"


@pytest.mark.slow
@pytest.mark.parametrize("sport", ["football", "slapshot"])
def test_an_old_season_is_the_same_from_its_checkpoint_as_from_the_founding(commish, sport):
    if sport == "football":
        found("old", meetings=1)
    else:
        commish.json("create", sport, "--slug", "old", "--seed", "tests")
    commish.json("advance", "old", "--seasons", 1)
    commish.json("advance", "old")
    then, event = live(commish, "old", 2), commish.json("leagues")[0]["events"]
    commish.json("advance", "old", "--seasons", 1)

    assert as_of(commish, "old", "--event", event) == then
    final = commish.json("standings", "old", "--season", 1)
    assert as_of(commish, "old", "--season", 1)["standings"] == final
    assert commish.json("rebuild", "old", "--check")["ok"]
    CheckpointRow.objects.update(shape="from an older release")
    assert as_of(commish, "old", "--event", event) == then


def test_an_auditor_steps_through_a_game_and_others_see_its_public_steps(commish, harbour):
    advance(harbour, weeks=1)
    public, auditor = Api("harbour"), Api.with_role(harbour, "auditor")
    game = public.results("games/?status=played")[0]
    path = f"games/{game['id']}"

    steps, seen = (api.results(f"{path}/steps/?states") for api in (auditor, public))

    assert [seat["score"] for seat in steps[-1]["state"]["seats"]] == game["score"]
    assert [each["seq"] for each in seen] == [e["seq"] for e in public.results(f"{path}/events/")]
    assert all(step == steps[step["seq"] - 1] and not step["roll"] for step in seen)
    assert public.get(f"{path}/steps/60/state/") == steps[59]["state"]
    assert auditor.results(f"{path}/steps/?after=59&limit=1") == [steps[59] | {"state": None}]
    told = commish.json("replay", game["id"], "--from", 58, "--at", 60, "--states")
    assert (told["steps"], told["state"]) == (steps[57:60], steps[59]["state"])
    waiting = public.open_game("rovers")
    assert refusal(auditor, "GET", f"games/{waiting}/steps/") == (409, "not_played")


@pytest.mark.slow
def test_an_archive_is_verified_and_then_told_as_the_stored_game_is(commish, harbour, tmp_path):
    advance(harbour, weeks=1)
    game, league = tmp_path / "game.jsonl", tmp_path / "league.jsonl"
    commish.json("export", "harbour.1.1", game)
    commish.json("export", "harbour", league)

    assert commish.json("replay", game, "--at", 50) == commish.json(
        "replay", "harbour.1.1", "--at", 50
    )
    assert commish.json("replay", league, status=2)["code"] == "not_a_game"
    assert commish.json("replay", tmp_path / "lost.jsonl", status=2)["code"] == "no_such_file"
    game.write_bytes(game.read_bytes().replace(b'"sides":100', b'"sides":101', 1))
    assert commish.json("replay", game, status=1)["ok"] is False


@pytest.mark.slow
def test_an_archive_replays_with_no_database(commish, tmp_path):
    teams, file = Path(__file__).parents[3] / "fixtures" / "hockey", tmp_path / "game.jsonl"
    commish("play", "hockey", teams / "home.json", teams / "away.json", "--log", file)
    nowhere = os.environ | {"COMMISH_HOME": str(tmp_path / "home"), "DATABASE_URL": "nonsense"}
    command = [Path(sys.executable).with_name("commish"), "replay", file, "--at", "200"]

    ran = subprocess.run(command, env=nowhere, capture_output=True, text=True, check=True)

    assert "After event 200. Period 1" in ran.stdout
    assert not (tmp_path / "home").exists()


@pytest.mark.slow
def test_a_game_at_a_board_has_its_own_steps_and_is_the_reason_for_a_place(commish):
    commish.json("create", "slapshot", "--slug", "den", "--seed", "tests")
    commish.json("advance", "den")
    game = next(each for each in commish.json("games", "den") if len(set(each["score"])) == 2)

    steps = commish.json("replay", game["id"], "--public")["steps"]
    assert (steps[0]["type"], steps[-1]["type"]) == ("challenged", "game_decided")

    decided = f"{game['board']}#{steps[-1]['seq']}"
    assert any(
        decided in each["because"] for each in commish.json("why", "den", "--place", game["home"])
    )
    goals = [each for each in commish.json("why", decided) if each["type"] == "faced_off"]
    assert len(goals) == sum(game["score"])


@pytest.mark.slow
def test_in_a_league_that_moved_in_the_story_ends_at_its_workbook(commish):
    sample = Path(__file__).parents[3] / "fixtures" / "samples" / "estuary"
    commish.json("import", "league", sample, "--league", "estuary")
    ban = commish.json("suspensions", "estuary")[0]

    links = commish.json("why", f"estuary#{ban['seq']}")

    assert links[0]["text"].startswith("Season 14, week 9.")
    assert links[1]["ref"] == ban["cause"]
    assert "moved the league in" in links[-1]["text"]
    assert as_of(commish, "estuary")["standings"] == commish.json("standings", "estuary")
    assert commish.json("as-of", "estuary", "--season", 13, status=2)["code"] == "no_such_season"
    champion = commish.json("standings", "estuary", "--season", 13)[0]["rows"][0]["slug"]
    (place,) = commish.json("why", "estuary", "--place", champion, "--season", 13)
    assert place["text"].endswith("when it moved in.")
    assert len(commish.json("why", "estuary", "--place", champion)) > 1


@pytest.mark.slow
def test_a_past_week_has_its_brackets_and_z_effects(commish, db):
    league, said = found(cup=True, z_chart=True, z_chart_odds=1), []
    for _ in range(5):
        advance(league, weeks=1)
        cups = Api("harbour").results("competitions/")
        said.append((cups, commish.json("z-chart", "effects", "harbour")))

    for week, (cups, effects) in enumerate(said, start=1):
        past = commish.json("as-of", "harbour", "--week", week)
        assert (scores(past["competitions"]), past["z_effects"]) == (scores(cups), effects)
    assert scores(said[0][0]) != scores(said[-1][0])
    assert said[-1][1]
    assert "Z-chart effects" in commish("as-of", "harbour").out


def scores(cups):
    ties = (tie for cup in cups for each in cup["rounds"] for tie in each["ties"])
    return [(tie["clubs"], tie["winner"], [it["score"] for it in tie["games"]]) for tie in ties]


def test_balances_at_neighbouring_events_give_away_no_private_payment(commish, harbour):
    rovers, united = (Api.with_role(harbour, "manager", club) for club in ("rovers", "united"))
    advance(harbour, weeks=1)
    wages = PostingRow.objects.get(account="club:rovers", kind="wages")

    def change(api):
        moments = (api.get(f"as-of/?event={wages.entry - back}")["clubs"] for back in (0, 1))
        after, before = ({it["slug"]: it["balance"] for it in clubs}["rovers"] for clubs in moments)
        return after - before

    assert (change(rovers), change(united)) == (wages.amount, 0)
    assert wages.amount
    assert united.get("as-of/?week=1")["clubs"] == commish.json("clubs", "harbour")
