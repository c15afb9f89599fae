"""Real files that sit beside the checkout, and are never copied into it."""

from pathlib import Path

import pytest

SHARED = Path(__file__).parents[2] / "shared"


def shared_file(name):
    """Return the path of a file beside the checkout, or skip the test if it is not there."""
    path = SHARED / name
    if not path.exists():
        pytest.skip(f"{name} is not beside the checkout")
    return path
