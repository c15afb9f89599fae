"""For a proxy, a container engine or a monitor."""

from django.utils import timezone
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView, Fields, Flag
from league.api.schema import route
from league.queries.health import Health, health


class HealthQuery(Fields):
    strict = Flag("Answer 503 unless Redis and the sweep are well too.")


class ServerHealth(ApiView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @route("get_health", query=HealthQuery, returns=Health, also={503: Health})
    def get(self, request: Request) -> Response:
        """The database, Redis and the sweep. Without the database, the answer is 503."""
        strict, found = self.query(HealthQuery)["strict"], health(timezone.now())
        well = found.status == "ok" if strict else found.database
        return Response(found, status=200 if well else 503, headers={"Cache-Control": "no-store"})
