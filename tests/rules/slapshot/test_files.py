import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from rules.core.charts import Charts
from rules.core.errors import Refused
from rules.core.rulebook import TeamFile
from rules.slapshot.deck import read_deck
from tests.rules.slapshot.card_table import RULES, clubs, opening

HOME = (Path(__file__).parents[3] / "fixtures/slapshot/home.json").read_text()
FORWARD, BRUISER, SUPERSTAR, GOALIE = range(4)


def seats(team):
    return RULES.seat_teams([TeamFile("ours.json", json.dumps(team)), TeamFile("good.json", HOME)])


def edited(index, **changes):
    team = json.loads(HOME)
    team["cards"][index] |= changes
    return team


def faults(attempt, *arguments):
    with pytest.raises(Refused) as refusal:
        attempt(*arguments)
    return [str(fault) for fault in refusal.value.faults]


@pytest.mark.parametrize(
    ("index", "changes", "fault"),
    [
        (FORWARD, {"value": 8}, "cards[0].value: For an ordinary skater it must be a whole"),
        (FORWARD, {"value": 0.5}, "cards[0].value: For an ordinary skater"),
        (FORWARD, {"value": -1}, "cards[0].value: For an ordinary skater"),
        (FORWARD, {"value": float("nan")}, "cards[0].value: "),
        (FORWARD, {"value": "5"}, "cards[0].value: It must be a number."),
        (FORWARD, {"value": True}, "cards[0].value: It must be a number."),
        (FORWARD, {"bruiser": 1}, "cards[0].bruiser: It must be true or false."),
        (FORWARD, {"name": ""}, "cards[0].name: It is empty."),
        (FORWARD, {"name": "\ud800"}, "cards[0].name: "),
        (FORWARD, {"id": "F01"}, "cards[0].id: There is no such field."),
        (FORWARD, {"position": "wing"}, "cards[0].position: It must be one of"),
        (FORWARD, {"special": ""}, "cards[0].special: It must be one of"),
        (FORWARD, {"name": "Dina Deke"}, 'cards: 2 cards have the name "Dina Deke".'),
        (FORWARD, {"special": "superstar", "value": 8}, "cards: 2 cards have the special"),
        (FORWARD, {"special": "tiny"}, 'cards[0].value: For "tiny" it must be 0.5.'),
        (BRUISER, {"special": "goon"}, 'cards[1].value: For "goon" it must be 0.'),
        (SUPERSTAR, {"bruiser": True}, 'cards[2].bruiser: For "superstar" it must be false.'),
        (GOALIE, {"value": 0}, "cards[3].value: For an ordinary goalie it must be a whole"),
        (GOALIE, {"bruiser": True}, "cards[3].bruiser: A goalie cannot be a bruiser."),
    ],
)
def test_a_card_that_the_game_does_not_have_is_refused_by_field(index, changes, fault):
    (found,) = faults(seats, edited(index, **changes))

    assert found.startswith(f"ours.json, {fault}")


def test_every_fault_of_a_file_is_named():
    team = edited(GOALIE, value=9) | {"club": ""}
    del team["cards"][FORWARD]["special"]

    places = [fault.partition(":")[0] for fault in faults(seats, team)]

    assert places == [
        f"ours.json, {each}" for each in ("club", "cards[0].special", "cards[3].value")
    ]


def test_a_team_has_three_forwards_two_defense_cards_and_a_goalie():
    assert faults(seats, edited(GOALIE, position="forward")) == [
        'ours.json, cards: A team has 3 of position "forward", but this has 4.',
        'ours.json, cards: A team has 1 of position "goalie", but this has 0.',
    ]


def test_two_teams_may_share_their_cards_and_their_name():
    assert [seat.name for seat in seats(json.loads(HOME))] == ["Kettle Lake Loons"] * 2


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("Calloway,forward,7", "Calloway,forward,9", "Card F02, value: For an ordinary skater"),
        ("Calloway,forward,7", "Calloway,forward,x", 'Line 3: value is "x"'),
        ("Calloway,forward", "Calloway,wing", 'Line 3: position is "wing"'),
        ("F02,", "F03,", '2 cards have the id "F03"'),
        ("F02,", "F:2,", "Card F:2, id: It must be up to 8 capital"),
        (",goalie,7", ",defense,7", None),
        (",goalie,", ",defense,", 'A board of 10 needs 10 of position "goalie"'),
    ],
)
def test_an_edited_deck_is_checked(old, new, fault):
    charts = Charts({"deck.csv": RULES.charts().texts["deck.csv"].replace(old, new)})

    if fault:
        assert any(fault in each for each in faults(read_deck, charts))
    else:
        assert sum(card.position == "goalie" for card in read_deck(charts)) == 11


@pytest.mark.parametrize(
    ("opened", "fault"),
    [
        (opening(clubs(1), quota=0), "seats: A board seats 2 to 10, not 1."),
        (opening(clubs(11), quota=0), "seats: A board seats 2 to 10, not 11."),
        (opening(clubs(4), quota=4), "context.quota: At a board of 4 it must be from 0 to 3."),
        (opening(clubs(4), quota="2"), "context.quota: It must be a whole number."),
        (opening(["a", "a"], quota=0), 'seats: The club "a" has more than one seat.'),
        (opening(clubs(2)), "seats[0].sheet.cards: It must be a list"),
        (opening(clubs(2), winner_needed=True), "Slapshot has no overtime"),
        (replace(opening(clubs(2), quota=0), charts="other"), "charts: The game names other"),
    ],
)
def test_an_opening_that_makes_no_sense_is_refused(opened, fault):
    assert faults(RULES.prepare, opened, RULES.charts())[0].startswith(fault)
