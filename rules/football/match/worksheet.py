"""The part of a match that needs no dice, laid out for a reader."""

from rules.core.events import Json
from rules.football.charts import FootballCharts
from rules.football.match.cast import Cast
from rules.football.match.narration import tell
from rules.football.match.opening import Opening
from rules.football.match.shots import earn_shots, full_totals
from rules.football.match.team import Team, set_up
from rules.football.units import from_hundredths


def worksheets(opening: Opening, charts: FootballCharts) -> tuple[Json, Json]:
    """Return each side's figures for a match in which nobody is hurt or sent off."""
    home, away = set_up(opening, charts)
    return (
        {"club": opening.home.name} | _figures(home, away, opening),
        {"club": opening.away.name} | _figures(away, home, opening),
    )


def _figures(team: Team, other: Team, opening: Opening) -> Json:
    plan, cast = team.plan, Cast.from_sheets(opening)
    totals = full_totals(team)
    shots = earn_shots((team, other), (totals, full_totals(other)), opening.options)
    workings = [emp.working for emp in team.emps]
    return {
        "style": plan.style,
        "tactic": plan.tactic,
        "attack": from_hundredths(totals.attack),
        "defence": from_hundredths(totals.defence),
        "keeper": from_hundredths(next(each.skill for each in workings if each.plays == "GK")),
        "base_shots": shots.base,
        "smoother_shots": shots.smoother,
        "shots": shots.shots,
        "players": [
            {
                "name": starter.name,
                "plays": starter.plays,
                "pre_emp": from_hundredths(working.pre_emp),
                "attack": from_hundredths(working.attack),
                "defence": from_hundredths(working.defence),
            }
            for starter, working in zip(plan.sheet.starters, workings, strict=True)
        ],
        "notes": [tell(fact, cast) for fact in (plan.illegal_formation, *plan.set_aside) if fact],
    }
