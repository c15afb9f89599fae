import msgspec
import pytest

from league.batches.error_bars import certain
from league.forecasts import play_offs
from league.forecasts.planning import USUAL_GAMES
from rules.football.league.counters import MATCHES
from rules.season import inputs
from rules.season.closing import SeasonEndApproved
from rules.season.counters import count
from rules.season.entries import Honoured
from rules.season.questions import QuestionAnswered
from rules.season.shape.withdrawals import ClubWithdrew
from rules.season.simulation import line_up_again
from rules.season.week import move_on
from tests.league.forecasts.bookmaker import (
    calibration,
    chances,
    forecast_of,
    gaps,
    odds_of,
    plan_of,
    slope,
    trial,
    under_way,
)
from tests.rules.season.paper_league import PaperLeague
from tests.rules.season.rulings.bench import rule
from tests.rules.season.rulings.unruly import UnrulyLeague

METHODS = pytest.mark.parametrize("full", [False, True], ids=["quick", "full"])
PYRAMID = {"sizes": (2, 4), "meetings": 1, "promoted": 1, "play_offs": True}
RINK = {"sport": "hockey", "sizes": (2,), "meetings": 1, "playoff_teams": 2, "series_wins": 1}


def imported(*results, sizes=(2,), **options):
    paper = PaperLeague(sizes=sizes, drawn=False, **options)
    reports = (
        inputs.Report(home=f"club-{home}", away=f"club-{away}", score=score)
        for home, away, score in results
    )
    paper.enter(inputs.ResultsImported(by="test", results=tuple(reports)))
    return paper


def total(forecast, fate):
    return sum(each.chance for club in forecast.clubs if (each := club.of(fate)))


def assert_adds_up(forecast):
    for _, clubs in forecast.by_division():
        grid = [club.positions for club in clubs]
        sums = [*map(sum, grid), *map(sum, zip(*grid, strict=True))]
        assert sums == pytest.approx([1] * 2 * len(clubs))
    assert total(forecast, "promotion") == pytest.approx(total(forecast, "relegation"))
    assert all(each.low <= each.chance <= each.high for each in chances(forecast).values())


@METHODS
def test_every_place_and_prize_goes_to_somebody(full):
    forecast = forecast_of(PaperLeague(**PYRAMID), runs=3, full=full)

    assert_adds_up(forecast)
    totals = [total(forecast, fate) for fate in ("title", "promotion", "play_offs", "relegation")]
    assert totals == pytest.approx([2, 1, 4, 1])
    top, bottom = forecast.clubs[0], forecast.clubs[-1]
    assert (top.promotion, top.play_offs, bottom.relegation) == (None, None, None)
    assert forecast.title_goes_to == "division"


@pytest.mark.parametrize(("clubs", "finals"), [(4, {(4, 4)}), (3, {(2, 3)})], ids=["four", "bye"])
def test_a_drawn_final_has_the_sides_that_the_semi_finals_left(monkeypatch, clubs, finals):
    matches = {"semi_final": set(), "final": set()}

    def line_up(league, sport, fixture, seed):
        played = (count(league.clubs[club], MATCHES) for club in fixture.clubs)
        matches[fixture.phase].add(tuple(sorted(played)))
        return line_up_again(league, sport, fixture, seed)

    monkeypatch.setattr(play_offs, "line_up_again", line_up)
    plan_of(PaperLeague(**PYRAMID | {"sizes": (2, clubs)}), runs=200).play(0)

    # Each club has met the others once, and no drawn season leaves its matches to the next.
    assert matches == {"semi_final": {(clubs - 1, clubs - 1)}, "final": finals}


@METHODS
def test_a_deduction_that_cannot_be_made_up_puts_a_club_last(full):
    paper = PaperLeague(sizes=(2,))
    rule(paper, "deduct_points", club="club-1", points=7)

    odds = odds_of(forecast_of(paper, runs=4, full=full))

    assert (odds["club-1"].positions, odds["club-2"].title.chance) == ([0, 1], 1)


@METHODS
def test_with_play_offs_the_title_is_theirs_and_not_the_top_of_the_tables(full):
    paper = PaperLeague(**RINK)
    while not paper.league.season.tables_final:
        paper.play_turn()

    forecast = forecast_of(paper, runs=10, full=full)

    first, second = forecast.clubs
    assert forecast.title_goes_to == "play_offs"
    assert (first.places[0], second.play_offs) == (certain(True), certain(True))
    assert 0 < second.title.chance < 1
    assert first.title.chance + second.title.chance == pytest.approx(1)


@pytest.mark.parametrize(
    "shape",
    [PYRAMID, RINK, RINK | {"playoff_teams": 0}, {"sport": "slapshot", "sizes": (3,)}],
    ids=["football", "hockey", "hockey without play-offs", "slapshot"],
)
def test_a_finished_season_gives_what_its_closing_then_does_as_certain(shape):
    paper = PaperLeague(approve_season_end=True, **shape)
    season = paper.play_season()

    forecast = forecast_of(paper, runs=1000)

    paper.enter(SeasonEndApproved(by="test", season=1))
    while not season.closed:
        move_on(paper.clerk, stepwise=True)
    titles = (each for each in paper.noted(Honoured) if each.honour.startswith("champion"))
    assert forecast.margin == 0
    assert {it.slug for it in forecast.clubs if it.title.chance} == {it.club for it in titles}
    assert [it.slug for it in forecast.clubs] == [it for t in season.places.values() for it in t]
    moved = {it.slug for it in forecast.clubs if certain(True) in (it.promotion, it.relegation)}
    assert moved == season.moves.keys()
    assert forecast_of(paper).clubs == forecast.clubs


