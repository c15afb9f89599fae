"""Forecasts."""

from typing import Annotated

from typer import Option, Typer

from league.batches.error_bars import Chance
from league.cli.arguments import AsJson, LeagueSlug, Seed, Workers
from league.cli.operator import operator_of
from league.cli.output import answer, progress_bar, say, show_table
from league.commands.batches import run_batch
from league.forecasts import wording
from league.forecasts.batch import MOST_RUNS, MakeForecast
from league.forecasts.odds import ClubOdds, Forecast

app = Typer(rich_help_panel="Look at a league")


@app.command()
def forecast(
    slug: LeagueSlug,
    runs: Annotated[
        int | None,
        Option(min=1, max=MOST_RUNS, help="How many seasons. By default 2,000, or 400 in full."),
    ] = None,
    seed: Seed = None,
    full: Annotated[bool, Option("--full", help="Play every game of every run.")] = False,
    hidden_ratings: Annotated[
        bool, Option("--hidden-ratings", help="Use the true ones. Do not show managers the answer.")
    ] = False,
    publish: Annotated[
        bool, Option("--publish", help="Make it this week's odds on the league's site.")
    ] = False,
    workers: Workers = None,
    as_json: AsJson = False,
) -> None:
    """Play out the rest of the season many times, and give each club's chances."""
    viewer = operator_of(slug)
    batch = MakeForecast(
        runs=runs, seed=seed, full=full, hidden_ratings=hidden_ratings, publish=publish
    )
    with progress_bar("Playing") as progress:
        made = run_batch(viewer, batch, workers=workers, progress=progress)
    assert isinstance(made, Forecast)
    answer(made, as_json, _show)


def _show(forecast: Forecast) -> None:
    for name, clubs in forecast.by_division():
        _show_fates(f"{name}, before week {forecast.week}", clubs)
        places = (f">{place}" for place in range(1, len(clubs) + 1))
        rows = ((each.club, *map(wording.percent, each.places)) for each in clubs)
        show_table(f"{name}: final places", ["Club", *places], rows)
    say()
    for note in wording.notes(forecast):
        say(note)


def _show_fates(title: str, clubs: list[ClubOdds]) -> None:
    fates = wording.fates_of(clubs)
    rows = ((each.club, *(_cell(each.of(fate)) for fate in fates)) for each in clubs)
    show_table(title, ["Club", *(f">{wording.FATES[fate]}" for fate in fates)], rows)


def _cell(chance: Chance | None) -> str:
    if chance is None:
        return ""
    bar = wording.error_bar(chance)
    return f"{wording.percent(chance)} {f'({bar})' if bar else '':>8}"
