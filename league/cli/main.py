"""The `commish` program."""

import io
import os
import sys
from collections.abc import Iterable
from importlib import import_module
from typing import Annotated

import typer

from league.cli.help import joined, narrowed
from league.cli.output import BAD_INPUT, show_refusal
from league.release import VERSION
from rules.core.errors import Refused

_MODULES = (
    "running",
    "importing",
    "moving",
    "reading",
    "competitions",
    "boards",
    "forecasts",
    "orders",
    "market",
    "trades",
    "reports",
    "z_chart",
    "honours",
    "options",
    "rule_changes",
    "rulings",
    "charts",
    "what_if",
    "compare_rules",
    "seasons",
    "timetable",
    "questions",
    "auditing",
    "explaining",
    "disputes",
    "interventions",
    "replaying",
    "luck",
    "offline",
    "hosting",
    "backups",
    "people",
    "notices",
)
_OFFLINE = ("play", "verify", "worksheet")
"""These start without loading Django, and need no database."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    sys.exit(run(sys.argv[1:]))


def run(arguments: list[str]) -> int:
    """Run one command, and return its exit status."""
    try:
        _check_text(arguments)
        if arguments[:1] and arguments[0] in _OFFLINE:
            _run_command(["offline"], arguments)
        elif arguments[:1] == ["replay"] and any(map(os.path.isfile, arguments[1:])):
            _run_command(["replaying"], arguments)
        else:
            _run_with_django(arguments)
    except Refused as refusal:
        show_refusal(refusal, as_json="--json" in arguments)
        return BAD_INPUT
    except SystemExit as stop:
        return stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    return 0


def _run_with_django(arguments: list[str]) -> None:
    import django
    from django import db
    from django.core import management

    from league.config.trouble import trouble_behind

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "league.config.settings")
    django.setup()
    try:
        if arguments[:1] and arguments[0] in management.get_commands():
            management.execute_from_command_line(["commish", *arguments])
        else:
            _run_command(_MODULES, arguments)
    except OSError as error:
        if not (trouble := trouble_behind(error)):
            raise
        raise Refused("disk_full", f"{trouble} Make room, and try again.") from error
    except db.Error as error:
        if not (trouble_behind(error) or isinstance(error, db.OperationalError)):
            raise
        problem = f"The database cannot be used: {' '.join(str(error).split())}"
        advice = "Check DATABASE_URL and COMMISH_HOME, and that the disk has room."
        raise Refused("no_database", f"{problem}\n{advice}") from error


def _run_command(modules: Iterable[str], arguments: list[str]) -> None:
    parts = [import_module(f"league.cli.{name}").app for name in modules]
    program = joined(_root(), narrowed(parts, arguments[0]) if arguments else parts)
    try:
        # Standing alone, Typer words a mistake itself, for a person.
        status = program(arguments, prog_name="commish", standalone_mode="--json" not in arguments)
    except typer.TyperException as mistake:
        raise Refused("bad_usage", mistake.format_message()) from mistake
    sys.exit(status)


def _root() -> typer.Typer:
    return typer.Typer(
        help="Run dice-driven sports leagues, and check every roll of them.",
        epilog="Django's own commands, such as check and migrate, work here too.",
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
        callback=_options,
    )


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"commish {VERSION}")
        raise typer.Exit


def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Take the options that come before a command."""


def _check_text(arguments: list[str]) -> None:
    for argument in arguments:
        try:
            argument.encode()
        except UnicodeEncodeError as error:
            raise Refused("bad_usage", f"{argument!a} is not UTF-8 text.") from error
