"""Commands for games that were played elsewhere."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

from django.db import transaction
from django.utils import timezone
from typer import Argument, Option, Typer

from league.cli.arguments import AsJson, GameId, LeagueSlug, OneClub, Reason, Season
from league.cli.operator import operator_of
from league.cli.output import answer, say, show_table
from league.commands.reports import answer_report, send_report
from league.importers.json_file import read_json
from league.importers.upload import read_file
from league.queries.reports import ReportView, report, reports
from rules.core.errors import Refused
from rules.core.events import Json

app = Typer()
group = Typer(help="Report games that were played elsewhere, and answer.", no_args_is_help=True)
app.add_typer(group, name="report", rich_help_panel="Run a league")

Number = Annotated[int, Argument(metavar="REPORT", help="Its number, as `report list` shows it.")]
Many = list[str] | None

_SHAPES = {
    "played": (r"(.+)", "--played takes SIDE:PLAYER"),
    "goals": (r"(.+)", "--goal takes SIDE:PLAYER[:ASSIST...]"),
    "offences": (r"(?:(.+):)?([^:]+)", "--offence takes SIDE:PLAYER:KIND"),
    "suspensions": (r"(.+):(\d{1,9})", "--suspension takes SIDE:PLAYER:GAMES"),
    "injuries": (r"(.+):(\d{1,9})", "--injury takes SIDE:PLAYER:GAMES"),
}


@group.command()
def send(
    league: LeagueSlug,
    game: GameId,
    score: Annotated[str | None, Argument(help="Home first, such as 2-1.")] = None,
    overtime: Annotated[bool, Option("--overtime", help="It was won in overtime.")] = False,
    shootout: Annotated[str | None, Option(metavar="SCORE")] = None,
    played: Annotated[Many, Option(metavar="SIDE:PLAYER")] = None,
    goal: Annotated[Many, Option(metavar="SIDE:PLAYER[:ASSIST...]")] = None,
    offence: Annotated[Many, Option(metavar="SIDE:PLAYER:KIND", help="A card or penalty.")] = None,
    suspension: Annotated[Many, Option(metavar="SIDE:PLAYER:GAMES")] = None,
    injury: Annotated[Many, Option(metavar="SIDE:PLAYER:GAMES")] = None,
    file: Annotated[Path | None, Option(help="The whole report as JSON, instead.")] = None,
    confirm: Annotated[
        bool, Option("--confirm", help="Confirm it yourself. The log says that you did.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Report a game. SIDE is home or away, and the options that name players may be repeated."""
    lists = dict(zip(_SHAPES, (played, goal, offence, suspension, injury), strict=True))
    if file and not any((score, overtime, shootout, *lists.values())):
        given = _read(file)
    elif score and not file:
        given = {"score": _score(score), "overtime": overtime, **_sides(lists)}
        given |= {"shootout": _score(shootout)} if shootout else {}
    else:
        raise Refused("bad_usage", "Give either a score and its options, or --file.")
    viewer, now = operator_of(league), timezone.now()
    with transaction.atomic():
        sent = send_report(viewer, game, given, now=now)
        if confirm:
            sent = answer_report(viewer, sent.id, "confirmed", now=now, own=True)
    answer(sent, as_json, _show_report)


@group.command("list")
def list_reports(
    league: LeagueSlug, season: Season = None, club: OneClub = None, as_json: AsJson = False
) -> None:
    """List a season's reports."""
    answer(reports(operator_of(league), season=season, club=club), as_json, _show_reports)


@group.command()
def show(league: LeagueSlug, number: Number, as_json: AsJson = False) -> None:
    """Show all that a report says."""
    answer(report(operator_of(league), number), as_json, _show_report)


@group.command()
def confirm(
    league: LeagueSlug,
    number: Number,
    own: Annotated[bool, Option("--own", help="You sent it yourself. The log says so.")] = False,
    as_json: AsJson = False,
) -> None:
    """Confirm a report, so that the game counts."""
    done = answer_report(operator_of(league), number, "confirmed", now=timezone.now(), own=own)
    answer(done, as_json, _show_report)


@group.command()
def decline(
    league: LeagueSlug, number: Number, reason: Reason = "", as_json: AsJson = False
) -> None:
    """Decline a manager's report."""
    done = answer_report(operator_of(league), number, "declined", now=timezone.now(), reason=reason)
    answer(done, as_json, _show_report)


@group.command()
def withdraw(league: LeagueSlug, number: Number, as_json: AsJson = False) -> None:
    """Withdraw a report that you sent."""
    done = answer_report(operator_of(league), number, "withdrawn", now=timezone.now())
    answer(done, as_json, _show_report)


def _read(file: Path) -> Json:
    return read_json(read_file(file), holds="a report")


def _score(text: str) -> list[int]:
    if not (goals := re.fullmatch(r"(\d{1,9})\s*[-:\N{EN DASH}]\s*(\d{1,9})", text.strip())):
        raise Refused("bad_usage", f'"{text}" is not a score. Write it as 2-1, home first.')
    return [int(each) for each in goals.groups()]


def _sides(lists: dict[str, Many]) -> Json:
    sides: Json = defaultdict(lambda: defaultdict(list))
    for field, texts in lists.items():
        pattern, usage = _SHAPES[field]
        for text in texts or ():
            if not (parts := re.fullmatch(f"(home|away):{pattern}", text)):
                problem = f'{usage}, where SIDE is home or away. "{text}" does not fit.'
                raise Refused("bad_usage", problem)
            sides[parts[1]][field].append(_entry(field, *parts.groups()[1:]))
    return sides


def _entry(field: str, player: str, last: str = "") -> object:
    match field:
        case "played":
            return player
        case "goals":
            scorer, *assists = player.split(":")
            return {"player": scorer, "assists": assists}
        case "offences":
            return {"player": player, "kind": last}
    return {"player": player, "games": int(last)}


def _show_report(found: ReportView) -> None:
    say(f"Report {found.id}, of {found.game}: {found}. Status: {found.status}.")
    for line in found.lines:
        say(f"  {line}")
    for step in _history(found):
        say(step)


def _history(found: ReportView) -> Iterator[str]:
    side = {found.home: found.home_name, found.away: found.away_name}.get(found.side or "")
    yield f"Sent by: {found.by}" + (f", for {side}" if side else "")
    if found.answered_by:
        own = ", although it came from him or his own side" * found.own
        yield f"{found.status.capitalize()} by: {found.answered_by}{own}"
    if found.reason:
        yield f"Reason: {found.reason}"


def _show_reports(found: Sequence[ReportView]) -> None:
    rows = ((each.id, each.game, each.week, each, each.by, each.status) for each in found)
    show_table("Reports", [">Report", "Game", ">Week", "~Result", "Sent by", "Status"], rows)
