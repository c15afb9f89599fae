"""What a figure is, and how the modules of this folder declare theirs."""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from statistics import median, quantiles


@dataclass(frozen=True)
class Figure:
    name: str
    what: str
    measure: Callable[[bool], list[float]]
    """Gives one ratio for each round. Its argument asks for a tiny run, which proves nothing."""
    at_most: float | None
    at_least: float | None
    database: bool

    @property
    def target(self):
        if self.at_least is not None:
            return f"{self.at_least:,} or more"
        return "" if self.at_most is None else f"{self.at_most:,} or less"

    def verdict(self, ratio):
        if not self.target:
            return ""
        met = ratio <= self.at_most if self.at_least is None else ratio >= self.at_least
        return "met" if met else "MISSED"

    def worst(self, ratios):
        return max(ratios) if self.at_least is None else min(ratios)


def figure(what, *, at_most=None, at_least=None, database=False):
    """Declare a function as the figure of its name. With `database`, it gets a throwaway one."""
    return lambda measure: Figure(measure.__name__, what, measure, at_most, at_least, database)


def figures_in(module):
    return [each for each in vars(import_module(module)).values() if isinstance(each, Figure)]


def all_figures():
    """Every figure by name. Django must have been set up."""
    modules = pkgutil.iter_modules(import_module(__package__).__path__, f"{__package__}.")
    return {each.name: each for module in modules for each in figures_in(module.name)}


def summary(ratios):
    """The median, and the bounds of the middle half of the rounds."""
    if len(ratios) == 1:
        return ratios[0], ratios[0], ratios[0]
    low, _, high = quantiles(ratios, method="inclusive")
    return median(ratios), low, high
