"""Whole seasons in which every game has an event, with fair dice."""

import pytest

from games.rulebooks import revisions
from rules.season.entries import Injured
from rules.season.rare_events import RareEventRolled
from rules.season.replay import ReplayClerk
from rules.season.rulings.acts import ReplayRuled
from rules.season.state import LOAN
from tests.rules.season.paper_league import PaperLeague, lines_of
from tests.rules.zchart.loaded import HOME, ZPitch, ZRink

SHAPES = {
    "hockey": {"sizes": (4,), "playoff_teams": 4},
    "football": {"sizes": (4, 4), "cups": True},
}


@pytest.mark.slow
@pytest.mark.parametrize("sport", SHAPES)
def test_every_game_of_two_seasons_has_its_event_and_the_log_replays(sport):
    paper = PaperLeague(sport=sport, z_chart=True, z_chart_odds=1, **SHAPES[sport])

    for _ in range(2):
        paper.play_season()
        terms = {modifier.effect.term for modifier in paper.league.modifiers.values()}
        assert terms <= {"games", "home_games", "next_season", "spent"}
        assert not paper.league.in_force(LOAN)

    rolled = [each for each in paper.noted(RareEventRolled) if each.rolls[0].purpose == "z_odds"]
    assert [event.game for event in rolled] == list(paper.games)
    replay = ReplayClerk(lines_of(paper.events), revisions)
    list(replay.decisions())
    assert replay.league == paper.league


def at_an_international():
    pitch = ZPitch(sizes=(10,), meetings=1, world_cup=True, midweek_deadline=True)

    def first():
        return min(
            (each for each in pitch.league.season.this_turn() if not each.is_over),
            key=lambda fixture: fixture.round,
        )

    while first().competition != "world_cup":
        pitch.play()
    return pitch, first()


@pytest.mark.slow
def test_an_injury_before_an_international_costs_that_game_and_then_his_clubs():
    pitch, fixture = at_an_international()
    first, second = pitch.dressed(fixture.home)[:2]

    pitch.befall(3, HOME, 1, HOME, 1, 1, 5)

    assert [pitch.played(each, fixture.home) for each in (first, second)] == ["-", "-"]
    assert [(each.club, each.games) for each in pitch.noted(Injured)] == [
        (first.club, 0),
        (second.club, 2),
    ]
    assert pitch.in_force() == []


@pytest.mark.slow
def test_a_nation_gains_no_token():
    pitch, _ = at_an_international()

    pitch.befall(15, HOME)

    assert pitch.in_force() == []


def test_a_replay_with_the_same_dice_has_the_same_effects_and_uses_up_no_game():
    rink = ZRink(rolled=True)
    rink.befall(9, HOME, 1, 2, 2, 2, 2)
    (game,) = rink.games

    rink.enter(ReplayRuled(by="test", game=game, same_dice=True, reason="A slip."))
    rink.play()

    first, again, _ = rink.altered(rink.nth(rink.home, 1))
    assert (
        first == again == {"offense": 1, "defense": 1, "intimidation": 4, "passing": 1, "assist": 1}
    )
    assert [modifier.games_left for modifier in rink.league.modifiers.values()] == [8]
