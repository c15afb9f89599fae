"""The sport of docs/interfaces/own-rulebook.md, made and installed as its reader would."""

import os
import re
import sys

import pytest

from league.access.viewer import operator
from league.commands.advancing import advance
from tests.journeys.installs import Install
from tests.league.pages.reading import opened, words_of
from tests.league.samples import CHECKOUT
from tests.league.walk import walk_commands, walk_routes
from tests.league.world import Api
from tests.manual.pages import Page

pytestmark = pytest.mark.slow

PAGE = Page("docs/interfaces/own-rulebook.md")
NAMES = re.findall(r"^`([\w/.]+)`.*:$", PAGE.text, re.MULTILINE)
FILES = dict(zip(NAMES, PAGE.blocks("python", "toml"), strict=True))
PIP, *COMMANDS = (step.words for step in PAGE.steps())


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """It holds the page's files, and the installed package in `site`."""
    folder = tmp_path_factory.mktemp("skittles")
    for name, text in FILES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    Install(folder).run(sys.executable, "-m", *PIP, "--target", "site")
    return folder


@pytest.fixture
def alley(folder, commish, monkeypatch):
    monkeypatch.syspath_prepend(folder / "site")
    monkeypatch.chdir(folder)
    commish.json("create", "alley.toml", "--seed", "pins")
    return operator("alley")


def test_the_pages_commands_play_a_season_that_audits_and_rebuilds(folder):
    commish = Install(folder, PYTHONPATH=os.pathsep.join(map(str, (CHECKOUT, folder / "site"))))

    shown = {arguments[0]: commish(*arguments) for _, *arguments in COMMANDS}

    assert "Played 12 games" in shown["advance"]
    assert "(final)" in shown["standings"]
    assert re.search(
        r"d6 shows (\d).*?knock down \1 of the pins.*?chose", shown["audit"], re.DOTALL
    )
    assert "Every roll, fact and hash holds" in shown["audit"]
    assert "Every row is what the log gives" in shown["rebuild"]


def test_its_games_have_a_report_and_a_replay(alley):
    advance(alley, weeks=1)
    auditor, page = Api.with_role(alley, "auditor"), "/leagues/alley/games/alley.1.1/"
    home, away = auditor.get("games/alley.1.1/")["score"]

    assert f"{home}-{away}" in words_of(opened(auditor, page))
    assert "Verified." in words_of(opened(auditor, f"{page}replay/?at=2"))


def test_it_needs_no_name_but_the_public_ones():
    (imported,) = re.findall(r"^(?:from|import) .*", FILES["skittles/skittles.py"], re.MULTILINE)
    public = re.findall(r"`rules\.kit\.(\w+)`", Page("docs/interfaces/python.md").text)

    assert imported == f"from rules.kit import {', '.join(sorted(public))}"


def test_a_game_waits_for_its_managers_decision(alley, commish):
    manager = Api.with_role(alley, "manager", "plough")
    commish("advance", "alley")
    (question,) = manager.results("questions/?mine=true")

    answered = manager.send("POST", "answers/", {"question": question["id"], "answer": "keep"})

    assert (answered.status_code, question["options"]) == (200, ["keep", "again"])
    commish("advance", "alley")
    game = manager.get(f"games/{question['game']}/")
    assert game["score"][game["away"] == "plough"] == question["shown"]["pins"]


def test_every_command_and_route_answers_or_refuses(alley, commish):
    commish("advance", "alley")

    runs = walk_commands(commish, "alley", game="alley.1.1", club="plough")
    responses = walk_routes(Api.with_role(alley, "commissioner"), game="alley.1.1", club="plough")

    assert runs["orders draft"].err == "A skittles league has no orders.\n"
    assert responses["list_stats"].json()["results"] == []
    assert responses["list_boards"].json()["results"] == []
    assert responses["preview_season_end"].json()["honours"][0]["name"] == "Champions"
