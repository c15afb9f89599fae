"""Small leagues, and the two ways in which people use them."""

import json
from typing import NamedTuple

from django.test import Client

from league.access.viewer import operator
from league.cli.main import run
from league.commands.founding import found_league
from league.commands.members import issue_token
from league.importers.league_file import Division, LeagueFile
from tests.rules.season.paper_league import LEAGUE_ALONE

CLUBS = ("Rovers", "United", "Athletic", "Wanderers")


def found(slug="harbour", *, divisions=(CLUBS,), public=True, seed="tests", cups=False, **options):
    """Found a football league, and return its operator.

    It has only the competitions that the options switch on, or all of them with `cups`.
    """
    plan = LeagueFile(
        name=f"{slug.title()} League",
        slug=slug,
        sport="football",
        time_zone="Africa/Johannesburg",
        public=public,
        divisions=tuple(
            Division(f"Division {number}", tuple(clubs))
            for number, clubs in enumerate(divisions, start=1)
        ),
        options=options if cups else LEAGUE_ALONE | options,
    )
    found_league(operator(slug, new=True), plan, seed=seed)
    return operator(slug)


class Ran(NamedTuple):
    status: int
    out: str
    err: str


class Commish:
    def __init__(self, capsys):
        self._capsys = capsys

    def __call__(self, *arguments):
        status = run([str(argument) for argument in arguments])
        return Ran(status, *self._capsys.readouterr())

    def json(self, *arguments, status=0):
        ran = self(*arguments, "--json")
        assert ran.status == status, ran
        return json.loads(ran.out)


class Api:
    """A client of one league. A path that starts with a slash is under `/api/v1` instead."""

    def __init__(self, slug, token=None):
        self.slug, self.token = slug, token

    @classmethod
    def with_role(cls, viewer, role, club=None):
        return cls(viewer.league, issue_token(viewer, role, club).token)

    def send(self, method, path, body=None, *, content_type="application/json", **headers):
        """Headers are keyword arguments, such as `if_match`."""
        url = f"/api/v1{path}" if path.startswith("/") else f"/api/v1/leagues/{self.slug}/{path}"
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if self.token:
            headers["authorization"] = f"Bearer {self.token}"
        data = body if isinstance(body, str | bytes) else "" if body is None else json.dumps(body)
        return Client().generic(method, url, data, content_type=content_type, headers=headers)

    def get(self, path):
        """Return the body of a request that must succeed."""
        response = self.send("GET", path)
        assert response.status_code == 200, response.content
        return response.json()

    def results(self, path):
        return self.get(path)["results"]

    def open_game(self, club):
        return self.results(f"games/?club={club}&status=open")[0]["id"]
