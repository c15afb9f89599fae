import pytest

from rules.core.errors import Refused
from rules.season.inputs import RoleGranted
from tests.rules.season.form_book import FormBook, clubs, pairs, won_by


def league_where(winner, runner_up, sizes=(8, 2)):
    """Play up to the cup's draw with the two in different groups, and let them reach its final."""

    def upset(fixture):
        if fixture.competition == "cup":
            return won_by(f"club-{winner}", fixture) or won_by(f"club-{runner_up}", fixture)
        return None

    for seed in "abcdefgh":
        book = FormBook(
            sizes=sizes,
            seed=seed,
            upset=upset,
            cup=True,
            inter_league=True,
            meetings=1,
            economy=False,
        )
        season = book.league.season
        book.play_until(season.weeks)
        if season.competitions["cup"].placed(2) == clubs(runner_up):
            return book
    raise AssertionError("The two never met in the final.")


def ours(book):
    return set(book.league.season.competitions["inter_league"].entrants[::2])


@pytest.mark.parametrize(
    ("winner", "runner_up", "qualifier", "entrants"),
    [
        (9, 4, (3, 6, 4, 5), (1, 2, 9, 3)),
        (4, 8, (3, 7, 5, 6), (1, 2, 4, 3)),
        (2, 8, (3, 6, 4, 5), (1, 2, 8, 3)),
        (2, 1, (4, 7, 5, 6), (1, 2, 3, 4)),
    ],
)
def test_the_top_two_and_the_cup_winner_enter_and_four_more_play_off(
    winner, runner_up, qualifier, entrants
):
    book = league_where(winner, runner_up)

    semi_finals = pairs(book.league.season, "inter_league_qualifier", "semi_final")
    assert semi_finals == [clubs(*qualifier[:2]), clubs(*qualifier[2:])]
    assert ours(book) == set(clubs(*entrants))


def test_a_top_division_too_small_for_a_qualifier_is_made_up_from_below():
    book = FormBook(sizes=(3, 3), inter_league=True, meetings=1)

    book.play_until(book.league.season.weeks)

    assert list(book.league.season.competitions) == ["inter_league"]
    assert ours(book) == set(clubs(1, 2, 3, 4))


def test_each_club_meets_a_guest_who_is_gone_when_the_next_season_opens():
    book = FormBook(inter_league=True, meetings=1)
    league = book.league
    book.play_until(league.season.weeks)
    guests = [
        league.clubs[guest] for _, guest in pairs(league.season, "inter_league", "quarter_final")
    ]
    players = {player for guest in guests for player in guest.squad}

    assert [(guest.kind, len(guest.squad), guest.balance) for guest in guests] == [
        ("guest", 21, 0)
    ] * 4
    assert league.division(1) == clubs(1, 2, 3, 4)
    book.play_season()
    assert list(league.clubs) == clubs(1, 2, 3, 4)
    assert not players & set(league.players)


def test_nobody_can_be_made_a_guest_s_manager():
    book = FormBook(inter_league=True, meetings=1)
    book.play_until(book.league.season.weeks)

    with pytest.raises(Refused, match="Polder Boys is a guest"):
        book.enter(RoleGranted(by="test", member=1, role="manager", club="polder-boys"))
