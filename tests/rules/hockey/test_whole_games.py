"""Games on a deck of turnovers, where nothing happens but what the script puts in."""

import re

from rules.core.charts import Charts
from rules.core.dice import KeyedDice
from rules.core.live import LiveTable
from rules.core.scripted import ScriptedTable
from rules.hockey.charts import shipped_charts
from rules.hockey.game import facts
from tests.rules.hockey.rink import HOCKEY, QUIET, opening

TEXTS = shipped_charts().texts
NO_PULL = {"pull_goalie": {"cards_left": 0}}
GOAL = (("card", 1), ("on_net", 1), ("goal", 1))


def deck(reading):
    """Card 1 is an inside shot, and all the others have one reading."""
    entries = ["inside"] + [reading] * 29
    cards = (
        f'{{ n = {n}, even = "{e}", pp = "{e}", sh = "{e}" }}' for n, e in enumerate(entries, 1)
    )
    return {"deck.toml": f"cards = [{', '.join(cards)}]"}


def play(*script, faceoff=20, **rest):
    """Card 1 is drawn first in each period. The shot misses unless the script says otherwise."""
    otherwise = QUIET | {"card": 1, "faceoff": faceoff, "draw_play": 1}
    table = ScriptedTable(script, otherwise=otherwise)
    game = HOCKEY.prepare(opening(**rest), Charts(TEXTS | deck("turnover")))
    outcome = game(table)
    assert not table.unused
    return outcome, {line.player: line.stats for line in outcome.lines}, table


def tries(*scored):
    return [("shootout_try", 320 if each else 321) for each in scored]


def test_the_lines_get_the_addendums_minutes():
    _, stats, _ = play(options={"overtime": "none", "shootout": False})
    for base in (0, 100):
        minutes = [stats[base + number]["seconds"] // 60 for number in (1, 6, 9, 12, 4, 19)]
        assert minutes == [20, 16, 16, 8, 12, 60]


def test_a_tie_has_no_winner_but_may_be_two_shutouts():
    outcome, stats, _ = play(options={"shootout": False})
    assert (outcome.score, outcome.overtime, outcome.shootout) == ((0, 0), False, None)
    assert stats[19] == stats[119] == {"starts": 1, "seconds": 3920, "shutouts": 1}
    assert 20 not in stats


def test_one_goal_in_the_box_score():
    outcome, stats, table = play(*GOAL, ("assist_bar", 1), ("assist", 1), away=NO_PULL)
    assert (outcome.score, outcome.overtime) == ((1, 0), False)
    scorer = {"goals": 1, "shots": 1, "plus_minus": 1, "game_winning_goals": 1, "seconds": 480}
    assert stats[12] == scorer
    assert (stats[13]["assists"], stats[112]["plus_minus"]) == (1, -1)
    assert stats[19] == {"starts": 1, "seconds": 3600, "wins": 1, "shutouts": 1}
    beaten = {"shots_against": 1, "goals_against": 1, "losses": 1}
    assert stats[119] == {"starts": 1, "seconds": 3600} | beaten
    home, away = table.noted(facts.TeamTotalled)
    assert (home.goals, home.shots, away.shots) == ((1, 0, 0), (1, 0, 0), (0, 0, 0))


def test_a_pulled_goalie_loses_the_time_but_keeps_the_loss():
    _, stats, _ = play(*GOAL)
    assert (stats[119]["seconds"], stats[119]["losses"]) == (3520, 1)


def test_the_winning_goal_is_one_more_than_the_losers_total():
    _, stats, table = play(*GOAL[1:] * 2, ("faceoff", 1), ("faceoff", 1), *GOAL[1:], away=NO_PULL)
    first, second, third = table.noted(facts.GoalScored)
    assert [goal.club for goal in (first, second, third)] == ["home", "home", "away"]
    assert stats[second.player]["game_winning_goals"] == 1


def test_overtime_is_sudden_death_at_the_leagues_manpower():
    outcome, _, table = play(*[("on_net", 200)] * 3, *GOAL[1:])
    assert (outcome.score, outcome.overtime, outcome.shootout) == ((1, 0), True, None)
    assert len(table.noted(facts.LinesChanged)[-1].skaters) == 3
    assert table.noted(facts.PeriodEnded)[-1].clock == 40


def test_a_playoff_game_goes_on_at_full_strength():
    outcome, stats, table = play(*[("on_net", 200)] * 5, *GOAL[1:], context={"winner_needed": True})
    assert (outcome.overtime, stats[19]["seconds"]) == (True, 5 * 1200 + 40)
    assert len(table.noted(facts.LinesChanged)[-1].skaters) == 5


def test_a_shootout_ends_once_a_side_cannot_catch_up():
    outcome, stats, table = play(*tries(1, 0, 1, 0), away={"shootout": [114]})
    assert (outcome.score, outcome.overtime, outcome.shootout) == ((0, 1), True, (0, 2))
    assert [each.player for each in table.noted(facts.ShootoutTried)] == [114, 1, 101, 2]
    assert ("goals" in stats[114], stats[119]["wins"], stats[19]["losses"]) == (False, 1, 1)


def test_nobody_shoots_twice_until_all_have_shot():
    outcome, _, table = play(*tries(*[1] * 36, 0, 1))
    shooters = [each.player for each in table.noted(facts.ShootoutTried) if each.club == "home"]
    assert (shooters, outcome.shootout) == ([*range(1, 19), 1], (19, 18))


def test_a_side_that_runs_out_of_skaters_forfeits():
    enforcers = {"everyone": {"penalty": "AA"}}
    script = [
        ("card", 1),
        ("on_net", 1),
        ("goal", 1000),
        ("save", 20),
        ("scrum", 1),
        ("penalty", 1),
    ]
    script += [("penalty_kind", 100), ("serious", 1), ("temper", 20)]
    outcome, _, table = play(*script, *[("something_stupid", 1)] * 2, away=enforcers)
    assert (outcome.score, table.noted(facts.GameForfeited)[0].club) == ((1, 0), "away")
    suspended = [each for each in outcome.incidents if each.kind == "suspension"]
    assert [each.values for each in suspended] == [{"games_out": 3}] * 18
    assert table.events[suspended[0].seq - 1].player == suspended[0].player


def test_a_playoff_game_ends_even_if_the_charts_allow_no_goals():
    shots = re.sub(r"goal = \d+", "goal = 0", TEXTS["shots.toml"])
    game = HOCKEY.prepare(
        opening(context={"winner_needed": True}),
        Charts(TEXTS | deck("turnover") | {"shots.toml": shots}),
    )
    table = ScriptedTable(
        otherwise=QUIET
        | {"card": 1, "faceoff": 20, "draw_play": 1, "shootout_try": 1, "shootout_lot": 2}
    )
    outcome = game(table)
    assert (outcome.score, outcome.shootout) == ((0, 1), (0, 1))


def test_a_game_ends_even_if_the_charts_go_round_in_a_circle():
    # Every draw is loose, and between level players every loose puck is another draw.
    standins = re.sub(r"(?m)^draw = .*", 'draw = [[20, "loose"]]', TEXTS["standins.toml"])
    charts = Charts(TEXTS | {"standins.toml": standins})
    table = LiveTable(KeyedDice(bytes(32)))
    plain = {"everyone": {"penalty": "D"}}
    HOCKEY.prepare(opening(plain, plain), charts)(table)
    causes = [event.cause for event in table.events if isinstance(event, facts.FaceoffTaken)]
    assert "long_scramble" in causes
