import pytest

from rules.competition.ties import ONE_MATCH
from rules.core.errors import Refused
from rules.season.competitions.facts import CompetitionPlanned
from rules.season.competitions.knockouts import enter_knockout, plan_phases
from rules.season.competitions.state import Date
from rules.season.entries import Fined, Paid
from rules.season.facts import OrdersMissed, TablePublished
from rules.season.inputs import RoleGranted
from rules.season.office import Office
from rules.season.shape.forfeits import GameAwarded
from rules.season.shape.withdrawals import ClubWithdrew
from rules.season.week import move_on
from tests.rules.season.form_book import FormBook, clubs, fixtures


def withdraw(book, *numbers):
    for club in clubs(*numbers):
        book.enter(ClubWithdrew(by="test", club=club, reason="Out of money"))


def champions_withdraw_in_round_four(policy):
    """Four clubs have met once each. The best has 9 points, and the others 6, 3 and 0."""
    book = FormBook(withdrawal=policy, nmr_fine=1000)
    book.enter(RoleGranted(by="test", member=1, role="manager", club="club-1"))
    book.play_until(4)
    book.send_orders("club-1", book.draft("club-1"))
    withdraw(book, 1)
    book.since = len(book.events)
    book.play_season()
    return book


def final_table(book):
    rows = [table for table in book.noted(TablePublished) if table.final][-1].rows
    return [
        (row.club[-1], row.played, row.points, row.goals_for, row.goals_against) for row in rows
    ]


def test_under_a_caretaker_the_club_plays_on_and_stays_with_no_manager_to_fine():
    book = champions_withdraw_in_round_four("caretaker")

    assert final_table(book)[0] == ("1", 6, 18, 6, 0)
    assert book.league.club("club-1").managed is False
    assert book.league.member(1).club is None
    assert len(book.noted(OrdersMissed)) == 3


def test_a_club_that_forfeits_keeps_its_results_and_loses_the_rest_by_three():
    book = champions_withdraw_in_round_four("forfeit")

    assert final_table(book) == [
        ("2", 6, 15, 7, 1),
        ("3", 6, 9, 5, 3),
        ("1", 6, 9, 3, 9),
        ("4", 6, 3, 3, 5),
    ]
    assert book.league.division(1) == clubs(2, 3, 4)
    assert not {each.game for each in book.noted(GameAwarded)} & set(book.games)


def test_an_expunged_club_might_never_have_played():
    book = champions_withdraw_in_round_four("expunge")

    assert final_table(book) == [("2", 4, 12, 4, 0), ("3", 4, 6, 2, 2), ("4", 4, 0, 0, 4)]
    assert not book.noted(GameAwarded)


@pytest.mark.parametrize("policy", ["forfeit", "expunge"])
def test_a_club_that_is_out_pays_and_earns_nothing_more(policy):
    book = champions_withdraw_in_round_four(policy)

    money = [each for each in book.events[book.since :] if isinstance(each, Fined | Paid)]

    assert [each.reason for each in money if each.club == "club-1"] == ["Left the league"]


def test_when_both_clubs_have_withdrawn_both_lose():
    book = FormBook(withdrawal="forfeit")
    first = book.next_fixture("club-1")
    other = next(club for club in (2, 3) if f"club-{club}" not in first.clubs)

    withdraw(book, 1, other)
    book.play_season()

    assert {row[:3] for row in final_table(book)[2:]} == {("1", 6, 0), (str(other), 6, 0)}


def test_a_tie_is_given_up_between_its_legs():
    book = FormBook(withdrawal="forfeit", cup=True)
    semi_finals = book.league.season.competitions["cup"].ties["semi_final"]
    tie = next(each for each in semi_finals if "club-1" in each.clubs)
    legs = [book.league.fixture(game) for game in tie.games]
    book.play_until(legs[1].week)

    withdraw(book, 1)

    assert (tie.verdict.winner, tie.verdict.by) == (legs[0].opponent("club-1"), "walkover")
    assert [leg.stage for leg in legs] == ["played", "cancelled"]


def test_a_knockout_still_finishes_when_both_sides_of_a_tie_have_withdrawn():
    book = FormBook(withdrawal="forfeit")
    withdraw(book, 1, 2)
    office = Office(book.league, book.clerk.table)
    phases = plan_phases([ONE_MATCH] * 2, (Date(week=week, round=0) for week in (2, 3)))
    office.note(CompetitionPlanned(competition="shield", title="", draw="bracket", phases=phases))
    shield = book.league.season.competitions["shield"]

    enter_knockout(office, shield, clubs(1, 2, 3, 4))
    book.play_season()

    verdicts = [
        (tie.verdict.winner, tie.verdict.by) for ties in shield.ties.values() for tie in ties
    ]
    assert verdicts == [(None, "walkover"), ("club-3", "goals"), ("club-3", "bye")]
    assert (shield.placed(1), shield.placed(2)) == (clubs(3), [])


def test_when_every_play_off_club_withdraws_the_divisions_are_made_up_from_those_left():
    book = FormBook(sizes=(6, 6), meetings=1, withdrawal="forfeit", play_offs=True)
    book.play_until(6)

    withdraw(book, 9, 12, 10, 11)
    season = book.play_season()

    assert {each.stage for each in fixtures(season, "play_offs_2")} == {"cancelled"}
    assert [book.league.division(number) for number in (1, 2)] == [
        clubs(1, 2, 3, 7),
        clubs(4, 5, 6, 8),
    ]


@pytest.mark.parametrize(("policy", "rows"), [("forfeit", 4), ("expunge", 3)])
def test_a_club_that_is_top_of_its_group_and_withdraws_does_not_go_through(policy, rows):
    book = FormBook(sizes=(8,), withdrawal=policy, cup=True)
    cup = book.league.season.competitions["cup"]
    group = next(each for each in cup.groups.values() if "club-1" in each.clubs)
    book.play_until(book.league.fixture(group.games[-1]).week)

    withdraw(book, 1)
    book.play_week()

    assert (len(group.rows), len(cup.entrants)) == (rows, 4)
    assert "club-1" not in cup.entrants


def test_a_club_withdraws_once_and_not_while_a_week_is_being_played():
    book = FormBook(withdrawal="forfeit")
    withdraw(book, 1)
    with pytest.raises(Refused, match="Club 1 has withdrawn"):
        withdraw(book, 1)

    move_on(book.clerk)

    with pytest.raises(Refused, match="A week is being played"):
        withdraw(book, 2)


def test_a_league_keeps_two_clubs_for_each_division():
    with pytest.raises(Refused, match="Announce a new one first"):
        withdraw(FormBook(sizes=(2, 2), withdrawal="expunge"), 1)
