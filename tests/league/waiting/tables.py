"""Leagues that wait, and ways to read and answer them."""

from league.access.viewer import operator
from league.commands.advancing import advance
from league.commands.founding import found_league
from league.importers.league_file import Division, LeagueFile
from tests.league.access.cast import done
from tests.league.world import Api

SEATS = ("rovers", "united")


def board(*, managed=SEATS, **options):
    """Start a Slapshot board for two, and return the operator and each manager's client."""
    plan = LeagueFile(
        name="Pond",
        slug="pond",
        sport="slapshot",
        time_zone="UTC",
        public=True,
        divisions=(Division("Open", ("Rovers", "United")),),
        options=options,
    )
    found_league(operator("pond", new=True), plan, seed="tests")
    boss = operator("pond")
    managers = {club: Api.with_role(boss, "manager", club) for club in managed}
    assert advance(boss, weeks=1).waiting_for == "questions"
    return boss, managers


def asked(api):
    (question,) = api.results("questions/")
    return question


def answer(api, question, **fields):
    return done(api, "POST", "answers/", {"question": question["id"], **fields})


def logged(api, game, kind):
    events = api.results(f"games/{game}/events/?limit=1000")
    return [event for event in events if event["type"] == kind]
