from rules.competition.brackets import pair_off, round_names, seeded_bracket
from rules.core.scripted import ScriptedTable


def ties(draw, left, *, rounds, rolls=(), seeds="abcdefgh"):
    table = ScriptedTable(("draw", roll) for roll in rolls)
    return [
        "".join(tie) for tie in pair_off(table, draw, left, seeds=seeds, rounds=rounds, rule="")
    ]


def test_a_knockout_has_as_many_rounds_as_its_clubs_need():
    assert [len(round_names(clubs)) for clubs in (0, 1, 2, 3, 4, 5, 32)] == [0, 0, 1, 2, 2, 3, 5]


def test_the_top_two_seeds_can_meet_only_in_the_final():
    assert "".join(seeded_bracket("abcdefgh", 3)) == "ahdebgcf"


def test_the_best_seeds_have_the_byes():
    assert ties("bracket", seeded_bracket("abcdef", 3), rounds=3) == ["a", "de", "b", "cf"]


def test_a_fixed_bracket_keeps_its_places_after_an_upset():
    assert ties("bracket", "hdbc", rounds=2) == ["hd", "bc"]


def test_reseeding_sets_the_best_left_against_the_worst():
    assert ties("reseeded", "hdbc", rounds=2) == ["bh", "cd"]


def test_clubs_from_the_hat_are_paired_in_the_order_drawn():
    assert ties("hat", "abcd", rounds=2, rolls=(3, 1, 2, 1)) == ["ca", "db"]


def test_the_first_out_of_the_hat_have_the_byes():
    assert ties("hat", "abcde", rounds=3, rolls=(5, 4, 3, 2, 1)) == ["e", "d", "c", "ba"]


def test_a_place_that_nobody_won_is_a_bye_in_the_next_round():
    assert ties("bracket", [None, None, "b", None], rounds=2) == ["", "b"]
    assert ties("reseeded", ["h", None, "b", "c"], rounds=2) == ["b", "ch"]
