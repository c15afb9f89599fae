"""How near to the real season a replay must come."""

_PERCENT_OFF = {"Goals": 7, "Shots on goal": 6, "Penalty minutes": 20, "Power plays": 15}
_POINTS_OFF = {"Save percentage": 0.8, "Power-play percentage": 5}
_FIXED = {
    "Assists for each goal": (1.55, 1.8),
    "Short-handed goals": (0.04, 0.2),
    "Defensemen's percentage of goals": (11, 20),
    "Home percentage of decided games": (48, 59),
    "Players' goals, correlation": (0.85, 1),
    "Players' assists, correlation": (0.82, 1),
}
_FIGHTS = {"2010-11": (0.3, 0.8), "1985-86": (0.8, 1.6)}
"""The files do not count fights, so other seasons have no range."""
STEADY_REPLAYS = 4


def ranges(season, real, replays):
    """Return the least and the most for each figure that has a range, given the real figures."""
    margins = {name: real.get(name, 0) * off / 100 for name, off in _PERCENT_OFF.items()}
    found = _FIXED | {
        name: (real[name] - margin, real[name] + margin)
        for name, margin in (margins | _POINTS_OFF).items()
        if name in real
    }
    if season.name in _FIGHTS and not season.rescaled:
        found["Fights in a game"] = _FIGHTS[season.name]
    least = 0.75 if replays >= STEADY_REPLAYS else 0.5
    return found | {"Teams' goal difference, correlation": (least, 1)}


def misses(replayed, allowed):
    """Return the figures that are out of their range."""
    return {
        name: replayed[name]
        for name, (least, most) in allowed.items()
        if not least <= replayed[name] <= most
    }
