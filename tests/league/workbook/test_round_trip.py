"""A league that is written out and read in again is the same league."""

import shutil
import subprocess

import pytest

from league.projections.snapshots import load_league
from tests.journeys.installs import Install
from tests.league.workbook import books
from tests.league.world import found

SIX = [f"Club {letter}" for letter in "ABCDEF"]
PLANS = {
    "football": f'name = "Old"\nsport = "football"\nclubs = {SIX}\n'
    "[options]\ninter_league = false\nnew_lots = 2",
    "hockey": f'name = "Old"\nsport = "hockey"\nclubs = {SIX[:2]}\n'
    "[options]\nmeetings = 10\nrounds_per_week = 1\nplayoff_teams = 2\nseries_wins = 2",
}


def standing(ask, slug):
    """Return what must survive a move: tables, statistics, squads, absences and balances."""
    clubs = ask("clubs", slug)
    squads = [ask("players", slug, club["slug"]) for club in clubs[:2]]
    # A counter that is left out is 0, and those of the last match lapse with its week.
    for holder in (*clubs, *(player for squad in squads for player in squad)):
        holder["counters"] = {
            name: value
            for name, value in holder["counters"].items()
            if value and not name.startswith("last_match")
        }
    absences = [
        [each[field] for field in ("club", "player", "rule", "games", "games_left")]
        for kind in ("injuries", "suspensions")
        for each in ask(kind, slug)
    ]
    return ask("standings", slug), ask("stats", slug), clubs, squads, absences


def moved_again(commish, source, folder, slug):
    """Import a workbook, and return the cells of the new league's own."""
    done = books.move(commish, source, slug=slug)
    assert done["filled"] == []
    commish("workbook", slug, folder / f"{slug}.xlsx")
    return books.cells(folder / f"{slug}.xlsx")


@pytest.mark.slow
@pytest.mark.parametrize("sport", PLANS)
def test_a_league_at_week_9_moves_to_another_install_and_finishes_its_season(
    commish, tmp_path, sport
):
    (tmp_path / "league.toml").write_text(PLANS[sport])
    commish("create", tmp_path / "league.toml", "--seed", "old")
    assert commish.json("advance", "old", "--weeks", 8)["week"] == 9
    written, other = tmp_path / "old.xlsx", Install(tmp_path / "other")
    commish("workbook", "old", written)

    other("import", "league", written, "--league", "old")
    assert other.json("standings", "old") == commish.json("standings", "old")
    assert other.json("advance", "old", "--seasons", "1")["season"] == 2
    assert other.json("rebuild", "old", "--check")["ok"]

    shuffled = books.as_shuffled_workbook(written, tmp_path / "shuffled.xlsx")
    assert moved_again(commish, shuffled, tmp_path, "sorted") == books.cells(written)
    assert standing(commish.json, "sorted") == standing(commish.json, "old")


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed.")
def test_a_workbook_that_libreoffice_saved_gives_the_same_league(commish, tmp_path):
    """It has the same cells, so it plays on as the one that the test above moves."""
    books.move(commish, books.ESTUARY, slug="football")
    (tmp_path / "league.toml").write_text(PLANS["hockey"])
    commish("create", tmp_path / "league.toml", "--slug", "hockey", "--seed", "old")
    commish("advance", "hockey", "--weeks", 8)
    for sport in PLANS:
        commish("workbook", sport, tmp_path / f"{sport}.xlsx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    convert = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "saved"]
    subprocess.run([*convert, *(f"{sport}.xlsx" for sport in PLANS)], cwd=tmp_path, check=True)

    for sport in PLANS:
        saved, slug = tmp_path / "saved" / f"{sport}.xlsx", f"{sport}-saved"
        assert moved_again(commish, saved, tmp_path, slug) == books.cells(tmp_path / saved.name)


@pytest.mark.slow
def test_history_house_rules_and_changes_to_come_move_as_shuffled_csv_files(commish, tmp_path):
    books.move(commish, books.ESTUARY, slug="old")
    commish("advance", "old")
    commish("charts", "export", "old", tmp_path / "charts")
    chart = tmp_path / "charts" / "suspensions.csv"
    chart.write_text(chart.read_text().replace("60,3,10", "60,9,10"))
    assert commish("charts", "load", "old", chart).status == 0
    assert commish("options", "old", "--set", "min_nsl_league=60,50").status == 0
    written = tmp_path / "old.xlsx"
    commish("workbook", "old", written)
    assert books.rows(written, "Charts")[-1]["Text"] == "60,9,10"
    assert "60, 50" in [row["Next season"] for row in books.rows(written, "Options")]

    files = books.as_shuffled_csv(written, tmp_path / "csv")

    assert moved_again(commish, files, tmp_path, "new") == books.cells(written)
    assert commish.json("rebuild", "new", "--check")["ok"]


def test_a_name_is_never_written_as_a_formula(commish, tmp_path):
    names = ("=1+1", "@home", "-x", "#1 Fans")
    found(divisions=(names,))
    commish("workbook", "harbour", tmp_path / "book.xlsx")

    written = [row[0] for row in books.load_workbook(tmp_path / "book.xlsx")["Clubs"]][1:]
    books.move(commish, tmp_path / "book.xlsx")

    assert [(cell.value, cell.data_type) for cell in written] == [(name, "s") for name in names]
    assert tuple(club["name"] for club in commish.json("clubs", "new")) == names


def test_the_z_charts_effects_tokens_and_loans_move(commish, tmp_path):
    effects = """Club,Effect,Player,Lasts,Games left,Changes,Other players,Spared clubs,Rule
Ayr,immunity token,,until used
Ayr,ratings,Al Ames,some games,3,"defense +1, offense -1",,,Z 7
Ayr,feud,Al Ames,next season too,,,Bo Best
Ayr,loan,Bo Best,some games,2
Ayr,bad ice,,some home games,4,offense -1,,Ayr; Bray"""
    files = books.folder(
        tmp_path / "in",
        clubs="Club\nAyr\nBray",
        players="Club,Player,Position\nAyr,Al Ames,C\nAyr,Bo Best,D\nBray,Cy Cole,G",
        options="Option,Value\nz_chart,yes",
        absences="Player,Kind,Games left,Rule\nCy Cole,injury,2,Z 10",
        effects=effects,
    )
    books.move(commish, files, slug="old")

    league = load_league("old").league
    assert [(m.effect.kind, m.effect.player, m.games_left) for m in league.modifiers.values()] == [
        ("immunity_token", None, 0),
        ("ratings", 1, 3),
        ("feud", 1, 0),
        ("loan", 2, 2),
        ("bad_ice", None, 4),
    ]
    assert league.in_force("ratings")[0].effect.values == {"defense": 1, "offense": -1}
    assert league.players[3].absences[0].rule == "Z 10"
    assert books.book_of("old")["Effects"][4]["spared_clubs"] == "Ayr; Bray"
    books.carry(commish, tmp_path, "old", "new")
    assert commish("advance", "new", "--take-defaults").status == 0
    assert commish.json("rebuild", "new", "--check")["ok"]
