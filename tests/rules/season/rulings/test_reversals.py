from contextlib import suppress
from copy import deepcopy
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.errors import Conflict, NotFound, Refused
from rules.season.rulings.acts import HiddenRatings
from tests.rules.season.paper_league import PaperLeague
from tests.rules.season.rulings.bench import assert_replays, books, played, reverse, rule, to_come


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


def any_ruling(draw, league):
    def one(things):
        things = list(things)
        return things[draw(st.integers(0, len(things) - 1))]

    clubs = [club.id for club in league.member_clubs()]
    club, amount = one(clubs), one([-3, -1, 1, 2])
    over = one(each for each in league.season.fixtures.values() if each.is_over)
    coming, either = one(to_come(league) or [over]), one([over, *to_come(league)[:1]])
    places = tuple(draw(st.permutations(range(1, len(either.seats) + 1))))
    score = tuple(one(range(4)) for _ in either.clubs)
    rulings = [
        ("void", {"game": over.game}),
        ("replay", {"game": over.game}),
        ("replay", {"game": over.game, "same_dice": True}),
        ("award", {"game": either.game, "score": score, "places": places}),
        ("postpone", {"game": coming.game}),
        ("dispensation", {"game": coming.game, "club": coming.home}),
        ("deduct_points", {"club": club, "points": amount}),
        ("fine", {"club": club, "amount": amount}),
        ("swap_nations", {"club": club, "partner": one(clubs)}),
    ]
    if league.players:
        absent = [each for each in league.players.values() if each.absences]
        player = one([*absent, *league.squad(club)[:2]])
        who = {"club": player.club, "player": player.id}
        ratings = {"nsl": "5"} if "nsl" in player.card else {"games": 7}
        hidden = HiddenRatings(values={"ethic": 1}) if "nsl" in player.card else None
        rulings += [
            ("suspend", who | {"games": amount}),
            ("correct_injury", who | {"games": one(range(3))}),
            ("correct_player", who | {"name": "Zed Quill", "ratings": ratings, "hidden": hidden}),
        ]
    return one(rulings)


def attempt(paper, kind, terms):
    """A refusal may leave a league in memory half changed, so the example ends with it."""
    with suppress(Refused):
        return rule(paper, kind, **terms)
    return None


def check_rulings_and_reversals(sport, draw):
    paper, made = in_mid_season(sport), []
    for _ in range(draw(st.integers(1, 3))):
        before = books(paper.league)
        kind, terms = any_ruling(draw, paper.league)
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
@given(data=st.data())
def test_any_ruling_and_its_reversal_leave_the_books_of_no_ruling(data):
    check_rulings_and_reversals("football", data.draw)


@pytest.mark.slow
@pytest.mark.parametrize("sport", ["football", "hockey", "slapshot"])
@settings(max_examples=20, derandomize=True, deadline=None)
@given(data=st.data())
def test_the_same_holds_in_every_sport(sport, data):
    check_rulings_and_reversals(sport, data.draw)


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
