"""Immunity, incentives and walk-ons, and the options."""

import pytest

from rules.core.charts import Charts
from rules.core.errors import Refused
from rules.core.events import Roll
from rules.core.visibility import Sight, redact
from rules.season.business.offers import TradeAnswered, TradeOffered
from rules.season.business.state import Parcel
from rules.season.changes.events import OptionsChanged
from rules.season.entries import AbsenceEntry, Suspended
from rules.season.modifiers import ImmunityGiven, ModifierStarted
from rules.season.rare_events import HomeGamesSwapped, NothingRolled, RareEventRolled
from rules.season.state import POOL
from rules.zchart.chart import FILE, chart_of
from tests.rules.zchart.loaded import AWAY, HOME, ZRink

ON_THE_HOME_TEAM = {
    1: (),
    2: (HOME, 1),
    3: (HOME, 1, HOME, 1, 6, 6),
    5: (HOME, 12),
    9: (HOME, 1, 1, 1, 1, 1),
    10: (HOME, 1, 6, 6, 6),
    14: (1, HOME, 1, 6, 6),
    18: (HOME, 1, 1),
    20: (HOME, 1),
    21: (1,),
    23: (HOME, 1, 6, 6, 6, 6, 6, 6),
    24: (HOME, 1),
    26: (HOME, 1, 1),
}


@pytest.fixture
def rink():
    return ZRink()


def done_by_chart(rink):
    entries = rink.noted(AbsenceEntry | ModifierStarted | HomeGamesSwapped)
    return [entry for entry in entries if entry.rule != "Z 15"]


def test_immunity_can_cancel_these_events(rink):
    marked = [row.number for row in chart_of(rink.league).events if row.immunity]

    assert marked == sorted([*ON_THE_HOME_TEAM, 6, 22, 27])


@pytest.mark.parametrize(("number", "faces"), ON_THE_HOME_TEAM.items())
def test_a_token_cancels_all_that_an_event_does_to_its_team(rink, number, faces):
    rink.add_to_pool(1)
    for club in (rink.home, rink.away):
        rink.give_token(club)

    rink.befall(number, *faces)

    (event,) = rink.noted(RareEventRolled)
    assert event.now or event.after
    assert (done_by_chart(rink), rink.tokens(rink.home), rink.tokens(rink.away)) == ([], 0, 1)


def test_a_token_against_bad_ice_spares_only_its_own_skaters(rink):
    rink.give_token(rink.away)

    rink.befall(6)

    assert [each["player"] for each in rink.effects("altered")[0]] == [
        player.id for player in rink.league.squad(rink.home)[:18]
    ]


def test_a_token_against_a_brawl_leaves_the_other_team_banned(rink):
    rink.give_token(rink.home)

    rink.befall(22, 1, 1)

    assert [entry.club for entry in rink.noted(Suspended)] == [rink.away]


def test_a_team_that_is_not_playing_may_spend_a_token_on_a_summit():
    rink = ZRink(teams=4)
    rink.play()
    bystander = rink.league.season.this_week()[1].home
    rink.give_token(bystander)

    rink.befall(27, 1, 5)

    gone = [entry.effect.club for entry in done_by_chart(rink)]
    assert {club: gone.count(club) for club in rink.league.clubs} == {
        club: 0 if club == bystander else 2 for club in rink.league.clubs
    }


def test_a_token_does_not_undo_an_earlier_event_or_a_lucky_one(rink):
    rink.befall(24, HOME, 1)
    rink.give_token(rink.home)

    rink.play(3, 4, 1, 13, rink.side_of(rink.home), 1)

    assert (rink.played(rink.nth(rink.home, 1)), rink.tokens(rink.home)) == ("x-", 1)


@pytest.mark.parametrize(("answer", "marks"), [("use", "x"), (None, "x"), ("keep", "-")])
def test_the_round_waits_for_a_manager_who_sees_the_outcome_first(answer, marks):
    rink = ZRink(teams=4, z_chart_deadline_hours=6)
    player = rink.nth(rink.home, 12)
    rink.give_token(rink.home)
    rink.manage(rink.home)

    rink.befall(5, HOME, 12)

    (question,) = rink.questions()
    assert (question.options, question.hours, rink.games) == (("use", "keep"), 6, {})
    assert (
        f"{player.name} (C) is injured for 3 games" in rink.clerk.sport.word_question(question).text
    )
    rink.answer(answer)
    rink.play()
    assert (rink.played(player), rink.tokens(rink.home)) == (marks, int(answer == "keep"))
    assert (
        len([roll for roll in rink.noted(Roll) if roll.purpose == "z_odds"]) == len(rink.games) == 2
    )


def test_a_token_that_was_given_away_meanwhile_cannot_be_used(rink):
    rink.give_token(rink.home)
    rink.manage(rink.home)
    rink.befall(5, HOME, 12)

    rink.enter(ImmunityGiven(by="test", club=rink.home, partner=rink.away))
    rink.answer("use")
    rink.play()

    assert (rink.played(rink.nth(rink.home, 12)), rink.tokens(rink.away)) == ("-", 1)


