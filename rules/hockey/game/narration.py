"""The play-by-play: each event of a game in a sentence. They must be told in order."""

from functools import singledispatch

from rules.core.events import Event, Roll
from rules.core.rulebook import Narrator
from rules.core.words import words
from rules.hockey.charts import HockeyCharts
from rules.hockey.game import facts
from rules.hockey.game.cast import Cast
from rules.hockey.game.house_words import meaning
from rules.hockey.game.opening import Opening
from rules.hockey.game.play import CARD_SECONDS
from rules.hockey.game.roll_narration import RollTeller
from rules.hockey.game.rota import PERIODS

_COLUMNS = {"pp": "power-play", "sh": "short-handed", "even": "even-strength"}
_SHOTS = {
    "outside": "a shot from outside",
    "inside": "a shot from inside",
    "close": "a shot from point-blank range",
    "deflection": "a deflection",
    "skate": "a puck off his skate",
    "penalty_shot": "a penalty shot",
}
_ENDINGS = {
    "missed": "it misses the net",
    "saved": "saved",
    "post": "off the post",
    "crossbar": "off the crossbar and out of play",
    "kicked_in": "kicked in, so no goal",
    "waved_off": "waved off",
}
_PENALTIES = {
    "bench_minor": "a bench minor to serve",
    "instigator": "a minor",
    "fighting": "a major for fighting",
    "match": "a match penalty",
}


class PlayByPlay:
    def __init__(self, opening: Opening, charts: HockeyCharts) -> None:
        self._cast = Cast.from_sheets(opening)
        self._rolls = RollTeller(self._cast, charts)

    def __call__(self, event: Event) -> str:
        return self._rolls.tell(event) if isinstance(event, Roll) else _tell(event, self._cast)


def commentary(cast: Cast) -> Narrator:
    """Tell facts only, learning the players' names as the teams dress."""
    return lambda event: _tell(event, cast)


@singledispatch
def _tell(event: Event, cast: Cast) -> str:
    return f"{words(event.type_name()).capitalize()}."


@_tell.register
def _dressed(fact: facts.TeamDressed, cast: Cast) -> str:
    cast.see(fact)
    skaters, goalies = (", ".join(p.name for p in each) for each in (fact.skaters, fact.goalies))
    return f"{cast.name(fact.club)} dress {skaters}, and goalies {goalies}."


@_tell.register
def _period_started(fact: facts.PeriodStarted, cast: Cast) -> str:
    return f"{period_name(fact.period).capitalize()} begins."


@_tell.register
def _period_ended(fact: facts.PeriodEnded, cast: Cast) -> str:
    return (
        f"{period_name(fact.period).capitalize()} ends at {clock_time(fact.clock)}: {cast.score()}."
    )


@_tell.register
def _lines_changed(fact: facts.LinesChanged, cast: Cast) -> str:
    cast.on_ice[fact.club] = fact.skaters
    net = "the net empty" if fact.empty_net else f"{cast.name(fact.goalie)} in goal"
    return f"{cast.name(fact.club)} have {cast.listed(fact.skaters)} on the ice, with {net}."


@_tell.register
def _card_played(fact: facts.CardPlayed, cast: Cast) -> str:
    column = _COLUMNS.get(fact.column, f"{fact.column}-game")
    return (
        f"{_card_time(fact.count)} {cast.name(fact.club)} play action card {fact.card}, "
        f'whose {column} entry is "{words(fact.reading)}": {meaning(fact.reading)}.'
    )


@_tell.register
def _card_killed(fact: facts.CardKilled, cast: Cast) -> str:
    return f"{_card_time(fact.count)} {cast.name(fact.club)} kill this card, which is not read."


@_tell.register
def _faceoff(fact: facts.FaceoffTaken, cast: Cast) -> str:
    place = f"in the end of {cast.name(fact.end)}" if fact.end else "at neutral"
    takers = " against ".join(map(cast.name, fact.takers))
    result = "the puck is loose" if fact.winner is None else f"{cast.full(fact.winner)} wins it"
    return f"Faceoff {place} ({words(fact.cause)}), {takers}: {result}."


@_tell.register
def _race(fact: facts.PuckRaced, cast: Cast) -> str:
    if len(fact.racers) == 1:
        return f"{cast.full(fact.racers[0])} gets to the loose puck unopposed."
    racers = " against ".join(map(cast.name, fact.racers))
    result = "a tie" if fact.winner is None else f"{cast.full(fact.winner)} has it"
    return f"Loose puck, {racers}, rated {fact.totals[0]} to {fact.totals[1]}: {result}."


@_tell.register
def _dump(fact: facts.PuckDumped, cast: Cast) -> str:
    return (
        f"{cast.full(fact.player)} gives up his shot and dumps the puck in. "
        f"{cast.name(fact.first_man)} chases it against {cast.name(fact.defenseman)}."
    )


@_tell.register
def _shot(fact: facts.ShotTaken, cast: Cast) -> str:
    return f"{cast.full(fact.player)} with {_SHOTS[fact.kind]}: {_ENDINGS[fact.result]}."


