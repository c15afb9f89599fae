"""What is stored or hashed is the same in any release, and in any program that imports Commish."""

from decimal import ROUND_DOWN, localcontext
from hashlib import sha256
from pathlib import Path

import pytest
from msgspec import inspect as types

from games.exhibition import Exhibition
from games.play import game_codec
from games.rulebooks import installed, rulebook
from games.verify import verify
from rules.core.codec import encode
from rules.core.rulebook import TeamFile
from rules.season import facts, inputs
from rules.season.decisions import LEAGUE_CODEC
from rules.season.timetable import Paused
from tests.rules.season.paper_league import PaperLeague

FIXTURES = Path(__file__).parents[2] / "fixtures"
UNSTEADY = (types.FloatType, types.SetType, types.FrozenSetType, types.DateTimeType)


def parts_of(kind):
    yield kind
    held = [getattr(kind, name, None) for name in ("type", "item_type", "key_type", "value_type")]
    held += [*getattr(kind, "types", ()), *getattr(kind, "item_types", ())]
    held += [field.type for field in getattr(kind, "fields", ())]
    for part in filter(None, held):
        yield from parts_of(part)


@pytest.mark.parametrize("sport", [None, *installed()])
def test_events_hold_no_float_set_or_time_and_leave_out_defaults_at_any_depth(sport):
    codec = game_codec(sport, rulebook(sport).revision) if sport else LEAGUE_CODEC
    parts = list(parts_of(types.type_info(codec._decoder.type)))

    assert [part for part in parts if isinstance(part, UNSTEADY)] == []
    structs = {part.cls for part in parts if isinstance(part, types.StructType)}
    assert {each for each in structs if not each.__struct_config__.omit_defaults} == set()


def test_text_is_stored_as_utf_8_with_only_the_escapes_that_json_needs():
    line = encode(7, Paused(by="é/<\u2028\x7f🏒", reason='"\\\b\t\n\f\r\x1f'))

    assert line.decode() == (
        '{"seq":7,"type":"league_paused","by":"é/<\u2028\x7f🏒",'
        + r'"reason":"\"\\\b\t\n\f\r\u001f"}'
    )


def test_a_reported_game_is_spelled_as_ever_since_a_replay_works_out_its_head_again():
    paper = PaperLeague(drawn=False)
    league = paper.league
    result = inputs.Report(home="club-1", away="club-2", score=(2, 2), shootout=(4, 3))
    home, away = (league.clubs[club].name for club in (result.home, result.away))

    paper.enter(inputs.ResultsImported(by="test", results=(result,)))

    head = sha256(b"paper.1.1").digest()
    for line in (
        '{"seq":1,"type":"game_opened","game":"paper.1.1","league":"paper",'
        f'"rulebook":"{league.rulebook}","revision":1,"dice":"reported",'
        f'"seats":[{{"club":"club-1","name":"{home}"}},{{"club":"club-2","name":"{away}"}}]}}',
        '{"seq":2,"type":"result_reported","outcome":{"score":[2,2],"shootout":[4,3]}}',
    ):
        head = sha256(head + line.encode()).digest()
    assert [each.head for each in paper.noted(facts.GameReported)] == [head.hex()]


def test_a_programs_own_decimal_settings_change_no_game_and_no_verdict():
    def derby():
        files = [FIXTURES / "football" / name for name in ("home.json", "away.json")]
        teams = [TeamFile(file.name, file.read_text(encoding="utf-8")) for file in files]
        return Exhibition(rulebook("football"), teams, seed="derby")

    game, outcomes = derby().first_game(), list(derby().outcomes(3))

    with localcontext(prec=1, rounding=ROUND_DOWN):
        assert verify([game]).ok
        assert derby().first_game().head == game.head
        assert list(derby().outcomes(3)) == outcomes
