import pytest

from tests.journeys.installs import DATABASES, Install, install_on

pytestmark = pytest.mark.slow

SEASON = 3 * 66 + 83 + 6 + 3 + 7
"""The league once round, the cup, the play-offs, the qualifier and the inter-league cup."""


def history(commish):
    """Play into a second season, and return the head hash with what the lists show."""
    commish("create", "saefl", "--slug", "twin", "--seed", "same", "--set", "meetings=1")
    commish("advance", "twin", "--seasons", "1")
    assert commish.json("rebuild", "twin", "--check")["games"] == SEASON
    lists = ("games", "standings", "stats", "injuries", "suspensions", "fines")
    shown = [commish(name, "twin", "--season", "1", "--json") for name in lists]
    return commish.json("leagues")[0]["head"], shown


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    commish = Install(tmp_path_factory.mktemp("original"), PYTHONHASHSEED="1")
    return commish, history(commish)


@pytest.mark.parametrize("database", DATABASES)
def test_a_seed_gives_one_history_whatever_the_database_and_hash_seed(original, database, tmp_path):
    with install_on(database, tmp_path, PYTHONHASHSEED="2") as commish:
        assert history(commish) == original[1]


@pytest.mark.parametrize("database", DATABASES)
def test_a_league_moves_to_another_install_and_plays_on(original, database, tmp_path):
    old, file = original[0], tmp_path / "twin.jsonl.gz"
    head = old.json("export", "twin", file)["head"]

    with install_on(database, tmp_path, PYTHONHASHSEED="3") as commish:
        assert commish.json("restore", file)["slug"] == "twin"
        assert commish.json("standings", "twin") == old.json("standings", "twin")
        first_week = commish.json("games", "twin", "--week", "1")
        assert commish.json("advance", "twin")["games"] == len(first_week) >= 18
        commish("export", "twin", file)

    assert old.json("verify", file, "--head", head)["games"] == SEASON + len(first_week)
