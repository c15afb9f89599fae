"""What the Z-chart does inside a game."""

import pytest

from rules.core.dice import KeyedDice
from rules.core.live import LiveTable
from rules.hockey.charts import read_charts, shipped_charts
from rules.hockey.game import facts
from rules.hockey.game.action_cards import play_card
from rules.hockey.game.goals import score
from rules.hockey.game.injuries import check_injury
from rules.hockey.game.rushes import rush
from tests.rules.hockey.rink import HOCKEY, Rink, opening

CHALLENGE = read_charts(shipped_charts()).deck[9]


def rink_with(*script, z_chart, **rest):
    return Rink(*script, context={"z_chart": z_chart}, **rest)


@pytest.mark.parametrize(
    ("printed", "changes", "played"),
    [
        ({}, {"defense": 1, "intimidation": 2}, {"defense": 4, "pk_defense": 4, "intimidation": 7}),
        ({}, {"passing": -2, "penetration": -1}, {"passing": "0", "penetration": 1}),
        (
            {},
            {"passing": 3, "assist": 2, "finish": 10},
            {"passing": "L", "assist_bar": 3, "finish": 110},
        ),
        ({"offense": 4}, {"offense": 1, "intimidation": -8}, {"offense": 4, "intimidation": 0}),
        ({"intimidation": 13}, {"intimidation": 4}, {"intimidation": 14}),
        ({"intimidation": 15}, {"intimidation": 2}, {"intimidation": 15}),
    ],
)
def test_changed_ratings_are_held_in_range(printed, changes, played):
    rink = rink_with(z_chart={"altered": [{"player": 2, "changes": changes}]}, players={2: printed})

    assert {rating: getattr(rink[2].card, rating) for rating in played} == played


@pytest.mark.parametrize(
    ("manpower", "ratings"), [("5v5", (2, 3)), ("5v4", (3, 3)), ("4v5", (2, 4))]
)
def test_incentives_count_on_their_own_special_team(manpower, ratings):
    altered = [{"player": 2, "incentives": ["FO", "PP", "PK"]}]
    skater = rink_with(z_chart={"altered": altered}, manpower=manpower)[2]

    assert (skater.offense(), skater.defense(), skater.card.faceoff) == (*ratings, 3)


@pytest.mark.parametrize(
    ("carrier", "rolls", "stands"),
    [(2, (5, 2), True), (2, (3, 3, 1, 6), False), (102, (5, 2), False), (102, (1, 2), True)],
)
def test_the_first_goal_stands_if_its_team_wins_the_review(carrier, rolls, stands):
    script = [("video_review", roll) for roll in rolls]
    rink = rink_with(*script, z_chart={"video_review": True}, carrier=carrier)

    rink.run(score, "inside", "")

    side = rink[carrier].side
    assert (side.goals, rink.faceoff) == (stands, "neutral")
    assert [shot.result for shot in rink.noted(facts.ShotTaken)] == ([] if stands else ["saved"])
    rink.run(score, "inside", "")
    assert (side.goals, len(rink.noted(facts.GoalReviewed))) == (stands + 1, 1)


@pytest.mark.parametrize(
    ("against", "script", "reading"),
    [("away", [("foul", 1), ("penalty", 100)], "foul"), ("home", [("challenge", 20)], "challenge")],
)
def test_the_favoured_teams_challenge_is_read_as_a_foul(against, script, reading):
    rink = rink_with(*script, z_chart={"referee_against": against})

    rink.run(play_card, CHALLENGE)

    assert rink.noted(facts.CardPlayed)[0].reading == reading


def test_only_the_other_teams_breakaways_are_off_side():
    stopped = rink_with(("rusher", 1), z_chart={"referee_against": "home"})
    free = rink_with(("rusher", 1), ("breakaway", 6), z_chart={"referee_against": "away"})

    assert (stopped.run(rush), stopped.faceoff) == ("faceoff", "neutral")
    assert free.run(rush) == "outside_only"


def test_an_oxygen_chamber_takes_a_game_off_each_injury_down_to_the_period():
    def injuries(roll, **z_chart):
        rink = rink_with(("injury", roll), z_chart=z_chart, players={2: {"missed_percent": 30}})
        rink.run(check_injury, rink[2], "hit_15")
        return rink.injuries.get(2, "unhurt")

    pairs = {(injuries(roll), injuries(roll, oxygen_chambers=["home"])) for roll in range(1, 21)}

    assert {(0, None), (1, 0)} <= pairs
    assert all(after == before - 1 for before, after in pairs if before not in (0, None, "unhurt"))


def test_a_late_player_misses_the_first_period_only():
    table = LiveTable(KeyedDice(bytes(32)))
    HOCKEY.prepare(opening(context={"z_chart": {"late": [2]}}), shipped_charts())(table)

    period, on_ice = 0, set()
    for event in table.events:
        if isinstance(event, facts.PeriodStarted):
            period = event.period
        elif isinstance(event, facts.LinesChanged) and 2 in event.skaters:
            on_ice.add(period)
    assert min(on_ice) == 2
