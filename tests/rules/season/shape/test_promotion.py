import pytest

from rules.season.rulings.acts import PointsDeducted
from rules.season.shape.promotion import moves, play_off_zone, promotion_places
from tests.rules.season.form_book import FormBook, clubs, won_by


@pytest.mark.parametrize(
    ("sizes", "promoted", "places"),
    [((8, 8), 3, 3), ((8, 8), 0, 0), ((8, 5), 3, 2), ((3, 8), 3, 1), ((8, 8), 20, 4)],
)
def test_at_most_half_of_either_division_changes_places(sizes, promoted, places):
    league = FormBook(sizes=sizes, promoted=promoted).league

    assert [promotion_places(league, division) for division in (1, 2, 3)] == [0, places, 0]


def test_no_club_that_is_going_down_plays_off_to_go_up():
    assert play_off_zone(FormBook(sizes=(6, 7, 6)).league, 2) == clubs(9, 10)


def test_a_play_off_winner_whom_a_deduction_lifts_to_second_frees_a_place_for_the_third():
    book = FormBook(
        sizes=(6, 6),
        meetings=1,
        play_offs=True,
        approve_season_end=True,
        upset=lambda each: won_by("club-9", each) if each.phase else None,
    )
    season = book.play_season()

    book.enter(PointsDeducted(by="test", club="club-8", points=7, reason="A ringer"))

    assert season.places[2][:4] == clubs(7, 9, 10, 8)
    assert [club for club, to in moves(book.league).items() if to == 1] == clubs(7, 9, 10)
