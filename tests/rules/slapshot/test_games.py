import pytest
from msgspec.structs import replace

from rules.core.rulebook import TeamFile
from rules.core.scripted import ScriptedTable
from rules.slapshot.face_off import AWAY, HOME, Chance, chance, is_injured
from rules.slapshot.facts import CardInjured, FacedOff, GameDecided
from rules.slapshot.game import Side, play_game
from tests.rules.slapshot.card_table import DECK, RULES, cards, ids, opening
from tests.shared_data import shared_file

SURE, NOTHING = None, "no goal"


@pytest.mark.parametrize(
    ("ours", "theirs", "needed"),
    [
        pytest.param("G01", "G12", NOTHING, id="two goalies"),
        pytest.param("F09", "D08", SURE, id="the higher skater"),
        pytest.param("F35", "F36", SURE, id="a half beats nought"),
        pytest.param("F31", "F35", SURE, id="one beats a half"),
        pytest.param("F09", "D05", NOTHING, id="equal skaters"),
        pytest.param("F01", "F01", NOTHING, id="two superstars"),
        pytest.param("F35", "G01", SURE, id="tiny on the best goalie"),
        pytest.param("F35", "G12", SURE, id="tiny on the sieve"),
        pytest.param("D01", "G12", SURE, id="a seven on the sieve"),
        pytest.param("F01", "G12", SURE, id="the superstar on the sieve"),
        pytest.param("F05", "G12", 4, id="a six on the sieve"),
        pytest.param("F02", "G11", 4, id="above the goalie"),
        pytest.param("F01", "G01", 4, id="the superstar on the best goalie"),
        pytest.param("F15", "G06", 6, id="equal to the goalie"),
        pytest.param("D24", "G12", 6, id="the goon on the sieve"),
        pytest.param("F20", "G06", NOTHING, id="below the goalie"),
    ],
)
def test_a_face_off_goes_the_same_way_at_home_and_away(ours, theirs, needed):
    chances = chance(DECK[ours], DECK[theirs]), chance(DECK[theirs], DECK[ours])

    if needed == NOTHING:
        assert chances == (None, None)
    else:
        assert chances == (Chance(HOME, needed), Chance(AWAY, needed))


@pytest.mark.parametrize(
    ("one", "other", "injured"),
    [
        pytest.param("F35", "D12", (False, True), id="tiny and a bruiser"),
        pytest.param("F35", "D24", (False, True), id="tiny and the goon"),
        pytest.param("D24", "D04", (False, True), id="the goon and a bruiser"),
        pytest.param("F14", "D04", (True, True), id="two bruisers"),
        pytest.param("D24", "D24", (True, True), id="two goons"),
        pytest.param("F14", "F01", (False, True), id="a bruiser and a skater"),
        pytest.param("D24", "G01", (False, True), id="the goon and a goalie"),
        pytest.param("F35", "F35", (False, False), id="two tinies"),
        pytest.param("F35", "G01", (False, False), id="tiny and a goalie"),
        pytest.param("F02", "D01", (False, False), id="no bruiser"),
    ],
)
def test_who_is_injured(one, other, injured):
    one, other = DECK[one], DECK[other]

    assert (is_injured(one, by=other), is_injured(other, by=one)) == injured


def game(home, away, *dice):
    table = ScriptedTable([("shot", die) for die in dice])
    result = play_game(table, Side("home", cards(home)), Side("away", cards(away)))
    assert not table.unused
    return result, table


@pytest.mark.parametrize(("dice", "score"), [((4, 5), (2, 2)), ((3, 6), (1, 3))])
def test_two_shots_are_added_to_the_sure_goals(dice, score):
    result, table = game("F01 G06 F09 D08 F20 D17", "G01 F15 F05 D12 F21 D02", *dice)

    (decided,) = table.noted(GameDecided)
    assert (decided.score, decided.sure_goals) == (score, (1, 2))
    assert [(each.needed, each.die) for each in table.noted(FacedOff)[:3]] == [
        (4, dice[0]),
        (6, dice[1]),
        (None, None),
    ]
    assert result.injured == (("home", DECK["D08"]),)


def test_a_game_of_specials():
    result, _ = game("F35 F02 G03 D01 F14 D04", "D24 G12 F36 F03 D12 F10")

    assert result.score == (3, 0)
    assert ids(card for _, card in result.scorers) == "F35 F02 F14"
    assert ids(card for _, card in result.injured) == "D24 F14 D12 F10"


def exhibition(files):
    opened = replace(opening([]), seats=RULES.seat_teams(files))
    table = ScriptedTable()
    return RULES.prepare(opened, RULES.charts())(table), table


def test_an_exhibition_is_played_in_file_order_and_may_need_no_dice():
    paths = (shared_file(f"spec/slapshot/{side}.json") for side in ("home", "away"))

    outcome, table = exhibition([TeamFile(path.name, path.read_text()) for path in paths])

    assert outcome.score == (3, 1)
    scores = [each.score for each in table.noted(FacedOff)]
    assert scores == [(1, 0), (2, 0), (2, 1), (2, 1), (2, 1), (3, 1)]
    injured = [each.card.name for each in table.noted(CardInjured)]
    assert injured == ["Aurora Blaze", "Bram Bulwark"]
