"""A sport that lays out no form gets one from the shape of its orders."""

from typing import Literal

from django.http import QueryDict
from msgspec import Struct

from league.pages.manager.filling import Filling
from league.queries.paperwork import Paper
from rules.season.paperwork.derived import derived_layout


class Throw(Struct):
    bowler: int | str
    spin: bool = False


class Aim(Struct):
    pin: int
    pace: Literal["slow", "fast"] = "slow"


class Skittles(Struct):
    cheer: str
    aim: Aim
    pair: tuple[int, int]
    throws: tuple[Throw, ...] = ()
    bets: dict[str, int] | None = None
    lane: Literal[1, 2] = 2
    sober: bool = True


LAYOUT = derived_layout(Skittles)


def test_orders_come_out_of_the_form_as_they_went_in():
    orders = {
        "cheer": "12",
        "aim": {"pin": 0, "pace": "fast"},
        "pair": [4, 5],
        "throws": [{"bowler": 7, "spin": True}, {"bowler": "Old Tom", "spin": False}],
        "bets": {"plough": 3},
        "lane": 1,
        "sober": False,
    }

    assert Filling(Paper(LAYOUT, orders)).read() == orders


def test_an_untouched_form_gives_the_defaults():
    assert Filling(Paper(LAYOUT)).read() == {"lane": 2, "sober": True, "throws": []}


def test_a_list_closes_up_and_remembers_where_each_item_was():
    filling = Filling(Paper(LAYOUT), QueryDict("throws[11].bowler=9&throws[3].bowler=Tom"))

    assert [each["bowler"] for each in filling.read()["throws"]] == ["Tom", 9]
    assert filling.homes["throws[1].bowler"].place == "throws[11].bowler"


def test_what_is_not_on_offer_is_a_fault():
    filling = Filling(Paper(LAYOUT), QueryDict("lane=3&aim.pin=1.5&cheer=%00"))

    assert filling.read() is None
    assert {part.place for part in filling.parts() if part.has_fault} == {
        "lane",
        "aim.pin",
        "cheer",
    }
