"""Commands for whoever runs the server."""

import multiprocessing
import socket
from typing import Annotated

from django.db import connection
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels
from typer import Option, Typer

from league.cli.arguments import AsJson, LeagueSlug
from league.cli.operator import operator_of
from league.cli.output import answer, say
from league.commands.members import issue_token
from league.config.database import prepare_database
from league.config.environment import POOL_SIZE
from rules.core.errors import Refused
from rules.season.inputs import Role

app = Typer(rich_help_panel="Host leagues")


@app.command()
def token(
    league: LeagueSlug,
    role: Annotated[Role, Option(help="What its holder may do.")],
    club: Annotated[str | None, Option(help="A manager's club, by name or slug.")] = None,
    as_json: AsJson = False,
) -> None:
    """Make an API token. It is shown this once."""
    issued = issue_token(operator_of(league), role, club)
    answer(issued, as_json, lambda _: say(issued.token))


@app.command()
def serve(
    port: Annotated[int, Option(min=1, max=65535)] = 8000,
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    workers: Annotated[int, Option(min=1, max=64, help="Web processes.")] = 1,
) -> None:
    """Serve the API."""
    prepare_database()
    connection.close()
    _check_free(host, port)
    # A spawned process loads its own settings, and shares no connection with this one.
    multiprocessing.set_start_method("spawn", force=True)
    say(f"Serving on http://{host}:{port}/api/v1/ until you press Ctrl+C.", stderr=True)
    Granian(
        "league.config.wsgi:application",
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        workers=workers,
        blocking_threads=POOL_SIZE,
        websockets=False,
        respawn_failed_workers=True,
        log_level=LogLevels.warning,
    ).serve()


def _check_free(host: str, port: int) -> None:
    """Granian would share a port with another server, and each would get half the requests."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        problem = f"Cannot listen on {host}, port {port}: {error.strerror}."
        raise Refused("cannot_listen", f"{problem} Try another --port.") from error
