"""The command that compares two sets of house rules."""

import shlex
from typing import Annotated

from typer import Option, Typer

from league.cli.arguments import AsJson, ChartFiles, LeagueSlug, Settings, Workers, settings
from league.cli.operator import operator_of
from league.cli.output import answer, progress_bar, say, show_table
from league.commands.batches import run_batch
from league.commands.charts import chart_texts
from league.importers.upload import read_file
from league.whatif.comparing.batch import CompareRules, RulesCompared
from league.whatif.comparing.plan import Rules

app = Typer(rich_help_panel="Run a league")


@app.command("compare-rules")
def compare_rules(
    league: LeagueSlug,
    options: Settings = None,
    charts: ChartFiles = None,
    against: Annotated[
        list[str] | None,
        Option(metavar="OPTION=VALUE", help="Compare with this, and not the league's own value."),
    ] = None,
    runs: Annotated[int | None, Option(help="How often to play each set. By default, 30.")] = None,
    seasons: Annotated[int, Option(help="How many seasons each run plays in a row.")] = 1,
    seed: Annotated[str, Option(help="Another gives new dice.")] = "",
    workers: Workers = None,
    as_json: AsJson = False,
) -> None:
    """Play the coming seasons many times, with and without a change of rules."""
    viewer, texts = operator_of(league), chart_texts([read_file(path) for path in charts or ()])
    batch = CompareRules(
        rules=Rules(options=settings(options), charts=texts),
        against=Rules(options=settings(against)),
        runs=runs,
        seasons=seasons,
        seed=seed,
    )
    with progress_bar("Playing") as progress:
        compared = run_batch(viewer, batch, workers=workers, progress=progress)
    assert isinstance(compared, RulesCompared)
    adopting = {
        ("options", league): [word for pair in options or () for word in ("--set", pair)],
        ("charts", "load", league): [str(path) for path in charts or ()],
    }
    commands = [shlex.join(["commish", *verb, *rest]) for verb, rest in adopting.items() if rest]
    answer(compared, as_json, lambda _: _show(compared, commands))


def _show(compared: RulesCompared, adopting: list[str]) -> None:
    for option in compared.options:
        say(f"{option.name}: {option.before or 'empty'} before, {option.after or 'empty'} after.")
    for chart in compared.charts:
        say(f"The chart {chart} differs.")
    rows = ((each.name, *each.in_words) for each in compared.findings)
    show_table(compared.method, ["", ">Before", ">After", ">Change", "Verdict"], rows)
    say("\n" + "\n".join(compared.summary))
    if adopting:
        say("\nTo adopt it:")
    for command in adopting:
        say(f"  {command}", whole=True)
