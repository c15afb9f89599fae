"""The sheets that found a league, which come before those that the rules read."""

from collections.abc import Iterable
from typing import TypeAlias

from rules.core.columns import Column
from rules.season.moving_in.columns import Cells, SportColumns, one_of, whole, yes_or_no
from rules.season.moving_in.layouts import sheets_of
from rules.season.moving_in.sheets import (
    MOST_SEASONS,
    MOST_WEEKS,
    NAMES,
    SETTINGS,
    SheetPlan,
    money,
    named,
    numbered,
)
from rules.season.sport import Sport

Book: TypeAlias = dict[str, list[Cells]]
"""A league's rows by sheet, with names in the place of ids."""

INSTRUCTIONS, GUIDE = "Instructions", "Columns"
OPTIONS, DIVISIONS, AWARDS, CHARTS = "Options", "Divisions", "Awards", "Charts"
RETIRED = "retired"
SHEETS = (INSTRUCTIONS, SETTINGS, OPTIONS, DIVISIONS, *NAMES, AWARDS, CHARTS, GUIDE)

_MEANING = Column(key="what_it_means", about="Only for you to read.")
_VALUE = Column(key="value", required=True, may_be_blank=True, about="Blank: the usual value.")

LEAGUE_SHEET = SheetPlan(
    SETTINGS,
    "The league's name, and the season and week that it has reached.",
    (Column(key="setting", required=True, about="Leave these as they are."), _VALUE, _MEANING),
    ("setting",),
)
_OPTIONS = SheetPlan(
    OPTIONS,
    "The league's house rules.",
    (
        Column(key="option", required=True, about="Leave these as they are."),
        _VALUE,
        Column(key="next_season", about="Only if it changes when the next season opens."),
        _MEANING,
    ),
    ("option",),
)
_DIVISIONS = SheetPlan(
    DIVISIONS,
    "The divisions. Blank: those that the clubs name.",
    (
        named("division", "Its name.", "name", needed=True),
        whole("level", 1, 1000, "1 is the top. Blank: as listed."),
        yes_or_no("former", "Whether it is gone, and only past tables have it."),
    ),
    ("division",),
)
_AWARDS = SheetPlan(
    AWARDS,
    "The voted or chosen awards that the league has added or retired. Winners go on Honours.",
    (
        named("award", "Its name.", "name", needed=True),
        one_of("decided_by", ("vote", "commissioner", RETIRED), "Who picks it.", needed=True),
        named("division", "Blank: it is for the whole league.", "div"),
        money("prize", 0, "Blank: none."),
        yes_or_no("next_season", "Whether this waits for the next season."),
        named("short_id", "The same as on Honours. Blank: made for you."),
        numbered("The order in which they are given."),
    ),
    ("award", "next_season"),
)
_CHARTS = SheetPlan(
    CHARTS,
    "The charts that the league has changed, a row for each line of their files.",
    (
        Column(key="chart", required=True, about="The name of its file."),
        whole("line", 1, 1_000_000, "The order of its lines.", needed=True),
        Column(key="text", required=True, about="The line itself."),
        yes_or_no("next_season", "Whether it waits for the next season."),
    ),
    ("chart", "line", "next_season"),
)

SPORT = named("sport", "Leave it as it is.")
_SETTINGS = (
    named("name", "The league's name."),
    SPORT,
    whole("season", 1, MOST_SEASONS, "The season in hand. Blank: the one after your past ones."),
    whole("week", 1, MOST_WEEKS, "The next week to be played. Blank: after your last result."),
    named("time_zone", "For deadlines, such as Europe/London. Blank: UTC."),
    yes_or_no("public", "Whether anyone may read it, or only its members. Blank: no."),
)


def plans_of(sport: Sport) -> dict[str, SheetPlan]:
    """Return every sheet that is read, in the order of a workbook."""
    first = {plan.name: plan for plan in (LEAGUE_SHEET, _OPTIONS, _DIVISIONS)}
    return first | sheets_of(sport) | {AWARDS: _AWARDS, CHARTS: _CHARTS}


def in_order(rows: Iterable[Cells]) -> list[Cells]:
    """Number rows, so that their order outlasts any sorting."""
    return [row | {"no": number} for number, row in enumerate(rows, start=1)]


def settings_of(columns: SportColumns) -> tuple[Column, ...]:
    """Return the rows of the first sheet. Each is read as a column would be."""
    return (*_SETTINGS, *columns.settings)
