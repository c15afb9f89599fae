from rules.core.events import Roll
from rules.core.game import Outcome
from rules.season.facts import TablePublished
from rules.season.rulings.acts import PointsDeducted
from tests.rules.season.form_book import FormBook, pairs


def all_level(**options):
    """Five league rounds, all of them goalless."""
    goalless = Outcome(score=(0, 0))
    return FormBook(upset=lambda each: None if each.phase else goalless, meetings=1, **options)


def lots(book):
    return [roll for roll in book.noted(Roll) if roll.purpose == "lot"]


def deduct(book, club, points):
    book.enter(PointsDeducted(by="test", club=club, points=points, reason="A ringer"))


def test_lots_are_drawn_when_the_league_is_over_and_play_offs_are_seeded_from_them():
    book = all_level(sizes=(6, 6), play_offs=True)
    book.play_until(5)
    assert not lots(book)

    book.play_week()

    rolls = {roll.who: roll.value for roll in reversed(lots(book))}
    table = book.league.season.places[2]
    assert [rolls[club] for club in table] == sorted((rolls[club] for club in table), reverse=True)
    assert pairs(book.league.season, "play_offs_2", "semi_final") == [table[2::3], table[3:5]]


def test_a_later_deduction_rolls_nothing_again_and_undoing_it_restores_the_table():
    book = all_level(sizes=(6,))
    book.play_until(6)
    drawn, table = lots(book), book.league.season.places[1]

    deduct(book, table[0], 1)
    assert book.league.season.places[1] == [*table[1:], table[0]]
    deduct(book, table[0], -1)
    season = book.play_season()

    assert season.places[1] == table
    assert lots(book) == drawn


def test_clubs_that_a_deduction_makes_level_draw_their_first_lots_in_the_open():
    book = FormBook(sizes=(4,), meetings=1, tie_breaks="lots")
    book.play_until(4)

    deduct(book, "club-1", 3)

    table = book.noted(TablePublished)[-1]
    assert table.final
    assert {row.club: row.lots for row in table.rows[:2]} == {
        roll.who: [roll.value] for roll in lots(book)
    }
