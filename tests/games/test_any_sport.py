from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("package", ["games", "league"])
def test_the_shared_layers_never_name_hockey(package):
    sources = [path.relative_to(ROOT) for path in (ROOT / package).rglob("*.py")]

    assert sources
    for path in sources:
        text = (ROOT / path).read_text(encoding="utf-8")
        assert "hockey" not in f"{path} {text}".lower(), path
