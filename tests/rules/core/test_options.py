from decimal import Decimal
from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from rules.core.errors import Refused
from rules.core.options import declared, group_of, resolve


class Play(Struct, frozen=True, kw_only=True):
    extra_time: Annotated[bool, Meta(description="Whether level games go on.")] = False
    weather: Annotated[Literal["dry", "heavy_rain", "UK"], Meta(description="The sky.")] = "dry"
    home_bonus: Annotated[Decimal, Meta(description="The home side's edge.")] = Decimal("7.5")
    cap: Annotated[Annotated[int, Meta(ge=1)] | None, Meta(description="Most goals.")] = 9
    levels: Annotated[tuple[int, ...], Meta(description="By division.")] = (80, 70)
    shares: Annotated[tuple[Decimal, ...], Meta(description="Of the gate.")] = ()
    prizes: Annotated[dict[int, int], Meta(description="By place.")] = {}
    fine: Annotated[int, Meta(ge=0, le=50_000, description="For a miss.")] = 0


class Squads(Struct, frozen=True, kw_only=True):
    fewest: Annotated[int, Meta(description="The smallest squad.")] = 11
    most: Annotated[int, Meta(description="The largest squad.")] = 20

    def __post_init__(self):
        if self.fewest > self.most:
            raise ValueError("The smallest squad cannot be larger than the largest.")


GROUPS = [Play, Squads]


def faults(given, current=None):
    with pytest.raises(Refused) as refusal:
        resolve(GROUPS, given, current)
    assert refusal.value.code == "bad_options"
    return [str(fault) for fault in refusal.value.faults]


def test_a_league_stores_every_option_as_integers_and_text():
    assert resolve(GROUPS, {"home_bonus": 0.1}) == {
        "extra_time": False,
        "weather": "dry",
        "home_bonus": "0.1",
        "cap": 9,
        "levels": [80, 70],
        "shares": [],
        "prizes": {},
        "fine": 0,
        "fewest": 11,
        "most": 20,
    }


def test_an_option_is_declared_with_its_description_and_default():
    option = declared(GROUPS)["most"]

    assert (option.description, option.default, option.group) == ("The largest squad.", 20, Squads)


def test_an_option_that_is_not_given_stays_as_it_is_now():
    current = resolve(GROUPS, {"fine": 5, "most": 30})

    values = resolve(GROUPS, {"most": 25}, current)

    assert (values["fine"], values["most"], current["most"]) == (5, 25, 30)


def test_one_leagues_values_are_not_shared_with_the_next():
    resolve(GROUPS, {})["levels"].append(60)

    assert resolve(GROUPS, {})["levels"] == [80, 70]


@pytest.mark.parametrize("name", ["extra_time", "Extra-Time", " extra time "])
def test_a_name_is_matched_whatever_its_case_and_punctuation(name):
    assert resolve(GROUPS, {name: "yes"})["extra_time"] is True


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        ("extra_time", " ON ", True),
        ("extra_time", "No", False),
        ("extra_time", True, True),
        ("weather", "Heavy Rain", "heavy_rain"),
        ("weather", "heavy-rain", "heavy_rain"),
        ("weather", "UK", "UK"),
        ("home_bonus", " 12.25", Decimal("12.25")),
        ("home_bonus", "-.5", Decimal("-0.5")),
        ("home_bonus", 3, Decimal(3)),
        ("cap", "off", None),
        ("cap", False, None),
        ("cap", None, None),
        ("cap", "5", 5),
        ("levels", "80, 70,65", (80, 70, 65)),
        ("levels", "[80, '70']", (80, 70)),
        ("levels", [80, "70"], (80, 70)),
        ("levels", 80, (80,)),
        ("levels", "", ()),
        ("shares", [0.1, "0.9"], (Decimal("0.1"), Decimal("0.9"))),
        ("prizes", "1: 500, 2 = 250", {1: 500, 2: 250}),
        ("prizes", {"1": 500}, {1: 500}),
        ("fine", "25,000", 25_000),
        ("fine", "+05", 5),
        ("fine", 5.0, 5),
    ],
)
def test_a_value_is_read_as_people_type_it(name, typed, value):
    assert getattr(group_of(Play, resolve(GROUPS, {name: typed})), name) == value


@pytest.mark.parametrize(
    ("name", "typed", "wanted"),
    [
        ("extra_time", "maybe", "yes or no"),
        ("weather", "snow", "one of UK, dry, heavy_rain"),
        ("fine", "50001", "a whole number from 0 to 50,000"),
        ("fine", "25.000", "a whole number from 0 to 50,000"),
        ("fine", "2,5", "a whole number from 0 to 50,000"),
        ("fine", True, "a whole number from 0 to 50,000"),
        ("cap", "0", "a whole number of 1 or more, or off"),
        ("levels", "80,high", "a list with commas between its items, each a whole number"),
        ("shares", "1,NaN", "a list with commas between its items, each a number"),
        ("prizes", "1:5,1:6", "a list of NAME:VALUE with no name twice, each value a whole number"),
    ],
)
def test_a_bad_value_is_told_what_would_do(name, typed, wanted):
    shown = "yes" if typed is True else typed
    assert faults({name: typed}) == [f'{name}: "{shown}" will not do. It must be {wanted}.']


@pytest.mark.parametrize(
    "typed",
    ["NaN", "sNaN", "Infinity", "-inf", "1e999999", "7,5", "", float("nan"), Decimal("Infinity")],
)
def test_a_decimal_must_be_a_number_written_in_figures(typed):
    assert faults({"home_bonus": typed}) == [
        f'home_bonus: "{typed}" will not do. It must be a number.'
    ]


def test_every_fault_is_reported():
    assert faults({"wether": "dry", "extra_time": "2", "fine": "5", "fewest": "21"}) == [
        'wether: There is no such option. Did you mean "weather"?',
        'extra_time: "2" will not do. It must be yes or no.',
        'fewest: "21" will not do. The smallest squad cannot be larger than the largest.',
    ]


def test_options_that_depend_on_each_other_can_move_together():
    values = resolve(GROUPS, {"fewest": "25", "most": "30"})

    assert group_of(Squads, values) == Squads(fewest=25, most=30)


def test_options_that_clash_only_with_each_other_are_named_together():
    assert faults({"fewest": "16", "most": "14"}) == [
        "fewest, most: The smallest squad cannot be larger than the largest."
    ]


def test_a_change_is_checked_against_the_leagues_other_options_and_not_their_defaults():
    current = resolve(GROUPS, {"most": "14"})

    assert faults({"fewest": "16"}, current) == [
        'fewest: "16" will not do. The smallest squad cannot be larger than the largest.'
    ]
