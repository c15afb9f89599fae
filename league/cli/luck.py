"""The luck report."""

from typing import Annotated

from rich.text import Text
from typer import Argument, Typer

from league.cli.arguments import AsJson, OneClub, Season
from league.cli.operator import league_of, operator_of
from league.cli.output import answer, progress_bar, say, show_table
from league.queries.fairness import DiceReport
from league.queries.luck import ClubLuck, Figures, LuckReport, game_luck, season_luck
from rules.core.errors import Refused
from rules.core.waits import SERVER
from rules.core.words import count, words

app = Typer(rich_help_panel="Check a league")

_FIGURES = (">Rolls", ">Actual", ">Expected", ">Luck")
_SOURCES = {None: "Seeded dice", SERVER: "Rolls that typists left to the server"}


@app.command()
def luck(
    what: Annotated[
        str, Argument(metavar="LEAGUE_OR_GAME", help="A league's slug or a game's id.")
    ],
    season: Season = None,
    club: OneClub = None,
    as_json: AsJson = False,
) -> None:
    """Set each club's rolls against what was to be expected, and test whether the dice are fair."""
    viewer = operator_of(league_of(what))
    if what != viewer.league and season is not None:
        raise Refused("bad_usage", f"--season is for a league, and {what} is a game.")
    with progress_bar("Adding up"):
        if what == viewer.league:
            report = season_luck(viewer, season=season, club=club)
        else:
            report = game_luck(viewer, what, club=club)
    answer(report, as_json, _show_report)


def _show_report(report: LuckReport) -> None:
    subject = report.game or f"season {report.season}"
    if not report.games:
        say(f"No game of {subject} has been rolled.")
        return
    rows = ((each.name, *_cells(each.overall), words(each.fortune)) for each in report.clubs)
    show_table(f"Rolls that went each club's way, {subject}", ["Club", *_FIGURES, ""], rows)
    if len(report.clubs) <= 2:
        for each in report.clubs:
            _show_club(each, with_rivals=len(report.clubs) == 1)
    say("\nLuck is in standard deviations. Fair dice stay between -2 and +2 about 19 times in 20.")
    for source in report.dice:
        _show_dice(source, {each.club: each.name for each in report.clubs})
    rate = f"Fair dice raise one in about 1 report in {round(1 / report.alarm_rate)}."
    if report.alarm:
        say(f"\nALARM. {rate}", style="bold red")
    else:
        say(f"\nNo alarm. {rate}", style="bold green")


def _show_club(club: ClubLuck, *, with_rivals: bool) -> None:
    prospects = club.prospects or ()
    own = ((each.name, *_cells(each.own)) for each in prospects if each.own)
    show_table(club.name, ["", *_FIGURES], own)
    if with_rivals:
        rivals = ((each.name, *_cells(each.rivals)) for each in prospects if each.rivals)
        show_table(f"Against {club.name}", ["", *_FIGURES], rivals)


def _show_dice(dice: DiceReport, names: dict[str, str]) -> None:
    source = _SOURCES.get(dice.typist, f"Dice typed in by {dice.typist}")
    rows = (
        (each.test, f"{each.p:.2g}", Text(each.text, style="bold red" if each.alarm else ""))
        for each in dice.tests
    )
    title = f"{source}: {count(dice.rolls, 'roll')}"
    show_table(title, ["Test", ">p", "Finding"], rows, empty="Too few to test.")
    if dice.abandoned:
        say(f"{count(dice.abandoned, 'roll')} more did not count, because of take-backs.")
    for club, rolls in dice.taken_back_against.items():
        say(f"Taken back after going against {names.get(club, club)}: {count(rolls, 'roll')}.")


def _cells(figures: Figures | None) -> tuple[str, ...]:
    if figures is None:
        return ("",) * len(_FIGURES)
    rolls, actual = f"{figures.rolls:,}", f"{figures.actual:,}"
    return rolls, actual, f"{figures.expected:,.1f}", f"{figures.luck:+.1f}"
