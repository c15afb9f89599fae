"""The ways between the parts of the site, and the words that they share."""

import gzip

from league.commands.accounts import add_token
from league.commands.advancing import advance
from league.commands.members import grant_role
from league.queries.clubs import players
from league.queries.games import games
from league.queries.leagues import options
from tests.league.access.cast import account_of, joined, person
from tests.league.pages.commissioner.visitor import visit
from tests.league.pages.ground import Ground
from tests.league.pages.listed import client_of
from tests.league.pages.reading import links_of, opened
from tests.league.world import Api

SITE = "/leagues/harbour"


def test_an_auditor_who_manages_a_club_opens_the_books_and_takes_the_archive(harbour):
    auditor = joined(harbour, person("Ada"), "auditor")
    grant_role(harbour, 1, "manager", "rovers")
    (books,) = links_of(opened(auditor, f"{SITE}/desk/"), "/books/")

    closed = visit(client_of(auditor), books)
    taken = closed.press("Open the books").press("Download the archive").response

    assert "Download the archive" not in closed.text
    assert b'"archive_exported"' in gzip.decompress(b"".join(taken.streaming_content))


def test_a_token_that_leaves_out_his_club_is_not_told_that_it_sees_the_books(harbour):
    auditor = joined(harbour, person("Ada"), "auditor")
    grant_role(harbour, 1, "manager", "rovers")
    limited = add_token(account_of(auditor), "Audits", league="harbour", role="auditor")

    page = visit(client_of(Api("harbour", limited.token)), f"{SITE}/books/")

    assert "are closed to you" in page.text


def test_a_report_and_a_player_lead_to_the_rulings_that_fit_them(harbour):
    boss = joined(harbour, person("Carla"), "commissioner")
    player = f"{SITE}/players/{players(harbour, 'rovers')[0].id}/"

    def kinds(address):
        (ruling,) = links_of(opened(boss, address), "rulings/new/")
        return {link.partition("kind=")[2] for link in links_of(opened(boss, ruling), "kind=")}

    on_games = {"void", "replay", "award", "postpone", "dispensation"}
    assert kinds(f"{SITE}/games/harbour.1.1/") == on_games
    assert kinds(player) == {"suspend", "correct_injury", "correct_player"}
    assert not links_of(opened(joined(harbour, person("Mo"), "manager", "rovers"), player), "new/")


def test_only_a_founder_is_offered_another_league(office, settings):
    assert "found another" not in office("files/").text
    settings.COMMISH_OPEN_FOUNDING = True
    assert "found another" in office("files/").text


def test_the_office_offers_nothing_that_the_sport_would_refuse(office):
    slapshot = Ground("slapshot", weeks=0)

    assert links_of(office().response, "/extras/")
    assert not links_of(opened(slapshot.boss, "/leagues/ground/office/"), "/extras/")
    assert "Deduct points" in office("rulings/new/").text
    assert "Deduct points" not in opened(slapshot.boss, "/leagues/ground/office/rulings/new/").text


def test_options_are_shown_and_typed_in_words(harbour, office):
    page = office("options/")
    assert 'value="goal difference, goals scored, lots"' in page.response.text
    assert "head_to_head" not in page.text

    page.press("Save", tie_breaks="head to head, lots")

    (saved,) = [each.next_season for each in options(harbour) if each.name == "tie_breaks"]
    assert saved == ["head_to_head", "lots"]
    assert "head to head, lots" in visit(page.client, f"{SITE}/rules/").text


def test_why_names_an_option_in_words(harbour, office):
    advance(harbour, weeks=1)

    text = visit(office().client, f"{SITE}/why/?place=rovers").text

    assert "Rule: points for " in text
    assert "points_for" not in text


def test_a_club_links_to_a_game_that_is_still_to_come(harbour, office):
    coming = {f"{SITE}/games/{each.id}/" for each in games(harbour, club="rovers")}

    assert (
        set(links_of(visit(office().client, f"{SITE}/clubs/rovers/").response, "/games/")) == coming
    )


def test_a_manager_reaches_his_club_from_his_desk(harbour):
    manager = joined(harbour, person("Mo"), "manager", "rovers")

    assert f"{SITE}/clubs/rovers/" in links_of(opened(manager, f"{SITE}/desk/"))
