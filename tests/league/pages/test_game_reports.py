import pytest

from league.commands.advancing import advance
from league.commands.rulings import make_ruling
from league.queries.entries import absences
from league.queries.z_chart import z_events
from league.tasks.runner import run_queued
from tests.league.access.cast import done
from tests.league.pages.ground import Ground
from tests.league.pages.reading import links_of, opened, words_of
from tests.league.waiting.tables import answer, asked, board, logged
from tests.league.waiting.test_real_dice import move, typed_game
from tests.league.world import Api, found

GAME, PAGE = "harbour.1.1", "/leagues/harbour/games/harbour.1.1/"
PUBLIC = Api("harbour")


@pytest.fixture
def pair(db):
    return found(divisions=[("Rovers", "United")])


def summary(api, game=GAME):
    return api.get(f"games/{game}/summary/")


def test_a_match_is_told_by_the_minute_and_only_a_clubs_own_ratings_are_shown(pair):
    advance(pair, weeks=1)
    manager = Api.with_role(pair, "manager", "rovers")
    readers = PUBLIC, manager, Api.with_role(pair, "auditor")

    told = [summary(each)["account"]["write_up"] for each in readers]

    rated = [
        {side["club"] for side in each["line_ups"] if side["starters"][0]["rating"]}
        for each in told
    ]
    assert rated == [set(), {"rovers"}, {"rovers", "united"}]
    timeline = told[0]["timeline"]
    minutes = [each["minute"] for each in timeline if each["kind"] != "booked"]
    goals = [each for each in timeline if each["score"]]
    assert minutes == sorted(minutes)
    assert goals[-1]["score"] == PUBLIC.get(f"games/{GAME}/")["score"]
    shown = words_of(opened(None, PAGE))
    assert all(f"{each['minute']}' {each['name']}" in shown for each in goals)


@pytest.mark.slow
@pytest.mark.parametrize("sport", ["football", "slapshot"])
def test_every_why_on_a_report_is_answered_for_the_reader_who_is_shown_it(db, sport):
    ground = Ground(sport)
    page = opened(ground.manager, f"/leagues/ground/games/{ground.ids['game']}/")

    whys = links_of(page, "/why/")

    assert len(whys) > 5
    assert all('class="chain"' in opened(ground.manager, each).text for each in whys)


def test_a_fixture_has_a_page_before_it_is_played_and_after_it_is_awarded(pair):
    assert "This is due in week 1" in words_of(opened(None, PAGE))
    assert summary(PUBLIC)["account"] is None

    make_ruling(pair, "award", "No show.", game=GAME, score=(3, 0))

    page = opened(None, PAGE)
    assert "3-0" in words_of(page)
    assert "The result was awarded" in words_of(page)
    assert "No show." in words_of(page)
    assert not links_of(page, "/replay/")
    assert "already sealed" not in words_of(page)


def test_a_void_game_keeps_its_report_and_leads_to_its_replay(pair):
    advance(pair, weeks=1)
    home, away = PUBLIC.get(f"games/{GAME}/")["score"]

    make_ruling(pair, "replay", "Wrong sheet.", game=GAME, same_dice=True)

    page = opened(None, PAGE)
    again = f"/leagues/harbour/games/{PUBLIC.get(f'games/{GAME}/')['replaced_by']}/"
    assert f"counts for nothing. It had ended {home}-{away}." in words_of(page)
    assert again in links_of(page)
    assert PAGE in links_of(opened(None, again))
    assert "Wrong sheet." in words_of(opened(None, "/leagues/harbour/interventions/"))
    assert "with the same dice" in words_of(opened(None, "/leagues/harbour/rulings/"))


def test_a_ban_is_shown_under_its_game_alone_until_a_ruling_cancels_it(db):
    boss = found()
    while not (bans := absences(boss, "suspension")):
        advance(boss, weeks=1)
    game = bans[0].cause.partition("#")[0]
    page = f"/leagues/harbour/games/{game}/"

    shown = [each for each in summary(PUBLIC, game)["consequences"] if each["kind"] == "suspension"]

    assert [each["seq"] for each in shown] == [
        each.seq for each in bans if each.cause.startswith(f"{game}#")
    ]
    assert f"{bans[0].player} of {bans[0].club_name} misses" in words_of(opened(None, page))
    assert "Cancelled by a ruling" not in opened(None, page).text
    make_ruling(boss, "void", "Abandoned.", game=game)
    assert "Cancelled by a ruling" in opened(None, page).text


def test_a_reported_game_is_marked_and_taken_on_trust(pair):
    commissioner = Api.with_role(pair, "commissioner")
    report = done(commissioner, "POST", f"games/{GAME}/reports/", {"score": [2, 1]})
    done(Api.with_role(pair, "manager", "united"), "POST", f"reports/{report['id']}/confirm/")

    assert "played elsewhere and reported" in words_of(opened(None, PAGE))
    replay = words_of(opened(None, f"{PAGE}replay/"))
    assert "Taken on trust." in replay
    assert "Verified" not in replay


def test_a_booking_that_was_taken_back_is_not_in_the_report(db):
    commissioner, _ = typed_game()
    move(commissioner, "rolls/", rolls=[1])
    move(commissioner, "rolls/take-back/")
    answer(
        commissioner,
        move(commissioner, "rolls/", rolls=[100, "auto-rest"])["next"],
        answer="confirm",
    )
    run_queued()
    gone, *kept = logged(commissioner, GAME, "player_booked")

    timeline = summary(PUBLIC)["account"]["write_up"]["timeline"]

    assert gone["taken_back"]
    assert [each["seq"] for each in timeline if each["kind"] == "booked"] == [
        each["seq"] for each in kept
    ]
    assert "played with real dice" in words_of(opened(None, PAGE))
    assert "Verified, but for the dice" in words_of(opened(None, f"{PAGE}replay/"))


def test_a_board_in_play_shows_its_latest_game_and_nobodys_hand(db):
    boss, managers = board()
    mover = next(each for each in managers.values() if each.results("questions/"))
    question = asked(mover)
    hand = next(seat["team"] for seat in mover.results("boards/")[0]["seats"] if seat["team"])
    auditor, page = Api.with_role(boss, "auditor"), "/leagues/pond/games/pond.1.1/"
    assert not [card for card in hand if card["name"] in words_of(opened(auditor, page))]

    assert links_of(opened(mover, page), "/desk/games/")
    assert not links_of(opened(auditor, page), "/desk/games/")

    rival = next(club for club, each in managers.items() if each is not mover)
    answer(mover, question, answer=f"play:{rival}")

    shown = words_of(opened(None, page))
    assert "In play, round 1" in shown
    assert "Face-off 6" in shown
    assert all(card["name"] in shown for card in hand)


@pytest.mark.slow
def test_a_hockey_summary_adds_up_and_tells_its_z_chart_story(db):
    ground = Ground("hockey", z_chart_odds=1)
    stories = z_events(ground.operator)
    report = summary(ground.manager, stories[0].game)
    told = report["account"]["write_up"]

    for team, rival in (told["teams"], told["teams"][::-1]):
        goals = [g for p in told["periods"] for g in p["goals"] if g["club"] == team["club"]]
        saves = sum(each["stats"]["saves"] for each in rival["goalies"])
        assert len(goals) == sum(each["stats"]["goals"] for each in team["skaters"])
        assert len(goals) + saves == sum(each["shots"] for each in team["periods"])
    assert stories[0].story in words_of(opened(None, f"/leagues/ground/games/{report['id']}/"))
