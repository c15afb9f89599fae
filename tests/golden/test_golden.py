"""What each release stored opens whole in this one, replays, and goes on."""

import gzip
import json
from pathlib import Path

import pytest

from league.release import VERSION
from tests.golden import make
from tests.journeys.installs import DATABASES
from tests.journeys.processes import Caller, site_on, until

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/expected.json"))

every_release = pytest.mark.parametrize("golden", RELEASES, ids=lambda folder: folder.name)
every_sport = pytest.mark.parametrize("sport", make.SPORTS)


def expected_of(golden):
    return json.loads((golden / "expected.json").read_text())


def as_far_as(promised, given):
    """Return what is given, without the fields that a later release has added."""
    if isinstance(promised, dict) and isinstance(given, dict):
        return {key: as_far_as(promised[key], given[key]) for key in promised if key in given}
    if isinstance(promised, list) and isinstance(given, list) and len(promised) == len(given):
        return list(map(as_far_as, promised, given))
    return given


def check_readings(commish, league, only=None):
    for each in league["readings"]:
        if only is None or each["command"][0] in only:
            given = commish.json(*each["command"])
            assert as_far_as(each["answer"], given) == each["answer"], each["command"]


def check_it_goes_on(commish, sport):
    assert commish.json("advance", sport, "--seasons", "1", "--take-defaults")["season"] == 3
    assert commish.json("rebuild", sport, "--check")["ok"]


def test_this_release_has_golden_files_that_are_not_remade_by_accident():
    assert make.HERE / VERSION in RELEASES
    with pytest.raises(SystemExit, match="never changes"):
        make.main([])


@every_release
@every_sport
def test_an_archive_replays(golden, sport, commish):
    promised = expected_of(golden)["leagues"][sport]["verdict"]
    assert as_far_as(promised, commish.json("verify", golden / f"{sport}.jsonl.gz")) == promised


@pytest.mark.slow
@every_release
@every_sport
def test_an_archive_is_restored_and_goes_on(golden, sport, commish):
    commish.json("restore", golden / f"{sport}.jsonl.gz")
    only = ("standings", "stats", "fines", "rulings", "honours")
    check_readings(commish, expected_of(golden)["leagues"][sport], only)
    check_it_goes_on(commish, sport)


@pytest.mark.slow
@every_release
@every_sport
def test_a_league_file_founds_its_league(golden, sport, commish):
    commish.json("create", golden / f"{sport}.toml")
    assert [club["name"] for club in commish.json("clubs", sport)] == ["Ash", "Elm", "Oak", "Yew"]


@pytest.mark.slow
@every_release
@pytest.mark.parametrize("sport", ["football", "hockey"])
def test_a_workbook_moves_in_and_goes_on(golden, sport, commish):
    commish.json("import", "league", golden / f"{sport}.xlsx", "--league", sport)
    readings = expected_of(golden)["leagues"][sport]["readings"]
    answers = {" ".join(each["command"]): each["answer"] for each in readings}
    clubs = [{key: club[key] for key in ("name", "balance")} for club in answers[f"clubs {sport}"]]
    assert as_far_as(clubs, commish.json("clubs", sport)) == clubs
    [table], [now] = answers[f"standings {sport}"], commish.json("standings", sport)
    rows = [{key: row[key] for key in ("club", "played", "points")} for row in table["rows"]]
    assert as_far_as(rows, now["rows"]) == rows
    check_it_goes_on(commish, sport)


@pytest.mark.slow
@every_release
@pytest.mark.parametrize(
    ("form", "database"), [("database", "sqlite"), *(("backup", each) for each in DATABASES)]
)
def test_an_install_opens_whole_and_goes_on(golden, form, database, tmp_path):
    expected = expected_of(golden)
    with site_on(database, tmp_path, COMMISH_SECRET_KEY=make.SECRET_KEY) as site:
        commish = site.commish
        if form == "backup":
            commish("restore-backup", golden / "commish.backup")
        else:
            commish.home.mkdir()
            stored = gzip.decompress((golden / "commish.sqlite3.gz").read_bytes())
            (commish.home / "commish.sqlite3").write_bytes(stored)

        for name, given in (
            ("accounts", commish.json("account", "list")),
            ("channels", commish.json("channel", "list", "football")),
        ):
            assert as_far_as(expected[name], given) == expected[name]
        for league in expected["leagues"].values():
            check_readings(commish, league, ("clubs",))
        [question] = commish.json("questions", "slapshot")
        assert question["options"] == expected["leagues"]["slapshot"]["question"]

        site.start_server()
        managers = {
            sport: Caller(site.port, sport, league["token"])
            for sport, league in expected["leagues"].items()
        }
        job = f"jobs/{expected['job']}/"
        boss = site.caller("hockey", "commissioner")
        until(lambda: boss.get(job)["finished_at"], "The end of the stored job")
        assert boss.get(job)["status"] == ("done" if form == "database" else "cancelled")
        for sport, league in expected["leagues"].items():
            check_it_goes_on(commish, sport)
            if "orders" in league:
                # They could be revealed only if the vault still matched the log's seal.
                assert managers[sport].get(league["orders"])["nonce"] == "golden"
                assert managers[sport].get("heads/latest/")["key"] == league["receipt"]["key"]
        assert not site.tracebacks()