def test_a_token_changes_hands_in_a_trade(rink):
    rink.give_token(rink.home)
    clubs = {"club": rink.home, "partner": rink.away}

    trade = rink.enter(TradeOffered(by="test", gives=Parcel(tokens=1), takes=Parcel(), **clubs))
    rink.enter(
        TradeAnswered(by="test", trade=trade, club=rink.away, partner=rink.home, answer="accept")
    )
    rink.play()

    assert (rink.tokens(rink.home), rink.tokens(rink.away)) == (0, 1)
    with pytest.raises(Refused, match="holds no immunity tokens"):
        rink.enter(TradeOffered(by="test", gives=Parcel(tokens=1), takes=Parcel(), **clubs))


def test_incentives_hold_up_no_game_and_start_with_the_next(rink):
    skater = rink.nth(rink.home, 9)
    rink.manage(rink.home)

    rink.befall(19, 2)
    rink.answer(f"PK:{skater.id}")

    (second,) = rink.questions()
    assert {option.partition(":")[0] for option in second.options} == {"FO", "PP", "bench_coach"}
    rink.answer(None)
    rink.play()
    assert rink.altered(skater, "incentives") == [None, ["PK"]]
    assert rink.altered(rink.nth(rink.home, 1), "incentives") == [None, ["FO"]]


@pytest.mark.parametrize("place", [("home", 19), ("away", 1)], ids=["a goalie", "a rival"])
def test_an_incentive_is_for_one_of_the_teams_own_skaters(rink, place):
    rink.manage(rink.home)
    rink.befall(19, 2)

    with pytest.raises(Refused, match="is not one of"):
        rink.answer(f"FO:{rink.nth(getattr(rink, place[0]), place[1]).id}")


def test_a_walk_on_must_still_be_in_the_pool(rink):
    first, second = rink.add_to_pool(1, 2)
    rink.manage(rink.home)
    rink.befall(25, HOME, 1, 1)

    rink.befall(25, rink.side_of(rink.away), 1, 1)

    assert rink.questions()[0].options == (str(second.id), "nobody")
    rink.answer(None)
    assert (first.club, second.club) == (rink.away, rink.home)


@pytest.mark.parametrize("answers", [["nobody"], []], ids=["declined", "lapsed"])
def test_a_walk_on_who_is_not_chosen_stays_in_the_pool(answers):
    rink = ZRink(season_games=2, playoff_teams=0)
    (spare,) = rink.add_to_pool(1)
    rink.manage(rink.home)
    rink.befall(25, HOME, 1)

    for answer in answers:
        rink.answer(answer)
    rink.play()

    assert (spare.club, rink.questions(), done_by_chart(rink)) == (POOL, [], [])


def test_z15_a_team_with_no_other_goalie_dresses_one_who_is_banned(rink):
    rink.befall(14, 2, HOME, 20, HOME, 19, 2, 1, 2, 1)
    rink.play_on(3)

    assert [rink.played(rink.nth(rink.home, place)) for place in (19, 20)] == ["xxxx", "x--x"]


def test_with_the_chart_off_no_die_is_rolled_and_a_feud_sleeps():
    rink = ZRink(season_games=2, playoff_teams=0)
    rink.befall(26, HOME, 7, 2)
    rink.enter(OptionsChanged(by="test", changes={"z_chart": False}, at_once=False))
    rink.play()
    rolled = len(rink.noted(Roll))

    rink.play()

    assert (rink.played(rink.nth(rink.home, 2)), len(rink.noted(Roll))) == ("x-x", rolled)


def test_an_event_that_is_switched_off_does_nothing():
    rink = ZRink(z_chart_events_off="10,20")

    rink.befall(10)

    assert not rink.noted(RareEventRolled)
    assert [roll.value for roll in rink.noted(NothingRolled)[0].rolls] == [1, 10]


def test_the_options_are_fixed_once_the_first_game_is_played(rink):
    rink.enter(
        OptionsChanged(by="test", changes={"z_chart_odds": 50}, at_once=True, reason="Agreed.")
    )
    rink.play()

    with pytest.raises(Refused, match="z_chart_odds is fixed"):
        rink.enter(
            OptionsChanged(by="test", changes={"z_chart_odds": 2}, at_once=True, reason="Agreed.")
        )


def test_everyone_sees_the_charts_rolls(rink):
    rink.befall(10, AWAY, 7, 2, 3, 5)

    shown = redact(rink.noted(RareEventRolled)[0], Sight())["rolls"]

    assert [roll["value"] for roll in shown] == [1, 10, AWAY, 7, 2, 3, 5]
    assert all(rink.events[roll["seq"] - 1].value == roll["value"] for roll in shown)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('"strike"', '"strikes"', 'no event "strikes"'),
        ("passing = -2", "speed = -2", 'cannot change "speed"'),
        ("number = 4\n", "number = 3\n", "Event 3 is listed twice"),
        ("games = 10", "games = -1", "games"),
        ("[[events]]", "[[events]", "not TOML"),
    ],
)
def test_a_faulty_chart_file_is_refused(rink, old, new, problem):
    texts = rink.league.charts

    with pytest.raises(Refused, match=problem):
        rink.clerk.sport.check_charts(Charts(texts | {FILE: texts[FILE].replace(old, new, 1)}))
