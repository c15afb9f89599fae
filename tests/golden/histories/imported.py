"""Leagues that began elsewhere, from the invented samples."""

from tests.golden.running import commish
from tests.league.workbook import books
from tests.league.world import found

SAMPLES = books.ESTUARY.parent
SEED = ("--seed", "golden")
WHY = ("--reason", "Agreed")


def moved_in(scratch):
    commish("import", "league", books.ESTUARY, "--league", "estuary", "--set", "cup=yes", *SEED)
    commish("advance", "estuary", "--seasons", 1)
    return "estuary"


def moved_on(scratch):
    """Its workbook has what the sample lacks: cups, nations, and clubs that come and go."""
    found("old", cups=True, meetings=1, world_cup_first_season=2, withdrawal="expunge")
    commish("swap", "old", "rovers", "united", *WHY)
    commish("advance", "old", "--seasons", 1)
    commish("advance", "old", "--weeks", 2)
    commish("club-changes", "join", "old", "Larch")
    commish("workbook", "old", book := scratch / "old.xlsx")
    commish("delete", "old", "--confirm", "old")
    commish("import", "league", book, "--league", "moved", *SEED)
    commish("withdraw-club", "moved", "athletic", *WHY)
    commish("advance", "moved", "--seasons", 1)
    commish("reverse", commish("swap", "moved", "rovers", "wanderers", *WHY)["event"], *WHY)
    return "moved"


def results(scratch):
    commish("import", "players", SAMPLES / "squads.csv", "--league", "harbour", *SEED)
    alias = ("--alias", "Brindle=Brindle Town")
    commish("import", "results", SAMPLES / "results.csv", "--league", "harbour", *alias)
    commish("advance", "harbour", "--seasons", 1)
    return "harbour"


def cards(scratch):
    files = [SAMPLES / f"{name}.csv" for name in ("skaters", "goalies", "teams")]
    options = ("--set", "season_games=1", "--set", "playoff_teams=2", "--set", "series_wins=1")
    commish("import", "players", *files, "--league", "pond", "--sport", "hockey", *options, *SEED)
    commish("workbook", "pond", book := scratch / "pond.xlsx")
    books.type_in(book, "Players", 2, Finish=219)
    commish("import", "league", book, "--league", "pond", "--correct-cards")
    commish("advance", "pond", "--seasons", 1)
    return "pond"
