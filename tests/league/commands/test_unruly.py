"""A stored league that is ruled on at random still explains, rebuilds, verifies and restores."""

from contextlib import suppress
from random import Random

import pytest
from django.utils import timezone

from games.models import HostKey
from league.access.viewer import Viewer, operator
from league.commands.advancing import advance
from league.commands.desk import rehearsal
from league.commands.founding import found_league
from league.commands.reports import answer_report, send_report
from league.commands.reshaping import withdraw_club
from league.commands.rulings import make_ruling
from league.importers.league_file import Division, LeagueFile
from league.projections.models import GameRow
from league.projections.snapshots import load_league
from league.queries.why import explain
from rules.core.errors import Refused
from tests.rules.season.rulings.bench import any_ruling
from tests.rules.season.rulings.unruly import Z_CHART

LEAGUES = {
    "football": (4, {"meetings": 1, "booking_points": 7, "world_cup": False, **Z_CHART}),
    "hockey": (3, {"meetings": 1, "playoff_teams": 2, **Z_CHART}),
    "slapshot": (12, {}),
}
LISTS = ("standings", "stats", "suspensions", "injuries", "fines", "clubs", "rulings", "luck")


class Commissioner:
    def __init__(self, sport, seed):
        size, options = LEAGUES[sport]
        clubs = Division("Premier", tuple(f"Club {number}" for number in range(size)))
        plan = LeagueFile(
            name="Wild",
            slug="wild",
            sport=sport,
            time_zone="UTC",
            public=True,
            divisions=(clubs,),
            options=options,
        )
        found_league(operator("wild", new=True), plan, seed=str(seed))
        self.viewer, self.random, self.rulings = operator("wild"), Random(seed), []

    def run(self, weeks):
        acts = {self._rule: 12, self._reverse: 6, self._report: 2, self._withdraw: 0.5}
        for _ in range(weeks):
            advance(self.viewer, weeks=1)
            for act in self.random.choices([*acts], [*acts.values()], k=5):
                with suppress(Refused):
                    act(load_league("wild").league)

    def _rule(self, league):
        kind, terms = any_ruling(self.random, league)
        terms.pop("hidden", None)
        if "player" in terms:
            terms["player"] = str(terms["player"])
        self.rulings.append(make_ruling(self.viewer, kind, "Upheld", **terms).event)

    def _reverse(self, league):
        for last in self.random.sample(self.rulings[-3:], bool(self.rulings)):
            self.rulings.append(make_ruling(self.viewer, "reverse", "Appeal", ruling=last).event)

    def _report(self, league):
        for game in [each for each in league.season.this_turn() if each.stage == "open"][:1]:
            sent = send_report(self.viewer, game.game, {"score": [2, 1]}, now=timezone.now())
            answer_report(self.viewer, sent.id, "confirmed", now=timezone.now(), own=True)

    def _withdraw(self, league):
        withdraw_club(self.viewer, self.random.choice(league.member_clubs()).id, "Moved away")


@pytest.mark.slow
@pytest.mark.parametrize("sport", LEAGUES)
def test_it_all_holds_together(commish, tmp_path, sport):
    file = tmp_path / "archive"
    with rehearsal(dry_run=True):
        commissioner = Commissioner(sport, seed=1)
        commissioner.run(weeks=4)
        assert commissioner.rulings

        for ruling in commissioner.rulings:
            assert ruling in [link.ref for link in explain(Viewer(league="wild"), event=ruling)]
        for row in GameRow.objects.filter(board="", closed_by__gt=0).exclude(replays=""):
            commish.json("export", row.game, file)
            assert commish.json("verify", file)["linked"]
        assert commish.json("trial-balance", "wild")["total"] == 0
        assert commish.json("rebuild", "wild", "--check")["ok"]
        commish.json("export", "wild", file)
        assert HostKey.objects.get().secret not in file.read_text()
        lists = [commish.json(name, "wild") for name in LISTS]

    assert commish.json("verify", file)["ok"]
    commish.json("restore", file)
    assert [commish.json(name, "wild") for name in LISTS] == lists
    commish.json("advance", "wild")
