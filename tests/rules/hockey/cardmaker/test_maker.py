"""Expected values are worked out by hand from the formulas in docs/sports/hockey-cards.md."""

from decimal import Decimal, localcontext

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.charts import Charts
from rules.core.errors import Refused
from rules.hockey.cardmaker.arithmetic import ranks, standard_scores
from rules.hockey.cardmaker.constants import FILE, read_constants
from rules.hockey.cardmaker.maker import make_cards
from rules.hockey.cardmaker.people import people
from rules.hockey.cardmaker.statistics import GoalieLine, SkaterLine

# The tests have numbers of their own, so that tuning the shipped ones changes no sum here.
NUMBERS = """
toi.F = { mean = 15, power = 0.5, min = 7, max = 21 }
toi.D = { mean = 20, power = 0.5, min = 12, max = 26 }
prior = { minutes = 200, toi_games = 5, finish_shots = 50, goalie_shots = 500 }
defense_score = { team_shots = 0.3, plus_minus = 0.6, toi = 0.3 }
assist.per_60 = 6
intimidation = { base = { F = 1, D = 3 }, factor = 3 }
optional = { hits_divisor = 2, majors_per_82 = { A = 5, AA = 12 } }
goalie = { assist = 1, penalty = "C" }
[shooting]
weight = { F = 100, D = 60 }
weight_power = 1
aim_factor = 5
finish = { F = 100, D = 80 }
finish_power = 1
playmaking = 20
inside_percent_d = 30
[cuts]
offense = { F = [15, 45, 70], D = [45, 80, 96] }
defense = { F = [12, 38, 70, 92], D = [6, 25, 58, 86] }
penetration = { F = [8, 30, 60, 86], D = [45, 78, 94, 99] }
passing = { F = [30, 60, 85], D = [35, 68, 90] }
forecheck = { F = [12, 36, 66, 90], D = [12, 36, 66, 90] }
tendency = { F = [15, 35, 65, 85], D = [15, 35, 65, 85] }
faceoff_percent = [45, 49, 52, 56]
penalty_pim60 = [1.3, 2.4, 4.2, 8.5]
[season]
shots = 30
pace_factor = 14
shot_percent = 9
goal_power = 1
pim = 12
penalty_power = 0.5
"""
CONSTANTS = read_constants(Charts({FILE: NUMBERS}))


def skater(name="A", team="X", position="C", games=50, minutes=1000, **figures):
    seconds = minutes and 60 * minutes
    return SkaterLine(
        name=name, team=team, position=position, games=games, seconds=seconds, **figures
    )


def cards(*skaters, **how):
    return [made.card for made in make_cards(skaters, [], CONSTANTS, **how).skaters]


STAR = skater("Star", goals=30, assists=30, shots=150, plus_minus=10, short_handed_goals=2)
GRINDER = skater("Grinder", position="LW", goals=10, assists=10, shots=50, penalty_minutes=120)


def test_a_rank_counts_the_minutes_below_and_half_of_those_level():
    minutes = [Decimal(each) for each in (10, 20, 30, 40)]
    assert ranks([Decimal(each) for each in (5, 1, 5, 9)], minutes) == [40, 10, 40, 80]


def test_a_standard_score_is_weighted_by_minutes_and_is_nought_when_unknown():
    # The mean is 2 and the variance (4 * 1 + 1 * 16) / 5 = 4.
    minutes = [Decimal(4), Decimal(1), Decimal(9)]
    assert standard_scores([1, 6, None], minutes) == [Decimal("-0.5"), 2, 0]
    assert standard_scores([3, 3, 3], minutes) == [0, 0, 0]


def test_shooting_and_aim_follow_a_skaters_shots_against_his_groups():
    # The group has 6 shots in 60 minutes. Star has 60 * 170 / 1200 = 8.5, and Grinder 3.5.
    star, grinder = cards(STAR, GRINDER)
    assert (star.shooting, star.inside_shooting, star.aim) == (142, 142, 2)
    assert (grinder.shooting, grinder.aim) == (58, -3)


def test_a_defenseman_keeps_only_part_of_his_weight_near_the_net():
    (alone,) = cards(skater(position="D", goals=5, shots=100))
    assert (alone.shooting, alone.inside_shooting, alone.finish, alone.faceoff) == (60, 18, 80, 0)


def test_finish_is_pulled_towards_the_groups_accuracy():
    # The group scores 0.1 a shot: (15 + 5) / 100 is twice that, and (5 + 5) / 200 half.
    sniper, other = cards(skater(goals=15, shots=50), skater("B", goals=5, shots=150))
    assert (sniper.finish, other.finish) == (200, 50)


def test_ratings_that_go_by_rank_take_a_step_for_each_cut():
    # With equal minutes the two rank 75 and 25, and 50 where they are level.
    star, grinder = cards(STAR, GRINDER)
    assert (star.offense, star.penetration, star.passing, star.defense) == (4, 3, "K", 4)
    assert (grinder.offense, grinder.penetration, grinder.passing, grinder.defense) == (
        2,
        1,
        "0",
        2,
    )
    assert star.tendency == grinder.tendency == 3
    assert (star.forecheck, grinder.forecheck) == (4, 2)


def test_playmaking_allows_for_how_freely_the_season_scored():
    # 40 goals in 100 / 18 team-games is 7.2 a game. Star has 1.7 assists in 60 minutes.
    star, _ = cards(STAR, GRINDER)
    assert (star.playmaking, star.assist_bar) == (14, 4)


def test_short_handed_goals_make_a_penalty_killer():
    star, grinder = cards(STAR, GRINDER)
    assert (star.pk_defense, star.pk_breakaway) == (5, 4)
    assert (grinder.pk_defense, grinder.pk_breakaway) == (2, 0)


