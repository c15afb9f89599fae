import pytest
from msgspec.structs import replace

from rules.core.errors import Refused
from rules.hockey.game.chances import inside
from rules.hockey.game.dump_and_chase import dump_and_chase
from rules.hockey.game.faceoffs import faceoff
from rules.hockey.game.forecheck import forecheck
from rules.hockey.game.loose_pucks import loose_in_zone
from rules.hockey.game.rebounds import rebound
from rules.hockey.game.something_stupid import does_something_stupid
from tests.rules.hockey.rink import HOCKEY, Rink, edited, opening

ICING = (("forecheck", 15), ("breakout_pass", 4))


def told(rink, narrate=None):
    """Tell what followed the opening line-ups."""
    narrate = narrate or HOCKEY.narrator(opening(), HOCKEY.charts())
    return [narrate(event) for event in rink.table.events][2:]


def test_a_chart_roll_is_told_with_its_column_row_and_mark():
    rink = Rink(*ICING, carrier=104)
    rink.run(forecheck)
    assert told(rink)[1] == (
        "No. 104 (Away) rolls 4 on a d20 on chart 16 (Breakout pass), column setting 2/2, "
        "passing J, row 1 to 10 (printed): the pass goes the length of the ice."
    )
    assert "forecheck 5 to 6, row 7 to 17 (house)" in told(rink)[0]


def test_two_dice_are_told_as_one_result():
    rink = Rink(("temper", 20), ("something_stupid", 1), ("something_stupid", 2))
    rink.run(does_something_stupid, rink[102], rink[2])
    assert "the first of two dice" in told(rink)[1]
    assert "(making 3) on chart 6 (Something stupid), column penalty C, row 3" in told(rink)[2]


def test_a_modified_roll_is_told_with_its_total():
    rink = Rink(("faceoff", 10), players={2: {"faceoff": 4}})
    rink.run(faceoff)
    assert "(+2 makes 12)" in told(rink)[0]
    assert told(rink)[0].endswith("row 12 to 20 (house): the home side wins it.")


@pytest.mark.parametrize(
    ("intimidation", "ending"),
    [
        (7, "9 to 8: No. 4 (Home) has it."),
        (6, "8 to 8: a tie."),
        (5, "7 to 8: No. 103 (Away) has it."),
    ],
)
def test_a_race_is_told_with_the_ratings_that_settle_it(intimidation, ending):
    rink = Rink(
        ("loose_spot", 1), ("loose_matchup", 1), players={4: {"intimidation": intimidation}}
    )
    rink.run(loose_in_zone)
    assert told(rink)[0].startswith("Home roll 1 on a d6")
    assert told(rink)[2] == f"Loose puck, No. 4 against No. 103, rated {ending}"


def test_a_dump_is_told_with_those_who_chase_it():
    rink = Rink(("chase", 1), carrier=4)
    rink.run(dump_and_chase)
    assert told(rink)[0].endswith("dumps the puck in. No. 3 chases it against No. 104.")


@pytest.mark.parametrize(
    ("script", "ending"),
    [
        ([("scramble", 1), ("crash", 4)], "a crash in the crease."),
        ([("scramble", 30), ("rebound", 2)], "two players battle for it."),
        ([("scramble", 31)], "it goes to the side with more skaters."),
    ],
)
def test_a_scramble_on_the_power_play_is_told_with_its_result(script, ending):
    rink = Rink(*script, manpower="5v4")
    rink.run(rebound)
    assert next(line for line in told(rink) if "for the rebound" in line).endswith(ending)


def test_a_goal_is_told_from_the_opponent_to_the_score():
    rink = Rink(("opponent", 9), ("on_net", 140), ("goal", 127), ("goal_time", 25))
    rink.play.touches = [rink[1], rink[3]]
    rink.run(inside)
    lines = told(rink)
    assert lines[0].endswith("to pick his opponent: the LD, No. 104.")
    assert lines[1].endswith("to hit the net, needing 140 or less: on target.")
    assert lines[-1] == (
        "GOAL at 0:25 of period 3: No. 2 (Home) scores with a shot from inside, "
        "from No. 3 and No. 1. Home 1, Away 0."
    )


def test_a_leagues_own_rows_are_told_from_its_own_charts_and_never_from_the_shipped_ones():
    old = '[1, 10], result = "icing", source = "printed"'
    charts = edited("16-breakout-pass.toml", old, old.replace("printed", "house"))
    opened = replace(opening(), charts=charts.digest)
    rink = Rink(*ICING, carrier=104, charts=charts)
    rink.run(forecheck)
    assert "row 1 to 10 (house)" in told(rink, HOCKEY.narrator(opened, charts))[1]
    with pytest.raises(Refused):
        HOCKEY.narrator(opened, HOCKEY.charts())
