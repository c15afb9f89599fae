"""Skaters' ratings, each with a sentence on the statistics behind it."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple, TypeAlias

from rules.hockey.cardmaker.arithmetic import (
    ONE,
    power,
    ranks,
    ratio,
    reached,
    rounded,
    standard_scores,
)
from rules.hockey.cardmaker.constants import Constants
from rules.hockey.cardmaker.measures import Group
from rules.hockey.cardmaker.statistics import SkaterLine
from rules.hockey.cards import PASSING, PENALTY

_FULL_SEASON, _HALF_SEASON = 82, 41
_USUAL_GOALS = 3
_MOST_WEIGHT = 10_000


class Rated(NamedTuple):
    value: int | str
    why: str


Column: TypeAlias = list[Rated]
"""One rating, for each skater of a group."""


class Rater:
    """Rates one group. `goals` is what the season's average team scored in a game."""

    def __init__(
        self, group: Group, constants: Constants, goals: Decimal, allowed: Mapping[str, Decimal]
    ) -> None:
        self._group, self._constants = group, constants
        self._league_goals, self._allowed = goals, allowed
        self._goals = group.rates(lambda line: line.goals)
        self._assists = group.rates(lambda line: line.assists or 0)
        self._pim = group.rates(lambda line: line.penalty_minutes)

    def ratings(self) -> Iterator[dict[str, Rated]]:
        """Yield each skater's ratings, by the name of the card's field."""
        columns = self._scoring() | self._shooting() | self._playmaking() | self._toughness()
        columns["defense"] = self._defense()
        columns["forecheck"] = self._forecheck(columns)
        for index, line in enumerate(self._group.lines):
            rated = {name: column[index] for name, column in columns.items()}
            yield rated | self._derived(line, rated)

    def _scoring(self) -> dict[str, Column]:
        points = [sum(pair, Decimal(0)) for pair in zip(self._goals, self._assists, strict=True)]
        shares = [100 * ratio(*pair) for pair in zip(self._goals, points, strict=True)]
        passing = self._stepped("passing", self._assists, "{:.2f} assists in 60 minutes", 0, 3)
        return {
            "offense": self._stepped("offense", points, "{:.2f} points in 60 minutes", 1, 4),
            "penetration": self._stepped(
                "penetration", self._goals, "{:.2f} goals in 60 minutes", 0, 4
            ),
            "passing": [Rated(PASSING[int(step)], why) for step, why in passing],
            "tendency": self._stepped("tendency", shares, "{:.0f}% of his points are goals", 1, 5),
        }

    def _shooting(self) -> dict[str, Column]:
        group, numbers = self._group, self._constants.shooting
        usual = group.usual(lambda line: line.shots)
        inside = numbers.inside_percent_d if group.kind == "D" else 100
        columns: dict[str, Column] = {
            "shooting": [],
            "inside_shooting": [],
            "aim": [],
            "finish": [],
        }
        rates = group.rates(lambda line: line.shots)
        for line, rate, accuracy in zip(group.lines, rates, group.accuracy(), strict=True):
            often = ratio(rate, usual, ONE)
            why = f"{rate:.1f} shots in 60 minutes, {often:.2f} times his group's rate"
            weight = numbers.weight[group.kind] * power(often, numbers.weight_power)
            shooting = rounded(weight, 1, _MOST_WEIGHT)
            finish = numbers.finish[group.kind] * power(accuracy, numbers.finish_power)
            scored = (
                f"{line.goals} goals from {line.shots} shots, {accuracy:.2f} times his group's rate"
            )
            columns["shooting"].append(Rated(shooting, why))
            columns["inside_shooting"].append(
                Rated(
                    max(1, min(shooting * inside // 100, _MOST_WEIGHT)),
                    f"{inside}% of his shooting",
                )
            )
            columns["aim"].append(Rated(rounded(numbers.aim_factor * often.ln(), -5, 4), why))
            columns["finish"].append(Rated(rounded(finish, 25, 220), scored))
        return columns

    def _playmaking(self) -> dict[str, Column]:
        constants = self._constants
        era = ratio(_USUAL_GOALS, self._league_goals, ONE)
        why = f"{{:.2f}} assists in 60 minutes, when teams scored {self._league_goals:.2f} a game"
        return {
            name: [
                Rated(rounded(factor * rate * era, 1, most), why.format(rate))
                for rate in self._assists
            ]
            for name, factor, most in (
                ("playmaking", Decimal(constants.shooting.playmaking), _MOST_WEIGHT),
                ("assist_bar", constants.assist.per_60, 10),
            )
        }

    def _toughness(self) -> dict[str, Column]:
        group, constants = self._group, self._constants
        numbers, extras = constants.intimidation, constants.optional
        penalty, intimidation = [], []
        hit_rates = group.rates(lambda line: line.hits)
        for line, pim, hits in zip(group.lines, self._pim, hit_rates, strict=True):
            why = f"{pim:.1f} penalty minutes in 60 minutes"
            step = reached(pim, constants.cuts.penalty_pim60, len(PENALTY) - 1)
            majors = _in_a_full_season(line.majors or 0, line)
            for letter, needed in extras.majors_per_82.items():
                step = max(step, PENALTY.index(letter)) if majors >= needed else step
            penalty.append(
                Rated(PENALTY[step], why + (f", and {line.majors} majors" if majors else ""))
            )
            rough = pim if line.hits is None else (pim + hits / extras.hits_divisor) / 2
            rating = rounded(numbers.base[group.kind] + numbers.factor * rough.sqrt(), 1, 15)
            intimidation.append(
                Rated(rating, why + ("" if line.hits is None else f", and {hits:.1f} hits"))
            )
        return {"penalty": penalty, "intimidation": intimidation}

    def _defense(self) -> Column:
        group, weights = self._group, self._constants.defense_score
        allowed = [self._allowed.get(line.team) for line in group.lines]
        beyond = group.plus_minus()
        parts = (standard_scores(values, group.minutes) for values in (allowed, beyond, group.toi))
        scores = [
            -weights.team_shots * shots + weights.plus_minus * margin + weights.toi * time
            for shots, margin, time in zip(*parts, strict=True)
        ]
        stepped = self._stepped("defense", scores, "a score of {:+.2f}", 1, 5)
        return [
            Rated(
                value,
                f"+/- of {margin:+.2f} in 60 minutes against his teammates', "
                f"{toi:.1f} minutes a game"
                + ("" if shots is None else f" and {shots:.1f} shots allowed by his team")
                + f" make {why}",
            )
            for (value, why), margin, toi, shots in zip(
                stepped, beyond, group.toi, allowed, strict=True
            )
        ]

    def _forecheck(self, columns: Mapping[str, Column]) -> Column:
        parts = (
            standard_scores([int(rated.value) for rated in columns[name]], self._group.minutes)
            for name in ("offense", "defense", "intimidation")
        )
        scores = [sum(each, Decimal(0)) for each in zip(*parts, strict=True)]
        why = "his offense, defense and intimidation make a score of {:+.2f}"
        return self._stepped("forecheck", scores, why, 1, 5)

    def _derived(self, line: SkaterLine, rated: Mapping[str, Rated]) -> dict[str, Rated]:
        short = line.short_handed_goals
        goals = f"with {short} short-handed goal{'' if short == 1 else 's'}"
        breakaway = int(rated["penetration"].value) - 1 + _in_a_full_season(short, line)
        return {
            "pk_defense": Rated(
                min(int(rated["defense"].value) + (short >= 2), 5), f"his defense, {goals}"
            ),
            "pk_breakaway": Rated(rounded(breakaway, 0, 4), f"his penetration, {goals}"),
            "faceoff": self._faceoff(line, int(rated["offense"].value)),
        }

    def _faceoff(self, line: SkaterLine, offense: int) -> Rated:
        if line.position != "C":
            return Rated(int(line.position != "D"), "his position")
        if line.faceoff_percent is None:
            return Rated(2 + (offense == 4), "his position and offense")
        steps = reached(line.faceoff_percent, self._constants.cuts.faceoff_percent, 4)
        return Rated(steps, f"{line.faceoff_percent:.1f}% of faceoffs won")

    def _stepped(
        self, rating: str, values: Sequence[Decimal], why: str, least: int, most: int
    ) -> Column:
        """Rate by rank in the group: one step above `least` for each cut that is reached."""
        cuts = getattr(self._constants.cuts, rating)[self._group.kind]
        return [
            Rated(
                least + reached(rank, cuts, most - least),
                f"{why.format(value)}, above {int(rank)}% of his group",
            )
            for value, rank in zip(values, ranks(values, self._group.minutes), strict=True)
        ]


def _in_a_full_season(count: int, line: SkaterLine) -> Decimal:
    return Decimal(count * _FULL_SEASON) / max(line.games, _HALF_SEASON)
