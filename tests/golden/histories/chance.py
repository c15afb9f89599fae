"""Leagues in which the dice, or people acting at random, decide what happens."""

from league.projections.snapshots import load_league
from rules.season.modifiers import tokens
from tests.golden.running import commish
from tests.league.whatif.lively import Lively
from tests.league.world import Api, found

_MOST_WEEKS = 60


def z_chart(scratch):
    """It goes on until a token has been given away, and a manager has used one."""
    viewer = found("weird", z_chart=True, z_chart_odds=1)
    clubs = [club["slug"] for club in commish("clubs", "weird")]
    for club in clubs:
        Api.with_role(viewer, "manager", club)
    given = used = False
    for _ in range(_MOST_WEEKS):
        commish("advance", "weird")
        league = load_league("weird").league
        if not given and (holders := [club for club in clubs if tokens(league, club)]):
            partner = clubs[clubs.index(holders[0]) - 1]
            given = commish("z-chart", "give-token", "weird", holders[0], partner)
        for question in commish("questions", "weird"):
            commish("pause", "weird", "--reason", "A holiday")
            commish("resume", "weird")
            commish("answer", question["id"], question["options"][0])
            used = used or question["options"][0] == "use"
        if given and used and league.season.number > 1:
            return "weird"
    raise AssertionError("This seed brings no token or no question. Choose another.")


def wild(sport, scratch):
    people = Lively(sport, seed=1)
    for _ in range(_MOST_WEEKS):
        people.run(weeks=1)
        if load_league("wild").league.season.number > 1:
            return "wild"
    raise AssertionError("The season does not end.")
