"""Rule 23.6: the positions of a founding squad, as the commissioner enters them."""

import pytest

from league.commands.advancing import advance
from league.commands.desk import desk_of
from tests.league.access.cast import person
from tests.league.api.club import upload
from tests.league.world import Api, found

AGES = [18, 18, 19, 19, 20, 21, 22, 22, 23, 23, 24, 24, 25, 25, 26, 27, 28, 29, 30, 31, 31]
CHOSEN = ["GK"] * 3 + ["CB"] * 7 + ["MF"] * 7 + ["S"] * 4
LINE = " ".join(CHOSEN)


def league_file(tmp_path, positions, sport="football"):
    path = tmp_path / "harbour.toml"
    path.write_text(
        f'name = "Harbour"\nsport = "{sport}"\nclubs = ["Ayr", "Bray Town"]\n'
        f"[founding_positions]\n{positions}\n"
    )
    return path


def squad(club):
    with desk_of("harbour") as desk:
        return [(each.card["age"], each.position) for each in desk.league.squad(club)]


def test_a_league_file_gives_the_positions_youngest_first(commish, db, tmp_path):
    commish.json("create", league_file(tmp_path, f'"bray town" = "{LINE.lower()}"'))

    assert squad("bray-town") == list(zip(AGES, CHOSEN, strict=True))
    assert squad("ayr")[:2] == [(18, "MF"), (18, "CB")]
    assert commish.json("rebuild", "harbour", "--check")["ok"]


def test_an_uploaded_league_file_keeps_its_positions(db, settings, tmp_path):
    settings.COMMISH_OPEN_FOUNDING = True

    upload(person("Fay"), "/leagues/", file=league_file(tmp_path, f"Ayr = {CHOSEN}"))

    assert squad("ayr") == list(zip(AGES, CHOSEN, strict=True))


@pytest.mark.parametrize(
    ("positions", "sport", "told"),
    [
        ('Ayre = "GK"', "football", ['no club "Ayre"', "Did you mean"]),
        ('Ayr = 3\nAYR = "GK"', "football", ["It must be a line", "given twice"]),
        (
            'Ayr = ["GK", "XX"]\n"Bray Town" = "S"',
            "football",
            ["Ayr, item 2", '"XX" is not known', "21 positions, not 2", "needs a keeper"],
        ),
        (f'Ayr = "{LINE}"', "hockey", ["A hockey club cannot choose"]),
    ],
)
def test_bad_positions_found_no_league(commish, db, tmp_path, positions, sport, told):
    refusal = " ".join(commish("create", league_file(tmp_path, positions, sport)).err.split())

    assert [words for words in told if words not in refusal] == []
    assert commish("clubs", "harbour").status != 0


def test_a_joining_club_gets_its_positions_unless_it_is_announced_afresh(commish, db):
    viewer = found(divisions=[("Ayr", "Bray")], meetings=1)
    boss = Api.with_role(viewer, "commissioner")

    def announce(change, club, positions):
        body = {"change": change, "club": club, "founding_positions": positions}
        return boss.send("POST", "club-changes/", body).status_code

    assert 400 <= announce("joining", "Cove", CHOSEN[1:]) < 500
    assert 400 <= announce("leaving", "Ayr", CHOSEN) < 500
    assert boss.results("club-changes/") == []
    assert announce("joining", "Cove", CHOSEN) == announce("joining", "Deal", CHOSEN) == 201
    commish.json("club-changes", "join", "harbour", "Elie", "--positions", ", ".join(CHOSEN))
    commish.json("club-changes", "cancel", "harbour", "Deal")
    commish.json("club-changes", "join", "harbour", "Deal")
    advance(viewer, seasons=1)

    assert squad("cove") == squad("elie") == list(zip(AGES, CHOSEN, strict=True))
    assert squad("deal")[:2] == [(18, "MF"), (18, "CB")]
    assert commish.json("rebuild", "harbour", "--check")["ok"]
