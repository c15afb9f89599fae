import pytest

from rules.core.errors import Refused
from rules.season import inputs
from rules.season.entrants import check_clubs
from rules.season.fold import found
from tests.rules.season.paper_league import PaperLeague


def clubs(*entrants):
    named = (inputs.Entrant(club=club, name=club, division=number) for club, number in entrants)
    return inputs.ClubsEntered(by="test", clubs=tuple(named))


def sign(paper, *names):
    values = {"position": "CB", "nsl": "8"}
    recruits = (inputs.Recruit(club="club-1", name=name, values=values) for name in names)
    paper.enter(inputs.PlayersImported(by="test", players=tuple(recruits)))


def squad(paper, club="club-1"):
    return [player.name for player in paper.league.squad(club)]


ELEVEN = [f"Player {number}" for number in range(11)]


def test_a_new_club_is_paid_its_starting_cash():
    paper = PaperLeague(sizes=(2,), starting_cash=750)

    assert [club.balance for club in paper.league.clubs.values()] == [750, 750]


def test_no_club_joins_in_mid_season():
    with pytest.raises(Refused, match="only between seasons"):
        PaperLeague(sizes=(2,)).enter(clubs(("late", 1)))


@pytest.mark.parametrize("entrants", [[("ayr", 1), ("ayr", 1)], [("ayr", 0)], [("ayr", 2)]])
def test_a_club_joins_once_and_in_a_division_that_exists(entrants):
    league = found(PaperLeague(sizes=(2,)).founding)

    with pytest.raises(Refused, match="entered twice, or in no division"):
        check_clubs(league, clubs(*entrants))


def test_a_whole_side_replaces_the_squad_that_the_dice_made():
    paper = PaperLeague(sizes=(2,))
    rivals = squad(paper, "club-2")

    sign(paper, *ELEVEN)

    assert (squad(paper), squad(paper, "club-2")) == (ELEVEN, rivals)


def test_less_than_a_side_joins_the_squad():
    paper = PaperLeague(sizes=(2,))
    before = squad(paper)

    sign(paper, *ELEVEN[:10])

    assert squad(paper) == before + ELEVEN[:10]


def test_a_squad_that_has_played_is_never_replaced():
    paper = PaperLeague(sizes=(2,))
    paper.play_week()
    before = squad(paper)

    sign(paper, *ELEVEN)

    assert squad(paper) == before + ELEVEN


def test_a_club_cannot_have_one_name_twice():
    paper = PaperLeague(sizes=(2,))
    sign(paper, "Ana Moreau")

    with pytest.raises(Refused, match="Club 1 already has ANA  MOREAU"):
        sign(paper, "ANA  MOREAU")
