"""Files that are past the limits, given to the real command under a cap on memory and time."""

import gzip
import os
import resource
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from league.importers.results import read_results
from league.importers.upload import Upload
from rules.core import limits
from rules.core.documents import PastLimit, parse_json, parse_toml
from rules.core.errors import Fault, Refused
from rules.season import sizes
from tests.games.forgery import honest
from tests.league.importers.files import workbook

MOST_MEMORY = 512 * 2**20
MOST_SECONDS = 15
"""Of processor time, which a loaded machine does not stretch as it does the clock."""

HEAD = b"Home,Away,Score\n"
RESULTS = ("import", "results", "FILE", "--league", "big")
PLAYERS = ("import", "players", "FILE", "--league", "big", "--rulebook", "hockey")
CREATE, VERIFY, RESTORE = (("create", "FILE"), ("verify", "FILE"), ("restore", "FILE"))
STRINGS = b'<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">%b</sst>'
STRINGS_PART = (
    b'<Override PartName="/xl/sharedStrings.xml" ContentType="application/'
    b'vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"/>'
)


def book():
    return workbook(Results=[["Home", "Away", "Score"], ["Ash", "Elm", "1-0"]])


def with_rows(rows, *, styles=b"", strings=b""):
    """Return a small workbook with more XML in its sheet, its styles or its shared strings."""
    more = {b"</sheetData>": rows, b"</styleSheet>": styles, b"</Types>": STRINGS_PART}
    content, source = BytesIO(), ZipFile(BytesIO(book().content))
    with ZipFile(content, "w", ZIP_DEFLATED, compresslevel=1) as copy:
        for name in source.namelist():
            part = source.read(name)
            for end in [each for each in more if each in part]:
                part = part.replace(end, more[end] + end)
            copy.writestr(name, part)
        copy.writestr("xl/sharedStrings.xml", STRINGS % strings)
    return content.getvalue()


def packed(lines, *pieces):
    start = b"".join(bytes(honest()).splitlines(keepends=True)[:lines])
    return gzip.compress(start) + b"".join(gzip.compress(piece) * times for piece, times in pieces)


def lines(pattern, count):
    return b"".join(pattern.replace(b"N", b"%d" % number) for number in range(count))


CASES = {
    "bytes": (RESULTS, lambda: b"x" * (limits.LARGEST_FILE + 1), "larger than 10 MB"),
    "lines": (RESULTS, lambda: HEAD + b"\n" * 9_000_000, "2,000,000 lines"),
    "line": (RESULTS, lambda: HEAD + b"," * 9_000_000, "100,000 characters"),
    "rows": (RESULTS, lambda: HEAD + b"a,b,1-0\n" * 1_000_000, "50,000 rows"),
    "columns": (RESULTS, lambda: HEAD + b"a," * 2000, "1,000 columns"),
    "cells": (RESULTS, lambda: HEAD + (b"a," * 900 + b"\n") * 5000, "1,000,000 cells"),
    "clubs": (RESULTS, lambda: HEAD + lines(b"aN,bN,1-0\n", 20_000), "at most 500 clubs"),
    "faults": (RESULTS, lambda: HEAD + lines(b"a,b,xN\n", 20_000), "more faults than these"),
    "values": (RESULTS, lambda: b'{"matches":[' + b"{}," * 3_000_000, "1,000,000 values"),
    "JSON depth": (RESULTS, lambda: b'{"matches":' + b"[" * 500_000, "32 levels deep"),
    "players": (
        PLAYERS,
        lambda: b"Player,Team,Pos,GP,G,A\n" + lines(b"pN,t,C,1,0,0\n", 21_000),
        "at most 20,000 players",
    ),
    "league file": (CREATE, lambda: b"a = 1\n" * 1_000_000, "200,000 characters"),
    "dotted key": (CREATE, lambda: b"a." * 90_000 + b"a = 1", "32 levels deep"),
    "unpacked": (RESULTS, lambda: with_rows(b" " * 60 * 2**20), "unpacks to more than 50 MB"),
    "sheet": (RESULTS, lambda: with_rows(b"<row><c/><c/></row>" * 2_000_000), "1,000,000 cells"),
    "one row": (RESULTS, lambda: with_rows(b"<row>%b</row>" % (b"<c/>" * 900_000)), "damaged"),
    "far down": (RESULTS, lambda: with_rows(b'<row r="2000000000"/>'), "spreads over"),
    "far across": (
        RESULTS,
        lambda: with_rows(b"".join(b'<row><c r="XFD%d"/></row>' % n for n in range(3, 40_000))),
        "spreads over",
    ),
    "strings": (
        RESULTS,
        lambda: with_rows(b"", strings=b"<si><t>a</t></si>" * 2_500_000),
        "1,000,000 pieces of text",
    ),
    "one string": (
        RESULTS,
        lambda: with_rows(
            b'<row><c t="s"><v>0</v></c></row>' * 20_000,
            strings=b"<si><t>%b</t></si>" % (b"a" * 2**20),
        ),
        "unpacks to more than 50 MB",
    ),
    "styles": (RESULTS, lambda: with_rows(b"", styles=b"<xf/>" * 5_000_000), "100,000 styles"),
    "event": (VERIFY, lambda: packed(3, (b"0" * 2**20, 2000)), "longer than any event"),
    "parts": (
        RESTORE,
        lambda: packed(3, (b'{"seq":2,"a":[', 1), (b"[]," * 2**18, 40), (b"[]]}\n", 1)),
        "longer than any event",
    ),
    "blank": (RESTORE, lambda: packed(3, (b"\n" * 2**20, 2000)), "1,000 lines are blank"),
    "padding": (VERIFY, lambda: packed(3, (b"\r" * 2**20 + b"\n", 2000)), "100 times its size"),
}


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))


