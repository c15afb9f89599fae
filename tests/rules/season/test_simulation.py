import pytest

from games.rulebooks import revisions
from rules.core.dice import KeyedDice, seeded_secret
from rules.core.live import ScratchTable
from rules.core.table import Question
from rules.season import inputs
from rules.season.office import Office
from rules.season.questions import ask
from rules.season.simulation import SeededVault, Simulation, copy_of
from rules.season.sport import Sport
from rules.season.timetable import BeaconNamed
from rules.season.week import move_on
from tests.rules.season.paper_league import PaperLeague, PaperVault
from tests.rules.season.rulings.bench import rule

SMALL = {
    "football": {"sizes": (4,)},
    "hockey": {"sizes": (3,), "meetings": 1, "playoff_teams": 2, "series_wins": 1},
    "slapshot": {"sizes": (3,)},
}


def simulation_of(paper, seed="one"):
    league = paper.league
    return Simulation(league, revisions(league.rulebook), seed, last=paper.clerk.table.last)


def scores(season):
    return {game: fixture.score for game, fixture in season.fixtures.items()}


def managed(**options):
    paper = PaperLeague(**options)
    for member, club in enumerate(list(paper.league.clubs)[:4], start=1):
        paper.enter(inputs.RoleGranted(by="test", member=member, role="manager", club=club))
    return paper


@pytest.mark.parametrize("sport", SMALL)
def test_it_plays_the_season_that_the_league_would_with_the_same_secrets(sport, monkeypatch):
    paper = PaperLeague(sport=sport, **SMALL[sport])
    simulation = simulation_of(paper)
    for method in ("secret", "take_secret"):
        monkeypatch.setattr(PaperVault, method, SeededVault("one").secret)
    monkeypatch.setattr(
        "rules.season.simulation.QuickTable", lambda key: ScratchTable(KeyedDice(key))
    )
    monkeypatch.setattr("games.play.game_key", lambda opening, secret: secret)

    simulated, real = simulation.play_season(), paper.play_season()

    assert scores(simulated) == scores(real)
    assert (simulated.places, simulated.tallies) == (real.places, real.tallies)


def test_the_league_is_untouched_and_the_seed_decides_the_future():
    paper = PaperLeague()
    before = copy_of(paper.league)

    one, again, other = (simulation_of(paper, seed).play_out() for seed in ("a", "a", "b"))

    assert copy_of(paper.league) == before
    assert scores(one) == scores(again) != scores(other)


def test_the_seed_of_a_predictable_league_does_not_give_its_real_secrets():
    assert SeededVault("paper").secret("paper.1.1") != seeded_secret("paper", "paper.1.1")


def test_orders_count_for_nothing_whether_sealed_or_revealed():
    quiet, busy = managed(), managed()
    for paper, tactic in ((quiet, {}), (busy, {"boost": True})):
        paper.send_orders("club-1", paper.draft("club-1") | tactic)

    assert scores(simulation_of(quiet).play_out()) == scores(simulation_of(busy).play_out())


@pytest.mark.parametrize(
    "options",
    [{"wait_for_reports": "always"}, {"dice": "typed"}, {"approve_season_end": True}],
    ids=str,
)
def test_it_waits_for_no_report_typed_roll_or_approval(options):
    paper = managed(sizes=(2,), **options)
    move_on(paper.clerk)

    season = simulation_of(paper).play_out()

    assert [fixture.stage for fixture in season.fixtures.values()] == ["played"] * 2


def test_it_waits_for_no_beacon_or_answer(monkeypatch):
    paper = managed(sizes=(2,))
    paper.enter(BeaconNamed(by="test", round="1"))
    move_on(paper.clerk)
    question = Question(purpose="toss", club="club-1", options=("heads",), default="heads")
    ask(Office(paper.league, paper.clerk.table), question, blocks=True)
    football = type(paper.clerk.sport)
    monkeypatch.setattr(football, "restate", Sport.restate)
    monkeypatch.setattr(football, "act_on_answer", Sport.act_on_answer)

    assert simulation_of(paper).play_out().tables_final


@pytest.mark.parametrize("sport", SMALL)
def test_a_round_in_play_starts_again(sport):
    paper = PaperLeague(sport=sport, **SMALL[sport])
    while not paper.league.season.frozen():
        move_on(paper.clerk)
    in_play = [fixture.game for fixture in paper.league.season.frozen()]

    season = simulation_of(paper).play_out()

    assert {season.fixtures[game].stage for game in in_play} == {"played"}


def test_a_replay_with_the_same_dice_that_is_in_play_is_rolled_afresh():
    paper = PaperLeague()
    paper.play_until(3)
    game = next(each.game for each in paper.league.season.fixtures.values() if each.was_rolled)
    paper._finish = lambda game: None
    rule(paper, "replay", game=game, same_dice=True)

    season = simulation_of(paper).play_out()

    assert season.fixtures[season.fixtures[game].replaced_by].stage == "played"


def test_a_season_of_imported_results_ends_as_it_stands_and_the_next_is_drawn():
    paper = PaperLeague(sizes=(2,), drawn=False)
    result = inputs.Report(home="club-1", away="club-2", score=(0, 1))
    paper.enter(inputs.ResultsImported(by="test", results=(result,)))
    simulation = simulation_of(paper)

    first, second = simulation.play_season(), simulation.play_season()

    assert first.places == {1: ["club-2", "club-1"]}
    assert (second.number, len(second.fixtures), second.closed) == (2, 2, True)
