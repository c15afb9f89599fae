"""What the runs show: each figure under both sets of rules, and whether it is more than noise."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from league.batches.error_bars import Figure, of_values
from league.whatif.comparing.measures import Figures, Measure, Unit
from rules.core.words import money

Verdict: TypeAlias = Literal["clear", "perhaps", "noise", "same"]

_VERDICTS: dict[Verdict, str] = {
    "clear": "More than noise",
    "perhaps": "Perhaps",
    "noise": "Within noise",
    "same": "The same",
}


class Finding(Struct, frozen=True, kw_only=True):
    key: str
    name: str
    unit: Unit
    before: Figure
    after: Figure
    change: Figure
    verdict: Verdict
    """`clear` allows for how many figures are compared, and `perhaps` would hold for one alone."""

    @property
    def in_words(self) -> tuple[str, str, str, str]:
        """The figure before and after, the change, and the verdict."""
        before, after, change = (
            f"{self.figure(it.value)} ± {self.figure(it.margin).removesuffix('%')}"
            for it in (self.before, self.after, self.change)
        )
        change = "none" if self.verdict == "same" else "+" * (self.change.value > 0) + change
        return before, after, change, _VERDICTS[self.verdict]

    @property
    def bar(self) -> tuple[int, int, int]:
        """The change's low end, middle and high end, on a scale from -100 to 100."""
        mean, reach = self.change.value, self.change.margin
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
                before=of_values(was),
                after=of_values(now),
                change=of_values(changes),
                verdict=_verdict(changes, len(kept)),
            )
        )
    return found


def summary(found: Sequence[Finding]) -> list[str]:
    """Say in plain sentences which differences are more than noise."""
    lines = [
        f"{it.name}: {'up' if it.change.value > 0 else 'down'} "
        f"from {it.figure(it.before.value)} to {it.figure(it.after.value)}."
        for it in found
        if it.verdict == "clear"
    ]
    if all(it.verdict == "same" for it in found):
        return ["The change made no difference to any figure, in any run."]
    if any(it.verdict == "perhaps" for it in found):
        lines.append("A difference that is marked “perhaps” may be luck. More runs would tell.")
    clear = any(it.verdict == "clear" for it in found)
    return lines if clear else ["No difference is clearly more than noise.", *lines]


def _verdict(changes: Sequence[float], compared: int) -> Verdict:
    if not any(changes):
        return "same"
    if of_values(changes, among=compared).is_more_than_noise:
        return "clear"
    return "perhaps" if of_values(changes).is_more_than_noise else "noise"
