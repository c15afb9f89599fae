"""Between them, the golden archives hold all that people can enter, and it still replays."""

import gzip
import re

import pytest
from msgspec.inspect import type_info

from games.play import game_codec
from games.rulebooks import revisions
from rules.core.events import Input
from rules.season.decisions import LEAGUE_CODEC
from tests.golden.make import SPORTS
from tests.golden.test_golden import RELEASES, as_far_as, check_readings, expected_of

every_history = pytest.mark.parametrize(
    ("archive", "promised"),
    [
        pytest.param(golden / f"{name}.jsonl.gz", promised, id=f"{golden.name}-{name}")
        for golden in RELEASES
        for name, promised in expected_of(golden)["histories"].items()
    ],
)

AWAITING_A_RELEASE = set()
"""Inputs that are newer than every release. Add each to a history before the next is made."""


def test_every_kind_of_input_is_in_a_golden_archive():
    games = (game_codec(sport, number) for sport in SPORTS for number in revisions(sport))
    codecs = (LEAGUE_CODEC, *games)
    kinds = (each.cls for codec in codecs for each in type_info(codec._decoder.type).types)
    inputs = {kind.type_name() for kind in kinds if issubclass(kind, Input)}
    archives = (file for golden in RELEASES for file in golden.glob("*.jsonl.gz"))
    held = {
        kind.decode()
        for file in archives
        for kind in re.findall(rb'\n{"seq":\d+,"type":"(\w+)"', gzip.decompress(file.read_bytes()))
    }
    assert inputs - held == AWAITING_A_RELEASE


@every_history
def test_a_history_replays(archive, promised, commish):
    assert as_far_as(promised["verdict"], commish.json("verify", archive)) == promised["verdict"]


@pytest.mark.slow
@every_history
def test_a_history_is_restored_and_goes_on(archive, promised, commish):
    slug = commish.json("restore", archive)["slug"]
    check_readings(commish, promised)
    commish.json("advance", slug, "--take-defaults")
    assert commish.json("rebuild", slug, "--check")["ok"]
