import pytest

from rules.hockey.cardmaker.constants import read_constants
from rules.hockey.cardmaker.maker import make_cards
from rules.hockey.cardmaker.statistics import SkaterLine
from rules.hockey.charts import shipped_charts
from tests.rules.hockey.calibration.ranges import misses, ranges
from tests.rules.hockey.calibration.real_season import RealSeason
from tests.rules.hockey.calibration.record import figures
from tests.rules.hockey.calibration.replay import replay
from tests.shared_data import shared_file


def real_season(name):
    return RealSeason(shared_file("data/hockey"), name)


def real_figures(season):
    record = season.record()
    return figures(record, record)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["1985-86", "2010-11"])
def test_a_replay_of_a_real_season_is_within_every_range(name):
    season = real_season(name)

    replayed = figures(replay(season, f"{name} 1"), season.record())

    assert misses(replayed, ranges(season, real_figures(season), replays=1)) == {}


@pytest.mark.parametrize(
    ("name", "overtime", "shootout", "goals", "shots", "power_plays"),
    [("1985-86", "5v5", False, 3.97, 31.1, 4.62), ("2010-11", "4v4", True, 2.73, 30.4, 3.54)],
)
def test_the_files_give_the_seasons_known_figures(
    name, overtime, shootout, goals, shots, power_plays
):
    season = real_season(name)
    real = real_figures(season)

    assert season.options == {"overtime": overtime, "shootout": shootout}
    assert (round(real["Goals"], 2), round(real["Shots on goal"], 1)) == (goals, shots)
    assert round(real["Power plays"], 2) == power_plays


def test_the_real_figures_miss_the_ranges_of_a_season_rescaled_to_fewer_shots():
    season = real_season("2010-11")
    before = real_figures(season)

    season.rescale("shots", 27)

    after = real_figures(season)
    allowed = {name: pair for name, pair in ranges(season, after, 1).items() if name in after}
    assert after["Shots on goal"] == pytest.approx(27, abs=0.01)
    assert misses(before, allowed).keys() == {"Shots on goal", "Save percentage"}


@pytest.mark.parametrize(("shots", "pace"), [(27, -14), (30, 0), (33, 14)])
def test_a_tenth_more_shots_adds_about_a_tenth_to_the_chance_of_hitting_the_net(shots, pace):
    # Eighteen games by skaters are one game by a team, and an inside shot needs 140.
    line = SkaterLine(name="A", team="X", position="C", games=18, goals=3, shots=shots)

    assert make_cards([line], [], read_constants(shipped_charts())).pace == pace
