"""Putting the modules' commands together, so that `--help` reads well."""

from collections.abc import Iterable, Sequence

from typer import Context, Typer
from typer.core import TyperCommand, TyperGroup, TyperOption
from typer.main import get_command_name, get_group


def joined(root: Typer, parts: Iterable[Typer]) -> TyperGroup:
    """Return one program, in which each command is listed under the panel of its part."""
    program = get_group(root)
    for part in parts:
        for name, command in get_group(part).commands.items():
            assert isinstance(command, TyperCommand | TyperGroup)
            if not isinstance(command.rich_help_panel, str):
                command.rich_help_panel = part.rich_help_panel
            program.add_command(command, name)
    _show_flags_bare(program, None)
    return program


def narrowed(parts: Sequence[Typer], name: str) -> Sequence[Typer]:
    """Return just the command of that name, if there is one. Building them all is slow."""
    for part in parts:
        alone = Typer()
        alone.registered_groups = [each for each in part.registered_groups if each.name == name]
        alone.registered_commands = [
            each
            for each in part.registered_commands
            if name == (each.name or get_command_name(getattr(each.callback, "__name__", "")))
        ]
        if alone.registered_groups or alone.registered_commands:
            return [alone]
    return parts


def _show_flags_bare(command: TyperCommand | TyperGroup, parent: Context | None) -> None:
    """Typer would put `<bool>` after a flag, as if it took a value."""
    context = Context(command, parent, **command.context_settings)
    for option in command.get_params(context):
        if isinstance(option, TyperOption) and option.is_flag:
            option.metavar = ""
    for inner in getattr(command, "commands", {}).values():
        _show_flags_bare(inner, context)