@_tell.register
def _goal(fact: facts.GoalScored, cast: Cast) -> str:
    cast.goals[fact.club] += 1
    strength = {"power_play": " on the power play", "short_handed": " short-handed"}
    how = strength.get(fact.strength, "") + (" into an empty net" if fact.empty_net else "")
    helpers = " and ".join(map(cast.name, fact.assists))
    return (
        f"GOAL at {_moment(fact)}: {cast.full(fact.player)} scores"
        f"{how} with {_SHOTS[fact.kind]}, {f'from {helpers}' if helpers else 'unassisted'}. "
        f"{cast.score()}."
    )


@_tell.register
def _review(fact: facts.GoalReviewed, cast: Cast) -> str:
    verdict = "it stands" if fact.stands else "no goal"
    return f"The video judge looks at a goal for {cast.name(fact.club)}: {verdict}."


@_tell.register
def _penalty_delayed(fact: facts.PenaltyDelayed, cast: Cast) -> str:
    return f"{cast.name(fact.club)} have a penalty coming, and play goes on."


@_tell.register
def _penalty_wiped(fact: facts.PenaltyWiped, cast: Cast) -> str:
    effect = "wipes out a delayed minor to" if fact.delayed else "ends a minor to"
    return f"The goal {effect} {cast.full(fact.player)}."


@_tell.register
def _penalty(fact: facts.PenaltyCalled, cast: Cast) -> str:
    penalty = _PENALTIES.get(fact.kind, f"a {words(fact.kind)}")
    notes = [words(fact.offense), f"{fact.minutes} minutes" if fact.minutes else ""]
    detail = ", ".join(filter(None, notes))
    return (
        f"PENALTY at {_moment(fact)}: {cast.full(fact.player)} gets "
        f"{penalty}{detail and f' ({detail})'}{', which costs his side a man' * fact.costs_a_man}."
    )


@_tell.register
def _penalty_served(fact: facts.PenaltyServed, cast: Cast) -> str:
    return f"A penalty to {cast.full(fact.player)} runs out at {clock_time(fact.clock)}."


@_tell.register
def _power_play(fact: facts.PowerPlayStarted, cast: Cast) -> str:
    return f"{cast.name(fact.club)} have a power play."


@_tell.register
def _fight(fact: facts.FightFought, cast: Cast) -> str:
    (first, second), (ours, theirs) = fact.fighters, fact.totals
    verb = "draws with" if ours == theirs else "beats" if ours > theirs else "loses to"
    return f"A fight: {cast.full(first)} {verb} {cast.full(second)}, {ours} to {theirs}."


@_tell.register
def _benches_cleared(fact: facts.BenchesCleared, cast: Cast) -> str:
    return "Both benches empty."


@_tell.register
def _injury(fact: facts.PlayerInjured, cast: Cast) -> str:
    if fact.games_out is None:
        return f"{cast.full(fact.player)} is hurt, and out for the rest of the period."
    more = f" and {fact.games_out} more" if fact.games_out else ""
    return f"{cast.full(fact.player)} is hurt, and out for this game{more}."


@_tell.register
def _suspension(fact: facts.PlayerSuspended, cast: Cast) -> str:
    games = f"{fact.games_out} game{'s' * (fact.games_out > 1)}"
    return f"{cast.full(fact.player)} is suspended for {games}."


@_tell.register
def _shootout_try(fact: facts.ShootoutTried, cast: Cast) -> str:
    verb = "scores on" if fact.scored else "is stopped by"
    return f"Shootout: {cast.full(fact.player)} {verb} {cast.name(fact.goalie)}."


@_tell.register
def _shootout_won(fact: facts.ShootoutWon, cast: Cast) -> str:
    return f"{cast.name(fact.club)} win the shootout, which counts as one goal."


@_tell.register
def _forfeit(fact: facts.GameForfeited, cast: Cast) -> str:
    return f"{cast.name(fact.club)} have too few skaters to go on, and forfeit."


@_tell.register
def _totals(fact: facts.TeamTotalled, cast: Cast) -> str:
    goals, shots = (
        f"{'-'.join(map(str, each))} ({sum(each)})" for each in (fact.goals, fact.shots)
    )
    return (
        f"{cast.name(fact.club)}: goals {goals}, shots {shots}, {fact.power_play_goals} for "
        f"{fact.power_plays} on the power play, {fact.penalty_minutes} penalty minutes."
    )


def period_name(period: int) -> str:
    return f"period {period}" if period <= PERIODS else f"overtime {period - PERIODS}"


def clock_time(clock: int) -> str:
    return f"{clock // 60}:{clock % 60:02}"


def _moment(fact: facts.GoalScored | facts.PenaltyCalled) -> str:
    return f"{clock_time(fact.clock)} of {period_name(fact.period)}"


def _card_time(count: int) -> str:
    return f"[{clock_time((count - 1) * CARD_SECONDS)}]"
