import pytest

from league.importers.league_file import read_league_file
from league.importers.presets import find_league_file, presets
from rules.core.errors import NotFound, Refused


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_every_preset_is_a_sound_league_file():
    leagues = {name: read_league_file(find_league_file(name)) for name in presets()}

    assert leagues["saefl"].sport == "football"


def test_a_file_outranks_a_preset_of_the_same_name(tmp_path):
    (tmp_path / "saefl").write_bytes(b"mine")

    assert find_league_file("saefl").content == b"mine"


def test_a_folder_does_not_hide_a_preset(tmp_path):
    (tmp_path / "SAEFL").mkdir()

    assert find_league_file("SAEFL").name == "saefl.toml"


def test_any_other_folder_is_refused_as_one():
    with pytest.raises(Refused, match="is a folder"):
        find_league_file(".")


def test_an_unknown_name_gets_a_suggestion_and_the_list_of_presets():
    with pytest.raises(NotFound, match=r'Did you mean "saefl"\? The presets are: .*saefl'):
        find_league_file("safel")
