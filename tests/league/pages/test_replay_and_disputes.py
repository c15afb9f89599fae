import pytest

from league.commands.advancing import advance
from league.queries.disputes import dispute_file, disputes
from league.queries.positions import game_position
from league.queries.steps import game_steps
from tests.games.damage import rewrite
from tests.league.pages.listed import client_of
from tests.league.pages.reading import links_of, opened, words_of
from tests.league.world import Api, found

GAME, SITE = "harbour.1.1", "/leagues/harbour"
REPLAY = f"{SITE}/games/{GAME}/replay/"


@pytest.fixture
def played(db):
    boss = found(divisions=[("Rovers", "United")])
    advance(boss, weeks=1)
    return boss


@pytest.fixture
def manager(played):
    return Api.with_role(played, "manager", "rovers")


def dispute(person, subject=GAME, **typed):
    typed = {"reason": "It was\r\noffside.", "ticket": "first"} | typed
    return client_of(person).post(f"{SITE}/disputes/new/", typed, query_params={"subject": subject})


def test_an_auditor_is_shown_the_roll_and_the_number_needed_and_a_manager_is_told_why_not(
    played, manager
):
    roll = next(each for each in game_steps(played, GAME) if each.roll and each.roll.at_most)
    address = f"{REPLAY}?at={roll.seq}"

    full, plain = opened(Api.with_role(played, "auditor"), address), opened(manager, address)

    assert f"{roll.roll.value} on a d{roll.roll.sides}" in words_of(full)
    assert f"{roll.roll.at_most} or less" in words_of(full)
    assert links_of(full, "/archive/")
    assert "Verified." in words_of(plain)
    assert "are for auditors" in words_of(plain)
    assert roll.text not in words_of(plain)
    assert not links_of(plain, "/archive/")


def test_the_ways_on_reach_every_roll_in_turn(played):
    rolls = [each.seq for each in game_steps(played, GAME) if each.roll]

    first, last = game_position(played, GAME), game_position(played, GAME, rolls[-1])

    assert (first.steps.back, first.steps.on, first.rolls.on) == (None, 2, rolls[0])
    assert (last.rolls.back, last.rolls.on) == (rolls[-2], None)


@pytest.mark.parametrize("at", ["0", "9999", "x"])
def test_a_step_that_the_game_lacks_is_not_found(played, at):
    assert client_of().get(f"{REPLAY}?at={at}").status_code == 404


@pytest.mark.parametrize(
    "change", [lambda line: line.replace(b'"rule":"', b'"rule":"9'), lambda _: b"{"]
)
def test_an_altered_game_is_not_verified(played, change):
    rewrite(GAME, 2, change)

    assert "Not verified." in words_of(opened(None, REPLAY))


def test_a_dispute_is_opened_and_commented_on_once_however_often_it_is_sent(played, manager):
    first, second = dispute(manager), dispute(manager)
    for _ in range(2):
        client_of(manager).post(first["Location"], {"text": "See\r\nminute 9.", "ticket": "first"})

    (only,) = disputes(played)
    assert (second["Location"], only.reason) == (first["Location"], "It was offside.")
    assert "disputing that already" in dispute(manager, ticket="another").text
    assert [each.text for each in dispute_file(played, only.id).comments] == ["See\nminute 9."]
    assert "minute 9" in opened(manager, first["Location"]).text
    assert "minute 9" not in opened(None, first["Location"]).text
    assert first["Location"] in links_of(opened(None, f"{SITE}/games/{GAME}/"))


def test_a_manager_withdraws_his_dispute_and_only_a_commissioner_rejects_one(played, manager):
    commissioner = Api.with_role(played, "commissioner")
    first = dispute(manager)["Location"]
    second = dispute(commissioner, f"{GAME}#2", club="united")["Location"]
    decision = {"decision": "rejected", "reason": "He was level."}

    assert client_of(manager).post(f"{second}decide/", decision).status_code == 403
    assert client_of(manager).post(f"{second}withdraw/").status_code == 403
    client_of(manager).post(f"{first}withdraw/")
    client_of(commissioner).post(f"{second}decide/", decision)

    closed = [(each.club, each.status) for each in disputes(played)]
    assert closed == [("rovers", "withdrawn"), ("united", "rejected")]
    assert "He was level." in opened(None, second).text
    assert "Nothing is in dispute." in opened(None, f"{SITE}/disputes/").text


def test_the_league_as_it_stood_has_that_weeks_table(played):
    advance(played, weeks=1)

    then = opened(None, f"{SITE}/as-of/?week=1").context["then"]

    assert [row.played for row in then.standings[0].rows] == [1, 1]
