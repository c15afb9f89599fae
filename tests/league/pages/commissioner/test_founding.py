from datetime import timedelta
from pathlib import Path

import pytest
from django.utils import timezone

from league import uploads
from league.access.models import Account
from league.access.viewer import operator
from league.commands.moving import export_workbook
from league.deadlines.sweep import sweep
from league.hosting import hosted_leagues
from league.importers.upload import Upload
from league.queries.clubs import clubs
from league.queries.leagues import summary
from league.queries.standings import standings
from tests.league.access.cast import account_of, person
from tests.league.pages.commissioner.visitor import upload, visit
from tests.league.pages.listed import client_of
from tests.league.world import found

SAMPLES = Path(__file__).parents[4] / "fixtures" / "samples"
RESULTS = "home,away,score\nRovers,United,2-1\nUnited,Rovers,0-0\n"
OURS = {"league": "Our League", "time_zone": "Europe/Oslo"}


@pytest.fixture
def founder(db):
    holder = person("Carla")
    Account.objects.filter(pk=account_of(holder).pk).update(founder=True)
    return client_of(holder)


def test_a_preset_takes_his_own_name_clubs_and_zone_and_is_founded_only_when_confirmed(founder):
    form = visit(founder, "/found/presets/saefl/")
    preview = form.press("Preview", **OURS, clubs="Top:\nRovers\nUnited\n\nLow:\nTown\nCity")
    assert "Preview: Our League" in preview.text
    assert hosted_leagues() == []

    desk = preview.press("Found this league")

    league = operator("our-league")
    assert desk.address == "/leagues/our-league/office/"
    assert (summary(league).time_zone, summary(league).divisions) == ("Europe/Oslo", ["Top", "Low"])
    assert [(it.name, it.division) for it in clubs(league)][1:3] == [("United", 1), ("Town", 2)]
    assert preview.press("Found this league").address == desk.address


def test_a_fault_in_the_list_of_clubs_is_shown_by_the_list(founder):
    refused = visit(founder, "/found/presets/slapshot/").press("Preview", **OURS, clubs="A\nB\na")

    assert refused.status == 400
    assert 'Clubs: Division 1, club 3: There is already a club named "a"' in refused.text


def test_a_file_outlasts_a_refusal_and_a_preview_and_is_then_forgotten(founder):
    form = visit(founder, "/found/files/")
    refused = form.press("Preview", results=upload("past.csv", RESULTS))
    assert "Sport: With no league file, this is needed." in refused.text

    preview = refused.press("Preview", **OURS, sport="football")
    assert "Already uploaded: past.csv" in preview.text
    preview.press("Found this league")

    league = operator("our-league")
    assert [(row.club, row.points) for row in standings(league)[0].rows] == [
        ("Rovers", 4),
        ("United", 1),
    ]
    assert summary(league).time_zone == "Europe/Oslo"
    assert not uploads.HeldUpload.objects.exists()


def test_a_league_file_and_its_squads_found_one_league(founder):
    files = {
        "league_file": upload("league.toml", (SAMPLES / "league.toml").read_bytes()),
        "squads": upload("squads.csv", (SAMPLES / "squads.csv").read_bytes()),
    }

    desk = visit(founder, "/found/files/").press("Preview", **files).press("Found this league")

    assert desk.address == "/leagues/harbour/office/"


def test_a_league_with_no_clubs_yet_has_a_whole_desk_and_is_told_to_import_some(founder):
    file = upload("l.toml", 'name = "Bare"\nsport = "football"')
    desk = visit(founder, "/found/files/").press("Preview", league_file=file).press("Found this")

    assert "The league has no clubs yet" in desk.text
    for tab in desk.response.context["tabs"]:
        visit(founder, tab.url)


def test_a_bad_row_in_the_last_file_founds_nothing(founder):
    files = {
        "league_file": upload("l.toml", 'name = "L"\nsport = "football"\nclubs = ["Rovers", "B"]'),
        "results": upload("past.csv", RESULTS),
    }

    refused = visit(founder, "/found/files/").press("Preview", **files)

    assert "past.csv, line 2" in refused.text
    assert hosted_leagues() == []


@pytest.mark.slow
def test_a_workbook_is_rehearsed_under_another_slug_and_the_rehearsal_deleted(founder):
    book = upload("book.xlsx", export_workbook(found(divisions=(("A", "B"),))).content)

    preview = visit(founder, "/found/workbook/").press("Preview", workbook=book, rehearse="on")
    desk = preview.press("Found this league")
    assert summary(operator("trial-harbour-league")).rehearsal

    visit(founder, f"{desk.address}files/").press("Delete the rehearsal")
    assert hosted_leagues() == ["harbour"]


def test_held_files_are_their_owners_alone_and_do_not_pile_up(db):
    ana, ben, now = account_of(person("Ana")), account_of(person("Ben")), timezone.now()
    file = Upload("a.csv", b"a")
    first, *later = (uploads.hold(ana, [file], now=now) for _ in range(uploads.MOST_BATCHES + 1))

    assert uploads.held(ana, later[0], now=now) == [file]
    assert uploads.held(ana, first, now=now) == []
    assert uploads.held(ben, later[0], now=now) == []
    assert uploads.held(ana, later[0], now=now + uploads.KEPT_FOR + timedelta(seconds=1)) == []
    sweep(now + uploads.KEPT_FOR, timedelta(seconds=10))
    assert not uploads.HeldUpload.objects.exists()
