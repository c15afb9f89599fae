"""What must hold in every game, judged from its log by an official who keeps his own notes."""

from collections import Counter, defaultdict
from functools import lru_cache

import pytest

from rules.core.codec import Codec, encode
from rules.core.events import Fact, Roll
from rules.core.live import LiveTable, ScratchTable
from rules.core.replay import ReplayTable
from rules.core.visibility import Sight, redact
from rules.hockey.game import facts
from rules.hockey.game.box_score import box_score
from rules.hockey.outcome import STATS
from tests.rules.hockey.random_games import dice, random_opening, scrambled_charts
from tests.rules.hockey.rink import HOCKEY

CODEC = Codec(HOCKEY.game_events)
CARDS_FOR = {2: 3, 5: 8, 10: 15}
EJECTIONS = ("game_misconduct", "gross_misconduct", "match")
IN_PLAY = (
    facts.CardPlayed,
    facts.CardKilled,
    facts.FaceoffTaken,
    facts.ShotTaken,
    facts.GoalScored,
)


class Official:
    """Times are in cards since the game began. His box times are the least and most possible."""

    def __init__(self, opening):
        playoff, overtime = opening.context["winner_needed"], opening.options["overtime"]
        self.overtime_strength = 5 if playoff or overtime == "none" else int(overtime[0])
        self.period = self.now = 0
        self.checked = None
        self.lines = {}
        self.gone = {}
        self.boxed_until = defaultdict(int)
        self.surely_short = {"home": [], "away": []}
        self.maybe_short_until = defaultdict(int)
        self.plus_minus = Counter()

    def see(self, fact):
        match fact:
            case facts.PeriodStarted():
                self.period, self.now = fact.period, (fact.period - 1) * 30 + 1
                self.gone = {player: True for player, for_good in self.gone.items() if for_good}
            case facts.CardPlayed() | facts.CardKilled():
                self.now = (self.period - 1) * 30 + fact.count
            case facts.FaceoffTaken(cause="long_scramble"):
                self.now += 1
            case facts.LinesChanged():
                self.lines[fact.club] = fact
            case facts.PlayerInjured():
                self.gone[fact.player] = fact.games_out is not None
            case facts.GoalScored(strength="even" | "short_handed") if fact.kind != "penalty_shot":
                self.goal(fact)
            case facts.PenaltyCalled():
                self.penalty(fact)
            case facts.PenaltyWiped(delayed=False):
                self.boxed_until[fact.player] -= 4
                self.surely_short[fact.club] = []
        if isinstance(fact, IN_PLAY):
            self.check_players(fact)
        else:
            self.checked = None

    def goal(self, fact):
        for club, line in self.lines.items():
            self.plus_minus.update(dict.fromkeys(line.skaters, 1 if club == fact.club else -1))

    def penalty(self, fact):
        if fact.kind in EJECTIONS:
            self.gone[fact.player] = True
            return
        cards = CARDS_FOR[fact.minutes]
        self.boxed_until[fact.player] = max(self.boxed_until[fact.player], self.now) + cards
        if fact.costs_a_man:
            self.surely_short[fact.club].append((fact.player, self.now + cards))
            latest = max(self.maybe_short_until[fact.club], self.now + 1)
            self.maybe_short_until[fact.club] = latest + cards

    def check_ice(self):
        for line in self.lines.values():
            assert len(set(line.skaters)) == len(line.skaters)
            assert not self.gone.keys() & {*line.skaters, line.goalie}
            assert max(map(self.boxed_until.__getitem__, line.skaters)) < self.now
        self.check_manpower()

    def check_players(self, fact):
        # Nothing can have changed since the last play without a new card or a fact of its own.
        if self.checked != self.now:
            self.checked = self.now
            self.check_ice()
        if isinstance(fact, facts.ShotTaken | facts.GoalScored):
            assert fact.player in self.lines[fact.club].skaters
        if isinstance(fact, facts.GoalScored):
            assert len({fact.player, *fact.assists}) == 1 + len(fact.assists) <= 3

    def check_manpower(self):
        full = 5 if self.period <= 3 else self.overtime_strength
        strength = {club: len(line.skaters) - line.empty_net for club, line in self.lines.items()}
        for club, other in (("home", "away"), ("away", "home")):
            assert 3 <= strength[club] <= 5
            change = 5 - strength[club] if full == 5 else strength[other] - full
            serving = {player for player, until in self.surely_short[club] if self.now <= until}
            assert change >= min(len(serving), 2 if full == 5 else 5 - full)
            if self.now > self.maybe_short_until[club]:
                assert change == 0


