"""A league in any sport, whose clubs and people have the worst names that they can."""

from django.utils import timezone

from league.access.models import Account
from league.access.viewer import operator
from league.commands.advancing import advance
from league.commands.disputes import comment_on_dispute
from league.commands.founding import found_league
from league.commands.invitations import invite
from league.commands.rulings import make_ruling
from league.importers.league_file import Division, LeagueFile
from league.queries.clubs import players
from league.queries.games import games
from tests.league.access.cast import account_of, done, joined, person
from tests.league.api.stage import ANONYMOUS, COMMISSIONER, MANAGER
from tests.league.world import Api
from tests.rules.season.paper_league import LEAGUE_ALONE

SCRIPT, FORMULA = "<script>", "=1+1"
_OPTIONS = {
    "football": LEAGUE_ALONE | {"cup": True},
    "hockey": {"mode": "draft", "z_chart": True},
    "slapshot": {},
}


class Ground:
    """It has what pages need of a `Stage`. The manager runs the club that is named `SCRIPT`."""

    def __init__(self, sport, slug="ground", *, clubs=4, seasons=0, weeks=1, **options):
        names = (SCRIPT, FORMULA, *(f"Club {number}" for number in range(3, clubs + 1)))
        plan = LeagueFile(
            name=f"{SCRIPT} League",
            slug=slug,
            sport=sport,
            time_zone="Africa/Johannesburg",
            public=True,
            divisions=(Division(f"{SCRIPT} Division", names),),
            options=_OPTIONS[sport] | options,
        )
        found_league(operator(slug, new=True), plan, seed="tests")
        self.sport, self.operator = sport, operator(slug)
        if seasons:
            advance(self.operator, seasons=seasons)
        if weeks:
            advance(self.operator, weeks=weeks)
        self.boss = joined(self.operator, person(f"Carla-{slug}"), "commissioner")
        self.manager = joined(self.operator, person(f"Mo-{slug}"), "manager", "script")
        self.people = {COMMISSIONER: self.boss, MANAGER: self.manager, ANONYMOUS: Api(slug)}
        both = [account_of(each).pk for each in (self.boss, self.manager)]
        Account.objects.filter(pk__in=both).update(name=SCRIPT, founder=True)
        dispute = {"subject": f"{slug}#2", "reason": SCRIPT}
        self.ids = {
            "league": slug,
            "sport": sport,
            "club": "script",
            "member": 2,
            "player": next((each.id for each in players(self.operator, "script")), None),
            "game": self._first_game("played", season=1),
            "open_game": self._first_game("open"),
            "dispute": done(self.manager, "POST", "disputes/", dispute)["id"],
        }

    def crowd(self):
        """Add more of what people bring: members, invitations, disputes, comments and rulings."""
        slug, dispute = self.ids["league"], self.ids["dispute"]
        for number in (3, 4, 5):
            club = f"club-{number}"
            rival = joined(self.operator, person(f"Rival{number}-{slug}"), "manager", club)
            done(rival, "POST", "disputes/", {"subject": self.ids["game"], "reason": SCRIPT})
            comment_on_dispute(self.operator, dispute, f"{SCRIPT} {number}")
            invite(self.operator, "auditor", None, now=timezone.now())
            if self.sport != "slapshot":
                make_ruling(self.operator, "deduct_points", SCRIPT, club=club, points=1)

    def _first_game(self, status, season=None):
        found = games(self.operator, season=season, club="script", status=status)
        return found[0].id if found else None
