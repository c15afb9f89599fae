import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.football.positions import POSITIONS
from rules.football.sheet import TeamSheet, sheet_faults
from tests.rules.football.league.derby import Derby, starters


def slots(draft):
    return [(line["player"], line["plays"]) for line in draft["starters"]]


def test_the_best_players_start_in_a_4_4_2_with_the_next_best_on_the_bench():
    draft = Derby().draft()

    assert draft["starters"] == starters()
    assert draft["bench"] == [12, 13, 14, 15, 16]
    assert (draft["style"], draft["markers"]) == ("UB", [])
    assert (draft["grudge"], draft["boost"]) == (False, False)


def test_a_tired_player_loses_half_a_point_for_each_sp_below_28():
    derby = Derby()
    derby.set("stamina", {5: 26})
    assert (5, "FB") in slots(derby.draft())

    derby.set("stamina", {5: 25})
    assert slots(derby.draft())[1:5] == [(2, "CB"), (3, "CB"), (13, "CB"), (4, "FB")]


def test_a_second_winger_does_not_start():
    derby = Derby()
    derby.add(derby.rovers, "R. Vane", "W", "10")
    derby.add(derby.rovers, "R. Webb", "W", "9.5")

    assert slots(derby.draft())[-2:] == [(41, "W"), (10, "S")]


def test_a_gap_goes_to_whoever_is_worth_most_in_it():
    derby = Derby()
    derby.injure(10, 11, 15)

    # At S, the MF keeps 45% of 7 and the WH 55% of 6.
    assert slots(derby.draft())[-2:] == [(16, "W"), (19, "S")]


def test_with_no_keeper_the_best_spare_outfielder_goes_in_goal():
    derby = Derby()
    derby.injure(1, 12, 18)

    assert slots(derby.draft())[0] == (13, "GK")


def test_stand_ins_come_last_and_the_spare_keeper_stays_on_the_bench():
    derby = Derby()
    derby.injure(11, *range(13, 21))

    draft = derby.draft()

    assert (slots(draft)[-2:], draft["bench"]) == ([(10, "S"), (None, "S")], [12])


def test_the_captain_has_most_games_then_the_highest_nsl_and_is_not_the_keeper():
    derby = Derby()
    derby.set("games", {1: 99, 5: 10, 8: 10})

    assert derby.draft()["captain"] == 8


def test_tactics_take_turns_and_an_illegal_one_is_passed_over():
    derby = Derby()
    tactics = []
    for matches in (0, 1, 4, 13):
        derby.rovers.counters["matches"] = matches
        tactics.append(derby.draft()["tactic"])

    assert tactics == ["ZD", "MM", None, "OFF"]


@settings(derandomize=True, max_examples=80, deadline=None)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(("GK", *POSITIONS)),
            st.integers(1, 12),
            st.integers(0, 30),
            st.booleans(),
        ),
        max_size=28,
    )
)
def test_a_draft_is_legal_and_accepted_unchanged_whatever_is_left_of_the_squad(squad):
    derby = Derby()
    derby.release(*range(1, 21))
    for number, (position, nsl, stamina, injured) in enumerate(squad, start=41):
        derby.add(derby.rovers, f"Player {number}", position, str(nsl))
        derby.set("stamina", {number: stamina})
        derby.injure(*[number] * injured)

    draft = derby.draft()
    review = derby.review(draft)
    unmanaged = derby.line_up()
    derby.send(draft)

    assert review.orders == draft
    assert not [each for each in review.warnings if each.code.startswith("illegal")]
    assert derby.line_up() == unmanaged
    assert not list(sheet_faults(msgspec.convert(unmanaged, TeamSheet)))
