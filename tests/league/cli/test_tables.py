"""What a person sees in a terminal of 80 columns."""

import re
import sys

import pytest

from tests.league.samples import AWAY, HOME, RESULTS
from tests.league.world import found

LONG_NAMES = ("Drakensberg Lammergeiers", "Magaliesberg Ramblers", "[bold]Ayr[/] :smile:", "Bray")


@pytest.fixture
def screen(commish, monkeypatch):
    def screen(*arguments):
        monkeypatch.setenv("COLUMNS", "80")
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        ran = commish(*arguments)
        assert ran.status == 0, ran
        text = re.sub(r"\x1b\[[\d;]*m", "", ran.out)
        assert max(map(len, text.splitlines())) <= 80
        return text

    return screen


def test_every_list_fits_and_keeps_its_names_and_figures_whole(commish, screen):
    found(divisions=[LONG_NAMES], min_nsl_league="110")
    commish("advance", "harbour", "--seasons", 1)

    for name in ("standings", "games", "stats", "fines"):
        shown = screen(name, "harbour", "--season", 1)
        assert all(club in shown for club in LONG_NAMES), shown
    for name in ("injuries", "suspensions"):
        shown = screen(name, "harbour", "--season", 1)
        entries = commish.json(name, "harbour", "--season", 1)
        assert entries
        assert all(each[key] in shown for each in entries for key in ("player", "reason", "cause"))
    assert "drakensberg-lammergeiers" in screen("clubs", "harbour")
    assert commish.json("leagues")[0]["head"] in screen("leagues")
    assert "Starting cash" in screen("ledger", "harbour", "bray")
    assert "Points for a win." in screen("options", "harbour")
    assert "Every roll, fact and hash holds." in screen("audit", "harbour.1.1")
    assert "add --season 1" in screen("injuries", "harbour")

    squad = screen("players", "harbour", "bray")
    assert "last" not in squad.lower()
    for player in commish.json("players", "harbour", "bray"):
        nsl, age = float(player["card"]["nsl"]), player["card"]["age"]
        assert re.search(rf"{player['name']} +{player['position']} +{nsl:.2f} +{age} ", squad)

    keeper = max(commish.json("stats", "harbour", "--season", 1), key=lambda each: each["saves"])
    leaders = screen("stats", "harbour", "--season", 1, "--by", "Saves")
    assert re.search(rf"─\n.* {keeper['games']} +{keeper['saves']} ", leaders)


def test_reported_results_and_rulings_are_marked(commish, screen):
    commish("import", "results", RESULTS, "--league", "cup")
    commish("deduct", "cup", "Cobalt Bay", 3, "--reason", "Late")

    assert re.search(r"Ashwick Rovers +4-0\* +Atlético Faroleta", screen("games", "cup"))
    assert re.search(r"Cobalt Bay .* -3 by ruling", screen("standings", "cup"))
    assert "Taken on trust" in screen("audit", "cup.1.1")


def test_exhibitions_fit(screen):
    assert "N. Castellanos" in screen("worksheet", "football", HOME, AWAY)
    assert "The game ends" in screen("play", "football", HOME, AWAY)
    assert "Mean score" in screen("play", "football", HOME, AWAY, "--games", 5)
