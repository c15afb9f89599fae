import pytest

from rules.football.match import facts
from tests.rules.football.matches import Played, away, home, injured, sent_off, worksheets

PENALTY_TO_REDS = ("penalty_conceded", "blues", 1)


def one_shot(**changes):
    """A home side with attack 41.5, which earns one shot against a plain side."""
    return home(players={11: {"nsl": "9.5"}}, **changes)


def shots(*sheets, **options):
    return [side["shots"] for side in worksheets(*sheets, options=options)]


def all_sent_off(players, minute):
    return [step for player in players for step in sent_off(player, minute)]


@pytest.mark.parametrize(
    ("nsl", "base", "smoother"), [("9.49", 0, 0), ("9.5", 1, 0), ("12.5", 3, 0), ("1", 0, 0)]
)
def test_each_full_1_5_of_attack_over_defence_is_a_shot(nsl, base, smoother):
    ours, _ = worksheets(home(players={11: {"nsl": nsl}}))

    assert (ours["base_shots"], ours["smoother_shots"]) == (base, smoother)


@pytest.mark.parametrize(("nsl", "smoother"), [("3.01", 0), ("3", 1)])
def test_each_full_5_of_outfield_emp_over_the_other_side_is_one_more(nsl, smoother):
    ours, theirs = worksheets(home(players={1: {"nsl": "1"}}), away(players={31: {"nsl": nsl}}))

    assert (ours["shots"], theirs["shots"]) == (smoother, 0)


@pytest.mark.parametrize(
    ("ours", "theirs", "cut_to", "cut_by"),
    [(None, None, 13, 13), (None, "SM", 4, 9), ("SM", None, 5, 8), ("SM", "SM", 2, 6)],
)
def test_solid_marking_cuts_shots_before_the_smoother_adds_its_own(ours, theirs, cut_to, cut_by):
    # Attack 60 on defence 40 makes 13 shots, and 120 on 80 in all makes 8 more.
    sheets = home(everyone={"nsl": "12"}, tactic=ours), away(tactic=theirs)

    assert shots(*sheets)[0] == cut_to + 8
    assert shots(*sheets, solid_marking="by")[0] == cut_by + 8


def test_the_open_game_limit_takes_the_same_from_each_side_before_solid_marking():
    # Attack 45.4 and 48.4 meet defence 34.6, for 7 and 9 shots.
    ours, theirs = home(style="AA"), away(style="AA", players={31: {"nsl": "11"}})

    assert shots(ours, theirs) == shots(ours, theirs, open_game_limit=7) == [7, 9]
    assert shots(ours, theirs, open_game_limit=3) == [3, 5]
    assert shots(ours | {"tactic": "SM"}, theirs, open_game_limit=3) == [1, 2]


def test_shots_come_from_the_totals_after_incidents():
    match = Played(script=sent_off(2, 9))

    # The defender's missing nine tenths are 6.3 of defence and 7.2 in all.
    assert [(fact.base, fact.shots) for fact in match.noted(facts.ShotsEarned)] == [(0, 0), (4, 5)]
    assert len(match.rolls("shot")) == 5


@pytest.mark.parametrize(
    ("roll", "score", "shooter", "keeper"),
    [(800, (0, 0), {}, {"saves": 1}), (801, (1, 0), {"goals": 1}, {"conceded": 1})],
)
def test_a_shot_must_beat_the_keepers_skill(roll, score, shooter, keeper):
    match = Played(one_shot(), script=[("shot", roll)])

    assert match.outcome.score == score
    assert match.stats[2] == {"starts": 1, "minutes": 90, "shots": 1, **shooter}
    assert match.stats[21] == {"starts": 1, "minutes": 90, **keeper}
    [attempt] = match.noted(facts.AttemptMade)
    earned, *rolls = map(match.event, attempt.because)
    assert (earned.shots, [roll.purpose for roll in rolls]) == (
        1,
        ["shot_minute", "shooter", "shot"],
    )


@pytest.mark.parametrize(("roll", "shooter"), [(100, 2), (101, 3), (4600, 10), (4601, 11)])
def test_the_shooter_is_picked_by_attack_with_attackers_counting_treble(roll, shooter):
    match = Played(one_shot(), script=[("shooter", roll)])

    assert match.roll("shooter", "reds").sides == 2500 + 3 * 700 + 3 * 950
    assert match.noted(facts.AttemptMade)[0].player == shooter


