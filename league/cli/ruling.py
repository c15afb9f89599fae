"""Commands for a commissioner's decisions."""

from collections.abc import Sequence
from typing import Annotated

from typer import Argument, Option, Typer

from league.cli.arguments import AsJson, ClubName, GameId, LeagueSlug, Reason, Settings, settings
from league.cli.operator import league_of, operator_of
from league.cli.output import answer, count, money, say, show_table
from league.commands import rulings
from league.queries import leagues
from league.queries.sports import SportOption, sport_options
from rules.core.errors import Refused
from rules.core.options import as_typed

app = Typer(rich_help_panel="Run a league")

_TAKES_NEGATIVES = {"ignore_unknown_options": True}
"""Lets a negative number through as an argument."""


@app.command()
def options(
    league: Annotated[str | None, Argument(metavar="LEAGUE", help="The league's slug.")] = None,
    sport: Annotated[str | None, Option(help="Show a sport's defaults, with no league.")] = None,
    changes: Settings = None,
    now: Annotated[bool, Option("--now", help="Do not wait for the next season.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show a league's options, or change them with --set."""
    if sport and not (league or changes):
        answer(sport_options(sport), as_json, _show_defaults)
    elif sport or not league:
        raise Refused("bad_arguments", "Give a league, or else --sport NAME by itself.")
    elif changes:
        changed = rulings.set_options(operator_of(league), settings(changes), at_once=now)
        answer(changed, as_json, _show_changes)
    else:
        answer(leagues.options(operator_of(league)), as_json, _show_options)


@app.command(context_settings=_TAKES_NEGATIVES)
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


@app.command(context_settings=_TAKES_NEGATIVES)
def fine(
    league: LeagueSlug,
    club: ClubName,
    amount: Annotated[int, Argument(help="How much. A negative amount gives money back.")],
    reason: Reason,
    as_json: AsJson = False,
) -> None:
    """Fine a club."""
    ruled = rulings.fine_club(operator_of(league), club, amount, reason)
    change = f"{'pays' if amount > 0 else 'gets back'} {money(abs(amount))}"
    answer(ruled, as_json, lambda _: say(f"{ruled.club} {change}. The ruling is {ruled.event}."))


@app.command(context_settings=_TAKES_NEGATIVES)
def suspend(
    league: LeagueSlug,
    club: ClubName,
    player: Annotated[str, Argument(help="His number or name.")],
    games: Annotated[int, Argument(help="How many. A negative number lifts that many.")],
    reason: Reason,
    as_json: AsJson = False,
) -> None:
    """Suspend a player, on top of any suspension that he has."""
    ruled = rulings.suspend_player(operator_of(league), club, player, games, reason)
    change = f"{'Suspended for' if games > 0 else 'Lifted'} {count(abs(games), 'game')}"
    answer(ruled, as_json, lambda _: say(f"{change}. The ruling is {ruled.event}."))


@app.command()
def dispense(game: GameId, club: ClubName, reason: Reason, as_json: AsJson = False) -> None:
    """Excuse a club from the fine for a weak side in one game."""
    ruled = rulings.grant_dispensation(operator_of(league_of(game)), game, club, reason)
    answer(ruled, as_json, lambda _: say(f"{ruled.club} is excused. The ruling is {ruled.event}."))


@app.command()
def swap(
    league: LeagueSlug,
    club: ClubName,
    partner: Annotated[str, Argument(help="The other club's name or slug.")],
    reason: Reason,
    as_json: AsJson = False,
) -> None:
    """Swap the nations of two clubs whose managers have agreed to it."""
    ruled = rulings.swap_nations(operator_of(league), club, partner, reason)
    answer(ruled, as_json, lambda _: say(f"They have swapped. The ruling is {ruled.event}."))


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


def _show_changes(changed: rulings.OptionsSet) -> None:
    for when, values in (("From now on", changed.now), ("From next season", changed.next_season)):
        for name, value in values.items():
            say(f"{when}, {name} is {as_typed(value)}.")
    if not (changed.now or changed.next_season):
        say("The options have those values already.")
