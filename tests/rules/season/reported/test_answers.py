import pytest

from games.rulebooks import revisions
from rules.core.errors import Refused
from rules.season.calendar import due_step
from rules.season.facts import OrdersMissed
from rules.season.inputs import RoleGranted
from rules.season.replay import ReplayClerk
from rules.season.reported.decisions import reportable
from rules.season.reported.events import ReportAnswered, ReportClosed
from rules.season.reported.form import read_report
from rules.season.reported.policy import Reporting
from rules.season.reported.waiting import holding_up
from tests.rules.season.paper_league import PaperLeague, lines_of
from tests.rules.season.reported.tabletop import confirm, send, settle


def managed(**options):
    """Return a league, and the one game of its first week that is between two managers."""
    paper = PaperLeague(**options)
    match = paper.next_fixture("club-1")
    for member, club in enumerate(match.clubs, start=1):
        paper.enter(RoleGranted(by="test", member=member, role="manager", club=club))
    return paper, match


def endings(paper):
    return [each.ending for each in paper.noted(ReportClosed)]


@pytest.mark.parametrize(
    ("by", "seat", "answer", "own", "code"),
    [
        ("member 1", 0, "confirmed", False, "own_report"),
        ("member 1", None, "confirmed", False, "own_report"),
        ("member 9", 0, "confirmed", False, "own_report"),
        ("member 1", 0, "declined", False, "own_report"),
        ("member 2", 1, "withdrawn", False, "not_their_report"),
        ("member 1", 0, "confirmed", True, None),
        ("member 2", 1, "confirmed", False, None),
        ("operator", None, "confirmed", False, None),
        ("member 2", 1, "declined", False, None),
        ("member 1", 0, "withdrawn", False, None),
    ],
)
def test_who_may_answer_the_home_sides_report(by, seat, answer, own, code):
    paper, match = managed(sizes=(2,))
    number = send(paper, match, score=[1, 0])
    side = None if seat is None else match.clubs[seat]
    reply = ReportAnswered(by=by, report=number, side=side, answer=answer, own=own)

    if code:
        with pytest.raises(Refused) as refusal:
            paper.enter(reply)
        assert refusal.value.code == code
    else:
        paper.enter(reply)
        assert (endings(paper), match.is_over) == ([answer], answer == "confirmed")


def test_a_confirmation_cannot_fall_on_the_report_that_replaced_its_own():
    paper, match = managed()
    first = send(paper, match, score=[1, 0])
    send(paper, match, score=[9, 0])

    with pytest.raises(Refused, match=f"Report {first} is not waiting"):
        confirm(paper, match, first)

    assert (endings(paper), match.score) == (["replaced"], None)


def test_at_the_deadline_a_pending_report_lapses_and_the_game_is_rolled():
    paper, match = managed()
    send(paper, match, score=[99, 0])

    paper.play_week()

    assert (endings(paper), match.was_rolled) == (["lapsed"], True)
    assert len(paper.noted(OrdersMissed)) == 2


@pytest.mark.parametrize(("policy", "awaited"), [("managed", 1), ("always", 2)])
def test_a_week_may_wait_for_its_reports_and_the_log_replays(policy, awaited):
    paper, match = managed(wait_for_reports=policy)
    number = send(paper, match, score=[2, 1])

    paper.play_turn()

    assert (len(holding_up(paper.league)), due_step(paper.league)) == (awaited, None)
    confirm(paper, match, number)
    for other in holding_up(paper.league):
        settle(paper, other, score=[0, 0])
    paper.play_turn()
    assert (paper.league.season.week, match.score, paper.noted(OrdersMissed)) == (2, (2, 1), [])
    clerk = ReplayClerk(lines_of(paper.events), revisions)
    opened = {game: events for each in clerk.decisions() for game, events in each.items()}
    assert (clerk.league, opened[match.game]) == (paper.league, paper.games[match.game])


def test_only_a_game_that_takes_orders_takes_a_report():
    paper, match = managed()
    paper.play_week()
    *_, last = paper.league.season.fixtures

    for game, words in ((match.game, "is over"), (last, "once it takes orders")):
        with pytest.raises(Refused, match=words):
            reportable(paper.league, paper.clerk.sport, game)


def test_a_board_cannot_be_reported():
    paper = PaperLeague(sport="slapshot")

    with pytest.raises(Refused, match="reported"):
        reportable(paper.league, paper.clerk.sport, paper.next_fixture("club-1").game)


def test_a_sport_that_says_nothing_of_reports_takes_scores_only():
    paper, match = managed(sizes=(2,))
    goals = [{"player": paper.league.squad(match.home)[0].id}]

    assert read_report(paper.league, match, Reporting(), {"score": [1, 0]}).score == (1, 0)
    form = {"score": [1, 0], "overtime": True, "home": {"goals": goals}}
    with pytest.raises(Refused) as refusal:
        read_report(paper.league, match, Reporting(), form)
    assert [fault.place for fault in refusal.value.faults] == ["overtime", "home.goals[0]"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "options", [{"sizes": (4, 4), "cups": True}, {"sport": "hockey", "sizes": (4,)}]
)
def test_a_whole_season_with_its_cups_can_be_reported(options):
    paper = PaperLeague(wait_for_reports="always", **options)
    season = paper.league.season

    while paper.league.season is season:
        paper.play_turn()
        for fixture in holding_up(paper.league):
            lower_wins = [3, 0] if fixture.home < fixture.away else [0, 3]
            settle(paper, fixture, score=lower_wins)

    assert season.places[1][0] == "club-1"
    assert season.competitions
    assert not any(each.was_rolled for each in season.fixtures.values())
