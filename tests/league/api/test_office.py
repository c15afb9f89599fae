"""What a commissioner does through the API that she could do at the command line."""

import gzip
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, Client, encode_multipart

from games.archive import read_archive
from games.verify import verify
from league.cli.operator import operator_of
from league.commands.advancing import advance
from league.commands.archives import rebuild
from league.commands.deleting import delete_league
from league.hosting import hosted_leagues
from league.queries.standings import standings
from tests.league.access.cast import person
from tests.league.api.club import Manager, events_in, fields_at_fault, outcome, upload
from tests.league.importers.test_published import GAMES
from tests.league.samples import LEAGUE_FILE, RESULTS, SQUADS
from tests.league.world import Api, found

PAIR = {"name": "Côte Cup", "sport": "football", "divisions": [{"clubs": ['A "1"', "B\\😀"]}]}


@pytest.fixture
def fay(db, settings):
    """Someone who may found leagues."""
    settings.COMMISH_OPEN_FOUNDING = True
    return person("Fay")


@pytest.fixture
def carla(harbour):
    return Api.with_role(harbour, "commissioner")


def leagues_of(api):
    return [league["slug"] for league in api.results("/leagues/")]


def league_games(api):
    return [game for game in api.results("games/") if game["competition"] == "league"]


def download(api, method, path, **headers):
    response = api.send(method, path, **headers)
    assert response.streaming, response.content
    return b"".join(response.streaming_content)


def verdict_on(content, folder):
    (folder / "archive").write_bytes(content)
    with read_archive(folder / "archive") as streams:
        return verify(streams)


def test_a_league_is_founded_from_json_and_its_founder_commissions_it(fay):
    answer = fay.send("POST", "/leagues/", PAIR | {"options": {"meetings": 4}})

    league = Api("cote-cup", fay.token)
    assert (answer.status_code, len(league_games(league))) == (201, 4)
    assert answer["Location"].endswith("/api/v1/leagues/cote-cup/")
    assert [club["name"] for club in league.results("clubs/")] == PAIR["divisions"][0]["clubs"]
    assert {row["name"] for row in league.results("orders/")} == {*PAIR["divisions"][0]["clubs"]}
    assert outcome(fay.send("POST", "/leagues/", PAIR)) == (409, "slug_taken")


def test_the_list_of_leagues_has_the_public_ones_and_ones_own(harbour, fay):
    fay.send("POST", "/leagues/", PAIR)

    assert leagues_of(fay) == ["cote-cup", "harbour"]
    assert leagues_of(person("Otto")) == leagues_of(Api("")) == ["harbour"]


def test_what_is_given_takes_the_place_of_what_a_preset_or_file_says(fay):
    small = {"preset": "saefl", "name": "Mine", "public": False, "divisions": PAIR["divisions"]}

    mine = fay.send("POST", "/leagues/", small).json()
    filed = upload(fay, "/leagues/", file=LEAGUE_FILE, options='{"meetings": 1}', seed="s").json()

    assert (mine["slug"], mine["public"], mine["time_zone"]) == (
        "mine",
        False,
        "Africa/Johannesburg",
    )
    assert (filed["slug"], filed["public"], filed["predictable"]) == ("harbour", True, True)
    assert len(league_games(fay)) == 15


def test_a_path_on_the_server_is_never_read(fay):
    named = fay.send("POST", "/leagues/", {"preset": str(LEAGUE_FILE)})

    assert outcome(named) == (404, "no_such_preset")
    assert fields_at_fault(fay.send("POST", "/leagues/", {"file": str(LEAGUE_FILE)})) == ["file"]
    assert fields_at_fault(upload(fay, "/leagues/", file=str(LEAGUE_FILE))) == ["file"]


def test_a_league_in_json_meets_the_checks_of_a_league_file(fay):
    bad = {"name": "X", "time_zone": "Mars", "divisions": [{"clubs": ["A", "a"]}]}

    assert fields_at_fault(fay.send("POST", "/leagues/", bad)) == [
        "sport",
        "time_zone",
        "division 1, clubs, item 2",
    ]
    assert hosted_leagues() == []


@pytest.mark.parametrize(
    "path", ["/leagues/", "/imports/results/", "/imports/players/", "/imports/archive/"]
)
def test_only_those_who_may_found_leagues_bring_one_in(harbour, carla, path):
    assert upload(person("Otto"), path, file=RESULTS).status_code == 403
    assert upload(carla, path, file=RESULTS).status_code == 403
    assert upload(Api(""), path, file=RESULTS).status_code == 401


@pytest.mark.parametrize(
    "call",
    ["PATCH options/", "POST rulings/", "POST imports/results/", "POST imports/players/"],
)
def test_a_manager_is_refused_before_his_request_is_read(harbour, call):
    assert Manager.of(harbour).send(*call.split(), {}).status_code == 403


