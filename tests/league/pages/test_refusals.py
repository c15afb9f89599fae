"""A refusal names clubs, players and games as its reader knows them."""

import pytest
from django.utils import timezone

from league.commands.advancing import advance
from league.commands.orders import withdraw_standing_orders
from league.commands.rulings import make_ruling
from league.pages.refusals import with_names
from league.projections.snapshots import load_league
from rules.core.errors import Refused
from rules.season.business.players import not_at_club
from tests.league.access.cast import joined, person
from tests.league.pages.commissioner.visitor import visit
from tests.league.pages.listed import client_of
from tests.league.world import found


@pytest.fixture
def derby(db):
    return found(divisions=[("Cobalt Bay", "Quay Town")], meetings=4)


def test_a_club_is_named_and_not_given_by_its_slug(derby):
    league = load_league("harbour").league
    for act in (
        lambda: withdraw_standing_orders(derby, "cobalt-bay", now=timezone.now()),
        lambda: make_ruling(derby, "award", "Late", game="harbour.1.1", score=[1, 999_999]),
        lambda: league.club("cobalt-bey"),
    ):
        with pytest.raises(Refused) as refusal:
            act()
        assert "Cobalt Bay" in str(refusal.value)
        assert "cobalt-bay" not in str(refusal.value)


def test_a_player_at_another_club_is_named(derby):
    league = load_league("harbour").league
    rival = league.squad("quay-town")[0]

    said = not_at_club(league, rival.id, "cobalt-bay")

    assert said == f"{rival.name} does not play for Cobalt Bay."


def test_a_page_names_the_game_that_the_api_gives_by_its_id(derby):
    advance(derby, weeks=1)
    make_ruling(derby, "void", "Floodlights", game="harbour.1.1")
    client = client_of(joined(derby, person("Carla"), "commissioner"))
    form = visit(client, "/leagues/harbour/office/rulings/new/?kind=void&game=harbour.1.1")

    refused = form.press("Preview", reason="Again")

    assert "Quay Town v Cobalt Bay is void already." in refused.text


def test_an_id_stays_if_it_was_typed_or_is_an_events_or_tells_two_games_apart(derby):
    kept = ['No game "harbour.1.1".', "See harbour.1.1#4.", "harbour.1.99 is none."]

    assert with_names(derby, kept) == kept
    assert with_names(derby, ["harbour.1.1 and harbour.1.3."]) == [
        "Quay Town v Cobalt Bay (harbour.1.1) and Quay Town v Cobalt Bay (harbour.1.3)."
    ]


def test_a_missing_slash_is_offered_only_where_it_would_help(db):
    near, far = (client_of().get(path) for path in ("/sign-in?next=/", "/nowhere"))

    assert (near.status_code, far.status_code) == (404, 404)
    assert 'Did you mean <a href="/sign-in/?next=/"' in near.text
    assert "Did you mean" not in far.text