def test_penalty_minutes_give_the_penalty_rating_and_intimidation():
    # The group has 3.6 minutes in 60, so Star has 0.6 and Grinder 6.6.
    star, grinder = cards(STAR, GRINDER)
    assert (star.penalty, star.intimidation) == ("D", 3)
    assert (grinder.penalty, grinder.intimidation) == ("A", 9)


def test_known_hits_and_majors_count_too():
    # 30 hits in 60 minutes, halved and averaged with no penalties, is 7.5. Its root is 2.74.
    (hitter,) = cards(skater(hits=500, majors=8))
    assert (hitter.intimidation, hitter.penalty) == (9, "AA")


def test_a_center_takes_faceoffs_by_his_percentage_if_it_is_known():
    star, grinder = cards(STAR, GRINDER)
    (known,) = cards(skater(faceoff_percent=Decimal("48.9")))
    assert (star.faceoff, grinder.faceoff, known.faceoff) == (3, 1, 1)


def test_a_team_that_allows_fewer_shots_has_the_better_defense():
    goalies = [
        GoalieLine(name=team, team=team, games=50, minutes=3000, shots_against=shots)
        for team, shots in (("X", 1200), ("Y", 1800))
    ]
    tight, loose = make_cards([skater(), skater("B", "Y")], goalies, CONSTANTS).skaters
    assert (tight.card.defense, loose.card.defense) == (4, 2)
    assert "24.0 shots allowed" in tight.why["defense"]


def test_ice_time_that_is_not_given_is_guessed_from_what_a_skater_did():
    # Use is 1 a game. (69.5 + 2.5) / 50 = 1.44, whose root is 1.2: 18 minutes.
    busy = skater(games=45, minutes=None, goals=20, assists=20, shots=118)
    quiet = skater("B", games=45, minutes=None, goals=5, assists=5, shots=42)
    assert cards(busy, quiet)[0].toi == 18 * 60


def test_a_goalies_leak_is_pulled_towards_the_leagues():
    # The league lets in 0.1: (20 + 50) / 1000 and (80 + 50) / 1000.
    goalies = [
        GoalieLine(name="G", team="X", games=20, goals_against=20, shots_against=500, assists=3),
        GoalieLine(name="H", team="X", games=20, goals_against=80, shots_against=500),
        GoalieLine(name="I", team="X", games=2, goals_against=9),
    ]
    made = [each.card for each in make_cards([], goalies, CONSTANTS).goalies]
    assert [(card.leak, card.assist, card.breakaway) for card in made] == [
        (70, 3, 8),
        (130, 1, 6),
        (100, 1, 6),
    ]


def test_the_seasons_three_numbers_compare_it_with_the_usual_one():
    # Five team-games, each of 33 shots, 3.6 goals and 27 penalty minutes.
    made = make_cards([skater(games=90, shots=165, goals=18, penalty_minutes=135)], [], CONSTANTS)
    assert (made.pace, made.goal_scale, made.penalty_scale) == (14, 121, 150)


TRADED = [skater("Ann Other", "X", games=30, goals=3), skater("ann other", "Y", games=42, goals=4)]
IRONMAN = skater("Ironman", games=80)


def test_a_traded_player_has_a_card_for_each_team_and_missed_only_what_he_missed_in_all():
    first, second, ironman = cards(*TRADED, IRONMAN)
    assert (first.games, second.games) == (30, 42)
    assert (first.missed_percent, second.missed_percent, ironman.missed_percent) == (10, 10, 0)


def test_for_a_draft_his_lines_are_added_up():
    joined, _ = make_cards([*TRADED, IRONMAN], [], CONSTANTS, join_trades=True).skaters
    assert (joined.line.team, joined.card.games, joined.card.goals) == ("Y", 72, 7)


@pytest.mark.parametrize(
    "other",
    [
        skater(team="X", games=10),
        skater(team="Y", games=10, position="D"),
        skater(team="Y", games=35),
        skater(team="Y", games=10, person="born 1960"),
    ],
)
def test_namesakes_are_not_taken_for_one_traded_player(other):
    assert people([skater(), other], 80) == [[0], [1]]


def test_a_line_with_no_games_gets_no_card():
    assert len(cards(STAR, skater("Idle", games=0))) == 1


def test_the_callers_decimal_settings_change_no_card():
    with localcontext(prec=3):
        coarse = cards(STAR, GRINDER)
    assert coarse == cards(STAR, GRINDER)


def test_a_bad_constant_is_named():
    with pytest.raises(Refused, match=r"prior\.minutes"):
        read_constants(Charts({FILE: NUMBERS.replace("minutes = 200", "minutes = 0")}))


COUNTS = st.integers(0, 400)
LINES = st.builds(
    SkaterLine,
    name=st.sampled_from("ABC"),
    team=st.sampled_from("XY"),
    position=st.sampled_from(["C", "LW", "F", "D"]),
    games=st.integers(1, 84),
    goals=COUNTS,
    assists=st.none() | COUNTS,
    shots=COUNTS,
    plus_minus=st.integers(-90, 90),
    penalty_minutes=COUNTS,
    short_handed_goals=COUNTS,
    seconds=st.none() | st.integers(0, 400_000),
    hits=st.none() | COUNTS,
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(LINES, max_size=6))
def test_any_statistics_give_cards_in_range_with_a_reason_for_each_rating(lines):
    shipped = read_constants(Charts.shipped("rules.hockey", "data"))
    made = make_cards(lines, [], shipped).skaters
    assert [each.line for each in made] == lines
    statistics = {"position", "games", "goals", "assists", "power_play_goals"}
    for each in made:
        assert each.why.keys() == set(each.card.__struct_fields__) - statistics