def test_a_whole_season_of_imported_results_is_certain():
    forecast = forecast_of(imported((1, 2, (0, 1)), (2, 1, (2, 2))), runs=50)

    assert [(it.slug, it.positions) for it in forecast.clubs] == [
        ("club-2", [1, 0]),
        ("club-1", [0, 1]),
    ]
    assert (forecast.margin, forecast.invented) == (0, False)


def test_lots_that_are_still_to_be_drawn_are_an_even_chance():
    forecast = forecast_of(imported((1, 2, (1, 1)), (2, 1, (1, 1))), runs=200)

    assert all(0 < it.title.low < 0.5 < it.title.high < 1 for it in forecast.clubs)


@METHODS
def test_half_a_season_of_imported_results_is_completed_with_invented_squads(full):
    paper = imported((1, 2, (1, 0)), (1, 3, (1, 0)), sizes=(3,), meetings=1)

    forecast = forecast_of(paper, runs=2, full=full)

    # Club 1 has six points, and the one game that is left gives three at most.
    assert (forecast.invented, odds_of(forecast)["club-1"].positions) == (True, [1, 0, 0])


def test_a_tournament_of_boards_is_always_played_in_full():
    forecast = forecast_of(PaperLeague(sport="slapshot", sizes=(3,)), runs=4)

    assert_adds_up(forecast)
    assert (forecast.method, total(forecast, "title")) == ("full", 1)


@pytest.mark.parametrize(("policy", "clubs"), [("forfeit", 3), ("expunge", 2)])
def test_a_club_that_has_withdrawn_forfeits_or_has_no_place(policy, clubs):
    paper = PaperLeague(sizes=(3,), meetings=1, withdrawal=policy)
    paper.enter(ClubWithdrew(by="test", club="club-1", reason="Moved away"))

    forecast = forecast_of(paper, runs=2)

    assert_adds_up(forecast)
    assert len(forecast.clubs) == clubs
    assert all(it.title.chance == 0 for it in forecast.clubs if it.slug == "club-1")


def test_a_public_plan_is_the_same_whatever_is_hidden():
    paper = PaperLeague(sizes=(2,))

    def plans():
        return [msgspec.json.encode(plan_of(paper, books=books)) for books in (False, True)]

    public, true = plans()
    for player in paper.league.players.values():
        player.hidden["determination"] = 6
    paper.league.fixture("paper.1.1").seals["club-1"] = "a seal"

    assert plans()[0] == public
    assert plans()[1] != true


def test_public_odds_allow_for_what_the_hidden_ratings_might_be():
    public, true = (plan_of(PaperLeague(sizes=(2,)), books=books) for books in (False, True))

    def ratings(plan, seed):
        return [player.hidden["ethic"] for player in plan._start(seed).players.values()]

    assert set(ratings(public, "a")) == {1, 2, 3, 4, 5}
    assert ratings(public, "a") != ratings(public, "b")
    assert ratings(true, "a") == ratings(true, "b")


def test_a_season_keeps_its_guesses_from_week_to_week():
    paper = PaperLeague(sizes=(2,), meetings=3)
    first = plan_of(paper)

    paper.play_turn()

    assert plan_of(paper).seed == first.seed != plan_of(paper, seed="other").seed


def test_the_usual_runs_are_fewer_in_a_league_that_has_very_many_games():
    small, large = PaperLeague(sizes=(2,)), PaperLeague(sizes=(12,), meetings=12)

    # 792 games are played 378 times for 2,000 seasons, and 192 times for 1,000.
    assert 792 * 192 <= USUAL_GAMES < 792 * 378
    assert (plan_of(small).runs, plan_of(large).runs) == (2000, 1000)


@pytest.mark.slow
@METHODS
def test_the_seed_decides_the_answer_and_the_workers_do_not(full):
    paper = PaperLeague(sizes=(4,))

    one, two = (forecast_of(paper, workers, runs=40, seed="a", full=full) for workers in (1, 2))

    assert one == two
    assert one.clubs != forecast_of(paper, runs=40, seed="b", full=full).clubs


@pytest.mark.slow
@pytest.mark.parametrize("sport", ["football", "hockey"])
def test_quick_and_full_forecasts_agree_within_their_error_bars(sport):
    paper = under_way(sport, "agreement", 0.7)

    found = gaps(forecast_of(paper, runs=500), forecast_of(paper, runs=120, full=True))

    assert len(found) >= 12
    assert sum(gap > 1 for gap in found) <= 0.15 * len(found)
    assert max(found) < 1.7


@pytest.mark.slow
def test_what_is_given_three_chances_in_ten_happens_about_that_often():
    trials = [trial(number, runs=130, seasons=25, books=True) for number in (1, 2, 4, 5)]

    # Odds that are too bold come true along a flatter line, and timid ones along a steeper.
    assert slope(trials) == pytest.approx(1, abs=0.12)
    groups = calibration(trials)
    for tenth in (0, 1, 2, 3):
        _, given, came_true = groups[tenth]
        assert came_true == pytest.approx(given, abs=0.06)


@pytest.mark.slow
@pytest.mark.parametrize("sport", ["football", "hockey", "slapshot"])
def test_a_league_can_be_forecast_whatever_rulings_and_questions_have_done_to_it(sport):
    paper = UnrulyLeague(sport, 1)
    for member, club in enumerate(paper.league.member_clubs()[:2], start=1):
        paper.enter(inputs.RoleGranted(by="test", member=member, role="manager", club=club.id))
    paper.seasons.append(season := paper.league.season)
    while paper.league.season is season:
        assert_adds_up(forecast_of(paper, runs=1, full=paper.random.random() < 0.3))
        for asked in list(paper.league.questions.values())[:1]:
            paper.enter(QuestionAnswered(by="test", question=asked.seq, club=asked.question.club))
        paper._take_turn()
