import pytest

from rules.football.business import affairs
from rules.season.business.money import CashRecorded
from rules.season.entries import Fined, Paid
from rules.season.facts import CommissionerAlerted
from tests.rules.season.business.town import FOOTBALL, FREE, Town, refused

# The twenty NSLs are 9 x 4, 8.5 x 4, 8 x 3, 7 x 4, 6.5, 6 x 2, 5.5 and 5. Their squares add up to
# 324 + 289 + 192 + 196 + 42.25 + 72 + 30.25 + 25 = 1,170.5, and each point costs $32.
WAGES = 37_456


@pytest.mark.parametrize(
    ("home", "away", "gate"),
    [("ayr", "bray", 102_000), ("bray", "ayr", 101_000), ("cork", "deal", 87_000)],
)
def test_a_league_gate_is_the_divisions_and_a_thousand_for_each_place_from_the_foot(
    home, away, gate
):
    town = Town()

    affairs.after_game(town.office, town.fixture(home, away))

    assert town.gains() == {home: gate}


def test_a_fourth_division_has_the_gates_of_the_third():
    town = Town({f"{name}{division}": division for division in (1, 2, 3, 4) for name in "xy"})

    affairs.after_game(town.office, town.fixture("y4", "x4"))

    assert town.gains() == {"y4": 81_000}


@pytest.mark.parametrize(
    ("competition", "phase", "neutral", "gains"),
    [
        ("cup", "groups", True, {"cork": 25_000, "ayr": 25_000}),
        ("cup", "semi_final", False, {"cork": 85_000}),
        ("cup", "final", True, {"cork": 100_000, "ayr": 100_000}),
        ("play_offs_2", "final", True, {}),
        ("world_cup", "groups", True, {}),
    ],
)
def test_only_cup_matches_have_a_gate_outside_the_league(competition, phase, neutral, gains):
    town = Town()
    fixture = town.fixture("cork", "ayr", competition, phase=phase, neutral=neutral)

    affairs.after_game(town.office, fixture)

    assert town.gains() == gains


def test_wages_are_32_times_nsl_squared_and_at_least_500_in_one_entry_a_club():
    town = Town()
    town.add("ayr", nsl="3.75")

    town.end_week()

    assert [(each.club, each.amount) for each in town.noted(Paid)] == [
        ("ayr", -WAGES - 500),
        ("bray", -WAGES),
        ("cork", -WAGES),
        ("deal", -WAGES),
    ]


def test_no_wages_are_paid_in_a_week_with_no_league_round():
    town = Town()
    town.season.week = 23

    town.end_week()

    assert town.gains() == {}


def test_a_division_that_has_finished_its_rounds_pays_no_wages():
    town = Town()
    del town.season.fixtures["town.1.2"]

    town.end_week()

    assert town.gains() == {"ayr": -WAGES, "bray": -WAGES}


def test_a_physio_and_a_scout_are_paid_from_the_week_after_they_are_hired():
    town = Town(**FREE)
    town.order("ayr", assistants={"physio": 3, "scout": 10})
    town.end_week()
    assert town.gains() == {}

    town.end_week()

    assert town.gains() == {"ayr": -(3 * 500 + 10 * 600)}


def test_assistants_go_on_the_team_sheet():
    town = Town()
    town.order("ayr", assistants={"physio": 3, "scout": 10})
    town.end_week()

    sheet = FOOTBALL.line_up(town.office, town.season.this_week()[0]).sheets[0]

    assert (sheet["physio"], sheet["scout"]) == (3, 10)


def test_a_trainer_adds_two_sp_a_level_before_the_first_match_and_is_paid_from_it():
    town = Town(**FREE)
    town.order("ayr", assistants={"trainer": 3})

    town.lock()
    assert {player.counters["stamina"] for player in town.league.squad("ayr")} == {36}
    town.players[1].counters["stamina"] = 35
    FOOTBALL.end_week(town.office)

    assert town.players[1].counters["stamina"] == 36
    assert town.gains() == {"ayr": -12_000}


def test_the_trainer_cannot_be_changed_after_week_one():
    town = Town()
    town.end_week()

    with refused("bad_orders") as faults:
        town.order("ayr", assistants={"trainer": 1})

    assert "only in the orders for a season's first week" in faults["assistants.trainer"]


