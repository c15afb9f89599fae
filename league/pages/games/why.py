"""Why a thing is so."""

from typing import Any

from league.pages.base import LeaguePage
from league.queries.why import SUBJECTS, explain


class Why(LeaguePage):
    template = "games/why.html"

    def values(self) -> dict[str, Any]:
        asked = {name: typed for name in SUBJECTS if (typed := self.request.GET.get(name))}
        if not asked:
            return {}
        links = explain(self.viewer, season=self.number("season"), **asked)
        return {"asked": asked, "links": links, "told": {link.ref for link in links}}
