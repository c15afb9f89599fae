"""What the runs show: each figure under both sets of rules, and whether it is more than noise."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Literal, TypeAlias

from msgspec import Struct

from league.whatif.comparing.measures import Figures, Measure, Unit
from league.whatif.comparing.student import margin
from rules.core.words import money

Verdict: TypeAlias = Literal["clear", "perhaps", "noise", "same"]

_FALSE_ALARMS = 0.05
_VERDICTS: dict[Verdict, str] = {
    "clear": "More than noise",
    "perhaps": "Perhaps",
    "noise": "Within noise",
    "same": "The same",
}


class Estimate(Struct, frozen=True):
    mean: float
    margin: float
    """The true mean is this near, 19 times in 20."""


class Finding(Struct, frozen=True, kw_only=True):
    key: str
    name: str
    unit: Unit
    before: Estimate
    after: Estimate
    change: Estimate
    verdict: Verdict
    """`clear` allows for how many figures are compared, and `perhaps` would hold for one alone."""

    @property
    def in_words(self) -> tuple[str, str, str, str]:
        """The figure before and after, the change, and the verdict."""
        before, after, change = (
            f"{self.figure(it.mean)} ± {self.figure(it.margin).removesuffix('%')}"
            for it in (self.before, self.after, self.change)
        )
        change = "none" if self.verdict == "same" else "+" * (self.change.mean > 0) + change
        return before, after, change, _VERDICTS[self.verdict]

    @property
    def bar(self) -> tuple[int, int, int]:
        """The change's low end, middle and high end, on a scale from -100 to 100."""
        mean, reach = self.change.mean, self.change.margin
        scale = 100 / (abs(mean) + reach or 1)
        return round((mean - reach) * scale), round(mean * scale), round((mean + reach) * scale)

    def figure(self, value: float) -> str:
        if self.unit == "money":
            return money(round(value))
        return f"{value:z.1f}%" if self.unit == "percent" else f"{value:z,.2f}"


def findings(
    measures: Mapping[str, Measure], before: Sequence[Figures], after: Sequence[Figures]
) -> list[Finding]:
    """The runs are paired by their seeds. A figure that is 0 in every run is left out."""
    kept = [key for key in measures if any(run[key] for run in (*before, *after))]
    found = []
    for key in kept:
        was, now = [run[key] for run in before], [run[key] for run in after]
        changes = [new - old for old, new in zip(was, now, strict=True)]
        found.append(
            Finding(
                key=key,
                name=measures[key].name,
                unit=measures[key].unit,
                before=_estimate(was),
                after=_estimate(now),
                change=_estimate(changes),
                verdict=_verdict(changes, len(kept)),
            )
        )
    return found


def summary(found: Sequence[Finding]) -> list[str]:
    """Say in plain sentences which differences are more than noise."""
    lines = [
        f"{it.name}: {'up' if it.change.mean > 0 else 'down'} "
        f"from {it.figure(it.before.mean)} to {it.figure(it.after.mean)}."
        for it in found
        if it.verdict == "clear"
    ]
    if all(it.verdict == "same" for it in found):
        return ["The change made no difference to any figure, in any run."]
    if any(it.verdict == "perhaps" for it in found):
        lines.append("A difference that is marked “perhaps” may be luck. More runs would tell.")
    clear = any(it.verdict == "clear" for it in found)
    return lines if clear else ["No difference is clearly more than noise.", *lines]


def _estimate(values: Sequence[float]) -> Estimate:
    return Estimate(round(fmean(values), 4), round(margin(values), 4))


def _verdict(changes: Sequence[float], compared: int) -> Verdict:
    size = abs(fmean(changes))
    if not any(changes):
        return "same"
    if size > margin(changes, 1 - _FALSE_ALARMS / compared):
        return "clear"
    return "perhaps" if size > margin(changes) else "noise"