@pytest.fixture(scope="module")
def commish(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    environment = {key: value for key, value in os.environ.items() if not key.endswith("_URL")}
    environment |= {"COMMISH_HOME": str(home), "COLUMNS": "500", "OPENBLAS_NUM_THREADS": "1"}

    def run(words, content):
        (home / "big").write_bytes(content)
        words = [home / "big" if word == "FILE" else word for word in words]
        command = [sys.executable, Path(__file__).parents[3] / "manage.py", *words]
        return subprocess.run(
            command, env=environment, preexec_fn=cap, capture_output=True, text=True, check=False
        )

    return run


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES)
def test_a_file_past_a_limit_is_refused_within_the_caps(commish, case):
    words, make, named = CASES[case]

    ran = commish(words, make())

    assert named in ran.stdout + ran.stderr
    assert "Traceback" not in ran.stderr
    assert ran.returncode == (1 if words in (VERIFY, RESTORE) else 2)


@pytest.mark.slow
def test_a_stray_format_in_the_last_cell_of_a_sheet_does_no_harm():
    content = with_rows(b'<row r="1048576"><c r="XFD1048576"/></row>')

    assert [row.score for row in read_results(Upload("a.xlsx", content)).rows] == [(1, 0)]


@pytest.mark.parametrize(
    "nest",
    [
        lambda levels: "a = " + "[" * (levels - 1) + "]" * (levels - 1),
        lambda levels: "a." * (levels - 1) + "a = 1",
        lambda levels: "[" + "'a' . " * (levels - 2) + "a]",
    ],
)
def test_toml_may_have_32_levels_and_no_more(nest):
    assert parse_toml(nest(32)).keys() == {"a"}
    with pytest.raises(PastLimit, match="32 levels"):
        parse_toml(nest(33))


def test_json_may_have_32_levels_and_no_more():
    faults = []

    assert parse_json('{"a":' * 32 + "1" + "}" * 32, faults, holds="it")
    assert parse_json('{"a":' * 33 + "1" + "}" * 33, faults, holds="it") is None
    assert faults == [Fault("", "It is nested more than 32 levels deep, which is the limit.")]


@pytest.mark.parametrize(
    ("check", "full", "extra", "named"),
    [
        (sizes.check_league_size, [1] * 200, 1, "200 clubs, and this would have 201"),
        (sizes.check_league_size, [1, 2, 3, 4] * 125, 1, "500 clubs, and this would have 501"),
        (sizes.check_league_size, list(range(50)), 50, "50 divisions, and this would have 51"),
        (sizes.check_squads, ["ash"] * 500, "ash", "500 players, and this would have 501"),
    ],
)
def test_a_league_may_be_as_large_as_its_limits_and_no_larger(check, full, extra, named):
    check(full)
    with pytest.raises(Refused, match=named):
        check([*full, extra])
