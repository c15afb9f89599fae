"""Founding a league from what a commissioner has typed."""

from collections import Counter

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.utils import timezone

from league.access.models import Account
from league.access.viewer import operator
from league.commands.desk import desk_of
from league.commands.rulings import make_ruling
from league.notices.composing import compose
from league.notices.models import Cursor
from rules.season.inputs import OrdersLocked
from tests.league.access.cast import joined, person
from tests.league.stored import stored
from tests.league.workbook import books
from tests.league.workbook.books import ESTUARY, faults, folder, move
from tests.league.world import Api
from tests.manual.pages import Page, follow


def filled(done, sheet):
    return {each["column"]: each for each in done["filled"] if each["sheet"] == sheet}


@pytest.mark.slow
def test_the_guide_runs_as_it_is_written(commish, tmp_path, monkeypatch):
    monkeypatch.chdir(books.estuary(tmp_path / "estuary").parent)

    follow(commish, Page("docs/league/moving-in.md").steps())


def test_names_and_basic_ratings_give_a_playable_league_and_a_full_preview(commish, tmp_path):
    done = move(commish, folder(tmp_path))

    players = filled(done, "Players")
    age = next(cell for cell in players["Age"]["cells"] if cell["subject"] == "Al Brayson")
    assert (players["Age"]["how"], age["place"]) == ("rolled", "players.csv, line 3")
    assert age["value"] == commish.json("player", "new", "Al Brayson")["card"]["age"]
    assert [cell["value"] for cell in filled(done, "Clubs")["Cash"]["cells"]] == [500_000] * 4
    assert (done["sport"], done["season"], done["week"]) == ("football", 1, 1)
    assert commish.json("advance", "new")["games"] >= 2


def test_a_hockey_card_is_typed_and_its_blanks_are_average(commish, tmp_path):
    rows = "Club,Player,Position,Offense,Leak\nAyr,Al Ames,C,4,\nBray,Bo Best,G,,88\n"
    done = move(commish, folder(tmp_path, clubs="Club\nAyr\nBray", players=rows))

    card = commish.json("card", "new", "Al Ames")
    assert done["sport"] == "hockey"
    assert (card["player"]["card"]["offense"], card["player"]["card"]["finish"]) == (4, 100)
    assert "typed" in card["why"]["offense"]
    assert "blank" in card["why"]["finish"]
    assert filled(done, "Players")["Finish"]["how"] == "defaulted"
    assert commish.json("advance", "new")["games"] > 0


def test_a_hockey_rating_must_be_in_range_and_on_his_kind_of_card(commish, tmp_path):
    rows = "Club,Player,Position,Offense,Leak\nAyr,Al Ames,C,5,\nBray,Bo Best,D,,88\n"

    assert faults(commish, folder(tmp_path, players=rows), "--rulebook", "hockey") == [
        (
            'players.csv, line 2, column "Offense"',
            '"5" will not do. It must be a whole number from 1 to 4.',
        ),
        ('players.csv, line 3, column "Leak"', "A defenseman has no such rating. Leave it blank."),
    ]


@pytest.mark.slow
def test_a_running_league_corrects_the_card_makers_ratings(commish, tmp_path):
    files = [ESTUARY.parent / f"{name}.csv" for name in ("skaters", "goalies", "teams")]
    commish("import", "players", *files, "--league", "pond", "--rulebook", "hockey")
    commish("workbook", "pond", book := tmp_path / "pond.xlsx")
    first = books.rows(book, "Players")[0]
    made = commish.json("card", "pond", first["No."])
    books.type_in(book, "Players", 2, Finish=219)

    listed = commish.json("import", "league", book, "--league", "pond")
    assert [(each["column"], each["in_file"]) for each in listed["differences"]] == [
        ("Finish", 219)
    ]
    assert commish.json("card", "pond", first["No."]) == made
    done = commish.json("import", "league", book, "--league", "pond", "--correct-cards")

    card = commish.json("card", "pond", first["No."])
    assert (done["cards_corrected"], done["differences"]) == (1, [])
    assert card["player"]["card"] == made["player"]["card"] | {"finish": 219}
    typed = f"typed in the workbook, in place of {first['Finish']}"
    assert (card["why"], card["statistics"]) == (
        made["why"] | {"finish": typed},
        made["statistics"],
    )
    assert commish.json("rebuild", "pond", "--check")["ok"]

    books.carry(commish, tmp_path, "pond", "lake")
    moved = commish.json("card", "lake", first["No."])
    assert moved["statistics"] == made["statistics"] != {}
    assert moved["why"]["offense"] == "as the workbook gave it"