def test_a_trainer_is_hired_even_if_a_midweek_match_precedes_the_first_weeks_last_deadline():
    town = Town()
    town.order("ayr", assistants={"trainer": 1})
    town.fixture("ayr", "cork", "cup", round=0).close("played")

    town.lock()

    assert town.clubs["ayr"].counters["trainer"] == 1


def test_a_club_that_wages_put_in_debt_may_lower_an_assistant_but_not_raise_one():
    town = Town()
    ayr = town.clubs["ayr"]
    ayr.balance, ayr.counters["scout"] = 1_000, 5
    town.order("ayr", assistants={"physio": 1, "scout": 2})

    town.end_week()

    assert (ayr.counters.get("physio", 0), ayr.counters["scout"]) == (0, 2)
    assert "in debt cannot raise" in town.seen_by("ayr")


def test_each_player_over_forty_costs_50_000_every_week_and_nobody_is_cut():
    town = Town(**FREE)
    town.resize("ayr", 42)
    town.resize("bray", 40)
    town.season.week = 22

    town.end_week()
    town.end_week()

    assert [(each.club, each.amount) for each in town.noted(Fined)] == [("ayr", 100_000)] * 2
    assert len(town.clubs["ayr"].squad) == 42


def test_the_levy_takes_half_of_cash_above_two_million_once_the_cash_is_recorded():
    town = Town()
    town.clubs["ayr"].balance, town.clubs["bray"].balance = 2_600_001, 2_000_000

    affairs.record_cash_and_levy(town.office)

    assert town.noted(CashRecorded)[0].balances["ayr"] == 2_600_001
    assert [(each.club, each.amount) for each in town.noted(Paid)] == [("ayr", -300_000)]


def test_debt_beyond_half_a_million_is_written_off_and_the_commissioner_is_told():
    town = Town()
    town.clubs["ayr"].balance, town.clubs["bray"].balance = -620_000, -500_000

    affairs.write_off_debts(town.office)

    assert (town.clubs["ayr"].balance, town.clubs["bray"].balance) == (-500_000, -500_000)
    assert [each.club for each in town.noted(CommissionerAlerted)] == ["ayr"]


def test_without_an_economy_a_season_moves_no_money_and_has_no_assistants():
    town = Town(economy=False)
    town.clubs["ayr"].counters["physio"] = 4
    town.clubs["ayr"].balance, town.clubs["bray"].balance = 9_000_000, -9_000_000

    affairs.open_season(town.office)
    affairs.after_game(town.office, town.result("ayr", (1, 0)))
    town.end_week()
    for step in (affairs.record_cash_and_levy, affairs.pay_prizes, affairs.write_off_debts):
        step(town.office)

    assert (town.noted(Paid), town.business.lots) == ([], {})
    assert town.clubs["ayr"].counters["physio"] == 0
    assert "champion_1" in town.seen_by()


def test_without_an_economy_players_are_still_cut_and_swapped_but_not_for_cash():
    town = Town(economy=False)
    town.order("ayr", cuts=[19])
    town.answer(town.offer("ayr", "bray", [20], [40]), "bray")
    town.end_week()

    assert town.clubs["ayr"].squad == [*range(1, 19), 40]
    with refused("bad_orders") as faults:
        town.order("ayr", listings=[{"player": 1, "reserve": 1}], assistants={"scout": 1})
    assert set(faults) == {"listings", "assistants.scout"}
    with refused("bad_trade"):
        town.offer("ayr", "bray", [18], pays=1)


def test_an_imported_result_earns_its_gate_once_and_in_its_own_week():
    town = Town(**FREE)
    imported = town.season.fixtures["town.1.3"]
    imported.reported, imported.stage = True, "played"
    town.end_week()
    assert town.gains() == {}

    town.end_week()
    town.end_week()

    assert town.gains() == {"ayr": 102_000}


def test_a_league_may_lower_an_assistants_highest_level():
    town = Town(top_scout=4, top_trainer=0)

    with refused("bad_orders") as faults:
        town.order("ayr", assistants={"physio": 10, "scout": 5, "trainer": 1})

    assert faults == {
        "assistants.scout": "The highest level of scout in this league is 4.",
        "assistants.trainer": "The highest level of trainer in this league is 0.",
    }
