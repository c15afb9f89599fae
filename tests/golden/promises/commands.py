"""The commands, with their arguments and flags."""

from importlib import import_module

from tests.golden.promises.lines import NEEDS, bounds


def commands():
    from typer import Typer

    from league.cli.help import joined
    from league.cli.main import _MODULES

    parts = [import_module(f"league.cli.{name}").app for name in _MODULES]
    return _command("commish", joined(Typer(callback=lambda: None, add_completion=False), parts))


def _command(name, command):
    yield name
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        if each in arguments:
            spellings = [f"argument {arguments.index(each) + 1} {each.name}"]
        else:
            spellings = [*each.opts, *each.secondary_opts]
        yield from (f"{name} {spelling}" for spelling in spellings)
        for choice in each.type_descriptor.choices or ():
            yield f"{name} {spellings[0]} may be {getattr(choice, 'value', choice)}"
        yield from bounds(f"{name} {spellings[0]}", {"value >=": each.min, "value <=": each.max})
        if each.required:
            yield f"{name}{NEEDS}{spellings[0]}"
    for word, inner in getattr(command, "commands", {}).items():
        yield from _command(f"{name} {word}", inner)