def test_a_player_with_no_attack_still_has_a_chance_to_shoot():
    sheet = home("GK DS CB FB FB DM CM MF AM S CF", players={11: {"nsl": "10.5"}})

    match = Played(sheet, script=[("shooter", 1)])

    assert match.noted(facts.AttemptMade)[0].player == 2


@pytest.mark.parametrize(("minute", "shooter"), [(30, 2), (31, 3)])
def test_a_player_can_shoot_in_the_minute_that_he_leaves_and_no_later(minute, shooter):
    sheet = one_shot(everyone={"stamina": 20}, bench="CB")

    match = Played(sheet, script=[*injured(2, 30), ("shot_minute", minute)])

    assert match.noted(facts.AttemptMade)[0].player == shooter


@pytest.mark.parametrize(
    ("result", "minute", "keeper", "skill"),
    [(14, 30, 21, 825), (14, 31, 32, 600), (2, 30, 21, 825), (2, 31, 21, 809)],
)
def test_a_shot_meets_the_keeper_as_he_is_at_its_minute(result, minute, keeper, skill):
    theirs = away(players={21: {"nsl": "8.25", "stamina": 20}, 32: {"nsl": "6"}})

    match = Played(one_shot(), theirs, script=[*injured(21, 30, result), ("shot_minute", minute)])

    assert match.roll("shot", 2).above == skill
    assert match.noted(facts.AttemptMade)[0].keeper == keeper


def test_a_side_with_nobody_left_loses_its_attempts_and_saves_none():
    script = [*all_sent_off(range(1, 12), 1), PENALTY_TO_REDS, ("penalty_minute", 2)]

    match = Played(home(bench=""), script=script)

    # Attack 40 on defence 0.44 makes 26 shots, and 80 on 0.88 in all makes 15 more.
    assert match.outcome.score == (0, 41)
    assert [fact.kind for fact in match.noted(facts.AttemptLost)] == ["penalty"]
    assert {roll.above for roll in match.rolls("shot")} == {0}
    assert not match.rolls("penalty_kick")


def test_a_shot_is_lost_when_only_the_keeper_is_left():
    script = [*all_sent_off(range(2, 12), 89), ("shot_minute", 90)]

    match = Played(home(players={11: {"nsl": "10"}}), script=script)

    assert [fact.kind for fact in match.noted(facts.AttemptLost)] == ["shot"]
    assert not match.rolls("shooter")


def test_the_penalty_chance_counts_the_defence_twice_and_the_attack_not_at_all():
    players = {1: {"discipline": 3}, 7: {"discipline": 5}, 11: {"discipline": 5}}
    sheet = home(players=players, tactic="TC", markers=[{"marker": 2, "target": 31}])

    match = Played(sheet, script=sent_off(3, 1))

    assert match.roll("penalty_conceded", "reds").at_most == 2 * (3 + 4 + 2 + 2 + 2) + 11


@pytest.mark.parametrize(
    ("rolls", "penalties"), [([30], 0), ([29, 15], 1), ([29, 14, 8], 2), ([29, 14, 7], 3)]
)
def test_the_chance_halves_after_each_penalty_up_to_three(rolls, penalties):
    script = [("penalty_conceded", "blues", roll) for roll in rolls]
    theirs = away(players={27: {"discipline": 3}})

    match = Played(
        home(), theirs, script=script, otherwise={"penalty_minute": 1, "penalty_kick": 801}
    )

    assert [roll.at_most for roll in match.rolls("penalty_conceded")[1:]] == [29, 14, 7][
        : len(rolls)
    ]
    assert match.outcome.score == (penalties, 0)


@pytest.mark.parametrize(("minute", "taker"), [(89, 11), (90, 7)])
def test_the_best_attacker_on_the_pitch_takes_a_penalty(minute, taker):
    # The CM and the AM are level on 6 once the forwards have gone.
    script = [*all_sent_off((10, 11), 89), PENALTY_TO_REDS, ("penalty_minute", minute)]

    match = Played(script=script, otherwise={"penalty_kick": 801})

    counts = dict.fromkeys(("shots", "goals", "penalties", "penalty_goals"), 1)
    assert counts.items() <= match.stats[taker].items()
    assert match.stats[21]["conceded"] == 1


