import pytest

from rules.core.errors import Refused
from rules.season.changes.events import OptionsChanged
from tests.rules.season.paper_league import PaperLeague


def change(paper, *, at_once, **changes):
    paper.enter(OptionsChanged(by="test", changes=changes, at_once=at_once))


def test_a_change_is_judged_beside_the_leagues_own_options_and_not_the_defaults():
    paper = PaperLeague(fewest_players=11)
    change(paper, at_once=True, most_players=14)
    assert paper.league.options["most_players"] == 14


def test_a_change_at_once_must_agree_with_this_seasons_options_as_well_as_the_next():
    paper = PaperLeague(fewest_players=30)
    change(paper, at_once=False, fewest_players=11)
    with pytest.raises(Refused, match="most_players"):
        change(paper, at_once=True, most_players=20)
