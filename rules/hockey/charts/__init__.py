"""Hockey's charts: the addendum's thirty, and the house tables of the base game."""

from rules.hockey.charts.loader import HockeyCharts, read_charts, shipped_charts

__all__ = ["HockeyCharts", "read_charts", "shipped_charts"]
