"""The people of a permission test, and ways to read what they caused."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from django.utils import timezone

from league.access.tokens import find_token, make_token
from league.access.viewer import operator
from league.commands.accounts import open_account
from league.commands.invitations import accept_invitation, invite
from league.notices.models import Message
from league.queries.events import league_events
from tests.league.world import Api


class Cast(NamedTuple):
    commissioner: Api
    """Carla, member 1."""
    manager: Api
    """Mo, member 2, of Rovers."""
    outsider: Api
    """Otto, who has an account and no role."""
    public: Api


def cast_of(viewer):
    return Cast(
        joined(viewer, person("Carla"), "commissioner"),
        joined(viewer, person("Mo"), "manager", "rovers"),
        person("Otto", viewer.league),
        Api(viewer.league),
    )


def person(name, slug="harbour"):
    """Someone with an account, the address `name@example.org` and a token for all of it."""
    return Api(slug, make_token(open_account(name, f"{name.lower()}@example.org"), "first"))


def account_of(api):
    return find_token(api.token).account


def joined(viewer, api, role, club=None):
    link = invite(viewer, role, club, now=timezone.now()).link
    accept_invitation(secret_of(link), account_of(api), "", now=timezone.now())
    return Api(viewer.league, api.token)


def secret_of(link):
    return link.split("/")[-2]


def path_of(link):
    """A link's path is also its route in the API."""
    return urlsplit(link).path


def done(api, method, path, body=None):
    response = api.send(method, path, body)
    assert response.status_code < 300, response.content
    return response.json() if response.content else None


def refusal(api, method, path, body=None):
    response = api.send(method, path, body)
    assert response.status_code >= 400, response.content
    return response.status_code, response.json()["code"]


def works(api):
    return api.send("GET", "/me/").status_code == 200


def roles(slug="harbour"):
    """Return what each member holds, with a club's slug for the role of manager."""
    return {
        member["number"]: [
            each if each != "manager" else member["club"] for each in member["roles"]
        ]
        for member in Api(slug).results("members/")
    }


def mark(slug="harbour"):
    return league_events(operator(slug))[-1]["seq"]


def news(since, slug="harbour"):
    """Return the events since a mark as the public reads them, without their numbers."""
    events = Api(slug).results(f"events/?after={since}")
    return [{name: value for name, value in each.items() if name != "seq"} for each in events]


def mail_to(address):
    return list(Message.objects.filter(address=address).order_by("pk"))


def mailed_link(address):
    return re.search(r"http\S+", mail_to(address)[-1].body).group()


def sees_ratings(api):
    return api.results("clubs/united/players/")[0]["hidden"] is not None
