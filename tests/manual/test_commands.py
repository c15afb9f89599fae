"""Every command and flag that a page shows is one that `commish` has."""

import re
from functools import cache
from importlib import import_module

import pytest
from django.core import management

from league.cli import main
from league.cli.help import joined
from tests.manual.pages import PAGES, Page

FLAG = re.compile(r"(?<![\w-])--(?:\[no-\])?([a-z][\w-]*)")
OF_OTHER_PROGRAMS = {"force", "goals", "penalty-minutes", "scale", "shots"}
"""Flags that a page names alone, and that belong to Docker or to a script in `tests/`."""


@cache
def commands():
    """Return the flags of each command, by its words. A group and the program have theirs too."""

    def under(command, words):
        names = (name for each in command.params for name in (*each.opts, *each.secondary_opts))
        yield words, {"help", *FLAG.findall(" ".join(names))}
        for name, inner in getattr(command, "commands", {}).items():
            yield from under(inner, (*words, name))

    parts = [import_module(f"league.cli.{name}").app for name in main._MODULES]
    return dict(under(joined(main._root(), parts), ()))


def flags_of_django(name):
    command = management.load_command_class(management.get_commands()[name], name)
    return set(FLAG.findall(command.create_parser("commish", name).format_help()))


def is_group(words):
    return any(other and other[:-1] == words for other in commands())


def named_by(usage):
    """Return the commands that a usage stands for. `trade list|offer LEAGUE` stands for two."""
    named = [()]
    for word in usage.split():
        if not (named[0] in commands() and is_group(named[0]) and word[0].islower()):
            break
        named = [(*words, choice) for words in named for choice in word.split("|")]
    return named


def usage_in(code):
    """Return what follows `commish`, or all of a usage that leaves that word out."""
    if call := re.search(r"(?:^|\(|bin/|exec web )commish ([^#].*?)(?: \| [a-z]| #|$)", code):
        return call[1]
    first, _, rest = code.partition(" ")
    return code if (first,) in commands() and re.search(r"--|[A-Z]{3}", rest) else None


def unknown_in(code):
    if code.startswith("--"):
        return set(FLAG.findall(code)) - OF_OTHER_PROGRAMS.union(*commands().values())
    if not (usage := usage_in(code)):
        return set()
    flags, first = set(FLAG.findall(usage)), usage.split()[0]
    if first in management.get_commands():
        return flags - flags_of_django(first)
    named = named_by(usage)
    missing = {" ".join(words) for words in named if words not in commands()}
    return missing or flags.difference(*(commands()[words] for words in named))


def test_every_command_and_flag_that_a_page_shows_exists():
    shown = [(page, code) for page in PAGES for code in page.code()]

    assert [(page, code, wrong) for page, code in shown if (wrong := unknown_in(code))] == []


@pytest.mark.parametrize(
    ("code", "unknown"),
    [
        ("commish advnce harbour", {"advnce"}),
        ("commish advance harbour --weeks 2 --days 3  # --hours", {"days"}),
        ("commish advance harbour --dry-run", {"dry-run"}),
        ("ID=$(commish games harbour --jsno | jq --raw-output .id)", {"jsno"}),
        ("/opt/commish/bin/commish tock", {"tock"}),
        ("commish check --deploy --loudly", {"loudly"}),
        ("trade list|haggle LEAGUE", {"trade haggle"}),
        ("schedule LEAGUE [--[no-]beacon] [--[no-]bacon]", {"bacon"}),
        ("--wet-run", {"wet-run"}),
    ],
)
def test_a_command_or_flag_that_does_not_exist_is_noticed(code, unknown):
    assert unknown_in(code) == unknown


def test_every_command_is_on_the_page_of_commands():
    page = Page("docs/interfaces/commands.md")
    listed = {words for code in page.code() for words in named_by(code)}

    assert [words for words in commands() if not is_group(words) and words not in listed] == []
