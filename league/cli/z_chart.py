"""Commands for the Z-chart."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Annotated

from typer import Argument, Typer

from league.cli.arguments import AsJson, ClubName, LeagueSlug, OneClub, Season
from league.cli.operator import operator_of
from league.cli.output import answer, say, show_table
from league.commands.z_chart import TokenGift, give_token
from league.queries.leagues import club_names
from league.queries.z_chart import ZEffect, ZEvent, z_effects, z_events
from rules.core.events import ClubId
from rules.core.words import count

app = Typer()
z_chart = Typer(help="Read the Z-chart's news and effects, and pass tokens.", no_args_is_help=True)
app.add_typer(z_chart, name="z-chart", rich_help_panel="Do business")


@z_chart.command()
def events(league: LeagueSlug, season: Season = None, as_json: AsJson = False) -> None:
    """Tell a season's events, with what each one did."""
    answer(z_events(operator_of(league), season=season), as_json, _show_events)


@z_chart.command()
def effects(league: LeagueSlug, club: OneClub = None, as_json: AsJson = False) -> None:
    """List the effects, loans and immunity tokens that are in force."""
    answer(z_effects(operator_of(league), club=club), as_json, show_effects)


@z_chart.command("give-token")
def give(
    league: LeagueSlug,
    club: ClubName,
    partner: Annotated[str, Argument(help="The club that gets it.")],
    as_json: AsJson = False,
) -> None:
    """Give away an immunity token in a club's name. The log says that you did."""
    viewer = operator_of(league)
    answer(give_token(viewer, club, partner), as_json, partial(_show_gift, club_names(viewer)))


def _show_events(found: Sequence[ZEvent]) -> None:
    if not found:
        say("The Z-chart has brought no event in this season.")
    for event in found:
        say(f"Week {event.week}, {event.game}, {event.rule}: {event.story}")
        for effect in event.effects:
            say(f"  {effect}")


def show_effects(found: Sequence[ZEffect]) -> None:
    rows = ((each.club, each.text, each.rule, each.cause) for each in found)
    show_table("Z-chart effects", ["Club", "~Effect", "Rule", "Cause"], rows)


def _show_gift(names: Mapping[ClubId, str], gift: TokenGift) -> None:
    left = count(gift.tokens_left, "token")
    say(f"{names[gift.partner]} has the token. {names[gift.club]} has {left} left.")
