"""The command that forks a league's past."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from league.cli.arguments import AsJson, ChartFiles, LeagueSlug, Settings, settings
from league.cli.operator import operator_of
from league.cli.output import answer, progress_bar
from league.cli.two_histories import show_histories
from league.commands.charts import chart_texts
from league.commands.rulings import ruling_number
from league.importers.upload import decode, read_file
from league.whatif import supposing
from league.whatif.forks import batch
from rules.core.errors import Refused
from rules.core.events import Json

app = Typer(rich_help_panel="Check a league")


@app.command("what-if")
def what_if(
    league: LeagueSlug,
    leave_out: Annotated[
        list[str] | None,
        Option(metavar="EVENT", help="A ruling, or anything else that a person did."),
    ] = None,
    alter: Annotated[
        list[str] | None,
        Option(metavar="'EVENT TERM=VALUE...'", help="A real ruling, such as '120 points=1'."),
    ] = None,
    ruling: Annotated[
        list[str] | None,
        Option(metavar="'KIND TERM=VALUE...'", help="A new one, such as 'void game=GAME'."),
    ] = None,
    orders: Annotated[
        list[str] | None,
        Option(metavar="GAME:CLUB=FILE", help="Other orders. With no =FILE, none are sent."),
    ] = None,
    answers: Annotated[
        list[str] | None,
        Option("--answer", metavar="GAME#SEQ=ANSWER", help="Another answer in a game."),
    ] = None,
    options: Settings = None,
    charts: ChartFiles = None,
    event: Annotated[int | None, Option(help="New rules and rulings come just after this.")] = None,
    season: Annotated[int | None, Option(help="Or at the start of this season.")] = None,
    week: Annotated[int | None, Option(help="Or of this week.")] = None,
    seasons: Annotated[int, Option(help="How many seasons to follow.")] = supposing.USUAL_SEASONS,
    seed: Annotated[str, Option(help="For the rolls that were never really made.")] = "",
    as_json: AsJson = False,
) -> None:
    """Play a league's past again with something changed, and compare. The league is untouched."""
    viewer = operator_of(league)
    supposed = supposing.Supposition(
        event=event,
        season=season,
        week=week,
        options=settings(options),
        charts=chart_texts([read_file(path) for path in charts or ()]),
        rulings=tuple(
            supposing.NewRuling(kind=kind, terms=terms) for kind, terms in map(_terms, ruling or ())
        ),
        alter=tuple(
            supposing.AlteredRuling(event=ruling_number(league, number), terms=terms)
            for number, terms in map(_terms, alter or ())
        ),
        leave_out=tuple(ruling_number(league, each) for each in leave_out or ()),
        orders=tuple(map(_orders, orders or ())),
        answers=tuple(map(_answer, answers or ())),
        seasons=seasons,
        seed=seed,
    )
    with progress_bar("Playing it again") as progress:
        histories = batch.what_if(viewer, supposed, progress)
    answer(histories, as_json, show_histories)


def _terms(typed: str) -> tuple[str, Json]:
    try:
        first, *pairs = shlex.split(typed)
        return first, dict(pair.split("=", 1) for pair in pairs)
    except ValueError as error:
        example = """'deduct_points club="Quay Rovers" points=3'"""
        raise Refused("bad_ruling", f'Write it like {example}, and not as "{typed}".') from error


def _orders(typed: str) -> supposing.NewOrders:
    whose, has_file, name = typed.partition("=")
    game, colon, club = whose.partition(":")
    if not colon:
        raise Refused("bad_orders", f'--orders takes GAME:CLUB=FILE, and "{typed}" has no ":".')
    text = decode(read_file(Path(name))).text if has_file else None
    return supposing.NewOrders(game=game, club=club, orders=text)


def _answer(typed: str) -> supposing.NewAnswer:
    event, _, given = typed.partition("=")
    if not given:
        raise Refused("bad_answer", f'--answer takes GAME#SEQ=ANSWER, and not "{typed}".')
    return supposing.NewAnswer(event=event, answer=given)
