from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PUBLISHED_LAYOUTS = Path("league/importers/result_layouts.py")
"""The sites whose files it reads are named after their sports."""


@pytest.mark.parametrize("sport", ["hockey", "slapshot"])
@pytest.mark.parametrize("package", ["games", "league"])
def test_the_shared_layers_never_name_a_sport(package, sport):
    sources = [path.relative_to(ROOT) for path in (ROOT / package).rglob("*.py")]

    assert sources
    for path in set(sources) - {PUBLISHED_LAYOUTS}:
        text = (ROOT / path).read_text(encoding="utf-8")
        assert sport not in f"{path} {text}".lower(), path
