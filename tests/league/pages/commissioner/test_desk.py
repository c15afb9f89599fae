import gzip
import json
from datetime import time, timedelta

import pytest
from django.conf import settings as site
from django.test import Client
from django.utils import timezone

from league.commands.advancing import advance
from league.commands.options import set_options
from league.commands.trades import Goods, answer_trade, offer_trade
from league.hosting import hosted_leagues
from league.notices.channels import channels
from league.queries import people
from league.queries.charts import chart
from league.queries.club_changes import club_changes
from league.queries.clubs import clubs, players
from league.queries.games import games
from league.queries.honours import awards
from league.queries.jobs import jobs
from league.queries.leagues import options, summary
from league.queries.timetable import timetable
from league.queries.trades import trade
from league.tasks.runner import run_queued
from tests.league.access.cast import joined, path_of, person
from tests.league.pages.commissioner.visitor import upload, visit


def test_the_desk_names_who_has_not_sent_orders(harbour, office):
    assert "No club has a manager yet" in office().text

    joined(harbour, person("Mo"), "manager", "rovers")

    assert "Not sent Rovers. Send orders in their place 1 of 4 clubs has a manager" in office().text


def test_a_week_is_played_once_as_a_job_whose_page_refreshes_until_it_is_over(harbour, office):
    desk = office()
    queued = desk.press("Close orders")
    assert queued.response["Refresh"] == "1"
    assert desk.press("Close orders").address == queued.address
    assert len(jobs(harbour)) == 1

    run_queued()

    done = visit(desk.client, queued.address)
    assert "Played 2 games. It is now season 1, week 2." in done.text
    assert "Refresh" not in done.response


def test_an_invitation_is_a_link_to_copy_that_can_be_revoked(harbour, office, client):
    invited = office("people/").press("Make the invitation", role="manager:rovers")
    link = path_of(invited.secret())
    assert "manager of Rovers" in client.get(link).text

    invited.press("Revoke")

    assert client.get(link).status_code == 404


def test_roles_are_given_and_taken_and_a_playing_commissioner_opens_the_books(harbour, office):
    office("people/1/").press("Give the role", role="manager:united")
    assert "Open the books first" in office("files/").text
    office("people/").press("Open the books")
    assert people.member(harbour, 1).sees_books

    refused = office("people/1/").press("Take away commissioner")
    assert "would have no commissioner" in refused.text
    office("people/1/").press("Take away manager")
    assert people.member(harbour, 1).roles == ["commissioner"]


def test_a_schedule_is_ticked_moved_paused_and_resumed(harbour, office):
    page = office("deadlines/").press("Save", days=[1, 4], at="19:30", zone="Europe/Oslo")
    assert timetable(harbour).schedule == "Tuesdays and Fridays 19:30 Europe/Oslo"

    late = page.press("Move", deadline="2001-01-01T10:00", reason="Holiday")
    assert "New deadline: That time has passed." in late.text
    day = timezone.now().date() + timedelta(days=20)
    paused = late.press("Move", deadline=f"{day}T10:00").press("Pause", reason="Snow")
    assert timetable(harbour).paused == "Snow"

    paused.press("Resume")
    held = timetable(harbour)
    assert (held.paused, held.deadline.date(), held.deadline.time()) == (None, day, time(10))


def test_an_old_options_page_changes_only_what_was_retyped(harbour, office):
    page = office("options/")
    set_options(harbour, {"boosts": 9})

    refused = page.press("Save", nmr_fine="lots")
    assert 'NMR fine: "lots" will not do' in refused.text
    saved = refused.press("Save", nmr_fine="5,000")

    values = {each.name: each.value for each in options(harbour)}
    assert (values["nmr_fine"], values["boosts"]) == (5000, 9)
    assert "From now on, nmr fine is 5,000." in saved.text


def test_in_a_season_under_way_a_change_waits_or_needs_a_reason(harbour, office):
    advance(harbour, weeks=1)

    waiting = office("options/").press("Save", boosts="5")
    assert "From season 2, boosts is 5." in waiting.text
    page = waiting.press("Withdraw")
    assert page.press("Save", boosts="6", at_once="on").status == 400
    page.press("Save", boosts="6", at_once="on", reason="Agreed")

    assert [(it.value, it.next_season) for it in options(harbour) if it.name == "boosts"] == [
        (6, 6)
    ]


