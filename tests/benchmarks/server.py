"""What a request costs the web server, against the plainest view that Django REST framework has.

Both sides get the same request and token, through the same middleware and authentication, on an
open connection. This module is also the URL configuration, with the baselines first.
"""

import json
from datetime import timedelta
from functools import cache
from io import BytesIO
from itertools import count, cycle
from wsgiref.util import setup_testing_defaults

from django.conf import settings
from django.core import signals
from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections
from django.urls import include, path
from django.utils import timezone
from rest_framework import generics, renderers, serializers
from rest_framework.response import Response
from rest_framework.views import APIView

from games.models import VaultItem
from league.access.viewer import operator
from league.commands.advancing import advance
from league.commands.founding import found_league
from league.commands.members import issue_token
from league.commands.timetable import set_timetable
from league.deadlines.sweep import Swept, sweep
from league.importers.league_file import read_league_file
from league.importers.presets import preset
from league.projections.models import StandingRow
from league.projections.snapshots import load_league
from league.queries.standings import Standing
from tests.benchmarks.figures import figure
from tests.benchmarks.measuring import cpu_seconds, interleaved, unit_seconds
from tests.league.world import found

SLUG = "bench"
LEAGUE = f"/api/v1/leagues/{SLUG}"
REQUESTS_A_ROUND = 72
ROUNDS = 21
WAITING_LEAGUES = 100


class AppendOneRow(APIView):
    numbers = count()

    def put(self, request):
        number = next(self.numbers)
        VaultItem.objects.create(league="baseline", name=number, value=json.dumps(request.data))
        return Response({"number": number})


class StandingSerializer(serializers.ModelSerializer):
    class Meta:
        model = StandingRow
        fields = [name for name in Standing.__struct_fields__ if name != "slug"]


class PlainStandings(generics.ListAPIView):
    queryset = StandingRow.objects.filter(league=SLUG, season=1).order_by("division", "place")
    serializer_class = StandingSerializer
    renderer_classes = [renderers.JSONRenderer]


urlpatterns = [
    path("api/baseline/orders/", AppendOneRow.as_view()),
    path("api/baseline/standings/", PlainStandings.as_view()),
    path("", include("league.config.urls")),
]


@cache
def server():
    settings.ROOT_URLCONF = __name__
    signals.request_started.disconnect(close_old_connections)
    signals.request_finished.disconnect(close_old_connections)
    return WSGIHandler()


def ask(method, address, token, body=b""):
    environ = {
        "REQUEST_METHOD": method,
        "PATH_INFO": address,
        "REMOTE_ADDR": "127.0.0.1",
        "HTTP_AUTHORIZATION": f"Bearer {token}",
        "CONTENT_TYPE": "application/json",
        "CONTENT_LENGTH": str(len(body)),
        "wsgi.input": BytesIO(body),
    }
    setup_testing_defaults(environ)
    response = server()(environ, lambda status, headers: None)
    response.close()
    assert response.status_code == 200, response.content
    return response.content


@cache
def managers():
    """Return each club's address for orders, its manager's token, and its draft."""
    viewer = operator(SLUG, new=True)
    found_league(viewer, read_league_file(preset("saefl")), seed="bench")
    advance(viewer, weeks=3)
    league = load_league(SLUG).league
    games = {
        club: fixture.game
        for fixture in league.season.this_turn()
        for club in fixture.clubs
        if league.clubs[club].division
    }
    senders = []
    for club, game in games.items():
        address = f"{LEAGUE}/games/{game}/orders/{club}/"
        token = issue_token(viewer, "manager", club).token
        senders.append((address, token, ask("GET", f"{address}draft/", token)))
    return senders


def cost_of(requests, tiny):
    requests = cycle(requests)

    def ask_all():
        for _ in range(2 if tiny else REQUESTS_A_ROUND):
            ask(*next(requests))

    return lambda: cpu_seconds(ask_all)


def compared(ours, baseline, tiny):
    return interleaved(cost_of(ours, tiny), cost_of(baseline, tiny), 1 if tiny else ROUNDS)


@figure("Sending orders, over a view that appends one row", at_most=2, database=True)
def put_orders(tiny):
    ours = [("PUT", *manager) for manager in managers()]
    bare = [("PUT", "/api/baseline/orders/", token, body) for _, token, body in managers()]
    return compared(ours, bare, tiny)


@figure("Reading the tables, over a plain list of their rows", at_most=1, database=True)
def get_standings(tiny):
    ours = [("GET", f"{LEAGUE}/standings/", token) for _, token, _ in managers()]
    plain = [("GET", "/api/baseline/standings/", token) for _, token, _ in managers()]
    tables, rows = json.loads(ask(*ours[0]))["results"], json.loads(ask(*plain[0]))
    assert sum(len(table["rows"]) for table in tables) == len(rows) == 36
    return compared(ours, plain, tiny)


@figure("Units to take one set of orders", database=True)
def order_units(tiny):
    cost = cost_of([("PUT", *manager) for manager in managers()], tiny)
    each = 2 if tiny else REQUESTS_A_ROUND
    return interleaved(lambda: cost() / each, unit_seconds, 1 if tiny else ROUNDS // 3)


@figure("Units to load a league that is not in memory", database=True)
def load_units(tiny):
    managers()
    return interleaved(lambda: cpu_seconds(load_league, SLUG), unit_seconds, 1 if tiny else ROUNDS)


@figure("Units of a sweep for each league that waits for orders to play early", database=True)
def sweep_units(tiny):
    """The warm-up round loads them. The sweep's other duties are shared out among them."""
    leagues = 2 if tiny else WAITING_LEAGUES
    for number in range(leagues):
        viewer = found(f"early-{number}", divisions=[("Ayr", "Bray")])
        issue_token(viewer, "manager", "ayr")
        set_timetable(viewer, schedule="Sat 18:00", play_early=True)

    def visit():
        assert sweep(timezone.now(), timedelta(seconds=10)) == Swept()

    return interleaved(lambda: cpu_seconds(visit) / leagues, unit_seconds, 1 if tiny else ROUNDS)
