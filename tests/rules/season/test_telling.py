from typing import get_args

import pytest

from games.rulebooks import installed, rulebook
from rules.core.events import Fact
from rules.core.visibility import Audience, Public, Sight
from rules.season.decisions import LEAGUE_CODEC
from rules.season.entries import Paid
from rules.season.telling import Names, has_sentence, tell, tells
from tests.rules.season.paper_league import PaperLeague


class Plain:
    club = game = competition = staticmethod(str.title)
    player = division = staticmethod("No. {}".format)


class Scouted(Fact, tag="scouted", frozen=True, kw_only=True):
    audience = Audience.PUBLIC

    player: Public[int]
    flair: int


class Rated(Scouted, tag="rated", frozen=True, kw_only=True):
    pass


@tells
def _rated(event: Rated, names: Names) -> str:
    return f"{names.player(event.player)} has flair {event.flair:+}"


def test_every_event_of_a_league_has_a_sentence():
    """Add one to `rules/season/telling/`."""
    for sport in installed():
        rulebook(sport)
    kinds = get_args(LEAGUE_CODEC._decoder.type)
    assert len(kinds) > 100
    assert [kind.type_name() for kind in kinds if not has_sentence(kind)] == []


@pytest.mark.slow
@pytest.mark.parametrize("sport", ["football", "hockey", "slapshot"])
def test_a_seasons_events_read_cleanly_to_every_reader(sport):
    short = {} if sport == "slapshot" else {"meetings": 1}
    paper = PaperLeague(sport=sport, sizes=(4,), **short)
    paper.play_season()

    for sight in (Sight(), Sight(clubs=["club-1"]), Sight(books=True)):
        for text in filter(None, (tell(event, Plain, sight) for event in paper.events)):
            assert not any(mark in text for mark in ("(hidden)", "None", "{", "..")), text


def test_an_event_with_no_sentence_is_told_by_the_fields_that_may_be_seen():
    event = Scouted(player=7, flair=3, rule="")
    assert tell(event, Plain, Sight()) == "Scouted: player No. 7."
    assert tell(event, Plain, Sight(books=True)) == "Scouted: player No. 7, flair 3."


def test_a_careless_sentence_cannot_give_a_hidden_field_away():
    event = Rated(player=7, flair=3, rule="")
    assert tell(event, Plain, Sight()) == "No. 7 has flair (hidden)."
    assert tell(event, Plain, Sight(books=True)) == "No. 7 has flair +3."


def test_a_payment_is_told_to_its_club_and_not_to_a_rival():
    wages = Paid(club="rovers", amount=-900, account="wages", reason="Wages", cause="a#1", rule="")
    assert tell(wages, Plain, Sight(clubs=["rovers"])) == "Rovers paid $900. Wages."
    assert tell(wages, Plain, Sight(clubs=["united"])) is None
