import pytest

from league.access.viewer import operator
from league.commands.advancing import advance
from tests.league.access.cast import done
from tests.league.world import Api, found


@pytest.fixture
def pair(db):
    """Two clubs, in the second of their two weeks."""
    viewer = found(divisions=[("Ayr", "Bray")])
    advance(viewer, weeks=1)
    return viewer


def error(commish, *arguments):
    return commish.json(*arguments, status=2)["code"]


def test_changes_wait_and_can_be_replaced_or_withdrawn_until_the_season_opens(commish, pair):
    def change(*settings):
        words = (word for each in settings for word in ("--set", each))
        return commish.json("options", "harbour", *words)["change"]["id"]

    first = change("points_for_win=2", "meetings=3")
    change("meetings=4")
    commish.json("rule-changes", "harbour", "--withdraw", change("meetings=5"))
    assert (
        error(commish, "options", "harbour", "--set", "meetings=1", "--at-once") == "reason_needed"
    )
    assert commish("rule-changes", "harbour", "--pending").out.splitlines() == [
        f"Rule change {first}, by operator: pending from season 2.",
        "  points_for_win: was 3; becomes 2",
        "  meetings: was 2; becomes 3 (since replaced)",
    ]

    advance(pair, seasons=1)

    statuses = [each["status"] for each in commish.json("rule-changes", "harbour")]
    values = {each["name"]: each["value"] for each in commish.json("options", "harbour")}
    assert statuses == ["made", "replaced", "withdrawn"]
    assert (values["points_for_win"], values["meetings"]) == (2, 2)
    assert error(commish, "rule-changes", "harbour", "--withdraw", first) == "not_pending"
    assert commish.json("rebuild", "harbour", "--check")["ok"]


def test_a_change_that_a_later_one_needs_cannot_be_withdrawn(commish, pair):
    raised = commish.json("options", "harbour", "--set", "most_players=60")["change"]
    commish.json("options", "harbour", "--set", "fewest_players=50")

    assert error(commish, "rule-changes", "harbour", "--withdraw", raised["id"]) == "bad_options"


def test_a_chart_that_cannot_be_parsed_is_refused(commish, harbour, tmp_path):
    (tmp_path / "z-chart.toml").write_text("[[")

    assert error(commish, "charts", "load", "harbour", tmp_path / "z-chart.toml") == "bad_chart"


@pytest.mark.parametrize("sport", ["football", pytest.param("hockey", marks=pytest.mark.slow)])
def test_an_added_award_is_won_and_keeps_its_honours_when_retired(commish, tmp_path, sport):
    plan = tmp_path / "pond.toml"
    plan.write_text(f'name = "Pond"\nsport = "{sport}"\nclubs = ["Ayr", "Bray"]')
    alone = ["cup=no", "world_cup=no", "inter_league=no"] if sport == "football" else []
    commish.json("create", plan, "--seed", "s", *(f"--set={each}" for each in alone))
    ayr = Api.with_role(operator("pond"), "manager", "ayr")
    commish.json("award", "add", "pond", "Fair Play", "--voted", "--prize", 700)
    commish.json("award", "add", "pond", "Best Kit", "--chosen")
    done(ayr, "PUT", "clubs/ayr/ballot/", {"votes": {"house_fair_play": "bray"}})
    commish.json("choose-winner", "pond", "house_best_kit", "ayr")
    commish.json("advance", "pond")
    retired = commish.json("award", "retire", "pond", "house_fair_play")

    commish.json("advance", "pond", "--seasons", 1)

    won = [each for each in commish.json("honours", "pond") if each["key"].startswith("house_")]
    assert [(each["name"], each["club"], each["prize"]) for each in won] == [
        ("Fair Play", "bray", 700),
        ("Best Kit", "ayr", 0),
    ]
    assert retired["differences"][0]["before"] == "Fair Play (by vote, prize $700)"
    keys = [each["key"] for each in commish.json("awards", "pond")]
    assert ("house_fair_play" in keys, "house_best_kit" in keys) == (False, True)
    assert commish.json("rebuild", "pond", "--check")["ok"]


def test_only_the_rulebooks_voted_and_chosen_awards_can_be_retired(commish, harbour):
    assert error(commish, "award", "retire", "harbour", "wingplay") == "award_on_record"
    assert error(commish, "award", "retire", "harbour", "presman") == "no_such_award"
    assert error(commish, "award", "add", "harbour", "Cup", "--division", 2) == "bad_award"

    commish.json("award", "retire", "harbour", "pressman")
    assert "pressman" not in [each["key"] for each in commish.json("awards", "harbour")]
    back = commish.json("award", "add", "harbour", "pressman of the year")
    assert back["differences"][0]["name"] == "pressman"


def test_payments_move_money_each_way_under_their_labels(commish, harbour):
    commish.json("pay", "harbour", 500, "--to", "Rovers", "--label", "Grant")
    commish.json("pay", "harbour", 30, "--from", "Rovers", "--label", "Fee")
    commish.json("pay", "harbour", 7, "--from", "Rovers", "--to", "United", "--label", "Bet")

    ledger = Api.with_role(harbour, "auditor").results("clubs/rovers/ledger/")
    assert [(each["reason"], each["amount"]) for each in ledger[-3:]] == [
        ("Grant", 500),
        ("Fee", -30),
        ("Bet", -7),
    ]
    assert error(commish, "pay", "harbour", 5, "--label", "Nobody") == "bad_payment"
    assert error(commish, "pay", "harbour", 0, "--to", "Rovers", "--label", "Nil") == "bad_amount"


def test_a_friendly_takes_orders_audits_and_is_in_no_record(commish, pair):
    ayr = Api.with_role(pair, "manager", "ayr")
    dropped = commish.json("friendly", "schedule", "harbour", "Bray", "Ayr")["id"]
    commish.json("friendly", "cancel", dropped, "--reason", "Wrong ground.")
    game = commish.json("friendly", "schedule", "harbour", "Ayr", "Bray")["id"]
    orders = f"games/{game}/orders/ayr/"
    done(ayr, "PUT", orders, ayr.get(f"{orders}draft/"))

    advance(pair, seasons=1)

    listed = ayr.results("games/?season=1&competition=friendly")
    assert [each["status"] for each in listed] == ["cancelled", "played"]
    assert commish.json("audit", game)["ok"]
    records = commish.json("records", "harbour")
    assert {records[kind]["games"][0]["value"] for kind in ("clubs", "careers")} == {2}
    assert commish.json("rebuild", "harbour", "--check")["ok"]


def test_slapshot_has_no_awards_money_or_friendlies(commish):
    commish.json("create", "slapshot", "--slug", "pond")
    one, other, *_ = (
        each["slug"] for each in Api.with_role(operator("pond"), "auditor").results("clubs/")
    )

    assert error(commish, "award", "add", "pond", "Cup") == "no_awards_here"
    assert error(commish, "pay", "pond", 5, "--to", one, "--label", "Fee") == "no_money_here"
    assert error(commish, "friendly", "schedule", "pond", one, other) == "no_friendlies_here"
