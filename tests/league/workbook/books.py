"""Workbooks and folders of sheets, made and changed as a commissioner would."""

import csv
import random
import shutil

from openpyxl import load_workbook

from games.rulebooks import rulebook
from league.projections.snapshots import load_league
from league.workbook.contents import contents
from league.workbook.plans import plans_of
from tests.league.samples import CHECKOUT

ESTUARY = CHECKOUT / "fixtures" / "samples" / "estuary"
CLUBS = ("Ayr", "Bray", "Cork", "Deal")
NO_CUPS = "Option,Value\ncup,no\nworld_cup,no\ninter_league,no\n"


def folder(path, **sheets):
    """Write CSV files. Four football clubs of one player each stand in for what is not given."""
    players = "".join(f"{club},Al {club}son,GK,7\n" for club in CLUBS)
    usual = {
        "clubs": "\n".join(["Club", *CLUBS]),
        "players": f"Club,Player,Position,NSL\n{players}",
    }
    path.mkdir(exist_ok=True)
    for name, text in (usual | sheets).items():
        (path / f"{name}.csv").write_text(text)
    return path


def estuary(path, **changes):
    """Copy the sample, with one text in the place of another in some of its sheets."""
    shutil.copytree(ESTUARY, path, dirs_exist_ok=True)
    for name, (old, new) in changes.items():
        file = path / f"{name}.csv"
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new, 1))
    return path


def cells(path):
    """Return every sheet's values."""
    return {sheet.title: list(sheet.values) for sheet in load_workbook(path, read_only=True)}


def rows(path, sheet):
    headings, *lines = load_workbook(path)[sheet].values
    return [dict(zip(headings, line, strict=True)) for line in lines]


def type_in(path, sheet, row, **values):
    book = load_workbook(path)
    headings = [cell.value for cell in book[sheet][1]]
    for heading, value in values.items():
        book[sheet].cell(row, headings.index(heading) + 1, value)
    book.save(path)


def as_shuffled_csv(path, target, seed=1):
    """Save each sheet as CSV, with its rows and columns shuffled and a column of remarks."""
    dice = random.Random(seed)
    target.mkdir()
    for title, (headings, *lines) in shuffled(path, dice).items():
        with (target / f"{title}.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([headings, *lines])
    return target


def as_shuffled_workbook(path, target, seed=1):
    book = load_workbook(path)
    for title, lines in shuffled(path, random.Random(seed)).items():
        del book[title]
        sheet = book.create_sheet(title)
        for line in lines:
            sheet.append(line)
    book.create_sheet("My notes").append(["Ring Sam about the cup"])
    book.save(target)
    return target


def shuffled(path, dice):
    sheets = {}
    for sheet in load_workbook(path).worksheets[1:-1]:
        headings, *lines = sheet.values
        dice.shuffle(lines)
        lines = [(*headings, "My remarks"), *((*line, "check this") for line in lines)]
        order = dice.sample(range(len(lines[0])), len(lines[0]))
        sheets[sheet.title] = [[line[at] for at in order] for line in lines]
    return sheets


def faults(commish, path, *more):
    refusal = commish.json("import", "league", path, "--league", "new", *more, status=2)
    return [(fault["field"], fault["detail"]) for fault in refusal["errors"]]


def move(commish, path, *more, slug="new"):
    return commish.json("import", "league", path, "--league", slug, "--seed", "tests", *more)


def book_of(slug):
    """Return the rows of a league's workbook, without the cost of a file."""
    league = load_league(slug).league
    return contents(league, rulebook(league.rulebook))


def carry(commish, path, old, new):
    """Found a league from another's rows. Nothing may be left to fill in, or come out changed."""
    book, target = book_of(old), path / f"{old}-sheets"
    target.mkdir()
    for name, plan in plans_of(rulebook(load_league(old).league.rulebook)).items():
        with (target / f"{name}.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerow(column.heading for column in plan.columns)
            csv.writer(file).writerows(
                [row.get(column.key) for column in plan.columns] for row in book[name]
            )
    assert move(commish, target, slug=new)["filled"] == []
    assert book_of(new) == book
