import pytest

from rules.core.errors import Refused
from rules.season.entries import Fined, Paid
from rules.season.inputs import RoleGranted
from rules.season.shape.membership import (
    AnnouncementCancelled,
    ArrivalAnnounced,
    DepartureAnnounced,
    next_sizes,
)
from tests.rules.season.form_book import FormBook, clubs


def league_of(*sizes, **options):
    return FormBook(sizes=sizes, meetings=1, promoted=1, **options)


def arrives(slug="ayr", name="Ayr"):
    return ArrivalAnnounced(by="test", club=slug, name=name)


def leaves(club):
    return DepartureAnnounced(by="test", club=club)


def cancelled(club):
    return AnnouncementCancelled(by="test", club=club)


def divisions(book):
    return [book.league.division(number) for number in book.league.division_numbers]


@pytest.mark.parametrize(
    ("sizes", "clubs", "expected"),
    [
        ([12, 12, 12], 36, [12, 12, 12]),
        ([12, 12, 12], 35, [12, 12, 11]),
        ([12, 12, 12], 38, [12, 13, 13]),
        ([20, 6], 26, [20, 6]),
        ([8, 2], 5, [3, 2]),
    ],
)
def test_the_largest_divisions_shrink_and_the_smallest_grow(sizes, clubs, expected):
    assert next_sizes(sizes, clubs) == expected


def test_a_newcomer_waits_for_the_next_season_and_starts_at_the_foot_with_cash_and_players():
    book = league_of(3, 3)

    book.enter(arrives())
    assert "ayr" not in book.league.clubs
    book.play_season()

    ayr = book.league.club("ayr")
    assert divisions(book) == [clubs(1, 2, 4), [*clubs(3, 5, 6), "ayr"]]
    assert (ayr.number, ayr.balance, len(ayr.squad)) == (7, 500_000, 21)
    assert sum("ayr" in each.clubs for each in book.league.season.fixtures.values()) == 3
    assert not book.league.joining


def test_a_leaver_plays_its_season_out_and_the_relegated_club_is_reprieved():
    book = league_of(3, 3)

    book.enter(leaves("club-1"))
    season = book.play_season()

    assert season.places[1] == clubs(1, 2, 3)
    assert divisions(book) == [clubs(2, 3, 4), clubs(5, 6)]


def test_a_leaver_takes_its_players_its_money_and_its_manager_s_role_with_it():
    book = league_of(4)
    book.enter(RoleGranted(by="test", member=1, role="manager", club="club-1"))

    book.enter(leaves("club-1"))
    book.play_season()

    assert not [player for player in book.league.players.values() if player.club == "club-1"]
    assert sum(each.amount for each in book.noted(Paid) if each.club == "club-1") == sum(
        each.amount for each in book.noted(Fined) if each.club == "club-1"
    )
    assert (book.league.member(1).club, book.league.leaving) == (None, [])


def test_a_newcomer_never_gets_the_number_of_a_club_that_left():
    book = league_of(4)
    book.enter(leaves("club-2"))
    book.enter(arrives())

    book.play_season()

    assert [club.number for club in book.league.member_clubs()] == [1, 3, 4, 5]


def test_an_announcement_can_be_taken_back():
    book = league_of(4)
    for event in (arrives(), leaves("club-1"), cancelled("ayr"), cancelled("club-1")):
        book.enter(event)

    book.play_season()

    assert divisions(book) == [clubs(1, 2, 3, 4)]


@pytest.mark.parametrize(
    ("events", "message"),
    [
        ([arrives("club-1")], "Club 1 has that slug"),
        ([arrives(name="CLUB  2")], "has a side called"),
        ([arrives(), arrives("ayr-2")], "has a side called Ayr"),
        ([arrives("", " ")], r"(?s)club: It is empty.*name: It is empty"),
        ([leaves("club-9")], "has no club"),
        ([leaves("club-1")], "needs at least 4 clubs"),
        ([arrives(), leaves("club-1"), leaves("club-1")], "leaving already"),
        ([arrives(), leaves("club-1"), cancelled("ayr")], "needs at least 4 clubs"),
        ([cancelled("club-1")], "due to join or to leave"),
    ],
)
def test_an_announcement_that_makes_no_sense_is_refused(events, message):
    book = league_of(2, 2)
    for event in events[:-1]:
        book.enter(event)

    with pytest.raises(Refused, match=message):
        book.enter(events[-1])
