"""Other spellings of clubs and players."""

import pytest

from rules.core.errors import NotFound, Refused
from rules.season.aliases import Aliases, AliasReader
from rules.season.club_names import match_club
from rules.season.finder import Finder

CLUBS = {"ayr": "Ayr United", "bray": "Bray"}
PLAYERS = {1: "Al Ames", 2: "Bo Bray", 3: "Cy Ayr"}


def reader(players=PLAYERS):
    return AliasReader(CLUBS, Finder(players, "The league"))


@pytest.mark.parametrize(
    ("meant", "found"),
    [("ayr  UNITED", "ayr"), ("Ames", 1), ("Bray", "bray"), ("B. Bray", 2), ("ayr", 3)],
)
def test_a_club_s_name_comes_before_a_player_s_and_that_before_a_slug(meant, found):
    assert reader().meaning("Them", meant) == found


def test_a_slug_will_do():
    assert reader({}).meaning("Them", "AYR") == "ayr"


@pytest.mark.parametrize("spelling", ["bray", "AL AMES"])
def test_a_name_cannot_be_an_alias(spelling):
    with pytest.raises(Refused, match="is a name already"):
        reader().meaning(spelling, "Ayr United")


def test_a_spelling_that_is_given_again_loses_its_old_meaning():
    aliases = Aliases()
    aliases.add("The Rock", "ayr")
    assert match_club(CLUBS, "the  rock", aliases.clubs) == "ayr"

    aliases.add("THE ROCK", 1)

    assert aliases.player("the rock") == 1
    assert list(aliases.spellings.values()) == ["THE ROCK"]
    with pytest.raises(NotFound):
        match_club(CLUBS, "the rock", aliases.clubs)


def test_the_alias_of_a_club_that_is_not_among_those_asked_for_finds_nothing():
    with pytest.raises(NotFound):
        match_club(CLUBS, "Old Boys", {"old boys": "cape"})


def test_only_the_first_unknown_names_get_a_suggestion():
    """Each costs a pass over every name in the league."""
    shared, hints = reader(), 0
    for number in range(200):
        with pytest.raises(NotFound, match="no club or player") as refused:
            shared.meaning("Them", f"Al Ames{number}")
        hints += refused.value.message.endswith('Did you mean "Al Ames"?')

    assert hints == 50