def test_an_award_a_payment_and_a_friendly_are_made_and_taken_back(harbour, office):
    page = office("extras/").press("Add the award", name="Shield", prize=50)
    [shield] = [each for each in awards(harbour) if each.name == "Shield"]
    page = page.press("Make the payment", payer="rovers", payee="united", amount=7, label="Bet")
    page = page.press("Schedule", home="rovers", away="united")
    [friendly] = games(harbour, competition="friendly")
    page.press("Cancel", game=friendly.id, reason="Rain").press("Retire", award=shield.key)

    assert [club.balance for club in clubs(harbour)[:2]] == [499_993, 500_007]
    assert games(harbour, competition="friendly")[0].status == "cancelled"
    assert "Shield" not in [each.name for each in awards(harbour)]


def test_a_chart_is_loaded_only_after_its_difference_is_seen(harbour, office):
    old = chart(harbour, "discipline.csv")
    text = old.text.replace("1,5,0", "1,6,0")
    preview = office(f"charts/{old.name}/").press("Preview", text=text.replace("\n", "\r\n"))
    assert "It would count from now on." in preview.text
    assert not chart(harbour, old.name).corrected

    preview.press("Load")

    assert chart(harbour, old.name).text == text


def test_an_agreed_trade_is_vetoed(harbour, office):
    gives, takes = (Goods(players=[players(harbour, it)[5].id]) for it in ("rovers", "united"))
    number = offer_trade(harbour, "rovers", "united", gives, takes).id
    answer_trade(harbour, number, "accept", now=timezone.now())
    assert "from Rovers, for" in office().text

    office("trades/").press("Veto", trade=number, reason="Lopsided")

    assert trade(harbour, number).status == "vetoed"


def test_clubs_are_announced_and_taken_back(harbour, office):
    page = office("clubs/").press("Announce the new", name="Town")
    page.press("Announce that it leaves", club="united").press("Take back Town")

    assert [(it.name, it.change) for it in club_changes(harbour)] == [("United", "leaving")]


@pytest.mark.slow
def test_he_names_a_winner_and_approves_the_seasons_end(harbour, office):
    set_options(harbour, {"approve_season_end": True})
    advance(harbour, seasons=1)
    award = next(each for each in awards(harbour) if each.decided_by == "commissioner")

    page = office("season-end/").press("Save the winners", **{award.key: "united"})
    assert f"{award.name}United" in page.text
    page.press("Approve")
    run_queued()

    assert summary(harbour).season == 2


def test_a_webhooks_secret_is_shown_once(harbour, office, settings):
    settings.COMMISH_PRIVATE_WEBHOOKS = True
    added = office("notices/").press("Add", service="webhook", url="http://127.0.0.1:9/hook")

    assert added.secret() not in office("notices/").text
    added.press("Remove")
    assert channels(harbour) == []


def test_results_are_imported_after_a_preview(harbour, office):
    game = games(harbour, status="open")[0]
    file = upload("r.csv", f"home,away,score\n{game.home_name},{game.away_name},3-1\n")

    preview = office("files/import/").press("Preview", results=file)
    assert not games(harbour, status="played")
    preview.press("Import")

    assert [each.score for each in games(harbour, status="played")] == [[3, 1]]


def test_results_in_json_are_imported_too(harbour, office):
    game = games(harbour, status="open")[0]
    match = {"team1": game.home_name, "team2": game.away_name, "score": {"ft": [0, 2]}}
    file = upload("r.json", json.dumps({"matches": [match]}))

    office("files/import/").press("Preview", results=file).press("Import")

    assert [each.score for each in games(harbour, status="played")] == [[0, 2]]


def test_an_upload_past_the_limit_is_refused_unread(db):
    client = Client(enforce_csrf_checks=True)
    client.cookies[site.CSRF_COOKIE_NAME] = "a" * 32
    answer = client.post("/", {"file": upload("r.csv", "a")}, CONTENT_LENGTH=str(201 * 2**20))

    assert (answer.status_code, "at most 200 MB" in answer.text) == (413, True)


def test_he_takes_the_archive_in_public_then_hides_and_deletes_the_league(harbour, office):
    page = office("files/")
    archive = page.press("Download the archive").response
    assert b"archive_exported" in gzip.decompress(b"".join(archive.streaming_content))

    page.press("Make it private")
    assert not summary(harbour).public
    assert page.press("Delete", confirm="harbor").status == 400
    page.press("Delete", confirm="harbour")
    assert hosted_leagues() == []
