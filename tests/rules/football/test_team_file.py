import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from rules.core.errors import Refused
from rules.core.rulebook import TeamFile
from tests.rules.football.matches import FOOTBALL, Played, opening, worksheets

SAMPLES = Path(__file__).parents[3] / "fixtures" / "football"
HOME, AWAY = ((SAMPLES / name).read_text(encoding="utf-8") for name in ("home.json", "away.json"))


def seats(home=HOME, away=AWAY):
    return FOOTBALL.seat_teams([TeamFile("home.json", home), TeamFile("away.json", away)])


def sheets(*texts):
    return [seat.sheet for seat in seats(*texts)]


def changed(**fields):
    return json.dumps(json.loads(HOME) | fields)


def faults(*texts):
    with pytest.raises(Refused) as refusal:
        seats(*texts)
    return [str(fault) for fault in refusal.value.faults]


def test_the_sample_teams_play_as_ordered():
    assert [(seat.club, seat.name) for seat in seats()] == [
        ("lantern-quay", "Lantern Quay"),
        ("thornfield-athletic", "Thornfield Athletic"),
    ]
    assert [side["notes"] for side in worksheets(*sheets())] == [[], []]
    assert any("I. MacAuley marks L. Brannigan" in line for line in Played(*sheets()).story)


def test_decimals_are_read_exactly_and_kept_as_text():
    sheet, _ = sheets(HOME.replace("8.75", "8.005"))

    assert (sheet["starters"][0]["nsl"], sheet["cma"]) == ("8.005", "36.5")


def test_a_byte_order_mark_is_ignored():
    assert seats("\ufeff" + HOME) == seats()


def test_a_boost_is_optional():
    assert [sheet["boost"] for sheet in sheets(changed(boost=True))] == [True, False]


def test_a_slot_given_to_a_reserve_is_ignored():
    assert seats(HOME.replace('"G. Novak",', '"G. Novak", "plays": "CF",')) == seats()


def test_a_missing_style_plays_usual_balance_and_an_unknown_tactic_is_dropped():
    text = changed(tactic="Gegenpress").replace('"style": "UB", ', "")

    ours, _ = worksheets(*sheets(text))

    assert (ours["style"], ours["tactic"], len(ours["notes"])) == ("UB", None, 2)


def test_a_file_may_play_itself_and_its_absent_target_is_not_marked():
    opened = replace(opening(), seats=seats(AWAY, AWAY))

    ours, theirs = FOOTBALL.worksheet(opened, FOOTBALL.charts())

    assert [seat.club for seat in opened.seats] == [
        "thornfield-athletic",
        "thornfield-athletic-away",
    ]
    assert ours["players"] == theirs["players"]
    assert ours["notes"][0].startswith("I. MacAuley of Thornfield Athletic (home) marks nobody")


@pytest.mark.parametrize(("name", "slug"), [("Étoile d'Or", "etoile-d-or"), ("東京", "home")])
def test_any_club_name_gives_a_slug(name, slug):
    assert seats(changed(club=name))[0].club == slug


def test_every_fault_in_both_files_is_named_by_file_and_field():
    team = json.loads(HOME) | {"moral": 1, "captain": "R. Oyelarn"}
    team["starters"][3] |= {"nsl": 13, "discipline": 0, "position": "LB"}
    del team["bench"][1]["stamina"]

    found = faults(json.dumps(team), AWAY.replace('"morale": -1', '"morale": true'))

    assert sorted(found) == [
        "away.json, morale: It must be a whole number from -2 to 2, or 5.",
        "home.json, bench[1].stamina: It is missing. It must be a whole number from 1 to 36.",
        'home.json, captain: R. Oyelarn is not on this sheet. Did you mean "R. Oyelaran"?',
        'home.json, moral: There is no such field. Did you mean "morale"?',
        "home.json, starters[3].discipline: It must be a whole number from 1 to 5.",
        "home.json, starters[3].nsl: "
        "It must be a number from 1 to 12.5, with at most 6 decimal places.",
        "home.json, starters[3].position: "
        "It must be one of GK, DS, CB, FB, AS, DM, CM, MF, WH, AM, W, S, CF.",
    ]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "home.json, line 1: This is not valid JSON"),
        (HOME.replace('"cma":', '"cma"'), "home.json, line 3: This is not valid JSON"),
        ("[]", "home.json: It must hold one team"),
        ("[" * 100_000, "home.json: It is nested more than 32 levels deep"),
        (HOME.replace("36.5", "1e" + "9" * 30), "home.json: It holds a number"),
        (HOME.replace('"cma"', '"morale"'), 'home.json: The field "morale" is given twice'),
        (HOME.replace("36.5", "NaN"), "home.json, cma: It must be a number"),
        (HOME.replace("8.75", '"high"'), "home.json, starters[0].nsl: It must be a number"),
        (HOME.replace('"stamina": 26', '"stamina": 0'), "home.json, starters[4].stamina"),
        (HOME.replace("W. Pryce", "G. Novak"), "home.json, bench[2].name: G. Novak is already"),
        (changed(club=" "), "home.json, club: It must be a name"),
        (changed(club="A\0"), "home.json, club: It must be a name"),
        (changed(club="\ud800"), "home.json, club: It must be a name"),
        (changed(style=3), "home.json, style: It must be a short code"),
        (changed(captain="T. Halloran"), "home.json, captain: The captain must start"),
        (changed(starters=json.loads(HOME)["starters"][:10]), "home.json, starters: There must be"),
        (changed(bench={}), "home.json, bench: It must be a list"),
        (changed(bench=["G. Novak"]), "home.json, bench[0]: It must be a set of fields"),
        (changed(markers=[{"marker": "X", "target": "Y"}]), "home.json, markers[0].marker: X is"),
    ],
    ids=lambda value: value[:40],
)
def test_one_mistake_in_a_file_is_one_fault(text, fault):
    [found] = faults(text)

    assert found.startswith(fault)


def test_a_match_needs_two_files():
    with pytest.raises(Refused, match="needs 2 team files, not 1"):
        FOOTBALL.seat_teams([TeamFile("home.json", HOME)])
