"""The pages of someone who trusts nobody."""

from functools import partial
from operator import attrgetter
from typing import Any

from games.signatures import fingerprint
from league.pages.base import LeaguePage
from league.pages.paging import paged, sliced
from league.queries import heads, luck, past, rulings
from league.queries.interventions import interventions


class FairPlay(LeaguePage):
    section = "rulings"


class Rulings(FairPlay):
    template = "games/audit/rulings.html"
    by_season = True

    def values(self) -> dict[str, Any]:
        read = partial(rulings.rulings, self.viewer, season=self.season)
        return {"page": paged(self, lambda window: read(window=window), attrgetter("seq"))}


class Interventions(FairPlay):
    template = "games/audit/interventions.html"
    by_season = True

    def values(self) -> dict[str, Any]:
        report = interventions(self.viewer, season=self.season)
        return {
            "report": report,
            "page": sliced(self, report.interventions[::-1]),
        }


class SeasonLuck(FairPlay):
    template = "games/audit/luck.html"
    by_season = True

    def values(self) -> dict[str, Any]:
        club = self.request.GET.get("club") or None
        return _luck(luck.season_luck(self.viewer, season=self.season, club=club)) | {"one": club}


class GameLuck(FairPlay):
    template = "games/audit/luck.html"

    def values(self) -> dict[str, Any]:
        return _luck(luck.game_luck(self.viewer, self.kwargs["game"]))


class Heads(FairPlay):
    template = "games/audit/heads.html"
    by_season = True

    def values(self) -> dict[str, Any]:
        latest = heads.latest_head(self.viewer)
        read = partial(heads.weekly_heads, self.viewer, season=self.season)
        return {
            "latest": latest,
            "fingerprint": fingerprint(latest.key),
            "page": paged(self, lambda window: read(window=window), attrgetter("seq")),
        }


class AsOf(FairPlay):
    template = "games/audit/as_of.html"
    by_season = True

    def values(self) -> dict[str, Any]:
        club, week = self.request.GET.get("club") or None, self.number("week")
        then = past.league_as_of(self.viewer, season=self.season, week=week, club=club)
        return {
            "then": then,
            "week": week,
            "weeks": past.weeks_logged(self.viewer, self.season),
            "chosen": next(iter(then.squads)) if club else None,
            "balances": {each.slug: each.balance for each in then.clubs},
            "has_money": any(each.balance for each in then.clubs),
        }


def _luck(report: luck.LuckReport) -> dict[str, Any]:
    return {"report": report, "one_in": round(1 / report.alarm_rate)}