def test_every_bad_cell_is_listed_at_once_and_nothing_is_written(commish, tmp_path):
    path = books.estuary(
        tmp_path,
        league=("Europe/London", "Europe/Londn"),
        options=("cup,no", "cup,perhaps"),
        clubs=("412000", "lots"),
        players=(",GK,", ",Goal,"),
        absences=("Dev Dunlin", "Dev Dunlinn"),
        games=("1,Heron Athletic", "1,Heron Atletic"),
        honours=("13,", "14,"),
    )
    before = stored()

    found = dict(faults(commish, path))

    assert list(found) == [
        'league.csv, line 6, column "Value"',
        'options.csv, line 2, column "Value"',
        'clubs.csv, line 2, column "Cash"',
        'players.csv, line 2, column "Position"',
        'absences.csv, line 2, column "Player"',
        'games.csv, line 3, column "Home"',
        'honours.csv, line 4, column "Season"',
    ]
    assert 'Did you mean "Dev Dunlin"?' in found['absences.csv, line 2, column "Player"']
    assert 'Did you mean "Heron Athletic"?' in found['games.csv, line 3, column "Home"']
    assert stored() == before


def test_a_dry_run_writes_nothing(commish, tmp_path):
    before = stored()

    assert move(commish, folder(tmp_path), "--dry-run")["dry_run"]
    assert stored() == before


def test_opening_values_stand_as_given_and_why_ends_at_their_row(commish):
    move(commish, ESTUARY)

    (ban,) = commish.json("suspensions", "new")
    assert (ban["player"], ban["games"]) == ("Dev Dunlin", 1)
    assert "absences.csv, line 2" in commish("why", ban["cause"]).out
    assert commish.json("fines", "new") == []
    balances = [club["balance"] for club in commish.json("clubs", "new")]
    assert balances == [412_000, 655_500, 98_000, -20_000, 530_250, 301_000]
    games = commish.json("games", "new")
    assert set(Counter((game["home"], game["away"]) for game in games).values()) == {1}
    assert Counter(game["week"] for game in games) == dict.fromkeys(range(1, 11), 3)


def test_history_is_marked_as_reported_and_counts_in_the_records(commish):
    move(commish, ESTUARY)

    (table,) = commish.json("standings", "new", "--season", 12)
    assert table["reported"]
    assert "Tollgate Albion" in [row["club"] for row in table["rows"]]
    assert [each["reported"] for each in commish.json("honours", "new")] == [True] * 4
    wilf = commish.json("player", "new", "Wilf Samphire")
    assert (wilf["left"], wilf["total"]["games"], len(wilf["honours"])) == ("Retired", 104, 1)
    records = commish.json("records", "new", "--top", 5)
    assert [each["value"] for each in records["careers"]["goals"]] == [71, 22 + 8 + 5, 4]
    assert [each["value"] for each in records["seasons"]["goals"]] == [8, 5, 4]
    assert records["clubs"]["games"][0]["value"] == 10 + 10 + 8


def test_aliases_serve_later_imports_of_results_and_players(commish, tmp_path):
    move(commish, folder(tmp_path / "in"), "--alias", "Ayr Utd=Ayr", "--alias", "Big Al=Al Ayrson")
    (results := tmp_path / "results.csv").write_text("Home,Away,Score\nayr utd,Bray FC,2-0")
    (squad := tmp_path / "squad.csv").write_text("Club,Name,Position,NSL\nAyr Utd,Big Al,GK,7")

    entered = commish.json("import", "results", results, "--league=new", "--alias=Bray FC=Bray")
    twin = commish("import", "players", squad, "--league", "new")

    assert entered["games"] == 1
    assert commish.json("standings", "new")[0]["rows"][0]["club"] == "Ayr"
    assert "Ayr already has Al Ayrson" in twin.err
    assert commish.json("rebuild", "new", "--check")["ok"]


def test_importing_again_shows_the_differences_and_changes_nothing(commish, tmp_path):
    move(commish, ESTUARY)
    before = stored()
    changed = books.estuary(tmp_path, clubs=("412000", "1"), players=("Alf Ashby", "Alf Ashbey"))

    assert move(commish, ESTUARY)["differences"] == []
    found = move(commish, changed)["differences"]

    assert [(each["kind"], each["subject"], each["hint"]) for each in found] == [
        ("changed", "Saltmarsh Town", ""),
        ("only_in_file", "Alf Ashbey", 'Did you mean "Alf Ashby"?'),
        ("only_in_league", "Alf Ashby", ""),
    ]
    assert (found[0]["in_file"], found[0]["in_league"]) == (1, 412_000)
    assert stored() == before


def test_a_rehearsal_is_marked_sends_nothing_and_needs_no_confirmation(commish, tmp_path):
    move(commish, folder(tmp_path), "--rehearse", slug="trial")
    move(commish, folder(tmp_path), slug="real")

    compose(timezone.now())

    assert [cursor.league_id for cursor in Cursor.objects.all()] == ["real"]
    assert Api.with_role(operator("trial"), "auditor").get("")["rehearsal"]
    assert (commish("delete", "real").status, commish("delete", "trial").status) == (2, 0)


