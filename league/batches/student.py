"""Student's t, by which the mean of a few runs gets an honest margin."""

from functools import cache
from math import atan, cos, pi, sin, sqrt


@cache
def critical_value(confidence: float, freedom: int) -> float:
    low, high = 0.0, 1e6
    for _ in range(60):
        middle = (low + high) / 2
        low, high = (middle, high) if _within(middle, freedom) < confidence else (low, middle)
    return high


def _within(t: float, freedom: int) -> float:
    """Return the chance of a value between -t and t (Abramowitz and Stegun, 26.7.3 and 26.7.4)."""
    angle, is_odd = atan(t / sqrt(freedom)), freedom % 2
    term, total = cos(angle) if is_odd else 1.0, 0.0
    for power in range(is_odd, freedom - 1, 2):
        total += term
        term *= (power + 1) / (power + 2) * cos(angle) ** 2
    return 2 / pi * (angle + sin(angle) * total) if is_odd else sin(angle) * total
