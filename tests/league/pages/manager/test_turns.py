import pytest

from games.rulebooks import revisions
from league.commands.advancing import advance
from league.commands.answering import choose_dice
from league.commands.desk import desk_of
from league.tasks.runner import run_queued
from rules.season.modifiers import ModifierStarted
from rules.season.state import Effect
from tests.league.pages.manager.desks import managers, visit
from tests.league.waiting.tables import asked, board
from tests.league.waiting.test_league_questions import Shirts, taken
from tests.league.world import Api, found


def test_a_turn_shows_its_own_cards_and_what_happened_since_the_last(db):
    boss, seats = board()
    first = asked(Api.with_role(boss, "commissioner"))["club"]
    me, rival = seats.pop(first), *seats.values()
    cards = [card["name"] for card in asked(me)["shown"]["team"]]
    turn = visit(me).follow("/desk/games/")
    waiting = visit(rival, turn.address)
    assert all(name in turn.text for name in cards)
    assert not any(name in waiting.text for name in cards)

    draft = next(each for each in asked(me)["options"] if each.startswith("draft:"))
    assert "It is the turn of" in turn.press("answer", value=draft).text
    assert turn.press("answer", value=draft).status == 409
    visit(rival, turn.address).press("answer", value=f"play:{first}")

    assert "Since your last turn" in visit(me, turn.address).text
    assert asked(me)["shown"]["round"] == 2


def test_a_question_outside_a_game_is_answered_by_its_own_club(db, monkeypatch):
    monkeypatch.setitem(revisions("football"), Shirts.revision, Shirts())
    boss = found(divisions=[("Rovers", "United")])
    mo, rita = managers(boss, "rovers", "united")
    advance(boss, weeks=1)
    question = visit(mo).follow("/questions/")
    assert question.offers["answer"] == ["red", "blue", "green"]
    assert visit(rita, question.address).status == 403

    desk = question.press("answer", value="green")

    assert taken() == ["green"]
    assert "A decision" not in desk.text


@pytest.mark.slow
def test_real_dice_are_typed_taken_back_and_confirmed(boss, mo):
    game = mo.open_game("rovers")
    choose_dice(boss, game, "typed")
    advance(boss, weeks=1)
    typist = Api.with_role(boss, "commissioner")
    table = visit(typist).follow("/desk/games/")
    first = asked(typist)["text"]
    assert first in table.text
    assert first not in visit(mo, table.address).text

    assert table.press("rolls", value="1 9999").status == 400
    table = table.press("rolls", value="1, 1")
    assert table.text.count("Take back roll") == 2
    table = table.press("undo").press("undo")
    assert asked(typist)["text"] == first
    assert "Take back roll" not in table.text

    table = table.press("rolls", value="auto-rest")
    assert mo.get(f"games/{game}/")["score"] is None
    assert "The game is over" in table.press("answer", value="confirm").text
    run_queued()
    assert mo.get(f"games/{game}/")["score"] is not None


def test_a_token_is_given_once_however_often_its_form_is_sent(mo):
    with desk_of("harbour") as desk:
        for _ in range(2):
            effect = Effect(kind="immunity_token", club="rovers")
            desk.table.note(ModifierStarted(effect=effect, game="", cause="harbour#1", rule="Z 1"))
    form = visit(mo).follow("/token/")

    form.press("partner", value="united"), form.press("partner", value="united")

    assert sorted(each["club"] for each in mo.results("z-chart/effects/")) == ["rovers", "united"]
