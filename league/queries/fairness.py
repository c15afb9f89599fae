"""The tests of a league's dice, in words."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from msgspec import Struct

from games.luck.fairness import Test, Trial, trials
from games.luck.summary import SEEDED, Summary
from games.luck.sums import Throws
from rules.core.events import ClubId

_PASSED = {
    "spread": "The rolls cover their dice evenly.",
    "height": "The rolls are neither too high nor too low.",
    "faces": "No face of a die comes up too often.",
    "favour": "The rolls favour no club.",
}


class DiceTest(Struct, frozen=True, kw_only=True):
    test: Test
    alarm: bool
    p: float | None
    """How often fair dice give something as odd in a report. Null if it would give ratings away."""
    club: str | None
    """The club that an alarm is about."""
    text: str


class DiceReport(Struct, frozen=True, kw_only=True):
    typist: str | None
    """Null for seeded dice. `server` made the rolls that a typist left to it."""
    rolls: int
    abandoned: int
    """Rolls that were taken back, or followed one that was. They are not tested."""
    taken_back_against: dict[str, int]
    """Of the rolls that were taken back, how many had gone against each club."""
    alarm: bool
    tests: list[DiceTest]
    """Only those for which there are enough rolls."""


def dice_reports(
    games: Iterable[Summary], names: Mapping[ClubId, str], *, sees_odds: bool
) -> list[DiceReport]:
    sources = defaultdict[str, Throws](Throws)
    for game in games:
        for source, throws in game.sources.items():
            sources[source].add(throws)
    return [
        DiceReport(
            typist=None if source == SEEDED else source,
            rolls=sources[source].rolls,
            abandoned=sources[source].abandoned,
            taken_back_against=sources[source].taken_back_against,
            alarm=any(each.alarm for each in made),
            tests=[_shown(each, names, sees_odds) for each in made],
        )
        for source, made in sorted(trials(sources).items())
    ]


def _shown(trial: Trial, names: Mapping[ClubId, str], sees_odds: bool) -> DiceTest:
    """With the goals, a club's p-value would give the goals that were expected of it."""
    return DiceTest(
        test=trial.test,
        alarm=trial.alarm,
        p=float(f"{trial.p:.2g}") if sees_odds or trial.test != "favour" else None,
        club=trial.club if trial.alarm else None,
        text=_alarm(trial, names) if trial.alarm else _PASSED[trial.test],
    )


def _alarm(trial: Trial, names: Mapping[ClubId, str]) -> str:
    match trial.test:
        case "spread":
            return "The rolls bunch in parts of their dice."
        case "height":
            return f"The rolls are too {'high' if trial.high else 'low'}."
        case "faces":
            return f"Some faces of the d{trial.die} come up too often."
        case "favour":
            side = "in favour of" if trial.high else "against"
            return f"Too many rolls go {side} {names[trial.club or '']}."
