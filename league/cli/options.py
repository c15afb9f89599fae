"""The command that shows and changes options."""

from collections.abc import Sequence
from typing import Annotated

from typer import Argument, Option, Typer

from league.cli.arguments import AsJson, AtOnce, Reason, Settings, settings
from league.cli.operator import operator_of
from league.cli.output import answer, say, show_table
from league.cli.rule_changes import show_change
from league.commands.options import OptionsSet, set_options
from league.queries import leagues
from league.queries.sports import SportOption, sport_options
from rules.core.errors import Refused
from rules.core.options import as_typed

app = Typer(rich_help_panel="Run a league")


@app.command()
def options(
    league: Annotated[str | None, Argument(metavar="LEAGUE", help="The league's slug.")] = None,
    sport: Annotated[str | None, Option(help="Show a sport's defaults, with no league.")] = None,
    changes: Settings = None,
    at_once: AtOnce = False,
    reason: Reason = "",
    as_json: AsJson = False,
) -> None:
    """Show a league's options, or change them with --set."""
    if sport and not (league or changes):
        answer(sport_options(sport), as_json, _show_defaults)
    elif sport or not league:
        raise Refused("bad_usage", "Give a league, or else --sport NAME by itself.")
    elif changes:
        changed = set_options(
            operator_of(league), settings(changes), at_once=at_once, reason=reason
        )
        answer(changed, as_json, _show_changes)
    else:
        answer(leagues.options(operator_of(league)), as_json, _show_options)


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


def _show_defaults(found: Sequence[SportOption]) -> None:
    rows = ((each.name, as_typed(each.default), each.description) for each in found)
    show_table("Options", ["Option", "Default", "Meaning"], rows)


def _show_changes(changed: OptionsSet) -> None:
    if changed.change:
        show_change(changed.change)
    else:
        say("The options have those values already.")
