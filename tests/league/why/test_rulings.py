"""Chains and past weeks, once a commissioner has ruled."""

import pytest

from league.commands.advancing import advance
from tests.league.world import found


def types(links):
    return [link["type"] for link in links]


def test_a_ban_from_a_void_game_is_told_with_its_cancellation_and_its_return(commish, db):
    advance(found(booking_points=10), weeks=1)
    ban = commish.json("suspensions", "harbour")[0]
    game, entry = ban["cause"].partition("#")[0], f"harbour#{ban['seq']}"
    void = commish.json("void", game, "--reason", "A ringer played")["event"]

    links = commish.json("why", ban["cause"])
    assert links[0]["ref"] == entry
    assert any("voided" in each["text"] and "A ringer played" in each["text"] for each in links)
    assert types(links).count("entry_cancelled") == 2, "the ban, and the points behind it"
    (free,) = commish.json("why", "harbour", "--suspension", ban["player_id"])
    assert "was not suspended" in free["text"]
    assert "entry_cancelled" in types(commish.json("why", void))
    assert commish.json("replay", game)["steps"]
    now, then = (commish.json("as-of", "harbour", "--week", week) for week in (2, 1))
    assert entry in [each["ref"] for each in then["suspensions"]]
    assert entry not in [each["ref"] for each in now["suspensions"]]
    assert now["standings"] == commish.json("standings", "harbour")

    commish.json("reverse", void, "--reason", "He was registered")
    told = [each["type"] for each in commish.json("why", entry) if each["depth"] == 0]
    assert told == ["suspended", "entry_cancelled", "entry_restored"]


def test_a_corrected_result_counts_in_a_place_and_leads_to_its_ruling(commish, harbour):
    advance(harbour, weeks=1)
    game = commish.json("games", "harbour", "--week", 1)[0]
    commish.json("result", game["id"], "9-9", "--reason", "Miscounted")

    results = commish.json("why", "harbour", "--place", game["home"])[1]

    assert results["text"].startswith("Drawn 1, at 1 point each: 9-9 v ")
    assert types(commish.json("why", results["because"][0]))[:2] == [
        "fixture_changed",
        "result_ruled",
    ]


@pytest.mark.slow
def test_a_ruling_on_a_closed_season_is_said_to_be_left_out_of_its_table(commish, db):
    advance(found(divisions=[("Rovers", "United")]), seasons=1)
    commish.json("void", "harbour.1.1", "--reason", "Found out late")

    links = commish.json("why", "harbour", "--place", "Rovers", "--season", 1)

    assert links[0]["text"].endswith("from 2 games.")
    assert types(links)[types(links).index("left_out") :][1:3] == ["fixture_changed", "game_voided"]


def test_a_fine_for_a_weak_side_leads_to_the_side_and_its_cancellation_says_what_it_was(
    commish, db
):
    advance(found(divisions=[("Rovers", "United")], min_nsl_league="110"), weeks=1)

    links = commish.json("why", "harbour", "--fines", "Rovers", "--public")
    assert types(links)[:4] == ["fines", "fined", "game_opened", "side_lined_up"]
    assert "Rovers lines up" in links[3]["text"]

    void = commish.json("void", "harbour.1.1", "--reason", "A ringer played")["event"]
    whole, public = (str(commish.json("why", void, *sight)) for sight in ([], ["--public"]))
    assert 'was cancelled: "Rovers was fined $' in public
    assert ("Gate against" in whole, "Gate against" in public) == (True, False)
    assert "a payment that you may not see" in public
    reversal = commish.json("reverse", void, "--reason", "He was registered")["event"]
    assert void in [link["ref"] for link in commish.json("why", reversal)]