@pytest.mark.parametrize(("options", "sides"), [({}, 2500), ({"penalty_roll": 30}, 3000)])
def test_a_penalty_is_rolled_out_of_25_unless_the_league_says_otherwise(options, sides):
    script = [PENALTY_TO_REDS, ("penalty_minute", 1), ("penalty_kick", 800)]
    script += [("shootout_kick", 801)]

    match = Played(
        script=script, otherwise={"shootout_kick": 1}, options=options, winner_needed=True
    )

    assert match.roll("penalty_kick", 11).sides == match.rolls("shootout_kick")[0].sides == sides
    assert match.stats[11] == {"starts": 1, "minutes": 90, "shots": 1, "penalties": 1}


def kicks(*rolls):
    return [("shootout_kick", roll) for roll in rolls]


def test_both_sides_take_all_five_kicks_which_count_for_no_player():
    match = Played(script=kicks(*[801, 800] * 5), winner_needed=True)

    assert (match.outcome.score, match.outcome.shootout) == ((0, 0), (5, 0))
    assert all(stats == {"starts": 1, "minutes": 90} for stats in match.stats.values())


def test_kicks_go_from_the_forwards_back_to_the_keeper_and_round_again():
    script = [*sent_off(9, 89), *kicks(*[801] * 20, 800, 801)]

    match = Played(script=script, winner_needed=True)

    takers = [roll.who for roll in match.rolls("shootout_kick")]
    assert takers[::2] == [11, 10, 8, 7, 6, 4, 5, 2, 3, 1, 11]
    assert takers[1::2] == [31, 30, 29, 28, 27, 26, 24, 25, 22, 23, 21]
    assert match.outcome.shootout == (10, 11)


def test_a_player_who_leaves_in_the_last_minute_takes_no_kick():
    script = [*sent_off(1, 90), *sent_off(11, 90), *kicks(*[801] * 18, 800, 801)]

    match = Played(script=script, winner_needed=True)

    rolls = match.rolls("shootout_kick")
    assert [roll.who for roll in rolls[::2]] == [10, 9, 8, 7, 6, 4, 5, 2, 3, 10]
    # Nobody could take the keeper's place, so the other side still has his skill of 8 to beat.
    assert {roll.above for roll in rolls[1::2]} == {800}


@pytest.mark.parametrize(
    ("occasion", "goal", "needed"),
    [
        ({"winner_needed": False}, False, False),
        ({"winner_needed": True}, False, True),
        ({"winner_needed": True}, True, False),
        ({"winner_needed": True, "first_leg": [0, 0]}, False, True),
        ({"winner_needed": True, "first_leg": [1, 1]}, False, False),
        ({"winner_needed": True, "first_leg": [0, 1]}, False, False),
        ({"winner_needed": True, "first_leg": [0, 1]}, True, True),
        ({"winner_needed": True, "first_leg": [1, 2]}, True, False),
    ],
)
def test_a_shoot_out_settles_only_a_tie_level_on_goals_and_away_goals(occasion, goal, needed):
    script = [("shot", 801 if goal else 1), *(kicks(801) if needed else [])]

    match = Played(one_shot(), script=script, otherwise={"shootout_kick": 1}, **occasion)

    assert match.outcome.shootout == ((1, 0) if needed else None)


def test_a_shoot_out_in_which_nobody_can_score_ends_by_lot():
    keeper = {"everyone": {"nsl": "10"}}

    match = Played(
        home(**keeper),
        away(**keeper),
        script=[("shootout_lot", 2)],
        otherwise={"shootout_kick": 1000},
        options={"penalty_roll": 10},
        winner_needed=True,
    )

    assert match.outcome.shootout == (0, 1)
    assert "The shoot-out is level after 1000 kicks each, and Blues wins it by lot." in match.story


def test_a_shoot_out_between_empty_sides_ends_by_lot():
    script = [*all_sent_off([*range(1, 12), *range(21, 32)], 89), ("shootout_lot", 1)]

    match = Played(home(bench=""), away(bench=""), script=script, winner_needed=True)

    assert match.outcome.shootout == (1, 0)
    assert not match.rolls("shootout_kick")
