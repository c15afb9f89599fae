"""The rows of the shipped charts, read from their files without the loader."""

import tomllib
from types import SimpleNamespace

from rules.hockey.charts import shipped_charts

CHARTS = {
    int(name[:2]): tomllib.loads(text)["tables"]
    for name, text in shipped_charts().texts.items()
    if name[0].isdigit()
}
CHECKS = {}
"""For each chart and table, what the engine must do on one of its rows."""


def checks(*tables):
    def register(check):
        CHECKS.update(dict.fromkeys(tables, check))
        return check

    return register


def cases(chart, table):
    """Yield each row at its lowest roll and band, and again at its highest if that differs."""
    dice = CHARTS[chart][table]["dice"]
    for row in CHARTS[chart][table]["rows"]:
        ends = []
        for end in (0, 1):
            when = row.get("when", {})
            keys = {key: v[end] if isinstance(v, list) else v for key, v in when.items()}
            ends.append((row["roll"][end], keys))
        for roll, keys in ends[: 1 + (ends[0] != ends[1])]:
            yield SimpleNamespace(
                chart=chart,
                table=table,
                roll=roll,
                faces=_faces(dice, roll),
                result=row["result"],
                args=row.get("args", {}),
                **keys,
            )


def throw(purpose, case):
    """Return the steps of a script that land on a case's row."""
    return [(purpose, face) for face in case.faces]


def roll_for(chart, table, result=None, **args):
    """Return a roll that gives a result, in a table that has one column."""
    rows = CHARTS[chart][table]["rows"]
    return next(
        row["roll"][0]
        for row in rows
        if result in (None, row["result"]) and args.items() <= row.get("args", {}).items()
    )


def _faces(dice, roll):
    if dice == "2d6":
        return (roll // 2, roll - roll // 2)
    if dice == "doubles":
        return (roll, roll) if roll else (1, 2)
    return (roll,)
