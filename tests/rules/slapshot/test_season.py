"""The tournament as a league's season."""

import pytest

from rules.core.errors import Refused
from rules.season.entries import Honoured
from rules.season.facts import TablePublished
from rules.season.shape.membership import (
    AnnouncementCancelled,
    ArrivalAnnounced,
    DepartureAnnounced,
)
from rules.season.shape.withdrawals import ClubWithdrew
from tests.rules.season.paper_league import PaperLeague


def tournament(entrants, **options):
    return PaperLeague(sport="slapshot", sizes=(entrants,), **options)


def boards(season):
    return list(season.fixtures.values())


def by_place(board):
    return [club for _, club in sorted(zip(board.places, board.seats, strict=True))]


def withdraw(paper, *clubs):
    for club in clubs:
        paper.enter(ClubWithdrew(by="test", club=club, reason="Moved away"))


@pytest.mark.parametrize(
    ("entrants", "seats", "weeks"),
    [(2, [2], 1), (9, [9], 1), (10, [5, 5], 2), (19, [7, 6, 6], 2), (40, [10] * 4, 2)],
)
def test_every_entrant_is_seated_at_one_of_the_first_boards(entrants, seats, weeks):
    league = tournament(entrants).league

    assert [len(board.seats) for board in boards(league.season)] == seats
    assert {club for board in boards(league.season) for club in board.seats} == set(league.clubs)
    assert league.season.weeks == weeks


def test_the_final_orders_the_table_and_the_rest_follow_by_their_first_boards():
    paper = tournament(17)

    season = paper.play_season()

    *firsts, final = boards(season)
    assert [paper.games[board.game][0].context["quota"] for board in boards(season)] == [3, 3, 3, 0]
    assert set(final.seats) == {club for board in firsts for club in by_place(board)[:3]}
    table = [each for each in paper.noted(TablePublished) if each.final][-1].rows
    assert [row.club for row in table[:9]] == by_place(final)
    rest = [(row.won, row.goal_difference, row.goals_for) for row in table[9:]]
    assert (len(rest), rest) == (8, sorted(rest, reverse=True))
    (title,) = paper.noted(Honoured)
    assert (title.kind, title.club) == ("title", by_place(final)[0])


def test_an_entrant_who_joins_between_seasons_brings_a_preliminary_round():
    paper = tournament(9)
    for club in ("ann", "bob"):
        paper.enter(ArrivalAnnounced(by="test", club=club, name=club.title()))
    paper.enter(DepartureAnnounced(by="test", club="club-1"))

    paper.play_season()

    first, second = boards(paper.league.season)
    assert {*first.seats, *second.seats} == {"ann", "bob", *(f"club-{n}" for n in range(2, 10))}


def test_a_forty_first_entrant_is_refused():
    with pytest.raises(Refused, match="2 to 40 entrants, not 41"):
        tournament(40).enter(ArrivalAnnounced(by="test", club="ann", name="Ann"))


def test_an_entrant_cannot_stay_after_all_if_his_place_is_taken():
    paper = tournament(40)
    paper.enter(DepartureAnnounced(by="test", club="club-1"))
    paper.enter(ArrivalAnnounced(by="test", club="ann", name="Ann"))

    with pytest.raises(Refused, match="not 41"):
        paper.enter(AnnouncementCancelled(by="test", club="club-1"))


def test_a_caretaker_keeps_the_seat_of_an_entrant_who_withdraws():
    paper = tournament(3)

    withdraw(paper, "club-1")

    assert "club-1" in boards(paper.league.season)[0].seats


def test_the_quota_stands_when_withdrawals_thin_a_board_and_those_who_left_come_last():
    paper = tournament(10, withdrawal="forfeit")
    first, second = boards(paper.league.season)
    gone = first.seats[:2]
    withdraw(paper, *gone)
    paper.play_week()
    finalist = by_place(second)[0]
    withdraw(paper, finalist)

    season = paper.play_season()

    assert len(first.seats) == 3
    assert set(boards(season)[2].seats) == {*first.seats, *by_place(second)[1:4]}
    assert season.places[1][6:8] == [by_place(second)[4], finalist]
    assert set(season.places[1][8:]) == set(gone)
    assert len(paper.league.clubs) == 7


def test_the_last_entrant_left_at_a_board_goes_on_without_playing():
    paper = tournament(10, withdrawal="expunge")
    first, second = boards(paper.league.season)
    *gone, left = first.seats
    withdraw(paper, *gone)

    paper.play_week()

    assert first.stage == "cancelled"
    assert set(boards(paper.league.season)[2].seats) == {left, *by_place(second)[:4]}
