import pytest

from rules.core.errors import Refused
from rules.football.league.careers import nsl_on_curve
from tests.rules.season.paper_league import PaperLeague
from tests.rules.season.rulings.bench import reverse, rule

HIM = {"club": "club-1", "player": 1}


def test_a_corrected_nsl_is_on_his_career_curve():
    paper = PaperLeague(sizes=(2,))

    rule(paper, "correct_player", **HIM, position="CB", ratings={"nsl": "7.25", "age": 24})

    player = paper.league.players[1]
    assert (player.position, str(nsl_on_curve(player.hidden["curve"], 24))) == ("CB", "7.25")


@pytest.mark.parametrize(
    ("sport", "terms", "places"),
    [
        ("football", {"ratings": {"nsl": "nan", "age": "x", "curve": 1}}, ["nsl", "age", "curve"]),
        ("football", {"position": "QB"}, ["position"]),
        ("hockey", {"ratings": {"games": -1, "speed": 1}}, ["games", "speed"]),
        ("hockey", {"position": "G"}, ["position"]),
    ],
)
def test_a_correction_goes_through_the_sports_checks(sport, terms, places):
    paper = PaperLeague(sizes=(2,), sport=sport)
    him = next(each for each in paper.league.squad("club-1") if each.position != "G")

    with pytest.raises(Refused) as refusal:
        rule(paper, "correct_player", club="club-1", player=him.id, **terms)

    assert [fault.place for fault in refusal.value.faults] == places


def test_an_injury_is_lengthened_shortened_and_put_back():
    paper = PaperLeague(sizes=(2,))
    player = paper.league.players[1]
    rule(paper, "correct_injury", **HIM, games=4)
    paper.play_week()

    healed = rule(paper, "correct_injury", **HIM, games=0)
    assert player.games_out("injury") == 0

    reverse(paper, healed)
    assert player.games_out("injury") == 3
