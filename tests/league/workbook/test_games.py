"""Fitting a workbook's games to a season. Six clubs' cup has two groups of three and a final."""

from collections import Counter

import pytest

from tests.league.workbook.books import NO_CUPS, faults, folder, move

HEADINGS = "Week,Home,Away,Home goals,Away goals,Competition,Stage,Status\n"
SIX = "Club\nAyr\nBray\nCork\nDeal\nEly\nFife"
CUP = "Option,Value\nworld_cup,no\ninter_league,no\n"


def season(path, games, *, week, options=CUP, **sheets):
    league = f"Setting,Value\nWeek,{week}"
    return folder(path, games=HEADINGS + games, league=league, options=options, **sheets)


def pairs(commish, competition):
    games = (each for each in commish.json("games", "new") if each["competition"] == competition)
    return [(each["week"], each["home"].title(), each["away"].title()) for each in games]


def test_a_game_that_is_overdue_is_moved_to_a_week_to_come(commish, tmp_path):
    move(commish, season(tmp_path, "1,Ayr,Bray,1,0\n1,Cork,Deal", week=2, options=NO_CUPS))

    games = pairs(commish, "league")
    assert [game for game in games if game[0] < 2] == [(1, "Ayr", "Bray")]
    assert len({game[1:] for game in games}) == len(games) == 12
    assert max(Counter((week, club) for week, *clubs in games for club in clubs).values()) == 1


def test_a_cup_that_should_have_begun_is_left_out_of_this_season(commish, tmp_path):
    done = move(commish, season(tmp_path, "", week=5, clubs=SIX))

    assert pairs(commish, "cup") == []
    assert any("will have no Cup" in note for note in done["notes"])


def test_groups_that_are_begun_are_completed_and_the_final_follows_them(commish, tmp_path):
    games = "1,Ayr,Bray,1,0,Cup,Group A\n1,Cork,Deal,0,2,Cup,Group B"
    move(commish, season(tmp_path, games, week=11, clubs=SIX))

    assert [week for week, *_ in pairs(commish, "cup")] == [1, 1, 11, 11, 12, 12]
    commish("advance", "new", "--weeks", 3)
    assert [week for week, *_ in pairs(commish, "cup")][6:] == [13]


def test_a_round_that_is_partly_given_is_drawn_among_the_rest(commish, tmp_path):
    move(commish, season(tmp_path, "5,Ayr,Bray,1,0,Cup,Semi-final", week=5))

    games = pairs(commish, "cup")
    assert (6, "Bray", "Ayr") in games
    assert Counter(frozenset(game[1:]) for game in games) == {
        frozenset({"Ayr", "Bray"}): 2,
        frozenset({"Cork", "Deal"}): 2,
    }


SEMI_FINALS = "".join(
    f"{week},{home},{away},{score},Cup,Semi final\n"
    for winner, loser in (("Ayr", "Bray"), ("Cork", "Deal"))
    for week, home, away, score in ((1, winner, loser, "2,0"), (2, loser, winner, "0,0"))
)


@pytest.mark.parametrize(
    ("games", "column", "problem"),
    [
        ("1,Ayr,Bray,1,", "Away goals", "needed too"),
        ("1,Ayr,Ayr,1,0", "Away", "cannot play itself"),
        ("1,Ayr,Bray,1,0\n1,Ayr,Cork,1,0", "Week", "Ayr has another game then"),
        ("1,Ayr,Bray,1,0\n2,Bray,Ayr,1,0\n3,Ayr,Bray,1,0", "line 4", "the options allow 2"),
        ("1,Ayr,Bray,1,0,Shield", "Competition", 'no competition "Shield"'),
        ("1,Ayr,Bray,1,0,Cup,Round 1", "Stage", "Semi final, Final"),
        ("1,Ayr,Bray,,,,,home forfeited", "Home goals", "Give the score"),
        (f"{SEMI_FINALS}5,Ayr,Deal,,,Cup,Final", "Away", "Deal has not won a place"),
        (f"{SEMI_FINALS}3,Ayr,Cork,,,Cup,Final", "line 6", "was due in week 3"),
    ],
)
def test_a_game_that_cannot_be_is_a_fault(commish, tmp_path, games, column, problem):
    ((place, message),) = faults(commish, season(tmp_path, games, week=4))

    assert column in place
    assert problem in message
