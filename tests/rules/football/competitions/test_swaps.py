import pytest

from rules.core.errors import Refused
from rules.football.competitions.nations import appoint_managers, nations
from rules.season.office import Office
from rules.season.rulings.acts import NationsSwapped
from tests.rules.season.form_book import FormBook, fixtures


def twelve_clubs(**options):
    """Two of the ten nations have two clubs each."""
    return FormBook(sizes=(12,), world_cup=True, meetings=1, economy=False, **options)


def swap(book, club, partner):
    book.enter(NationsSwapped(by="test", club=club, partner=partner, reason="Both agreed"))


@pytest.mark.parametrize(("options", "back_in"), [({}, 4), ({"nation_swap_seasons": 1}, 3)])
def test_clubs_that_swap_nations_run_none_for_two_seasons(options, back_in):
    book = twelve_clubs(**options)
    one, other = nations(book.league)[:2]
    (club, stays), (partner, also_stays) = one.linked, other.linked

    swap(book, club, partner)

    assert (one.linked, other.linked) == ((partner, stays), (club, also_stays))
    for season in (2, 3, 4):
        book.league.season.number = season
        appoint_managers(Office(book.league, book.clerk.table), [one, other])
        assert {*one.selectors} == ({stays, partner} if season >= back_in else {stays})
        assert {*other.selectors} == ({also_stays, club} if season >= back_in else {also_stays})


def test_a_swap_waits_for_the_world_cup_final_and_then_takes_both_out_of_line():
    book = twelve_clubs(world_cup_first_season=1)
    one, other = nations(book.league)[:2]
    club, partner = one.selectors[0], other.selectors[0]
    final = book.league.season.competitions["world_cup"].phases[-1].dates[-1].week
    for week in (1, final):
        book.play_until(week)
        with pytest.raises(Refused, match="The World Cup is under way"):
            swap(book, club, partner)
    book.play_until(final + 1)
    assert all(each.is_over for each in fixtures(book.league.season, "world_cup"))

    swap(book, club, partner)

    assert not {club, partner} & {*one.selectors, *other.selectors}


def test_a_swap_needs_two_clubs_of_different_nations():
    book = twelve_clubs()
    club, compatriot = nations(book.league)[0].linked

    with pytest.raises(Refused, match="cannot swap with itself"):
        swap(book, club, club)
    with pytest.raises(Refused, match="both linked to South Africa"):
        swap(book, club, compatriot)
    with pytest.raises(Refused, match="linked to no nation"):
        swap(FormBook(sizes=(4,), world_cup=False), "club-1", "club-2")
