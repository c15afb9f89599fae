from functools import cache

import pytest
from msgspec.structs import replace

from games.rulebooks import revisions
from rules.core.replay import Divergence
from rules.season import entries, facts, inputs
from rules.season.replay import ReplayClerk
from rules.season.rulings.acts import PointsDeducted
from tests.rules.season.paper_league import PaperLeague, lines_of


@cache
def played():
    paper = PaperLeague(sizes=(2, 2), promoted=1)
    paper.send_orders("club-1", paper.draft("club-1"))
    paper.enter(PointsDeducted(by="test", club="club-2", points=2, reason="Late"))
    paper.play_season()
    paper.play_week()
    return paper


def replay(events):
    clerk = ReplayClerk(lines_of(events), revisions)
    opened = {game: first for each in clerk.decisions() for game, (first, *_) in each.items()}
    return clerk.league, opened


def first(kind):
    return next((seq, each) for seq, each in enumerate(played().events, 1) if type(each) is kind)


def test_a_replay_reaches_the_same_league_and_opens_the_same_games():
    paper = played()

    league, opened = replay(paper.events)

    assert league == paper.league
    assert opened == {game: events[0] for game, events in paper.games.items()}


@pytest.mark.parametrize(
    ("kind", "values", "problem"),
    [
        (inputs.LeagueFounded, {"rulebook": "curling"}, "no rulebook"),
        (inputs.LeagueFounded, {"revision": 99}, "cannot act on it"),
        (inputs.LeagueFounded, {"options": {"meetings": 0}}, "meetings"),
        (inputs.StepSecretRevealed, {"step": "paper.step.2"}, "next step to roll"),
        (inputs.StepSecretRevealed, {"secret": "z" * 64}, "not the secret"),
        (PointsDeducted, {"club": "nobody"}, "no club"),
        (inputs.OrdersLocked, {"week": 2}, "not the time"),
        (entries.PointsAdjusted, {"points": -1}, '"points" as -1 but the rules give -2'),
        (entries.ResultEntered, {"score": (9, 9)}, '"score"'),
        (facts.ClubMoved, {"division": 2}, '"division" as 2 but the rules give 1'),
    ],
)
def test_an_event_that_no_live_league_would_have_written_is_named(kind, values, problem):
    events, (seq, event) = played().events, first(kind)
    events[seq - 1] = replace(event, **values)

    with pytest.raises(Divergence, match=problem) as divergence:
        replay(events)

    assert divergence.value.seq == seq


def test_a_fact_that_no_input_led_to_is_named():
    gift = entries.PointsAdjusted(club="club-1", points=3, cause="paper#1", rule="")

    with pytest.raises(Divergence, match="where an input should be") as divergence:
        replay([*played().events, gift])

    assert divergence.value.seq == len(played().events) + 1


def test_a_league_is_founded_once():
    with pytest.raises(Divergence, match="do not ask for league_founded"):
        replay([*played().events, played().founding])


def test_a_log_that_stops_in_the_middle_of_a_decision_is_named():
    seq, _ = first(entries.PointsAdjusted)

    with pytest.raises(Divergence, match="ends where points_adjusted should be"):
        replay(played().events[: seq - 1])
