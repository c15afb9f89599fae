"""`why`, through the command and the route."""

from urllib.parse import quote

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from league.commands.advancing import advance
from league.queries.why import explain
from tests.league.access.cast import done, refusal
from tests.league.test_reported_games import Derby
from tests.league.world import Api, found


def kinds(links):
    return [(link["depth"], link["type"]) for link in links]


def ask(api, subject, typed):
    return api.results(f"why/?{subject}={quote(str(typed))}")


@pytest.fixture
def rough(db):
    """A league in which two bookings earn a ban, after four weeks."""
    league = found(booking_points=5)
    advance(league, weeks=4)
    return league


@pytest.mark.slow
def test_each_cause_that_a_list_prints_tells_its_entry_and_the_dice(commish, rough):
    lists = {"suspensions": "suspended", "injuries": "injured"}
    for name, kind in lists.items():
        entries = commish.json(name, "harbour")
        assert entries
        for entry in entries:
            links = commish.json("why", entry["cause"])
            own = next(link for link in links if link["ref"] == f"harbour#{entry['seq']}")
            assert (own["type"], own["rule"]) == (kind, entry["rule"])
            assert entry["player"] in own["text"]
            assert entry["cause"] in [link["ref"] for link in links]
            assert "roll" in [link["type"] for link in links]


def test_a_ban_comes_from_its_cards_and_they_from_rolls_that_only_auditors_see(commish, rough):
    stories = [
        commish.json("why", each["cause"]) for each in commish.json("suspensions", "harbour")
    ]
    card = [(1, "disciplinary_points_added"), (2, "player_booked"), (3, "roll")]
    links = next(each for each in stories if kinds(each) == [(0, "suspended"), *card, *card])
    game = Api("harbour").get(f"games/{links[2]['ref'].partition('#')[0]}/")

    assert f"week {game['week']}" in links[1]["text"].lower()
    assert f"{game['home_name']} v {game['away_name']}" in links[2]["text"]
    assert "on a d100 for a booking, which takes" in links[3]["text"]
    assert ask(Api.with_role(rough, "auditor"), "event", links[0]["ref"]) == links

    seen = ask(Api.with_role(rough, "manager", game["home"]), "event", links[0]["ref"])
    assert seen == commish.json("why", links[0]["ref"], "--public")
    assert kinds(seen) == kinds(links)
    assert seen[2] == links[2]
    assert (
        seen[3]["text"] == "A roll was made. An auditor can see what came up, and what was needed."
    )
    roll = f"why/?event={quote(links[3]['ref'])}"
    assert refusal(Api("harbour"), "GET", roll) == (403, "forbidden")


def test_a_place_is_told_by_results_a_deduction_and_the_tie_break(commish, tmp_path):
    file = tmp_path / "results.csv"
    file.write_text("Home,Away,Score\nAyr,Bath,3-0\nCork,Ayr,1-1\nBath,Cork,2-1\n")
    commish.json("import", "results", file, "--league", "cup")
    commish.json("deduct", "cup", "Ayr", 1, "--reason", "Late kick-off")

    links = commish.json("why", "cup", "--place", "Ayr")

    assert links[0]["text"].startswith("Ayr is 1st of 3 in ")
    assert links[0]["text"].endswith("with 3 points from 2 games.")
    assert [link["text"] for link in links[1:]] == [
        "Won 1, at 3 points each: 3-0 v Bath (week 1).",
        "Drawn 1, at 1 point each: 1-1 at Cork (week 2).",
        "Season 1, week 3. Ayr lost 1 point in the table.",
        'The operator deducted 1 point from Ayr: "Late kick-off."',
        "Level on points with Bath (2nd: goal difference -2), it is placed by goal difference +3.",
    ]
    deeper = commish.json("why", links[1]["because"][0])
    assert kinds(deeper) == [(0, "result_entered"), (1, "result_reported"), (2, "game_reported")]


def test_a_result_comes_from_its_goals(commish, harbour):
    advance(harbour, weeks=1)
    game = max(commish.json("games", "harbour", "--week", 1), key=lambda each: sum(each["score"]))
    results = commish.json("why", "harbour", "--place", game["home"])[1]

    links = commish.json("why", results["because"][0])

    goals = [link["text"] for link in links if link["depth"] == 2]
    assert len(goals) == sum(game["score"]) > 0
    assert all(text.endswith("for a goal.") for text in goals)


