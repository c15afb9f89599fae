import pytest

from rules.core.errors import NotFound, Refused
from rules.season.finder import Finder

NAMES = {7: "P. Babcock", 12: "Luc Nadeau", 17: "Guy Nadeau", 20: "Sean O'Dea"}
FINDER = Finder(NAMES, "Ayr", {12: "ayr"})


@pytest.mark.parametrize("typed", [7, "7", "#7", "p babcock", "PBabcock", "babcock", "Babcock #7"])
def test_a_player_is_found_by_number_name_or_surname(typed):
    assert FINDER.one(typed) == 7


def test_an_initial_parts_namesakes_and_any_apostrophe_will_do():
    assert (FINDER.one("G. Nadeau"), FINDER.one("O\N{RIGHT SINGLE QUOTATION MARK}Dea")) == (17, 20)


@pytest.mark.parametrize("typed", ["", ".", "8", "Nadeau #7", "Nad", "9" * 5000], ids=len)
def test_nobody_is_guessed_at(typed):
    with pytest.raises(NotFound, match="Ayr has no player"):
        FINDER.one(typed)


def test_namesakes_are_listed_as_they_can_be_typed():
    with pytest.raises(Refused) as refusal:
        FINDER.one("Nadeau")

    assert refusal.value.message.endswith('Write "Luc Nadeau #12" (ayr) or "Guy Nadeau #17".')