def test_results_found_a_league_after_a_dry_run_that_leaves_none(fay):
    tried = upload(fay, "/imports/results/?dry_run=1", file=RESULTS, league="past")
    assert (tried.status_code, tried.json()["games"], hosted_leagues()) == (200, 30, [])

    done = upload(fay, "/imports/results/", file=RESULTS, league="past")

    assert (done.status_code, done.json()["games"]) == (201, 30)
    assert len(Api("past", fay.token).results("games/?status=played")) == 30


def test_hockey_results_keep_their_overtime_losses(fay, tmp_path):
    (file := tmp_path / "games.csv").write_text("\n".join(GAMES))
    options = '{"points_for_win": 2, "points_for_overtime_loss": 1}'

    tried = upload(fay, "/imports/results/?dry_run=1", file=file, league="pond")
    done = upload(
        fay, "/imports/results/", file=file, league="pond", sport="hockey", options=options
    )

    assert "is of hockey, but the league plays football" in tried.json()["notes"][-1]
    assert done.status_code == 201, done.json()
    (table,) = standings(operator_of("pond"))
    assert {row.club: row.points for row in table.rows} == {"Elks": 4, "Loons": 3, "Bears": 1}


def test_a_body_that_is_nested_too_deep_is_refused(carla):
    body = '{"options":' + "[" * 40 + "]" * 40 + "}"

    answer = carla.send("PATCH", "options/", body, content_type="application/json")

    assert (answer.status_code, "32 levels" in answer.json()["detail"]) == (400, True)


def test_founding_by_import_never_touches_a_league_that_exists(harbour, fay):
    before = events_in(harbour)

    answer = upload(fay, "/imports/players/", file=[SQUADS], league="harbour")

    assert (outcome(answer), events_in(harbour)) == ((409, "slug_taken"), before)


def test_squads_found_a_league_that_its_founder_commissions(fay):
    done = upload(fay, "/imports/players/", file=[SQUADS], league="new", name="New", seed="s")

    league = Api("new", fay.token)
    assert (done.status_code, done.json()["players"]) == (201, 108)
    assert (league.get("")["name"], len(league.results("clubs/"))) == ("New", 6)


def test_squads_go_into_a_league_once_though_the_form_is_sent_twice(fay):
    upload(fay, "/leagues/", file=LEAGUE_FILE)
    key = {"idempotency_key": "k"}

    first, again = (
        upload(fay, "imports/players/", boundary, file=[SQUADS], headers=key) for boundary in "ab"
    )

    assert first.json() == again.json()
    assert (first.json()["players"], first.json()["founded"]) == (108, False)
    assert upload(fay, "imports/players/", file=[RESULTS], headers=key).status_code == 422


def test_a_bad_upload_names_its_fields_or_its_rows(carla):
    assert fields_at_fault(upload(carla, "imports/results/", file=[RESULTS, RESULTS])) == ["file"]
    assert fields_at_fault(upload(carla, "imports/results/", options="3", dry_run="1")) == [
        "options",
        "file",
        "dry_run",
    ]
    assert fields_at_fault(upload(carla, "imports/results/", file=RESULTS))[0].startswith(
        "results.csv, "
    )


def test_options_are_listed_and_changed(harbour, carla):
    advance(harbour, weeks=1)

    changed = carla.send("PATCH", "options/", {"options": {"points_for_win": 2, "nmr_fine": "500"}})

    assert changed.json()["next_season"] == {"points_for_win": 2, "nmr_fine": 500}
    fine = next(each for each in Api("harbour").results("options/") if each["name"] == "nmr_fine")
    assert (fine["value"], fine["next_season"]) == (0, 500)
    assert fields_at_fault(carla.send("PATCH", "options/", {"options": {"nope": 1}})) == ["nope"]


def test_rulings_are_made_by_kind_and_everyone_can_read_them(harbour, carla):
    game = carla.open_game("rovers")
    for terms in ({"kind": "deduct_points", "points": 3}, {"kind": "dispensation", "game": game}):
        made = carla.send("POST", "rulings/", {"club": "Rovers", "reason": "Because"} | terms)
        assert made.status_code == 201

    listed = Api("harbour").results("rulings/")

    assert [(each["kind"], each["by"], each["terms"]) for each in listed] == [
        ("deduct_points", "member 1", {"club": "rovers", "points": 3}),
        ("dispensation", "member 1", {"club": "rovers", "game": game}),
    ]
    assert listed[1]["event"] == made.json()["event"]
    assert carla.results("standings/")[0]["rows"][-1]["points"] == -3
    assert rebuild(harbour, check=True).differences == []