@pytest.mark.slow
def test_a_balance_is_grouped_by_account_and_kept_from_rivals(commish, rough):
    commish.json("fine", "harbour", "Rovers", 5000, "--reason", "Flares")
    ledger = commish.json("ledger", "harbour", "rovers")
    balance = f"${sum(each['amount'] for each in ledger):,}"
    wages = [f"harbour#{each['seq']}" for each in ledger if each["account"] == "wages"]

    own = ask(Api.with_role(rough, "manager", "rovers"), "balance", "rovers")
    assert balance in own[0]["text"]
    assert sum(len(link["because"]) for link in own if link["type"] == "account") == len(ledger)
    assert wages in [link["because"] for link in own]

    rival = Api.with_role(rough, "manager", "united")
    seen = ask(rival, "balance", "rovers")
    assert balance in seen[0]["text"]
    assert [each["text"][:6] for each in seen if each["type"] == "account"] == ["Fines:"]
    assert any("Flares" in link["text"] for link in seen)
    assert refusal(rival, "GET", f"why/?event={quote(wages[0])}") == (403, "forbidden")
    week_ended = commish.json("why", wages[0])[1]["ref"]
    payments = [each for each in ask(rival, "event", week_ended) if each["type"] == "paid"]
    assert payments
    assert all("United" in each["text"] for each in payments)


def test_a_player_and_a_fine_are_found_by_name(commish, db):
    harbour = found(nmr_fine=1000)
    player = commish.json("players", "harbour", "rovers")[3]
    name = player["name"]
    commish.json("suspend", "harbour", "rovers", player["id"], 2, "--reason", "Abuse")
    Api.with_role(harbour, "manager", "rovers")
    advance(harbour, weeks=1)

    ban = commish.json("why", "harbour", "--suspension", name)
    assert ban[0]["text"] == f"{name} is suspended for 1 more game."
    assert kinds(ban)[1:] == [(1, "suspended"), (2, "suspension_ruled")]
    (fit,) = commish.json("why", "harbour", "--injury", name)
    assert fit["text"] == f"{name} was not injured in season 1."
    fines = commish.json("why", "harbour", "--fines", "Rovers")
    assert kinds(fines) == [(0, "fines"), (1, "fined"), (2, "orders_missed"), (2, "game_opened")]


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["harbour"], "bad_reference"),
        (["harbour#"], "bad_reference"),
        (["harbour#-1"], "bad_reference"),
        (["harbour#" + "9" * 30], "bad_reference"),
        (["harbour#0"], "no_such_event"),
        (["harbour#999999999"], "no_such_event"),
        (["harbor#1"], "no_such_league"),
        (["harbour.9.9#1"], "no_such_game"),
        (["harbour.1.1#1"], "not_played"),
        (["harbour#1", "--place", "rovers"], "bad_fields"),
        (["harbour", "--place", "nobody"], "no_such_club"),
        (["harbour", "--place", "rovers", "--season", 2], "no_such_season"),
    ],
)
def test_a_bad_question_is_refused(commish, db, arguments, code):
    found(divisions=(("Rovers", "United"),))
    assert commish.json("why", *arguments, status=2)["code"] == code


def test_one_league_tells_nothing_of_another(harbour):
    advance(found("other", divisions=(("A", "B"),), public=False), weeks=1)
    for ref in ("other%232", "other.1.1%231"):
        assert refusal(Api("harbour"), "GET", f"why/?event={ref}") == (404, "no_such_game")


@pytest.mark.slow
def test_an_answer_costs_no_more_as_the_league_ages(commish, rough):
    cause = commish.json("injuries", "harbour")[0]["cause"]

    def cost():
        with CaptureQueriesContext(connection) as queries:
            return explain(rough, event=cause), len(queries)

    young = cost()
    advance(rough, seasons=3)
    assert cost() == young


@pytest.mark.slow
def test_a_z_chart_cause_is_a_hidden_roll_and_still_gives_the_public_its_story(commish, db):
    advance(
        found(divisions=[("Rovers", "United")], z_chart=True, z_chart_odds=1, meetings=8), weeks=8
    )
    public = Api("harbour")
    lists = (public.results(f"{name}/") for name in ("injuries", "suspensions", "fines"))
    entries = [each for listed in lists for each in listed if each["rule"].startswith("Z")]

    assert entries
    for entry in entries:
        links = ask(public, "event", entry["cause"])
        assert f"harbour#{entry['seq']}" in [link["ref"] for link in links]
        told = {link["type"]: link["text"] for link in links}
        assert "The Z-chart's rolls: odds 1 on a d1" in told["rare_event_rolled"]
        assert "roll" not in told


def test_a_reported_red_card_leads_back_to_those_who_reported_it(commish, db):
    derby = Derby(send_off_points=10)
    offence = {"player": derby.player["name"], "kind": "send_off"}
    done(derby.rita, "POST", f"{derby.send(derby.mo, home={'offences': [offence]})}confirm/")

    links = ask(derby.public, "suspension", derby.player["id"])

    told = {link["type"]: link["text"] for link in links}
    assert derby.player["name"] in told["incident_reported"]
    assert told["report_sent"].startswith("Member 1")
    assert told["report_answered"].startswith("Member 2 confirmed")
