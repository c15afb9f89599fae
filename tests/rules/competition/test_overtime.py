from rules.competition.standings import Result, TableRules, rank
from rules.competition.tie_breaks import in_words

GAMES = [
    Result("a", "c", 2, 2, overtime=True, shootout=(2, 1)),
    Result("b", "c", 3, 2, overtime=True),
    Result("c", "d", 0, 1),
]


def rows(games, **options):
    ranked = rank(list("abcd"), games, TableRules(**options), adjustments={}, lots=None)
    return {row.club: row for row in ranked}


def test_a_loss_in_overtime_or_a_shootout_can_earn_a_point():
    row = rows(GAMES, points_for_win=2, points_for_overtime_loss=1)["c"]

    assert (row.played, row.drawn, row.lost, row.lost_in_overtime, row.points) == (3, 0, 3, 2, 2)


def test_unless_the_league_says_otherwise_it_is_a_loss_like_any_other():
    assert rows(GAMES, points_for_loss=1)["c"].points == 3


def test_a_level_game_with_no_shootout_is_a_draw_even_after_overtime():
    row = rows([Result("a", "b", 1, 1, overtime=True)], points_for_overtime_loss=0)["a"]

    assert (row.drawn, row.points) == (1, 1)


def test_a_shootout_win_earns_its_points_but_counts_for_less_in_a_tie_break():
    table = rows(GAMES, tie_breaks=("wins_without_shootouts",))

    assert list(table) == list("bdac")
    assert (table["a"].points, in_words(table["a"].decided_by)) == (3, "wins without shoot-outs 0")


def test_when_both_clubs_forfeit_both_lose():
    table = rows([Result("a", "b", 0, 0, both_forfeited=True)])

    assert [(table[club].lost, table[club].points) for club in "ab"] == [(1, 0), (1, 0)]