def test_a_ruling_with_the_fields_of_another_kind_is_refused(carla):
    mixed = {"kind": "dispensation", "club": "rovers", "reason": "x", "points": 3}

    assert fields_at_fault(carla.send("POST", "rulings/", mixed)) == ["game", "points"]
    assert fields_at_fault(carla.send("POST", "rulings/", {"kind": "banish"})) == ["kind"]
    assert fields_at_fault(carla.send("POST", "rulings/?dryrun=1", mixed)) == ["dryrun"]


def test_a_body_in_chunks_is_not_taken_for_an_empty_one(carla):
    assert carla.send("POST", "advance/", transfer_encoding="chunked").status_code == 411


def test_an_export_verifies_leaves_one_event_and_can_be_repeated(harbour, carla, tmp_path):
    mo = Manager.of(harbour)
    advance(harbour, weeks=1)
    first = download(carla, "POST", "export/?gzip", idempotency_key="k")
    advance(harbour, weeks=1)

    again = download(carla, "POST", "export/?gzip", idempotency_key="k")

    verdict = verdict_on(first, tmp_path)
    assert (verdict.ok, verdict.games) == (True, 2)
    assert gzip.decompress(again) == gzip.decompress(first)
    assert [each["type"] for each in mo.results("events/")].count("archive_exported") == 1
    assert mo.send("POST", "export/").status_code == 403


def test_a_games_archive_verifies_alone_and_is_not_for_managers(harbour, carla, tmp_path):
    mo = Manager.of(harbour)
    path = f"games/{mo.game}/archive/"
    assert outcome(carla.send("GET", path)) == (409, "not_played")
    advance(harbour, weeks=1)

    verdict = verdict_on(download(carla, "GET", path), tmp_path)

    assert (verdict.ok, list(verdict.score)) == (True, mo.get(f"games/{mo.game}/")["score"])
    assert mo.send("GET", path).status_code == 403


def test_a_restored_league_does_not_show_lost_orders_as_sent(fay, tmp_path):
    harbour = found()
    mo, archive = Manager.of(harbour), tmp_path / "harbour.jsonl"
    mo.put()
    mo.send("PUT", mo.standing, mo.draft)
    archive.write_bytes(download(Api.with_role(harbour, "auditor"), "POST", "export/"))
    assert outcome(upload(fay, "/imports/archive/", file=archive)) == (409, "slug_taken")
    delete_league(harbour, confirm="harbour")

    assert upload(fay, "/imports/archive/", file=archive).status_code == 201

    mo = Manager.of(harbour)
    assert {row["status"] for row in fay.results("orders/")} == {"missing", "unmanaged"}
    assert mo.send("GET", mo.path).status_code == mo.send("GET", mo.standing).status_code == 404
    assert {side["seal"] for side in mo.get(f"games/{mo.game}/dice/")["sides"]} == {None}
    assert mo.put(if_none_match="*").status_code == 200
    assert rebuild(harbour, check=True).differences == []


def test_an_altered_archive_is_refused_at_the_event_that_is_wrong(harbour, carla, fay, tmp_path):
    archive = tmp_path / "forged.jsonl"
    archive.write_bytes(download(carla, "POST", "export/").replace(b"500000", b"900000", 1))
    delete_league(harbour, confirm="harbour")

    (place,) = fields_at_fault(upload(fay, "/imports/archive/", file=archive))

    assert place.startswith("harbour#")
    assert outcome(upload(fay, "/imports/archive/", file=RESULTS)) == (400, "not_an_archive")
    assert hosted_leagues() == []


@pytest.mark.parametrize(
    ("path", "megabytes", "founder", "expected"),
    [
        ("/imports/archive/", 700, True, "not_an_archive"),
        ("/imports/archive/", 700, False, "not_a_founder"),
        ("/imports/archive/", 2001, True, "too_large"),
        ("/imports/results/", 201, True, "too_large"),
    ],
)
def test_only_a_founders_archive_may_be_larger_than_other_uploads(
    fay, settings, path, megabytes, founder, expected
):
    settings.COMMISH_OPEN_FOUNDING = founder
    body = encode_multipart(BOUNDARY, {"file": SimpleUploadedFile("a.jsonl", b"{}")})
    headers = {"authorization": f"Bearer {fay.token}", "idempotency-key": "one"}

    answer = Client().generic(
        "POST",
        f"/api/v1{path}",
        b"",
        CONTENT_TYPE=MULTIPART_CONTENT,
        CONTENT_LENGTH=str(megabytes * 2**20),
        headers=headers,
        **{"wsgi.input": BytesIO(body)},
    )

    assert answer.json()["code"] == expected
