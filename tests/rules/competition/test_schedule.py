from collections import Counter
from itertools import combinations, pairwise, permutations

import pytest

from rules.competition.schedule import round_robin

SIZES = range(2, 22)


def division(size):
    return [f"club-{number}" for number in range(1, size + 1)]


def grounds(club, rounds):
    """Return H or A for each of the club's games, in order."""
    return "".join("HA"[pair.index(club)] for pairs in rounds for pair in pairs if club in pair)


@pytest.mark.parametrize("size", [0, 1])
def test_fewer_than_two_clubs_play_no_rounds(size):
    assert round_robin(division(size), 2) == []


@pytest.mark.parametrize("size", SIZES)
def test_one_cycle_pairs_every_two_clubs_once(size):
    clubs = division(size)

    met = Counter(frozenset(pair) for pairs in round_robin(clubs, 1) for pair in pairs)

    assert met == Counter(map(frozenset, combinations(clubs, 2)))


@pytest.mark.parametrize("size", SIZES)
def test_in_two_cycles_every_club_hosts_every_other_once(size):
    clubs = division(size)

    games = Counter(pair for pairs in round_robin(clubs, 2) for pair in pairs)

    assert games == Counter(permutations(clubs, 2))


@pytest.mark.parametrize("size", SIZES[::2])
def test_an_even_division_has_every_club_play_once_a_round(size):
    clubs = division(size)

    playing = [sorted(club for pair in pairs for club in pair) for pairs in round_robin(clubs, 3)]

    assert playing == [sorted(clubs)] * 3 * (size - 1)


@pytest.mark.parametrize("size", [3, 5, 7])
def test_an_odd_division_gives_each_club_one_bye_a_cycle_and_invents_no_club(size):
    clubs = division(size)

    playing = [{club for pair in pairs for club in pair} for pairs in round_robin(clubs, 2)]

    assert len(playing) == 2 * size
    assert set().union(*playing) == set(clubs)
    for cycle in playing[:size], playing[size:]:
        assert sorted([club for club in clubs if club not in busy] for busy in cycle) == [
            [club] for club in clubs
        ]


def test_each_cycle_repeats_the_one_before_with_grounds_swapped():
    rounds = round_robin(division(12), 3)

    assert rounds[11:] == [[(away, home) for home, away in pairs] for pairs in rounds[:22]]


@pytest.mark.parametrize("size", SIZES)
def test_home_and_away_games_differ_by_at_most_one_in_a_cycle(size):
    rounds = round_robin(division(size), 1)

    for club in division(size):
        played = grounds(club, rounds)
        assert abs(played.count("H") - played.count("A")) <= 1


@pytest.mark.parametrize("size", SIZES)
def test_grounds_alternate_as_far_as_they_can(size):
    """Only two clubs of an even division can alternate: two with one pattern could never meet."""
    rounds = round_robin(division(size), 1)

    repeats = sum(a == b for club in division(size) for a, b in pairwise(grounds(club, rounds)))

    assert repeats == (0 if size % 2 else size - 2)


@pytest.mark.parametrize("size", [size for size in SIZES if size != 4])
def test_no_club_has_three_home_or_three_away_games_running(size):
    rounds = round_robin(division(size), 4)

    for club in division(size):
        assert "HHH" not in grounds(club, rounds)
        assert "AAA" not in grounds(club, rounds)
