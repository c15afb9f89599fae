"""The page that says where each numbered rule is implemented and tested tells the truth."""

import re
from collections import Counter
from pathlib import Path

from tests.shared_data import shared_file

ROOT = Path(__file__).parents[3]
PAGE = (ROOT / "docs/sports/football-rules.md").read_text(encoding="utf-8")
ROWS = [
    [cell.strip(" `") for cell in line.split("|")[1:-1]]
    for line in PAGE.splitlines()
    if line.startswith("| ")
][1:]


def exists(module, test):
    file, _, name = test.partition("::")
    tests = ROOT / "tests" / "rules" / file
    found = (ROOT / "rules" / module).is_file() and tests.is_file()
    return found and f"\ndef {name}(" in tests.read_text(encoding="utf-8")


def test_each_rule_has_a_module_and_a_test_that_exist_or_is_left_out_for_a_reason():
    unaccounted = [
        rule
        for rule, _, module, test, ruling in ROWS
        if not (exists(module, test) if module or test else ruling.startswith("Left out. "))
    ]

    assert ROWS
    assert not unaccounted


def test_no_numbered_rule_is_missing():
    rulebook = shared_file("rulebooks/football.txt").read_text(encoding="utf-8")

    numbered = re.findall(r"^(\d+\.\d+)[^\S\n]+\S", rulebook, flags=re.MULTILINE)

    # Rule 20 has no subsections, and the inter-league cup has no number.
    assert Counter(row[0] for row in ROWS) == Counter([*numbered, "20", "after 5.14"])
