"""Rovers and United meet in the cup in midweek, and in the league at the weekend."""

import pytest

from rules.competition.ties import ONE_MATCH, TWO_LEGS
from rules.core.errors import Refused
from rules.season.competitions.facts import CompetitionPlanned
from rules.season.competitions.knockouts import enter_knockout, plan_phases, run_knockout
from rules.season.competitions.state import Date
from rules.season.entries import Fined
from rules.season.facts import CommissionerAlerted, OrdersMissed
from rules.season.inputs import RoleGranted
from rules.season.state import MISSED_WEEKS
from tests.rules.football.league.derby import FOOTBALL, Derby, incident, injury, orders, starters
from tests.rules.season.form_book import FormBook


class CupWeek(Derby):
    """`fixture` starts as the midweek match."""

    def __init__(self, competition="cup", *, final=False, **options):
        super().__init__(**options)
        self.weekend = self.fixture
        formats = [ONE_MATCH] if final else [TWO_LEGS, ONE_MATCH]
        phases = plan_phases(formats, (Date(week=week, round=0) for week in (1, 2, 3)))
        self.office.note(
            CompetitionPlanned(competition=competition, title="", draw="bracket", phases=phases)
        )
        held = self.league.season.competitions[competition]
        enter_knockout(self.office, held, ["rovers", "united"])
        run_knockout(self.office, held)
        _, self.fixture, *self.later = self.league.season.fixtures.values()

    def context(self, fixture):
        return FOOTBALL.line_up(self.office, fixture).context


def test_only_the_weekend_off_gives_stamina_back():
    week = CupWeek()
    week.set("stamina", dict.fromkeys((1, 2, 3, 4), 20))

    week.finish(played=[1, 2])
    week.fixture = week.weekend
    week.finish(played=[1, 3])
    week.end_week()

    assert week.read("stamina", 1, 2, 3, 4) == [18, 21, 19, 22]


def test_an_injury_in_midweek_costs_the_weekend_and_half_of_its_rest():
    week = CupWeek()
    week.finish(injury(2, stamina_lost=4, games_out=1))
    week.fixture = week.weekend

    assert 2 not in [player["id"] for player in week.line_up()["starters"]]
    week.finish(played=[1])
    week.end_week()
    assert (week.read("stamina", 2), week.players[2].absences) == ([26], [])


def test_an_injury_that_ends_in_midweek_leaves_a_full_rest():
    week = CupWeek()
    week.set("stamina", {2: 20})
    week.injure(2)

    week.finish(played=[1])
    week.end_week()

    assert week.read("stamina", 2) == [22]


def test_a_send_off_in_the_cup_is_served_in_the_league():
    week = CupWeek()
    week.finish(incident("send_off", 2))
    week.fixture = week.weekend

    with pytest.raises(Refused, match=r"Baker is suspended for 1 more game"):
        week.review(orders())
    week.finish(played=[1])
    assert not week.players[2].absences


def test_a_ban_that_midweek_will_serve_does_not_count_against_the_weekend_s_orders():
    week = CupWeek()
    week.suspend(2)
    week.injure(3)
    week.suspend(4, games=2)
    with pytest.raises(Refused) as midweek:
        week.review(orders())

    week.fixture = week.weekend
    with pytest.raises(Refused) as weekend:
        week.review(orders())

    assert len(midweek.value.faults) == 3
    assert [fault.place for fault in weekend.value.faults] == ["starters[3].player"]


@pytest.mark.parametrize(
    ("competition", "division", "morale"),
    [("cup", 1, 0), ("cup", 2, 5), ("cup", 3, 5), ("other", 2, 0)],
)
def test_outside_the_league_only_a_cup_underdog_has_morale(competition, division, morale):
    week = CupWeek(competition)
    week.rovers.division = division
    week.rovers.counters["morale"] = week.united.counters["morale"] = -2

    sheets = FOOTBALL.line_up(week.office, week.fixture).sheets

    assert [sheet["morale"] for sheet in sheets] == [morale, 0]


def test_a_cup_result_leaves_the_league_s_morale_alone():
    week = CupWeek()
    week.rovers.counters["morale"] = -1

    week.finish(score=(4, 0))
    week.fixture = week.weekend

    assert week.line_up()["morale"] == -1


@pytest.mark.parametrize(("competition", "fines"), [("cup", [(20_000, "4.10")]), ("other", [])])
def test_a_second_division_side_needs_75_in_the_cup_and_nothing_elsewhere(competition, fines):
    week = CupWeek(competition)
    week.rovers.division = 2
    weak = {1: (13, "CB"), 3: (17, "FB"), 6: (20, "CM"), 7: (14, "MF"), 9: (15, "S")}  # 73.5
    week.send(orders(starters=starters(weak), bench=[12], captain=3))

    week.line_up()

    assert [(each.amount, each.rule) for each in week.noted(Fined)] == fines


def test_a_card_and_a_boost_may_both_be_played_in_the_cup():
    week = CupWeek()
    week.send(orders(grudge=True, boost=True))

    sheet = week.line_up()

    assert (sheet["grudge"], sheet["boost"]) == (True, True)


@pytest.mark.parametrize(("competition", "final"), [("cup", True), ("play_offs_2", False)])
def test_neither_may_be_played_in_the_cup_final_or_a_play_off(competition, final):
    with pytest.raises(Refused) as refusal:
        CupWeek(competition, final=final).review(orders(grudge=True, boost=True))

    assert [fault.place for fault in refusal.value.faults] == ["grudge", "boost"]


def test_a_second_leg_knows_the_first_and_a_final_is_neutral():
    tie, final = CupWeek(), CupWeek(final=True)

    assert tie.context(tie.fixture) == {}
    tie.fixture.score = (2, 1)
    assert tie.later[0].home == "united"
    assert tie.context(tie.later[0]) == {"winner_needed": True, "first_leg": [1, 2]}
    assert final.context(final.fixture) == {"neutral": True, "winner_needed": True}


def busy_league(**options):
    """Every club has two matches in each of weeks 1 and 2."""
    book = FormBook(cup=True, meetings=1, **options)
    book.enter(RoleGranted(by="test", member=1, role="manager", club="club-1"))
    return book


def test_two_missed_matches_are_one_missed_week_and_one_set_of_orders_saves_it():
    book = busy_league(nmr_alert_weeks=2)
    counters = book.league.club("club-1").counters

    book.play_week()
    assert (len(book.noted(OrdersMissed)), counters[MISSED_WEEKS]) == (2, 1)
    book.send_orders("club-1", book.draft("club-1"))
    book.play_week()

    assert (len(book.noted(OrdersMissed)), counters[MISSED_WEEKS]) == (3, 0)
    assert not book.noted(CommissionerAlerted)


def stages(book):
    return {each.round: each.stage for each in book.league.season.this_week()}


def test_one_deadline_serves_both_of_a_week_s_matches():
    book = busy_league()
    assert stages(book) == {0: "open", 1: "open"}

    book.play_turn()

    assert book.league.season.week == 2


def test_with_a_midweek_deadline_the_weekend_s_orders_wait_for_the_midweek_result():
    book = busy_league(midweek_deadline=True)
    assert stages(book) == {0: "open", 1: "scheduled"}

    book.play_turn()
    assert (book.league.season.week, stages(book)) == (1, {0: "played", 1: "open"})
    book.send_orders("club-1", book.draft("club-1"))
    book.play_turn()

    assert (book.league.season.week, len(book.noted(OrdersMissed))) == (2, 1)
