"""The environment variables. Another test holds the manual's table to those that are read."""

import re

from tests.golden.codes import CHECKOUT

PAGE = CHECKOUT / "docs/hosting/running.md"


def settings():
    return re.findall(r"^\| `([A-Z_]+)` \|", PAGE.read_text(encoding="utf-8"), re.MULTILINE)
