"""Commands for a commissioner's decisions."""

from collections.abc import Sequence
from typing import Annotated

from typer import Argument, Option, Typer

from league.cli.arguments import AsJson, ClubName, GameId, LeagueSlug, Reason, Settings, settings
from league.cli.operator import league_of, operator_of
from league.cli.output import answer, count, say, show_table
from league.commands import rulings
from league.queries import leagues
from rules.core.options import as_typed

app = Typer(rich_help_panel="Run a league")


@app.command()
def options(
    league: LeagueSlug,
    changes: Settings = None,
    now: Annotated[bool, Option("--now", help="Do not wait for the next season.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show a league's options, or change them with --set."""
    viewer = operator_of(league)
    if changes:
        answer(rulings.set_options(viewer, settings(changes), at_once=now), as_json, _show_changes)
    else:
        answer(leagues.options(viewer), as_json, _show_options)


# Unknown options are let through so that a negative number can be an argument.
@app.command(context_settings={"ignore_unknown_options": True})
def deduct(
    league: LeagueSlug,
    club: ClubName,
    points: Annotated[int, Argument(help="How many. A negative number gives points back.")],
    reason: Reason,
    as_json: AsJson = False,
) -> None:
    """Take points from a club in this season's table."""
    ruled = rulings.deduct_points(operator_of(league), club, points, reason)
    change = f"{'loses' if points > 0 else 'gets back'} {count(abs(points), 'point')}"
    answer(ruled, as_json, lambda _: say(f"{ruled.club} {change}. The ruling is {ruled.event}."))


@app.command()
def dispense(game: GameId, club: ClubName, reason: Reason, as_json: AsJson = False) -> None:
    """Excuse a club from the fine for a weak side in one game."""
    ruled = rulings.grant_dispensation(operator_of(league_of(game)), game, club, reason)
    answer(ruled, as_json, lambda _: say(f"{ruled.club} is excused. The ruling is {ruled.event}."))


def _show_options(found: Sequence[leagues.OptionValue]) -> None:
    rows = (
        (
            each.name,
            as_typed(each.value)
            + ("" if each.next_season == each.value else f" (next: {as_typed(each.next_season)})"),
            each.description,
        )
        for each in found
    )
    show_table("Options", ["Option", "Value", "Meaning"], rows)


def _show_changes(changed: rulings.OptionsSet) -> None:
    for when, values in (("From now on", changed.now), ("From next season", changed.next_season)):
        for name, value in values.items():
            say(f"{when}, {name} is {as_typed(value)}.")
    if not (changed.now or changed.next_season):
        say("The options have those values already.")
