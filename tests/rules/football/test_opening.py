import pytest
from msgspec.structs import replace

from rules.core.errors import Refused
from rules.core.options import resolve
from rules.football.options import MatchOptions
from tests.rules.football.matches import FOOTBALL, away, home, opening

REDS, BLUES = opening().seats


def marking(*pairs):
    return home(markers=[{"marker": marker, "target": target} for marker, target in pairs])


@pytest.mark.parametrize(
    ("opened", "words"),
    [
        (replace(opening(), seats=(REDS,)), "two sides, not 1"),
        (replace(opening(), seats=(REDS, replace(BLUES, club="reds"))), "Both sides"),
        (replace(opening(), seats=(REDS, replace(BLUES, sheet={}))), "seats[1].sheet"),
        (replace(opening(), charts="0" * 64), "other charts"),
        (opening(home("", bench="")), "There must be 11, not 0"),
        (opening(home("GK GK CB FB FB DM CM MF AM S CF")), "Exactly one must play GK, not 2"),
        (opening(home(bench="GK GK")), "bench: It may hold at most"),
        (opening(home(bench="S S S S S")), "bench: It may hold at most"),
        (opening(home(captain=1)), "The captain must start"),
        (opening(home(captain=13)), "The captain must start"),
        (opening(home(players={5: {"stamina": 0}})), "stamina"),
        (opening(home(players={13: {"discipline": 6}})), "discipline"),
        (opening(home(players={5: {"caps": 10**9}})), "caps"),
        (opening(home(players={5: {"nsl": "NaN"}})), "starters[4].nsl"),
        (opening(home(players={5: {"nsl": "1e999999"}})), "starters[4].nsl"),
        (opening(home(players={13: {"nsl": "8.0000001"}})), "bench[1].nsl"),
        (opening(home(cma="-1")), "sheet.cma"),
        (opening(home(morale=3)), "morale"),
        (opening(home(), away(players={25: {"id": 5}})), "2 players have the number 5"),
        (opening(marking((2, 29), (3, 30), (4, 31))), "at most 2"),
        (opening(marking((2, 30), (2, 31))), "only one opponent"),
        (opening(marking((2, 31), (3, 31))), "the same opponent"),
        (opening(options={"penalty_roll": 0}), "penalty_roll"),
        (opening(options={"home_bonus_percent": "Infinity"}), "home bonus"),
        (opening(first_leg=[1]), "first_leg"),
    ],
)
def test_an_opening_that_makes_no_sense_is_refused(opened, words):
    with pytest.raises(Refused) as refusal:
        FOOTBALL.prepare(opened, FOOTBALL.charts())

    assert refusal.value.code == "bad_opening"
    assert words in str(refusal.value)


def test_the_faults_of_both_sides_are_reported_together():
    with pytest.raises(Refused) as refusal:
        FOOTBALL.prepare(opening(home(captain=1), away(cma="-1")), FOOTBALL.charts())

    places = [fault.place for fault in refusal.value.faults]
    assert places == ["seats[0].sheet.captain", "seats[1].sheet.cma"]


def test_options_are_set_as_people_type_them():
    typed = {"home_bonus_percent": 0.3, "open_game_limit": "3", "red_needs_booking": "yes"}

    assert resolve([MatchOptions], typed) == {
        "home_bonus_percent": "0.3",
        "boost_percent": "5",
        "physio_percent": "0.2",
        "scout_percent": "0.25",
        "penalty_roll": 25,
        "aa_min_attackers": 2,
        "solid_marking": "to",
        "open_game_limit": 3,
        "red_needs_booking": True,
    }
