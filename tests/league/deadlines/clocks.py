"""A server that is up or down while time passes, and a league with a schedule."""

from datetime import UTC, datetime, timedelta

from django.utils import timezone

from league.access.admission import viewer_of
from league.access.tokens import find_token
from league.commands.timetable import set_timetable
from league.deadlines import outages
from league.deadlines.models import Pulse
from league.deadlines.sweep import sweep
from league.queries.events import league_events
from league.tasks.runner import run_queued
from tests.league.world import CLUBS, Api, found

MONDAY = datetime(2027, 3, 1, 8, tzinfo=UTC)
FRIDAY = datetime(2027, 3, 5, 18, tzinfo=UTC)
"""20:00 in Johannesburg."""

SECOND, MINUTE, HOUR, DAY = (timedelta(seconds=count) for count in (1, 60, 3600, 86400))
WEEK = 7 * DAY
EVERY = 10 * SECOND


class Server:
    def __init__(self, clock):
        self.clock = clock

    def run_until(self, moment):
        """Be up all the while, then sweep."""
        Pulse.objects.update(at=moment - EVERY)
        return self.come_back_at(moment)

    def come_back_at(self, moment):
        """Be down since the last sweep, then start."""
        self.clock.move_to(moment)
        outages.web_is_up(timezone.now(), EVERY)
        swept = sweep(timezone.now(), EVERY)
        run_queued()
        return swept


def scheduled(slug="harbour", *, divisions=(CLUBS,), **timetable):
    """Found a league that plays on Fridays, and return its commissioner's client."""
    viewer = found(slug, divisions=divisions)
    set_timetable(viewer, **{"schedule": "Fridays 20:00"} | timetable)
    return Api.with_role(viewer, "commissioner")


def manager(boss, club):
    reply = boss.send("POST", "tokens/", {"role": "manager", "club": club})
    assert reply.status_code < 300, reply.content
    return Api(boss.slug, reply.json()["token"])


def send_draft(client, club):
    route = f"games/{client.open_game(club)}/orders/{club}/"
    return client.send("PUT", route, client.get(f"{route}draft/"))


def change(client, method, path, **body):
    """Change the timetable, and return it."""
    reply = client.send(method, f"timetable/{path}", body)
    assert reply.status_code == 200, reply.content
    return reply.json()


def deadline(client):
    text = client.get("timetable/")["deadline"]
    return text and datetime.fromisoformat(text)


def week(client):
    return client.get("")["week"]


def events(client, kind):
    """Return the events of one type that the client may see."""
    seen = league_events(viewer_of(client.slug, client.token and find_token(client.token)))
    return [event for event in seen if event["type"] == kind]
