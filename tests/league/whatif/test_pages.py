"""Each what-if, asked through its pages by an auditor."""

import re

import pytest

from league.batches.worker import run_batches
from league.commands.advancing import advance
from league.commands.rulings import make_ruling
from league.projections.snapshots import load_league
from league.whatif.forks.starting_points import real_answers
from tests.league.access.cast import joined, person
from tests.league.pages.commissioner.visitor import visit
from tests.league.pages.listed import client_of
from tests.league.waiting import tables
from tests.league.world import found

HUB = "/leagues/harbour/what-if/"


def answered(asked):
    assert "It will start in a moment" in asked.text, asked.text
    run_batches()
    return visit(asked.client, asked.address)


@pytest.mark.slow
def test_an_auditor_supposes_each_kind_of_change(db):
    viewer = found(divisions=[("Rovers", "United")])
    advance(viewer, weeks=1)
    ruling = make_ruling(viewer, "fine", "Late", club="Rovers", amount=900).event.partition("#")[2]
    client = client_of(joined(viewer, person("Ada"), "auditor"))

    def ask(path, **typed):
        return answered(visit(client, HUB + path).press("Play it again", **typed)).text

    assert HUB in visit(client, "/leagues/harbour/rulings/").response.text
    assert "+$900" in ask("leave-out/", act=ruling)
    assert "+$650" in ask(f"alter/?ruling={ruling}", amount="250")
    assert "7-0" in ask("ruling/?kind=award&game=harbour.1.1", score_rovers=0, score_united=7)
    assert "for 3 games" in ask("ruling/?kind=suspend&player=1", games=3, from_week=1)
    assert "Nothing would have come of it" in ask("orders/?side=harbour.1.1:rovers")
    assert "Rovers sent no orders" in ask("orders/?side=harbour.1.1:rovers", sheet="")
    assert "points for draw" in ask("options/", points_for_draw="2").replace("_", " ")
    assert len(re.findall(r'what-if/\d+/"', visit(client, HUB).response.text)) == 7
    for path, typed, words in [
        ("leave-out/", {}, "Choose what to leave out"),
        ("options/", {"meetings": "lots"}, "will not do"),
        ("orders/?side=harbour.1.1:rovers", {"sheet": "Nobody"}, "no team sheet"),
    ]:
        refused = visit(client, HUB + path).press("Play it again", **typed)
        assert (refused.status, words in refused.text) == (400, True)
    for path in ("answer/", "orders/?side=x", "orders/?side=harbour.1.1:x", "alter/?ruling=2"):
        assert client.get(HUB + path).status_code == 404


@pytest.mark.slow
def test_another_move_at_a_board(db):
    boss, managers = tables.board(managed=("rovers",))
    tables.answer(managers["rovers"], tables.asked(managers["rovers"]))
    advance(boss, weeks=1, take_defaults=True)
    first = real_answers(boss, "pond.1.1")[0]
    client = client_of(joined(boss, person("Ada"), "auditor"))

    form = visit(client, "/leagues/pond/what-if/answer/?game=pond.1.1")
    seen = answered(form.press("Play it again", answer=f"{first.event}={first.others[0]}"))

    assert f'Rovers answered "{first.others[0]}"' in seen.text


@pytest.mark.slow
def test_a_commissioner_compares_house_rules_and_adopts_them_for_next_season(db):
    viewer = found(divisions=[("Rovers", "United")])
    advance(viewer, weeks=1)
    client = client_of(joined(viewer, person("Carla"), "commissioner"))
    form = visit(client, f"{HUB}house-rules/")

    seen = answered(form.press("Compare them", home_gate="300000", runs=5))
    adopted = visit(client, f"{seen.address}adopt/").press("Adopt these rules")

    assert "are the same" in form.press("Compare them").text
    assert "A club's cash at the end: up from" in seen.text
    assert "They hold from season 2" in adopted.text
    assert load_league("harbour").league.next_options == {"home_gate": [300_000]}
