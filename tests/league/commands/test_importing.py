import csv

import pytest

from tests.league.samples import LEAGUE_FILE, RESULTS, SQUADS
from tests.league.stored import stored
from tests.shared_data import shared_file

FIGURES = ("played", "won", "drawn", "lost", "goals_for", "goals_against", "points")
SPAIN = "tie_breaks=head_to_head,head_to_head_goal_difference,goal_difference"


@pytest.fixture
def file(tmp_path):
    def file(*lines):
        (tmp_path / "file.csv").write_text("\n".join(lines), encoding="utf-8")
        return tmp_path / "file.csv"

    return file


def places(answer):
    return sorted(fault["field"].removeprefix("file.csv, ") for fault in answer["errors"])


@pytest.mark.parametrize(
    ("season", "ruling"),
    [
        ("eng1-1996-97", ["deduct", "real", "Middlesbrough FC", 3, "--reason", "Missed a game"]),
        ("eng1-2011-12", None),
        ("eng1-2020-21", None),
        ("esp1-2006-07", ["options", "real", "--set", SPAIN]),
    ],
)
def test_a_real_season_gives_its_published_table(commish, season, ruling):
    results = shared_file(f"data/football/{season}.csv")
    with shared_file(f"data/football/{season}-table.csv").open(encoding="utf-8") as table:
        published = [
            (row["club"], *(int(row[n]) for n in FIGURES)) for row in csv.DictReader(table)
        ]

    def standings():
        (division,) = commish.json("standings", "real")
        return [(row["club"], *(row[name] for name in FIGURES)) for row in division["rows"]]

    imported = commish.json("import", "results", results, "--league", "real")
    if ruling:
        assert standings() != published
        commish.json(*ruling)

    assert (imported["games"], standings()) == (380, published)
    assert not any("Warning" in note for note in imported["notes"])


@pytest.mark.parametrize(("kind", "path"), [("results", RESULTS), ("players", SQUADS)])
def test_a_dry_run_answers_as_the_import_would_and_writes_nothing(commish, kind, path):
    before = stored()

    rehearsed = commish.json("import", kind, path, "--league", "new", "--dry-run")

    assert stored() == before
    assert commish.json("import", kind, path, "--league", "new") == rehearsed | {"dry_run": False}


def test_every_bad_result_is_listed_and_nothing_is_written(harbour, commish, file):
    results = file(
        "Home,Away,Score",
        "Rovers,United,2-1",
        "Rovers,Athletic,two",
        "Rovres,Wanderers,0-0",
        "Rovers,United,3-3",
    )
    before = stored()

    answer = commish.json("import", "results", results, "--league", "harbour", status=2)

    assert places(answer) == ['line 3, column "Score"', "line 4", "line 5"]
    assert stored() == before


def test_every_bad_player_is_listed_and_no_league_is_founded(commish, file):
    squads = file(
        "Club,Name,Position,NSL,Age",
        "Ayr,Ana,GK,,20",
        "Ayr,Bo,Coach,8,20",
        "Bray,Cy,CB,8,9",
        "Bray,Di,CB,8,20",
    )
    before = stored()

    answer = commish.json("import", "players", squads, "--league", "new", status=2)

    assert places(answer) == [
        'line 2, column "NSL"',
        'line 3, column "Position"',
        'line 4, column "Age"',
    ]
    assert stored() == before


def test_a_file_that_is_imported_again_adds_nothing(commish):
    commish("import", "results", RESULTS, "--league", "cup")
    before = commish.json("standings", "cup")

    assert commish.json("import", "results", RESULTS, "--league", "cup")["games"] == 0
    assert commish.json("standings", "cup") == before


@pytest.mark.parametrize("slip", ["Ashwik Rovers", "Ashwick", "Ashwick Rvrs.", "Ashwick Rovers FC"])
def test_a_misspelt_club_in_a_new_league_draws_a_warning(commish, file, slip):
    text = RESULTS.read_text(encoding="utf-8").replace("Ashwick Rovers", slip, 1)

    ran = commish("import", "results", file(text), "--league", "cup", "--dry-run")

    assert ran.out.count("Warning") == 1
    assert f'"{slip}" (file.csv, line 2) and "Ashwick Rovers"' in ran.out


@pytest.mark.parametrize(
    "lines",
    [
        ["Home,Away,Score", "Team 1,Team 2,1-0", "Team 3,Team 4,1-0"],
        ["Home,Away,Score", "Dundee,Dundee United,1-0", "Ayr,Bray,1-0", "Bray,Ayr,1-0"],
    ],
)
def test_clubs_that_are_only_named_alike_draw_none(commish, file, lines):
    assert "Warning" not in commish("import", "results", file(*lines), "--league", "cup").out


def test_a_reported_season_leads_into_one_that_is_rolled(commish):
    commish("import", "results", RESULTS, "--league", "cup")

    rolled = commish.json("advance", "cup", "--weeks", 2)["games"]

    played = [game["competition"] for game in commish.json("games", "cup") if game["score"]]
    assert (played.count("league"), len(played)) == (3, rolled)
    assert commish.json("rebuild", "cup", "--check")["games"] == 30 + rolled


def test_given_ratings_are_kept_and_those_left_out_are_rolled(commish):
    commish("create", LEAGUE_FILE, "--set", "cup=false")

    commish("import", "players", SQUADS, "--league", "harbour")

    squad = {each["name"]: each for each in commish.json("players", "harbour", "Ashwick Rovers")}
    viggo = squad["Viggo Varga"]
    assert (len(squad), viggo["position"], viggo["card"]["nsl"]) == (18, "CB", "8.75")
    assert (viggo["hidden"]["leadership"], viggo["hidden"]["discipline"]) == (4, 3)
    assert viggo["hidden"]["determination"] in range(1, 6)
    assert commish.json("advance", "harbour")["games"] == 3
    assert commish.json("rebuild", "harbour", "--check")["ok"]
