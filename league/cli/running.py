"""Commands that found a league and play it."""

from typing import Annotated

from typer import Argument, Option, Typer

from league.access.viewer import Viewer
from league.cli.arguments import AsJson, LeagueSlug, Seed, Settings, settings
from league.cli.importing import Encoding
from league.cli.operator import operator_of
from league.cli.output import answer, count, progress_bar, say
from league.cli.tour import show_tour, tour_of
from league.commands import advancing
from league.commands.first_run import adopt_league
from league.commands.founding import default_slug, found_league
from league.hosting import is_hosted
from league.importers.league_file import read_league_file
from league.importers.presets import find_league_file, preset
from league.queries.clubs import clubs
from league.queries.leagues import LeagueSummary, summary
from rules.core.errors import Refused

app = Typer(rich_help_panel="Run a league")

_DEMO, _DEMO_PRESET = "demo", "saefl"


@app.command()
def demo(seed: Seed = None, as_json: AsJson = False) -> None:
    """Found a league called demo, play a season and audit a game."""
    viewer = operator_of(_DEMO, new=True)
    if not is_hosted(_DEMO):
        found_league(viewer, read_league_file(preset(_DEMO_PRESET)), seed=seed)
    if summary(viewer).season <= 1:
        _advance(viewer, seasons=1)
    else:
        say("The demo league is here already. This is its first season.", stderr=True)
    adopt_league(_DEMO)
    answer(tour_of(viewer), as_json, show_tour)


@app.command()
def create(
    source: Annotated[
        str, Argument(metavar="FILE_OR_PRESET", help="A league file, or the name of a preset.")
    ],
    slug: Annotated[str | None, Option(help="Its short name in commands and addresses.")] = None,
    seed: Seed = None,
    options: Settings = None,
    encoding: Encoding = None,
    as_json: AsJson = False,
) -> None:
    """Found a league. Its first week then takes orders."""
    plan = read_league_file(find_league_file(source), encoding=encoding)
    viewer = operator_of(default_slug(plan) if slug is None else slug, new=True)
    found_league(viewer, plan, seed=seed, options=settings(options))
    for note in plan.notes:
        say(note, stderr=True)
    answer(summary(viewer), as_json, lambda league: _show_founded(league, len(clubs(viewer))))


@app.command()
def advance(
    league: LeagueSlug,
    weeks: Annotated[int | None, Option(min=1, help="How many weeks. By default, one.")] = None,
    seasons: Annotated[
        int | None, Option(min=1, help="Play to the end of this many seasons.")
    ] = None,
    take_defaults: Annotated[
        bool,
        Option("--take-defaults", help="Wait for nobody's answers or rolls: take the defaults."),
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Lock the orders and play the week."""
    if weeks and seasons:
        raise Refused("bad_usage", "Give --weeks or --seasons, not both.")
    result = _advance(
        operator_of(league),
        weeks=0 if seasons else weeks or 1,
        seasons=seasons or 0,
        take_defaults=take_defaults,
    )
    now = f"It is now season {result.season}, week {result.week}."
    if result.waiting_for == advancing.APPROVAL:
        now = (
            f"Season {result.season} is played out, and waits for your approval.\n"
            f"See the outcome with: commish season-end {league}\n"
            f"Then go on with:      commish approve {league}"
        )
    elif result.waiting_for == advancing.QUESTIONS:
        now += (
            " It waits for people's answers or rolls.\n"
            f"See for whom with:     commish questions {league}\n"
            f"Or wait for none with: commish advance {league} --take-defaults"
        )
    elif result.waiting_for == advancing.REPORTS:
        now += (
            " It waits for games to be reported and confirmed.\n"
            f"See the games with:   commish games {league}\n"
            f"And the reports with: commish report list {league}"
        )
    elif result.waiting_for:
        now += f" Its orders are locked, and its games wait for beacon round {result.waiting_for}."
    answer(result, as_json, lambda _: say(f"Played {count(result.games, 'game')}. {now}"))


def _advance(
    viewer: Viewer, *, weeks: int = 0, seasons: int = 0, take_defaults: bool = False
) -> advancing.Advanced:
    with progress_bar("Playing") as progress:
        return advancing.advance(
            viewer, weeks=weeks, seasons=seasons, take_defaults=take_defaults, progress=progress
        )


def _show_founded(league: LeagueSummary, clubs: int) -> None:
    size = f"{count(clubs, 'club')} in {count(len(league.divisions), 'division')}"
    say(f'Founded {league.name} as "{league.slug}": {size}.', style="bold")
    if league.predictable:
        say("It is predictable: whoever knows the seed knows every roll and hidden rating.")
    if clubs:
        say(f"Week 1 is open. Play it with: commish advance {league.slug}")
    else:
        say(f"Bring clubs in with: commish import players FILE --league {league.slug}")
