"""A league moves with what rulings, withdrawals and a long past have left in it."""

import pytest

from league.access.viewer import operator
from league.commands.friendlies import cancel_friendly, schedule_friendly
from league.commands.house_awards import add_award, retire_award
from league.commands.options import set_options
from league.commands.reshaping import withdraw_club
from league.commands.rulings import make_ruling
from league.projections.snapshots import load_league
from league.queries.rule_changes import rule_changes
from tests.league.workbook import books
from tests.league.workbook.books import NO_CUPS, faults, folder, move

FIVE_ROUNDS = """Week,Home,Away,Home goals,Away goals
1,Ayr,Bray,1,0
1,Cork,Deal,2,2
2,Ayr,Cork,0,1
2,Bray,Deal,3,0
3,Ayr,Deal,1,1
3,Bray,Cork,0,2
4,Bray,Ayr
4,Deal,Cork
5,Cork,Ayr
5,Deal,Bray
"""
FIELDS = ("week", "competition", "home", "away", "score")


def rule(kind, **terms):
    make_ruling(operator("old"), kind, "So ruled.", **terms)


def games(commish, slug):
    return sorted(str([game[field] for field in FIELDS]) for game in commish.json("games", slug))


@pytest.fixture
def old(commish, tmp_path):
    move(commish, folder(tmp_path / "in", games=FIVE_ROUNDS, options=NO_CUPS), slug="old")


def test_a_season_that_was_begun_elsewhere_keeps_its_options(commish, tmp_path, old):
    move(commish, folder(tmp_path / "fresh"), slug="fresh")

    assert set_options(operator("old"), {"max_stamina": 9}).next_season == {"max_stamina": 9}
    assert set_options(operator("fresh"), {"max_stamina": 9}).now == {"max_stamina": 9}


def test_rulings_and_a_withdrawal_move_with_the_league(commish, tmp_path, old):
    rule("void", game="old.1.1")
    rule("award", game="old.1.2", score=(3, 0))
    rule("replay", game="old.1.3", week=5)
    rule("postpone", game="old.1.7", week=5)
    rule("award", game="old.1.8", score=(0, 3))
    rule("deduct_points", club="bray", points=2)
    set_options(operator("old"), {"withdrawal": "forfeit"}, at_once=True, reason="Agreed.")
    withdraw_club(operator("old"), "deal", "No manager.")

    books.carry(commish, tmp_path, "old", "new")

    assert commish.json("standings", "new") == commish.json("standings", "old")
    replayed = str([2, "league", "ayr", "cork", None])
    assert games(commish, "new") == [each for each in games(commish, "old") if each != replayed]


def test_awards_friendlies_and_changes_that_wait_move_with_the_league(commish, tmp_path, old):
    boss = operator("old")
    add_award(boss, "Fair Play", "vote", prize=100, division=1, at_once=True, reason="Agreed.")
    add_award(boss, "Fair Play", "commissioner", prize=200)
    retire_award(boss, "pressman")
    set_options(boss, {"points_for_win": 2})
    schedule_friendly(boss, "Ayr", "Deal", neutral=True)
    cancel_friendly(boss, schedule_friendly(boss, "Bray", "Cork").id, "Rain.")

    books.carry(commish, tmp_path, "old", "new")

    before, after = (load_league(slug).league for slug in ("old", "new"))
    assert after.house_awards == before.house_awards != {}
    for section in ("options", "house_awards"):
        assert after.waiting(section) == before.waiting(section) != {}
    friendlies = [each for each in after.season.fixtures.values() if each.is_friendly]
    assert [(each.neutral, each.stage) for each in friendlies] == [
        (True, "open"),
        (False, "cancelled"),
    ]
    assert {change.starts for change in rule_changes(operator("new"))} == {2}
    assert commish.json("advance", "new")["games"] == 3
    assert commish.json("rebuild", "new", "--check")["ok"]


def test_a_typed_friendly_counts_in_no_table(commish, tmp_path):
    rows = "Week,Home,Away,HG,AG,Competition\n1,Ayr,Bray,1,0\n1,Ayr,Cork,5,0,Friendly"
    move(commish, folder(tmp_path, games=rows, options=NO_CUPS))

    top = commish.json("standings", "new")[0]["rows"][0]
    assert (top["club"], top["played"], top["goals_for"]) == ("Ayr", 1, 1)


def test_an_award_that_cannot_be_is_a_fault_of_its_row(commish, tmp_path):
    rows = "Award,Decided by\nShield,vote\nshield,commissioner\nNo Such Prize,retired"

    assert [place for place, _ in faults(commish, folder(tmp_path, awards=rows))] == [
        'awards.csv, line 3, column "Award"',
        'awards.csv, line 4, column "Award"',
    ]