def check_box_score(outcome, events):
    noted = defaultdict(list)
    for event in events:
        noted[type(event)].append(event)
    totals = {"home": Counter(), "away": Counter()}
    for line in outcome.lines:
        assert line.stats.keys() <= set(STATS)
        assert all(line.stats.values())
        totals[line.club].update(line.stats)
    length = sum(each.clock for each in noted[facts.PeriodEnded])
    for seat, team in enumerate(noted[facts.TeamTotalled]):
        ours, theirs = totals[team.club], totals["away" if team.club == "home" else "home"]
        goals = [goal for goal in noted[facts.GoalScored] if goal.club == team.club]
        empty_netters = sum(goal.empty_net for goal in goals)
        calls = [each for each in noted[facts.PenaltyCalled] if each.club == team.club]
        bench = sum(each.minutes for each in calls if each.kind == "bench_minor")
        assert ours["goals"] == sum(team.goals) == theirs["goals_against"] + empty_netters
        assert ours["shots"] == sum(team.shots) == theirs["shots_against"] + empty_netters
        assert ours["assists"] == sum(len(goal.assists) for goal in goals)
        assert ours["penalty_minutes"] + bench == team.penalty_minutes
        assert ours["power_play_goals"] == team.power_play_goals
        assert team.power_plays or not team.power_play_goals
        assert ours["faceoffs_won"] == theirs["faceoffs_lost"]
        assert ours["starts"] == 1
        assert ours["wins"] == theirs["losses"] == (outcome.score[seat] > outcome.score[1 - seat])
        assert 4 * (length - 40) <= ours["seconds"] <= 6 * length
        if not noted[facts.GameForfeited]:
            shootout_goal = bool(outcome.shootout) and ours["wins"]
            assert outcome.score[seat] == ours["goals"] + shootout_goal
            assert ours["game_winning_goals"] == ours["wins"] - shootout_goal
    for incident in outcome.incidents:
        assert getattr(events[incident.seq - 1], "player", None) == incident.player


@lru_cache(maxsize=1)
def meeting(seed, charts):
    opening = random_opening(seed)
    return opening, HOCKEY.prepare(opening, charts)


def check_game(seed, charts=None, *, teams=None):
    opening, game = meeting(seed if teams is None else teams, charts or HOCKEY.charts())
    table = LiveTable(dice(seed))
    outcome = game(table)
    official = Official(opening)
    for event in table.events:
        if not isinstance(event, Roll):
            official.see(event)
    check_box_score(outcome, table.events)
    for line in outcome.lines:
        assert line.stats.get("plus_minus", 0) == official.plus_minus[line.player]
    if opening.context["winner_needed"] or opening.options["shootout"]:
        assert outcome.score[0] != outcome.score[1]
    lines = [encode(seq, event) for seq, event in enumerate(table.events, start=1)]
    replay = ReplayTable(dice(seed), lines, CODEC)
    assert (game(replay), replay.finished) == (outcome, True)
    return opening, game, outcome, lines


@pytest.mark.parametrize("seed", range(36))
def test_any_game_is_legal_and_adds_up_and_replays(seed):
    check_game(seed)


@pytest.mark.parametrize("seed", range(3))
def test_so_is_a_game_under_scrambled_charts(seed):
    charts = scrambled_charts(seed)
    for game in range(4):
        check_game(4 * seed + game, charts)


@pytest.mark.parametrize("seed", range(4))
def test_a_game_leaves_nothing_behind_for_the_next_between_the_same_sides(seed):
    opening, charts = random_opening(seed), HOCKEY.charts()
    again = HOCKEY.prepare(opening, charts)

    for key in range(6):
        used, fresh = LiveTable(dice(key)), LiveTable(dice(key))
        assert again(used) == HOCKEY.prepare(opening, charts)(fresh)
        assert used.events == fresh.events


def test_a_game_that_starts_during_another_between_the_same_sides_does_not_disturb_it():
    game = HOCKEY.prepare(random_opening(0), HOCKEY.charts())
    alone = game(LiveTable(dice(0)))

    class Interrupted(LiveTable):
        def note(self, fact):
            if isinstance(fact, facts.PeriodEnded):
                game(LiveTable(dice(1)))
            return super().note(fact)

    assert game(Interrupted(dice(0))) == alone


@pytest.mark.slow
def test_thousands_of_games_are_legal_and_add_up_and_replay():
    for seed in range(36, 2036):
        try:
            check_game(seed, teams=seed // 8)
        except Exception as failure:
            failure.add_note(f"seed {seed}")
            raise


@pytest.mark.parametrize("seed", range(8))
def test_the_log_alone_gives_the_box_score_and_the_play_by_play(seed):
    opening, game, outcome, lines = check_game(seed)
    events = [CODEC.decode(line) for line in lines]
    box = box_score(enumerate(events, start=1))
    assert box.outcome == outcome
    for listed, kind in ((box.goals, facts.GoalScored), (box.penalties, facts.PenaltyCalled)):
        assert list(listed) == [event for event in events if isinstance(event, kind)]
    unrecorded = game(ScratchTable(dice(seed)))
    assert (unrecorded.score, unrecorded.lines) == (outcome.score, outcome.lines)
    narrate = HOCKEY.narrator(opening, HOCKEY.charts())
    for event in events:
        assert event.rule
        assert narrate(event).endswith(".")
        if isinstance(event, Fact):
            assert len(redact(event, Sight())) == len(event.__struct_fields__)
