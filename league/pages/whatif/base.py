"""What these pages are built on. They are in the office, but auditors come too."""

from typing import Any

from league.pages.base import LeaguePage
from league.pages.commissioner.base import office_tabs


class WhatIfPage(LeaguePage):
    def admit(self) -> None:
        self.viewer.check_oversees()
        self.section = "office" if self.viewer.commissioner else "rulings"

    def frame(self) -> dict[str, Any]:
        tabs = office_tabs(self, "what_if") if self.viewer.commissioner else []
        return super().frame() | {"tabs": tabs}
