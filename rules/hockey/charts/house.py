"""The house files' rolled tables as columns, one for each modifier that a roll can have."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from rules.core.errors import Fault
from rules.hockey.charts.base import AnyBands, Penalties, Shots, StandIns
from rules.hockey.charts.columns import Column, Row
from rules.hockey.charts.numbered import Key


class HouseTable(Struct, frozen=True):
    file: str
    field: str
    purpose: str
    sides: int
    bands: AnyBands
    modifiers: Iterable[int] | None = None
    """If the roll is modified, the modifier is the last part of a column's key."""
    variant: str | None = None
    """Or this is, for tables that share a purpose."""

    def faults(self) -> Iterator[Fault]:
        place = f"{self.file}.toml, table {self.field}"
        tops = [top for top, _ in self.bands]
        for number, (before, top) in enumerate(pairwise(tops), start=2):
            if top <= before:
                problem = f"It overlaps the row before: its number must be more than {before}."
                yield Fault(f"{place}, row {number}", problem)
        if max(tops) < self.sides:
            problem = f"There is a gap after {max(tops)}: the last row must reach {self.sides}."
            yield Fault(f"{place}, row {len(tops)}", problem)

    def columns(self) -> Iterator[tuple[str | Key, Column]]:
        lows = [min(1, self.bands[0][0]), *(top + 1 for top, _ in self.bands)]
        rows = [
            Row(result=result, low=low, high=top, meaning=result.replace("_", " "))
            for low, (top, result) in zip(lows, self.bands, strict=False)
        ]
        by_total = {total: row for row in rows for total in range(row.low, row.high + 1)}
        name = f"{self.file} {self.field}"
        plain = Column(
            title=f"the table {name}", rule=name, purpose=self.purpose, sides=self.sides, rows=()
        )
        if self.modifiers is None:
            key = (self.purpose, self.variant) if self.variant else self.purpose
            yield key, modified(plain, 0, by_total)
        for modifier in self.modifiers or ():
            yield (self.purpose, modifier), modified(plain, modifier, by_total)


def modified(column: Column, modifier: int, by_total: Mapping[int, Row]) -> Column:
    """Return a column for rolls with a modifier. A total off either end reads as that end."""
    least, most = min(by_total), max(by_total)
    totals = (min(max(roll + modifier, least), most) for roll in range(column.sides + 1))
    return replace(
        column,
        rule=f"{column.rule} {modifier:+}" if modifier else column.rule,
        modifier=modifier,
        rows=tuple(by_total[total] for total in totals),
    )


def house_tables(shots: Shots, penalties: Penalties, standins: StandIns) -> list[HouseTable]:
    faceoff, rush, kill = standins.faceoff, standins.rush, standins.kill
    draws = range(-4 - faceoff.power_play, 5 + faceoff.power_play)
    icings = [each + shift for each in range(1, 6) for shift in (0, kill.pulled_goalie_shift)]
    # Two forwards at the point add 2 to a penalty killer's breakaway rating (rule 19.12).
    breakaways = range(7)
    return [
        HouseTable("shots", "tables.miss", "miss", 20, shots.tables.miss),
        HouseTable("shots", "tables.save", "save", 20, shots.tables.save),
        *(
            HouseTable("penalties", f"kind.{rating}", "penalty_kind", 100, bands, variant=rating)
            for rating, bands in penalties.kind.items()
        ),
        HouseTable("penalties", "serious", "serious", 20, penalties.serious.table),
        HouseTable("penalties", "scrum", "scrum", 20, penalties.scrum.table),
        HouseTable("penalties", "foul", "foul", 20, penalties.foul.table),
        HouseTable("standins", "faceoff.draw", "faceoff", 20, faceoff.draw, draws),
        HouseTable("standins", "faceoff.attack", "draw_play", 20, faceoff.attack),
        HouseTable("standins", "card_pass.failed", "lost_pass", 20, standins.card_pass.failed),
        HouseTable("standins", "penetration.rare", "hook", 6, standins.penetration.rare),
        HouseTable("standins", "rush.kind", "rush_kind", 20, rush.kind, range(2, 11)),
        HouseTable("standins", "rush.failed", "broken_rush", 6, rush.failed),
        HouseTable("standins", "goal_rare", "goal_rare", 6, standins.goal_rare.table),
        HouseTable("standins", "intimidation", "hit", 20, standins.intimidation.high),
        HouseTable("standins", "rebound.crash_table", "crash", 6, standins.rebound.crash_table),
        HouseTable("standins", "breakout", "breakout", 20, standins.breakout.table, range(-4, 4)),
        HouseTable("standins", "kill.ice", "kill_ice", 20, kill.ice, icings),
        HouseTable("standins", "kill.skate", "kill_skate", 20, kill.skate, breakaways),
        HouseTable("standins", "kill.play", "kill_play", 20, kill.play, breakaways),
    ]
