"""Stepping through a game. From an archive it needs no database, so Django is loaded late."""

import os
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path
from typing import Annotated

from msgspec import Struct
from typer import Argument, Option, Typer

from games.archive import read_archive
from games.steps import Retelling, Step
from games.verify import Audit
from league.cli.arguments import AsJson, AsPublic
from league.cli.output import answer, say
from league.cli.verdicts import conclude, show_remarks
from league.wording import label
from rules.core.charts import Charts
from rules.core.errors import NotFound, Refused
from rules.core.scoreboard import Details, GameState
from rules.core.visibility import Sight

app = Typer(rich_help_panel="Check a league")

_LEAD_UP = 10
"""How many steps lead up to the event that was asked for."""


class Replayed(Struct):
    game: str
    events: int
    steps: list[Step]
    after: int
    state: GameState


@app.command()
def replay(
    what: Annotated[
        str, Argument(metavar="GAME_OR_FILE", help="A game's id, or a game's archive.")
    ],
    at: Annotated[
        int | None, Option(metavar="SEQ", help="Stop after this event. By default, at the end.")
    ] = None,
    start: Annotated[
        int | None, Option("--from", metavar="SEQ", min=1, help="The first step to show.")
    ] = None,
    states: Annotated[bool, Option("--states", help="Show the state after every step.")] = False,
    public: AsPublic = False,
    as_json: AsJson = False,
) -> None:
    """Step through a game, and show how it stood after any event."""
    if os.path.isfile(what):  # noqa: PTH113 - Path raises for a name that is too long
        account = _archived(Path(what), Sight(books=not public), as_json)
    else:
        account = _stored(what, public)
    last = account.last if at is None else at
    state = account.state_after(last)
    following = account.steps(after=(start or 1) - 1, states=states)
    steps = list(takewhile(lambda step: step.seq <= last, following))
    if at is not None and start is None:
        steps = steps[-_LEAD_UP:]
    answer(Replayed(account.game, len(account.events), steps, last, state), as_json, _show)


def _archived(file: Path, sight: Sight, as_json: bool) -> Retelling:
    """An archive may come from anywhere, so it is verified before it is told."""
    with read_archive(file) as streams:
        verdict = Audit().run(streams)
    if not verdict.ok:
        conclude(verdict, as_json)
    with read_archive(file) as streams:
        stream = next(streams)
        if "." not in stream.id and verdict.score is None:
            raise Refused("not_a_game", f"{file.name} holds a league. Export one of its games.")
        charts = None if stream.charts is None else Charts(stream.charts)
        return Retelling(stream.id, stream.lines, charts, sight)


def _stored(game: str, public: bool) -> Retelling:
    from league.access.viewer import Viewer
    from league.cli.operator import league_of, operator_of
    from league.queries.games import game_row
    from league.queries.steps import retelling

    if game.endswith((".jsonl", ".gz")) or "/" in game:
        raise NotFound("no_such_file", f"There is no file {game}.")
    viewer = operator_of(league_of(game))
    return retelling(Viewer(league=viewer.league) if public else viewer, game_row(viewer, game))


def _show(replayed: Replayed) -> None:
    if not any(step.state for step in replayed.steps):
        show_remarks(replayed.game, replayed.steps)
        _show_state(replayed.after, replayed.state)
    for step in replayed.steps:
        if step.state:
            say(f"\n#{step.seq} {f'[{step.rule}] ' if step.rule else ''}{step.text}")
            _show_state(step.seq, step.state)


def _show_state(after: int, state: GameState) -> None:
    score = ", ".join(f"{seat.name} {seat.score}" for seat in state.seats)
    say(f"After event {after}. {state.clock}: {score}", style="bold")
    for seat in state.seats:
        if lines := _lines(seat.details):
            say("\n    ".join([f"  {seat.name}", *lines]))
    for line in _lines(state.details):
        say(f"  {line}")


def _lines(details: Details) -> Sequence[str]:
    return [
        f"{label(name)}: {value if isinstance(value, int) else ', '.join(value)}"
        for name, value in details.items()
        if value != []
    ]
