from contextlib import suppress
from copy import deepcopy
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.errors import Conflict, NotFound, Refused
from tests.rules.season.paper_league import PaperLeague
from tests.rules.season.rulings.bench import (
    any_ruling,
    assert_replays,
    books,
    played,
    reverse,
    rule,
)


@cache
def _in_mid_season(sport):
    """Every booking brings a ban nearer, and the cup's groups are half played."""
    if sport == "football":
        paper = PaperLeague(sizes=(6,), cup=True, world_cup=True, booking_points=7)
        paper.play_until(5)
    else:
        paper = PaperLeague(sport=sport, sizes=(4 if sport == "hockey" else 12,))
        paper.play_week()
    return paper


def in_mid_season(sport="football"):
    paper = _in_mid_season(sport)
    events = [*paper.events, *(event for game in paper.games.values() for event in game)]
    return deepcopy(paper, {id(frozen): frozen for frozen in (*events, paper.clerk.revisions)})


def attempt(paper, kind, terms):
    """A refusal may leave a league in memory half changed, so the example ends with it."""
    with suppress(Refused):
        return rule(paper, kind, **terms)
    return None


def check_rulings_and_reversals(sport, dice):
    paper, made = in_mid_season(sport), []
    for _ in range(dice.randint(1, 3)):
        before = books(paper.league)
        kind, terms = any_ruling(dice, paper.league)
        if not (seq := attempt(paper, kind, terms)):
            return
        after = books(paper.league)
        reversal = reverse(paper, seq)
        assert books(paper.league) == before
        made.append((reverse(paper, reversal), before))
        assert books(paper.league) == after
    for seq, before in reversed(made):
        reverse(paper, seq)
        assert books(paper.league) == before


@settings(max_examples=12, derandomize=True, deadline=None)
@given(dice=st.randoms())
def test_any_ruling_and_its_reversal_leave_the_books_of_no_ruling(dice):
    check_rulings_and_reversals("football", dice)


@pytest.mark.slow
@pytest.mark.parametrize("sport", ["football", "hockey", "slapshot"])
@settings(max_examples=20, derandomize=True, deadline=None)
@given(dice=st.randoms())
def test_the_same_holds_in_every_sport(sport, dice):
    check_rulings_and_reversals(sport, dice)


@pytest.mark.slow
def test_games_may_be_voided_and_restored_in_any_order():
    paper = in_mid_season()
    before = books(paper.league)
    voids = [rule(paper, "void", game=each.game) for each in played(paper.league)]
    assert not any(each.absences or each.discipline for each in paper.league.players.values())
    assert not books(paper.league)["statistics"]

    for seq in voids[1::2] + voids[::2]:
        reverse(paper, seq)

    assert books(paper.league) == before
    assert_replays(paper)


def test_a_ruling_is_reversed_once_and_after_any_later_one_on_its_game():
    paper = in_mid_season()
    game = played(paper.league)[0].game
    void = rule(paper, "void", game=game)
    award = rule(paper, "award", game=game, score=(3, 0))
    with pytest.raises(Conflict, match=f"paper#{award} is a later ruling on that game"):
        reverse(paper, void)
    paper = in_mid_season()
    void = rule(paper, "void", game=game)
    reversal = reverse(paper, void)

    with pytest.raises(Conflict, match=f"The last word on it is paper#{reversal}"):
        reverse(paper, void)
    for seq in (0, 1, void + 1, 10**9):
        with pytest.raises(NotFound, match="is no ruling"):
            reverse(paper, seq)


def test_reversing_a_replay_that_has_been_played_voids_it_and_restores_the_first_game():
    paper = in_mid_season()
    first = next(each for each in played(paper.league) if not each.phase)
    score, replay = first.score, rule(paper, "replay", game=first.game)
    second = paper.league.fixture(first.replaced_by)
    paper.play_week()
    assert (first.stage, second.stage, second.replays) == ("void", "played", first.game)

    reverse(paper, replay)

    assert (first.stage, first.score, second.stage) == ("played", score, "void")
    assert_replays(paper)