def test_a_manager_sees_no_hidden_rating_among_the_opening_events(commish, tmp_path):
    rows = "Club,Player,Position,NSL,NSL at 30\nAyr,Al Ames,GK,7,6.123\n"
    move(commish, folder(tmp_path, clubs="Club\nAyr\nBray", players=rows))

    def seen(role, club=None):
        return str(Api.with_role(operator("new"), role, club).results("events/?limit=200"))

    assert "6.123" in seen("auditor")
    assert "6.123" not in seen("manager", "ayr")


def test_writing_a_workbook_is_logged_and_waits_for_a_week_in_play(commish, harbour, tmp_path):
    commish("workbook", "harbour", tmp_path / "first.xlsx")
    with desk_of("harbour") as desk:
        desk.enter(OrdersLocked(week=1, revision=desk.league.revision))

    refusal = commish.json("workbook", "harbour", tmp_path / "second.xlsx", status=2)

    assert str(Api("harbour").results("events/?limit=200")).count("archive_exported") == 1
    assert refusal["code"] == "week_in_play"
    assert [file.name for file in tmp_path.iterdir()] == ["first.xlsx"]


@pytest.mark.slow
@pytest.mark.parametrize("sport", ["football", "hockey"])
def test_the_template_founds_a_league_once_it_has_clubs(commish, tmp_path, sport):
    commish("template", sport, book := tmp_path / "book.xlsx")
    assert "at least two clubs" in faults(commish, book)[0][1]
    for row, club in enumerate(books.CLUBS[:2], start=2):
        books.type_in(book, "Clubs", row, Club=club)

    assert move(commish, book)["sport"] == sport
    assert all(club["players"] >= 20 for club in commish.json("clubs", "new"))
    assert commish("template", sport, book).status == 2


def test_slapshot_has_no_workbook(commish, tmp_path):
    assert "has no workbook" in commish("template", "slapshot", tmp_path / "book.xlsx").err


@pytest.mark.parametrize(
    ("typed", "cash"),
    [
        ("$500,000", 500_000),
        ("1.250", 1250),
        ("($20,000.00)", -20_000),
        ("-£75", -75),
        ("75-", -75),
    ],
)
def test_money_is_read_as_a_spreadsheet_shows_it(commish, tmp_path, typed, cash):
    move(commish, folder(tmp_path, clubs=f"Club;Cash\nAyr;{typed}\nBray\nCork\nDeal"))

    assert commish.json("clubs", "new")[0]["balance"] == cash


def test_two_spellings_on_one_sheet_are_pointed_out(commish, tmp_path):
    rows = "Club,Player,Position,NSL\nAyr United,Al Ames,GK,7\nAyr United,Al Amess,GK,7"
    done = move(commish, folder(tmp_path, clubs="Club\nAyr United\nAyr Utd\nBray", players=rows))

    warnings = [note.split('"')[1] for note in done["notes"] if "count as two" in note]
    assert warnings == ["Ayr Utd", "Al Amess"]


def test_a_ruling_can_correct_an_imported_result(commish):
    move(commish, ESTUARY)
    before = commish.json("standings", "new")

    make_ruling(operator("new"), "void", "It was a friendly.", game="new.14.1")

    played = [
        sum(row["played"] for row in each[0]["rows"])
        for each in (before, commish.json("standings", "new"))
    ]
    assert played == [48, 46]
    assert commish.json("rebuild", "new", "--check")["ok"]


def test_a_league_goes_out_and_comes_in_through_the_api(commish, tmp_path):
    move(commish, folder(tmp_path), slug="old")
    boss = joined(operator("old"), person("Carla"), "commissioner")
    Account.objects.update(founder=True)
    book = boss.send("POST", "workbook/").content

    def upload(path, **fields):
        form = encode_multipart(BOUNDARY, {"file": SimpleUploadedFile("old.xlsx", book), **fields})
        return boss.send("POST", path, form, content_type=MULTIPART_CONTENT)

    founded = upload("/imports/league/", league="new", alias="Ayr Utd=Ayr")

    assert (founded.status_code, founded.json()["filled"]) == (201, [])
    assert upload("/imports/league/", league="new").status_code == 409
    assert upload("imports/league/").json()["differences"] == []
    assert Api("new", boss.token).results("clubs/") == boss.results("clubs/")


def test_a_player_whose_club_is_blank_is_pointed_out(commish, tmp_path):
    rows = "Club,Player,Position,NSL\nAyr,Al Ames,GK,7\n,Bo Best,GK,7"

    done = move(commish, folder(tmp_path, clubs="Club\nAyr\nBray", players=rows))

    assert "In the pool, as no club is given: players.csv, line 3." in done["notes"]
