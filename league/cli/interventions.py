"""The command that reports interventions."""

from collections.abc import Sequence
from typing import Annotated

from typer import Option, Typer

from league.cli.arguments import AsJson, LeagueSlug, OneClub, Season
from league.cli.operator import operator_of
from league.cli.output import answer, count, say, show_table
from league.queries import interventions as queries
from rules.core.words import words

app = Typer(rich_help_panel="Check a league")


@app.command()
def interventions(
    league: LeagueSlug,
    season: Season = None,
    by: Annotated[str | None, Option(help='Only this author, such as "member 3".')] = None,
    club: OneClub = None,
    own: Annotated[bool, Option("--own", help="Only those on the author's own club.")] = False,
    as_json: AsJson = False,
) -> None:
    """List rulings, moved deadlines, typed-in results and the like, by author and club."""
    report = queries.interventions(operator_of(league), season=season, by=by, club=club, own=own)
    answer(report, as_json, _show_report)


def _show_report(report: queries.Interventions) -> None:
    total = count(report.total, "intervention")
    say(f"Season {report.season}: {total}, {report.own} on the author's own club.", style="bold")
    if not report.total:
        return
    rows = (
        (it.event, it.week, it.by, "OWN" * it.own, words(it.deed), ", ".join(it.clubs), it.reason)
        for it in report.interventions
    )
    show_table("Interventions", ["Event", ">Week", "By", "", "What", "Clubs", "Reason"], rows)
    _show_totals("Author", report.by_author)
    _show_totals("Club", report.by_club)


def _show_totals(heading: str, totals: Sequence[queries.InterventionTotal]) -> None:
    rows = (
        (it.name, it.total, it.own, ", ".join(f"{words(kind)} {n}" for kind, n in it.kinds.items()))
        for it in totals
    )
    show_table(f"By {heading.lower()}", [heading, ">Total", ">Own", "Kinds"], rows)
