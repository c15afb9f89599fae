import pytest

from rules.competition.standings import Result
from rules.competition.ties import ONE_MATCH, TWO_LEGS, Verdict, best_of, grounds, settle

CLUBS = ("ayr", "bray")
SEVEN = best_of(7, at_home=(1, 2, 5, 7))


def series(winners):
    """Games of the seven, won 1-0 by the clubs with these initials."""
    return [
        Result(home, away, int(home[0] == winner), int(away[0] == winner))
        for (home, away), winner in zip(grounds(SEVEN, CLUBS), winners, strict=False)
    ]


def test_a_level_match_goes_to_the_winner_of_the_shootout():
    verdict = settle(ONE_MATCH, CLUBS, [Result("ayr", "bray", 1, 1, shootout=(3, 4))])

    assert verdict == Verdict(winner="bray", by="shootout", totals=(1, 1))


@pytest.mark.parametrize(
    ("first", "second", "shootout", "winner", "by"),
    [
        ((3, 0), (2, 0), None, "ayr", "goals"),
        ((1, 0), (4, 2), None, "bray", "goals"),
        ((0, 0), (1, 1), None, "ayr", "away_goals"),
        ((3, 2), (1, 0), None, "bray", "away_goals"),
        ((2, 1), (2, 1), (5, 4), "bray", "shootout"),
        ((0, 0), (0, 0), (2, 3), "ayr", "shootout"),
    ],
)
def test_two_legs_go_by_goals_then_away_goals_then_kicks(first, second, shootout, winner, by):
    legs = [Result("ayr", "bray", *first), Result("bray", "ayr", *second, shootout=shootout)]

    verdict = settle(TWO_LEGS, CLUBS, legs)

    assert (verdict.winner, verdict.by) == (winner, by)


def test_no_first_leg_settles_a_tie():
    assert settle(TWO_LEGS, CLUBS, [Result("ayr", "bray", 9, 0)]) is None


def test_a_series_follows_its_pattern_of_home_games():
    assert "".join(home[0] for home, _ in grounds(SEVEN, CLUBS)) == "aabbaba"


@pytest.mark.parametrize(
    ("winners", "totals"), [("aaaa", (4, 0)), ("babbb", (1, 4)), ("aaabbbb", (3, 4))]
)
def test_a_series_of_seven_ends_at_the_fourth_win(winners, totals):
    assert settle(SEVEN, CLUBS, series(winners[:-1])) is None
    assert settle(SEVEN, CLUBS, series(winners)) == Verdict(
        winner={"a": "ayr", "b": "bray"}[winners[-1]], by="wins", totals=totals
    )


def test_a_series_counts_wins_and_not_goals():
    games = [Result("ayr", "bray", 9, 0), Result("bray", "ayr", 1, 0), Result("ayr", "bray", 0, 1)]

    assert settle(best_of(3, at_home=(1, 3)), CLUBS, games).winner == "bray"


def test_a_club_that_is_absent_loses_however_far_ahead():
    verdict = settle(SEVEN, CLUBS, series("aaa"), absent=["ayr"])

    assert verdict == Verdict(winner="bray", by="walkover")


def test_a_double_forfeit_ends_the_tie_with_no_winner():
    assert settle(TWO_LEGS, CLUBS, [], absent=CLUBS) == Verdict(winner=None, by="walkover")


def test_a_bye_needs_no_game():
    assert settle(TWO_LEGS, ["ayr"], []) == Verdict(winner="ayr", by="bye")


def test_a_tie_that_nothing_parts_goes_to_the_club_named_first():
    verdict = settle(ONE_MATCH, CLUBS, [Result("ayr", "bray", 0, 0)])

    assert (verdict.winner, verdict.by) == ("ayr", "seeding")
