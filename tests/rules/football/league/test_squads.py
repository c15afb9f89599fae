import re
from collections import Counter

import pytest

from rules.core.errors import Refused
from rules.core.events import Roll
from rules.core.scripted import ScriptedTable
from rules.core.visibility import Sight, redact
from rules.football.league.names import roll_name, spelling
from rules.season.facts import CommissionerAlerted, PlayerJoined
from rules.season.inputs import Recruit
from rules.season.office import Office
from tests.rules.football.league.derby import FOOTBALL, empty_league, rolling

MIDDLING = dict.fromkeys(
    ("peak", "freak", "peak_age", "start", "leadership", "determination", "ethic"), 3
) | {"discipline": 1, "nation": 1, "age": 7}


def signed(script=(), **values):
    league, table = empty_league(), ScriptedTable(script, otherwise=MIDDLING)
    row = {"position": "CB", "nsl": "8"} | values
    FOOTBALL.squad_files.sign_one(
        Office(league, table), Recruit(club="rovers", name="P. Babcock", values=row)
    )
    return league.players[1], table


def founded(key=0, division=1, **options):
    league = empty_league(**options)
    office = rolling(league, key)
    for club in league.clubs.values():
        club.division = division
        FOOTBALL.found_squad(office, club)
    return league


def peak(player):
    return max(map(float, player.hidden["curve"].split()))


def test_a_founding_squad_has_the_ages_of_the_rulebook():
    ages = Counter(player.card["age"] for player in founded().squad("rovers"))

    assert ages == dict.fromkeys(range(18, 32), 1) | dict.fromkeys((18, 19, 22, 23, 24, 25, 31), 2)


def test_a_founding_squad_covers_every_position_with_two_keepers():
    positions = Counter(player.position for player in founded().squad("rovers"))

    assert (len(positions), positions["GK"]) == (13, 2)


@pytest.mark.parametrize(("division", "lowest"), [(1, 8.75), (2, 7.75), (3, 7.25), (5, 7.25)])
def test_a_higher_division_founds_better_players(division, lowest):
    players = founded(division=division, freak_one_in=1_000_000).players.values()

    assert {peak(player) for player in players} == {lowest + step / 4 for step in range(6)}


def test_a_league_sets_how_rare_freaks_are():
    assert all(player.hidden["freak"] for player in founded(freak_one_in=1).players.values())


def test_the_same_dice_found_the_same_squads():
    assert founded(1).players == founded(1).players != founded(2).players


def test_invented_names_are_initials_and_a_surname():
    names = [player.name for player in founded().players.values()]

    assert all(re.fullmatch(r"([A-Z]\. )+[A-Z][a-z]+", name) for name in names)


def test_a_name_that_is_taken_gains_an_initial():
    table = ScriptedTable([("surname", 1), ("initial", 1), ("initial", 2)])

    assert roll_name(table, {spelling("a abrahams")}, who=1) == "B. A. Abrahams"


def test_a_manager_sees_a_new_players_card_and_nothing_of_his_future():
    _, table = signed()
    seen = redact(table.noted(PlayerJoined)[0], Sight(clubs=["rovers"]))

    assert seen["card"] == {"age": 27, "nsl": "8", "nation": "South Africa"}
    assert "hidden" not in seen


def test_what_a_squad_file_gives_is_kept_and_not_rolled():
    ratings = {"leadership": 5, "determination": 1, "ethic": 2, "discipline": 4}
    counters = {"stamina": 0, "caps": 12, "games": 90}

    player, table = signed(age=20, nsl="7.13", **ratings, **counters)

    assert (player.card["age"], player.card["nsl"], player.counters) == (20, "7.13", counters)
    assert player.hidden["curve"].split()[2] == "7.13"
    assert ratings.items() <= player.hidden.items()
    assert not {"age", *ratings} & {roll.purpose for roll in table.noted(Roll)}


def test_what_a_squad_file_leaves_out_is_rolled_or_fresh():
    player, _ = signed([("age", 10), ("leadership", 4)])

    assert (player.card["age"], player.hidden["leadership"]) == (30, 4)
    assert player.counters == {"stamina": 30, "games": 0, "caps": 0}


@pytest.mark.parametrize(
    ("roll", "rating"), [(40, 1), (41, 2), (70, 2), (71, 3), (87, 3), (88, 4), (96, 4), (97, 5)]
)
def test_most_players_are_well_behaved(roll, rating):
    assert signed([("discipline", roll)])[0].hidden["discipline"] == rating


@pytest.mark.parametrize(("given", "kept"), [("7.66666666667", "7.666667"), ("10.0", "10")])
def test_an_nsl_is_kept_to_six_places(given, kept):
    assert signed(nsl=given)[0].card["nsl"] == kept


@pytest.mark.parametrize(
    "options", [{"founding_peak": "11"}, {"founding_peak": "nan"}, {"min_nsl_league": []}]
)
def test_values_by_division_must_make_sense(options):
    with pytest.raises(Refused, match=next(iter(options))):
        empty_league(**options)


def test_an_imported_namesake_joins_and_the_commissioner_is_told_who_had_the_name_first():
    league, table = empty_league(), ScriptedTable(otherwise=MIDDLING)
    office, row = Office(league, table), {"position": "CB", "nsl": "8"}

    for club, name in (
        ("rovers", "P. Ray"),
        ("united", "Q. Ray"),
        ("united", "Peter Ray"),
        ("united", "Al Day"),
    ):
        FOOTBALL.squad_files.sign(office, [Recruit(club=club, name=name, values=row)])

    [alert] = table.noted(CommissionerAlerted)
    assert alert.club == "united"
    assert "Peter Ray of United has the initials and surname of P. Ray (player 1)" in alert.message
    assert len(league.players) == 4
