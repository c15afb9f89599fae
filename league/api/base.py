"""What the views of a league have in common: a viewer, a checked query and pages."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from league.access.models import Token
from league.access.viewer import Viewer, viewer_of
from league.queries.paging import Window

T = TypeVar("T")

LARGEST_NUMBER = 2**31 - 1


class Page(Struct, Generic[T], frozen=True):
    results: Sequence[T]
    next: str | None
    """The address of the next page, or null on the last."""


class Fields(serializers.Serializer[Any]):
    """A query string or a body."""


class PageQuery(Fields):
    after = serializers.IntegerField(
        default=0, min_value=0, max_value=LARGEST_NUMBER, help_text="Where the last page ended."
    )
    limit = serializers.IntegerField(default=500, min_value=1, max_value=1000)


class SeasonQuery(Fields):
    season = serializers.IntegerField(
        required=False, min_value=1, max_value=LARGEST_NUMBER, help_text="By default, this one."
    )


class ApiView(APIView):
    """Any route. Unless it says otherwise, it needs a token."""

    @property
    def token(self) -> Token | None:
        return self.request.auth if isinstance(self.request.auth, Token) else None

    def query(self, fields: type[Fields]) -> dict[str, Any]:
        return checked(fields, self.request.query_params)

    def body(self, fields: type[Fields]) -> dict[str, Any]:
        return checked(fields, self.request.data)

    def paged(
        self, fields: type[PageQuery], read: Callable[..., Sequence[T]], key: Callable[[T], int]
    ) -> Response:
        """Answer with one page of `read(window=..., **filters)`, whose items rise by `key`."""
        filters = self.query(fields)
        after, limit = filters.pop("after"), filters.pop("limit")
        items = read(window=Window(after=after, limit=limit + 1), **filters)
        if len(items) <= limit:
            return whole_list(items)
        here = self.request.build_absolute_uri()
        return Response(
            Page(items[:limit], replace_query_param(here, "after", key(items[limit - 1])))
        )


class LeagueView(ApiView):
    """A route under `leagues/{league}/`. Its commands and queries ask `viewer` what is allowed."""

    permission_classes = (AllowAny,)
    viewer: Viewer

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.viewer = viewer_of(kwargs["league"], self.token)


def checked(fields: type[Fields], data: object) -> dict[str, Any]:
    serializer = fields(data=data)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


def whole_list(items: Sequence[object]) -> Response:
    return Response(Page(items, None))
