import pytest

from league.commands.advancing import advance
from league.commands.disputes import open_dispute
from league.commands.rulings import make_ruling
from league.pages.commissioner.ruling_forms import RULING_FORMS
from league.queries.clubs import clubs, players
from league.queries.games import game, games
from league.queries.rulings import rulings
from rules.season.rulings.kinds import KINDS
from tests.league.pages.commissioner.visitor import visit
from tests.league.pages.ground import Ground
from tests.league.pages.listed import client_of


def rule(form, **typed):
    return form.press("Preview", reason="By agreement", **typed).press("Confirm")


def balance(league):
    return clubs(league)[0].balance


def test_every_kind_of_ruling_has_a_form():
    assert RULING_FORMS.keys() == KINDS.keys()


def test_a_fine_is_previewed_then_made_once_however_often_it_is_confirmed(harbour, office):
    form = office("rulings/new/?kind=fine")
    preview = form.press("Preview", club="rovers", amount=1000, reason="Late")
    assert "You fined Rovers $1,000" in preview.text
    assert "Rovers: $500,000 →becomes $499,000" in preview.text
    assert balance(harbour) == 500_000

    preview.press("Confirm")
    again = preview.press("Confirm")

    assert balance(harbour) == 499_000
    assert "acted on once" in again.text
    assert "Fine a club: Rovers, $1,000" in again.text


def test_a_preview_that_the_league_has_outrun_is_shown_again_and_not_acted_on(harbour, office):
    form = office("rulings/new/?kind=fine")
    preview = form.press("Preview", club="rovers", amount=1000, reason="Late")
    make_ruling(harbour, "fine", "Rude", club="rovers", amount=5)

    fresh = preview.press("Confirm")

    assert "has changed since your last preview" in fresh.text
    assert balance(harbour) == 499_995
    fresh.press("Confirm")
    assert balance(harbour) == 498_995


def test_a_disputed_result_is_corrected_by_name_and_then_reversed(harbour, office):
    advance(harbour, weeks=1)
    played = games(harbour, status="played")[0]
    number = open_dispute(harbour, played.id, "Wrong", played.home).id
    form = office(f"rulings/new/?kind=award&game={played.id}&dispute={number}")
    score = {f"score_{played.home}": 0, f"score_{played.away}": 19}

    back = rule(form, **score)

    [made] = rulings(harbour)
    assert game(harbour, played.id).score == [0, 19]
    assert back.address.endswith(f"/{number}/?ruling=harbour%23{made.seq}")
    rule(office(f"rulings/new/?kind=reverse&ruling={made.seq}"))
    assert game(harbour, played.id).score == played.score


def test_correcting_a_player_changes_only_what_was_retyped(harbour, office):
    before = players(harbour, "rovers")[0]

    rule(office(f"rulings/new/?kind=correct_player&player={before.id}"), name="N. Ew", stamina=12)

    after = players(harbour, "rovers")[0]
    assert (after.name, after.counters["stamina"]) == ("N. Ew", 12)
    assert (after.card, after.hidden) == (before.card, before.hidden)
    assert rulings(harbour)[0].terms["ratings"] == {"stamina": 12}


@pytest.mark.slow
@pytest.mark.parametrize("sport", ["football", "hockey"])
def test_the_other_kinds_are_made_through_their_forms(db, sport):
    ground = Ground(sport)
    asked = {
        "dispensation&game={open_game}": {"club": "script"},
        "postpone&game={open_game}": {},
        "deduct_points": {"club": "script", "points": 2},
        "suspend&player={player}": {"games": 2},
        "correct_injury&player={player}": {"games": 7},
        "correct_player&player={player}": {"name": "N. Ew"},
        "void&game={game}": {},
        "replay&game={game}": {"same_dice": "on"},
    }

    for query, typed in asked.items():
        address = f"/leagues/ground/office/rulings/new/?kind={query.format(**ground.ids)}"
        rule(visit(client_of(ground.boss), address), **typed)

    assert [it.kind for it in rulings(ground.operator)] == [it.split("&")[0] for it in asked]
