"""What docs/interfaces/python.md promises is there, and works."""

import re
from pkgutil import resolve_name
from shutil import copytree

from tests.league.samples import CHECKOUT
from tests.manual.pages import Page

PAGE = Page("docs/interfaces/python.md")


def test_the_example_verifies_the_game_that_it_played(tmp_path, monkeypatch, capsys):
    copytree(CHECKOUT / "fixtures/football", tmp_path / "fixtures/football")
    monkeypatch.chdir(tmp_path)
    [example] = PAGE.blocks("python")
    exec(example, {})
    assert capsys.readouterr().out == "True True\n"


def test_every_public_name_can_be_imported():
    names = re.findall(r"^\| `([\w.]+)` \|", PAGE.text, re.MULTILINE)
    assert len(names) == 19
    assert all(callable(resolve_name(name)) for name in names)
