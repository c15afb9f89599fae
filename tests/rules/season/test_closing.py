import pytest

from rules.core.errors import Conflict, Refused
from rules.season.calendar import due_step
from rules.season.closing import ClosingStepTaken, SeasonEndApproved
from rules.season.inputs import SeasonEnded, SeasonOpened
from rules.season.rulings.acts import PointsDeducted
from rules.season.shape.promotion import moves
from tests.rules.season.form_book import FormBook, clubs

STEPS = ["levy", "prizes", "promotion", "careers", "reset"]


def waiting():
    book = FormBook(sizes=(2, 2), approve_season_end=True)
    book.play_season()
    return book


def approve(book, season=1):
    book.enter(SeasonEndApproved(by="test", season=season))


def step(name):
    return ClosingStepTaken(season=1, step=name, revision=1)


def test_a_season_ends_with_each_step_in_order_and_then_the_next_draw():
    book = FormBook(sizes=(2,))

    book.play_season()

    ending = book.noted((SeasonEnded, ClosingStepTaken, SeasonOpened))[1:]
    assert [getattr(each, "step", type(each)) for each in ending] == [
        SeasonEnded,
        *STEPS,
        SeasonOpened,
    ]


def test_a_league_can_wait_for_approval_with_nothing_paid_and_nobody_moved():
    book = waiting()

    assert due_step(book.league) is None
    assert not book.noted(ClosingStepTaken)
    assert moves(book.league) == {"club-3": 1, "club-2": 2}
    with pytest.raises(Conflict, match="not the time"):
        book.enter(SeasonEnded(season=1, revision=1))


def test_an_appeal_that_is_upheld_before_the_approval_changes_who_goes_up():
    book = waiting()

    book.enter(PointsDeducted(by="test", club="club-3", points=7, reason="Upheld"))
    approve(book)
    book.play_week()

    assert (book.league.season.number, book.league.division(1)) == (2, clubs(1, 4))
    assert not book.league.season.approved


def test_only_a_season_that_waits_can_be_approved():
    with pytest.raises(Conflict, match="not waiting"):
        approve(FormBook(sizes=(2,), approve_season_end=True))
    with pytest.raises(Conflict, match="not waiting"):
        approve(waiting(), season=2)


@pytest.mark.parametrize(
    "refused",
    [
        step("levy"),
        step("promotion"),
        SeasonEnded(season=1, revision=1),
        SeasonOpened(season=2, drawn=True, revision=1),
        PointsDeducted(by="test", club="club-1", points=1, reason="Too late"),
    ],
)
def test_after_the_levy_only_the_prizes_may_follow(refused):
    book = waiting()
    approve(book)
    book.enter(due_step(book.league))
    book.enter(step("levy"))

    assert due_step(book.league) == step("prizes")
    with pytest.raises(Refused):
        book.enter(refused)