def test_a_renamed_sheet_is_told_what_it_should_be_called(commish, tmp_path):
    done = move(commish, folder(tmp_path, notes="Hi", **{"results 2026": FIVE_ROUNDS}), "--dry-run")

    assert 'results 2026.csv was not read. To have it read, call it "Games".' in done["notes"]
    assert "notes.csv was not read." in done["notes"]


def test_a_clubs_total_among_its_players_is_skipped(commish, tmp_path):
    rows = "Player,Club,Position,NSL\nAl Ames,Ayr,GK,7\nTotal,Ayr,,7\nBo Best,Bray,GK,7"

    done = move(commish, folder(tmp_path, clubs="Club\nAyr\nBray", players=rows), "--dry-run")

    assert done["rows"]["Players"] == 2
    assert "Skipped as a club's total: players.csv, line 3." in done["notes"]


def test_a_table_is_not_final_while_a_postponed_game_is_owed(commish, tmp_path):
    sheets = {
        "clubs": "Club\nAyr\nBray",
        "players": "Club,Player,Position,NSL\nAyr,Al Ames,GK,7\nBray,Bo Best,GK,7",
        "games": "Week,Home,Away,HG,AG,Status\n1,Ayr,Bray,1,0\n4,Bray,Ayr,,,postponed",
        "calendar": "Competition,Week,Part of week\nLeague,1,weekend\nLeague,2,weekend",
    }
    move(commish, folder(tmp_path, league="Setting,Value\nWeek,3", options=NO_CUPS, **sheets))

    finals = []
    for _ in range(2):
        finals.append(load_league("new").league.season.tables_final)
        commish("advance", "new")

    assert finals == [False, False]
    assert commish.json("standings", "new", "--season", 1)[0]["final"]


def test_a_past_table_may_be_of_a_division_that_is_gone(commish, tmp_path):
    tables = "Season,Division,Club,Won\n1,Old Second,Ayr,3\n1,Old Second,Bray,1\n1,,Cork,2"
    path = folder(tmp_path / "in", past_tables=tables)
    assert 'yes under "Former"' in faults(commish, path)[0][1]

    move(commish, folder(path, divisions="Division,Former\nOld Second,yes"), slug="old")
    books.carry(commish, tmp_path, "old", "new")

    past = commish.json("standings", "new", "--season", 1)
    assert [(each["name"], len(each["rows"])) for each in past] == [
        ("Division 1", 1),
        ("Old Second", 2),
    ]
    assert [each["name"] for each in commish.json("standings", "new")] == ["Division 1"]


def test_an_absence_keeps_its_length_and_only_what_is_left_is_served(commish, tmp_path):
    rows = "Player,Kind,Games left,Games in all\nAl Ayrson,ban,1,3\nAl Brayson,ban,0,2"
    move(commish, folder(tmp_path, absences=rows))

    bans = commish.json("suspensions", "new")
    assert [(each["games"], each["games_left"]) for each in bans] == [(3, 1), (2, 0)]
    players = load_league("new").league.players
    assert [players[number].games_out("suspension", None) for number in (1, 2)] == [1, 0]


def test_a_cups_faults_are_listed_with_those_of_other_sheets(commish, tmp_path):
    ties = "Week,Home,Away,Competition,Stage\n5,Ayr,Bray,Cup,Semi final\n6,Ayr,Cork,Cup,Semi final"
    path = folder(tmp_path, games=ties, absences="Player,Kind,Games left\nNobody,ban,1")

    assert [place.split(",")[0] for place, _ in faults(commish, path)] == [
        "absences.csv",
        "games.csv",
    ]


def test_one_mistake_in_many_rows_is_shown_once(commish, tmp_path):
    clubs = ("Kolln", "Kolln", "Kolln", "Ayr", "Kolln")
    rows = "".join(f"\n{club},Al {'abcde'[n] * 5},GK,7" for n, club in enumerate(clubs))
    path = folder(tmp_path, clubs="Club\nKöln\nAyr", players=f"Club,Player,Position,NSL{rows}")

    _, shown = commish("import", "league", path, "--league", "new").err.splitlines()

    assert shown.startswith('  players.csv, lines 2-4, 6, column "Club": ')
    assert len(faults(commish, path)) == 4


def test_a_league_of_imported_results_gains_a_club_that_is_announced(commish, tmp_path):
    (file := tmp_path / "results.csv").write_text("Home,Away,Score\nAyr,Bray,2-0")
    commish("import", "results", file, "--league", "old")
    file.write_text("Home,Away,Score\nCork,Ayr,3-0")
    assert "announced as joining" in commish("import", "results", file, "--league", "old").err

    commish("club-changes", "join", "old", "Cork")
    commish("import", "results", file, "--league", "old")

    (table,) = commish.json("standings", "old")
    assert [row["club"] for row in table["rows"]] == ["Cork", "Ayr", "Bray"]
    assert commish.json("club-changes", "list", "old") == []
    assert commish.json("rebuild", "old", "--check")["ok"]
