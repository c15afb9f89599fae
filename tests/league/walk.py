"""Trying every command and every route on one league, and undoing whatever each did."""

import re
from functools import cache
from importlib import import_module

from django.test import Client
from typer import Typer

from league.cli.help import joined
from league.cli.main import _MODULES
from league.commands.desk import rehearsal

_OF_A_LEAGUE = {"league", "game", "what", "event"}
"""The parameters that make a command one about a league, and not about the install."""


def _commands(group, path=()):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from _commands(command, (*path, name))
        elif _OF_A_LEAGUE & {each.name for each in command.params if each.required}:
            yield (*path, name), [each for each in command.params if each.required]


def _typed(parameter, values):
    value = values.get(parameter.name, "1")
    return [parameter.opts[0], value] if parameter.opts[0].startswith("--") else [value]


def walk_commands(commish, league, *, game, club):
    """Run each command, for a person and as JSON. Return the first run of each, by its name.

    Any other argument is 1, and some commands write files in the current folder.
    """
    values = {
        **dict.fromkeys(("league", "what"), league),
        "game": game,
        "event": f"{game}#2",
        "club": club,
        "role": "auditor",
        "to": "public",
        "file": "file",
    }
    parts = [import_module(f"league.cli.{name}").app for name in _MODULES]
    runs = {}
    for path, parameters in _commands(joined(Typer(callback=lambda: None), parts)):
        arguments = [*path, *(word for each in parameters for word in _typed(each, values))]
        for form in ([], ["--json"]):
            with rehearsal(dry_run=True):
                ran = commish(*arguments, *form)
            assert ran.status in (0, 2), (arguments, ran)
            runs.setdefault(" ".join(path), ran)
    return runs


@cache
def _addresses():
    return Client().get("/api/v1/schema/").json()["paths"]


def league_routes(*, only="", **ids):
    """Yield the method, id and path of each route under a league. An id not given is 1."""
    for address, methods in _addresses().items():
        _, under, path = address.partition("/leagues/{league}/")
        filled = re.sub(r"{(\w+)}", lambda name: str(ids.get(name[1], 1)), path)
        for method, operation in methods.items() if under and only in path else ():
            yield method.upper(), operation["operationId"], filled


def walk_routes(api, **ids):
    """Call each route, with an empty body if it writes. Return the responses, by route."""
    responses = {}
    for method, name, path in league_routes(**ids):
        with rehearsal(dry_run=True):
            responses[name] = api.send(method, path, None if method == "GET" else {})
        assert responses[name].status_code < 500, path
    return responses
