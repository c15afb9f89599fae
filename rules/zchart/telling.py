"""The chart's effects, facts and questions in words."""

import msgspec

from rules.core.events import ClubId, PlayerId
from rules.core.table import Question, Wording
from rules.core.words import count, money, series, words
from rules.season import modifiers, rare_events
from rules.season.state import LOAN, TOKEN, Effect
from rules.season.telling import Names, tells
from rules.season.telling.registry import actor
from rules.zchart import effects, offers
from rules.zchart.stories import Naming, story

_INCENTIVES = {
    "FO": "face-off +1",
    "PP": "offense +1 on the power play",
    "PK": "defense +1 when short-handed",
}
_EFFECTS = {
    effects.INJURY: "{player} is injured",
    effects.SUSPENSION: "{player} is suspended",
    effects.FINE: "{club} is fined {amount} for {player}",
    effects.HOME_GAMES_LOST: "{club} gives up its home ground",
    effects.STRIKE: "all suspensions are halved, and the injured rest",
    effects.INCENTIVE_OFFERED: "{club} may choose incentives",
    effects.WALK_ON_OFFERED: "{club} may sign one of {others}",
    effects.RATINGS: "{player} has {changes}",
    effects.AWAY: "{player} is away",
    effects.RECALLED: "{player} must play all the same",
    effects.LATE: "{player} misses the first period",
    effects.EXTRA_POSITIONS: "{player} may play any position of his kind",
    effects.HYPOCHONDRIA: "{player} may feel too ill to play",
    effects.FEUD: "{player} and {others} will not dress together",
    effects.COACH_INJURED: "the coach of {club} is injured",
    effects.CHAMBER: "each new injury at {club} is a game shorter",
    effects.DOPING: "unless someone is caught, the doping of {others} spreads at {club}",
    effects.BAD_ICE: "skaters at the rink of {club} have {changes}",
    effects.VIDEO_REVIEW: "the first goal is reviewed",
    effects.REFEREE_AGAINST: "the referee is against {club}",
    effects.SPECIAL_TEAMS: f"{{player}} has {series(_INCENTIVES.values())}",
    effects.BENCH_COACH: "{club} has a bench coach",
    LOAN: "{player} is lent to {club}",
    TOKEN: "{club} holds an immunity token",
} | {kind: f"{{player}} has {gain}" for kind, gain in _INCENTIVES.items()}
_TERMS = {
    "game": " in this game",
    "regular_season": " until the regular season ends",
    "season": " for the season",
    "next_season": " for this season and the next",
}


def describe(effect: Effect, names: Naming) -> str:
    """Say what an effect does, and for how long."""
    told = _EFFECTS.get(effect.kind, words(effect.kind)).format(
        club=names.club(effect.club),
        player=names.player(effect.player) if effect.player else "",
        others=series(map(names.player, effect.others)),
        amount=money(effect.values.get("amount", 0)),
        changes=series(_change(*change) for change in effect.values.items()),
    )
    counted = count(effect.games, "home game" if effect.term == "home_games" else "game")
    told += _TERMS.get(effect.term, f" for {counted}" if effect.games else "")
    return told + (f", but for {series(map(names.club, effect.spares))}" if effect.spares else "")


def _change(rating: str, change: int) -> str:
    if rating.endswith("_hundredths"):
        return f"{rating.removesuffix('_hundredths')} {change / 100:+g}"
    return f"{rating} {change:+}"


class _Shown(msgspec.Struct):
    """What a question shows. It serves as the `Naming` of its own words."""

    players: dict[str, str] = {}
    clubs: dict[ClubId, str] = {}
    event: str = ""
    now: tuple[Effect, ...] = ()
    after: tuple[Effect, ...] = ()

    def player(self, player: PlayerId) -> str:
        return self.players[str(player)]

    def club(self, club: ClubId) -> str:
        return self.clubs[club]


def word_question(question: Question) -> Wording:
    shown = msgspec.convert(question.shown, _Shown)
    if question.purpose == offers.IMMUNITY:
        at_stake = series(describe(effect, shown) for effect in (*shown.now, *shown.after))
        return Wording(
            f'The Z-chart says "{words(shown.event)}": {at_stake}. Use an immunity token?',
            {offers.USE: "Spend a token, and cancel it", offers.KEEP: "Let it happen"},
        )
    if question.purpose == effects.WALK_ON_OFFERED:
        return Wording("Which walk-on do you take on loan for the season?", shown.players)
    if question.purpose != effects.INCENTIVE_OFFERED:
        return Wording(f"{words(question.purpose).capitalize()}?")
    labels = {
        f"{kind}:{number}": f"{name} has {gain}"
        for kind, gain in _INCENTIVES.items()
        for number, name in shown.players.items()
    } | {effects.BENCH_COACH: "Your orders hold while your coach is injured"}
    offered = {option: labels[option] for option in question.options if option in labels}
    return Wording("Which incentive do you take for the season?", offered)


def rolls_in_words(rolls: tuple[rare_events.OpenRoll, ...]) -> str:
    return ", ".join(
        f"{words(roll.purpose.removeprefix('z_'))} {roll.value} on a d{roll.sides}"
        for roll in rolls
    )


@tells
def _nothing(event: rare_events.NothingRolled, names: Names) -> str:
    return f"the Z-chart brought nothing to {names.game(event.game)}: {rolls_in_words(event.rolls)}"


@tells
def _rolled(event: rare_events.RareEventRolled, names: Names) -> str:
    return f"{story(event, names)} The Z-chart's rolls: {rolls_in_words(event.rolls)}"


@tells
def _decided(event: rare_events.ImmunityDecided, names: Names) -> str:
    did = "spent an immunity token" if event.used else "used no immunity token"
    return f"{names.club(event.club)} {did} on event {event.entry}"


@tells
def _event_started(event: rare_events.RareEventStarted, names: Names) -> str:
    return f"event {event.entry} took effect before its game"


@tells
def _event_ended(event: rare_events.RareEventEnded, names: Names) -> str:
    return f"event {event.entry} took its course after its game"


@tells
def _swapped(event: rare_events.HomeGamesSwapped, names: Names) -> str:
    return f"{count(len(event.games), 'home game')} of {names.club(event.club)} became away games"


@tells
def _started(event: modifiers.ModifierStarted, names: Names) -> str:
    return describe(event.effect, names)


@tells
def _counted(event: modifiers.ModifiersCounted, names: Names) -> str:
    return series(
        f"the effect of event {entry} " + (f"has {count(left, 'game')} left" if left else "ran out")
        for entry, left in event.games_left.items()
    )


@tells
def _ended(event: modifiers.ModifiersEnded, names: Names) -> str:
    return f"{count(len(event.entries), 'effect')} ended: {series(map(str, event.entries))}"


@tells
def _passed(event: modifiers.ModifierPassed, names: Names) -> str:
    return f"an immunity token went from {names.club(event.club)} to {names.club(event.partner)}"


@tells
def _given(event: modifiers.ImmunityGiven, names: Names) -> str:
    gift = f"an immunity token of {names.club(event.club)} to {names.club(event.partner)}"
    return f"{actor(event.by)} gave {gift}"
