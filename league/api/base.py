"""What views have in common: checked input, writes that are safe to repeat, and pages."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, Generic, TypeVar

from django.http import HttpRequest, HttpResponse, HttpResponseBase, QueryDict
from django.utils import timezone
from msgspec import Struct
from rest_framework import serializers
from rest_framework.permissions import SAFE_METHODS, AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from league.access.admission import viewer_of
from league.access.links import DeadLink
from league.access.models import Token
from league.access.pace import count_wrong_secret
from league.access.viewer import Viewer
from league.api.idempotency import HEADER, Answer, Claim
from league.api.schema import description_of
from league.api.wire import check_length
from league.queries.paging import Window
from rules.core.errors import suggestion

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


class Flag(serializers.BooleanField):
    """A switch in a query string. Its name alone turns it on."""

    def __init__(self, help_text: str) -> None:
        super().__init__(default=False, help_text=help_text)

    def get_value(self, dictionary: Mapping[Any, Any]) -> Any:
        return dictionary.get(self.field_name) == "" or super().get_value(dictionary)


class DryRunQuery(Fields):
    dry_run = Flag("Check everything, and store nothing.")


class _Repeated(Exception):
    """The request has been answered before."""

    def __init__(self, response: HttpResponseBase) -> None:
        self.response = response


class ApiView(APIView):
    """Any route. Unless it says otherwise, it needs a token. A write may be safely repeated."""

    # Otherwise a 405's Allow header would offer OPTIONS, which no route answers.
    http_method_names = ["get", "head", "post", "put", "patch", "delete"]
    _claim: Claim | None = None

    def setup(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        # Django would read the query string in the body's charset.
        request.encoding = "utf-8"
        super().setup(request, *args, **kwargs)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        description = description_of(self, request.method or "")
        if request.method in SAFE_METHODS or description is None:
            return
        check_length(request)
        # Above all, a misspelt or unsupported `dry_run` must not end in a real write.
        query = description.query or Fields
        if request.query_params and (faults := _unexpected(request.query_params, query)):
            raise serializers.ValidationError(faults)
        if HEADER in request.headers and not checked(query, request.query_params).get("dry_run"):
            claim = Claim(request, request.headers[HEADER])
            if answer := claim.take(timezone.now()):
                raise _Repeated(self.answer_again(answer))
            self._claim = claim

    def answer_again(self, first: Answer) -> HttpResponseBase:
        """Answer a repeated write. A view that streams must make the body afresh."""
        return HttpResponse(first.body, status=first.status, headers=first.headers)

    def handle_exception(self, exc: Exception) -> Any:
        if isinstance(exc, DeadLink):
            count_wrong_secret(self.request._request)
        if not isinstance(exc, _Repeated):
            return super().handle_exception(exc)
        exc.response["Idempotent-Replayed"] = "true"
        return exc.response

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        response = super().finalize_response(request, response, *args, **kwargs)
        if self._claim:
            self._claim.settle(response.render() if isinstance(response, Response) else response)
        return response

    @property
    def token(self) -> Token | None:
        return self.request.auth if isinstance(self.request.auth, Token) else None

    def query(self, fields: type[Fields]) -> dict[str, Any]:
        given = self.request.query_params
        return checked(fields, given) if given else dict(_defaults(fields))

    def body(self, fields: type[Fields]) -> dict[str, Any]:
        # DRF would take an empty body for a form whose boxes are all unticked.
        given: Any = self.request.data or {}
        return checked(fields, given, _unexpected(given, fields))

    def paged(
        self, fields: type[PageQuery], read: Callable[..., Sequence[T]], key: Callable[[T], int]
    ) -> Response:
        return Response(self.page(fields, read, key))

    def page(
        self, fields: type[PageQuery], read: Callable[..., Sequence[T]], key: Callable[[T], int]
    ) -> Page[T]:
        """Return one page of `read(window=..., **filters)`, whose items are in order of `key`."""
        filters = self.query(fields)
        after, limit = filters.pop("after"), filters.pop("limit")
        items = read(window=Window(after=after, limit=limit + 1), **filters)
        if len(items) <= limit:
            return Page(items, None)
        here = self.request.build_absolute_uri()
        return Page(items[:limit], replace_query_param(here, "after", key(items[limit - 1])))


class LeagueView(ApiView):
    """A route under `leagues/{league}/`. Its commands and queries ask `viewer` what is allowed."""

    permission_classes = (AllowAny,)
    viewer: Viewer

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.viewer = viewer_of(kwargs["league"], self.token)


def checked(
    fields: type[serializers.Serializer[Any]], data: object, faults: Mapping[str, str] = {}
) -> dict[str, Any]:
    """Return the fields' values, or refuse with their faults and any that are known already."""
    serializer = fields(data=data)
    if not serializer.is_valid() or faults:
        raise serializers.ValidationError({**serializer.errors, **faults})
    return dict(serializer.validated_data)


@cache
def _defaults(fields: type[Fields]) -> Mapping[str, Any]:
    """Most requests have no query string, and a serializer is slow to make."""
    return checked(fields, QueryDict())


def _unexpected(
    given: Mapping[str, object], fields: type[serializers.Serializer[Any]]
) -> dict[str, str]:
    """Find what a serializer would drop without a word: unknown fields, and repeats in a form."""
    known, faults = fields().fields, {}
    for name in given:
        repeated = isinstance(given, QueryDict) and len(given.getlist(name)) > 1
        if name not in known:
            faults[name] = f"There is no such field here.{suggestion(name, known)}"
        elif repeated and not isinstance(known[name], serializers.ListField):
            faults[name] = "It is given more than once."
    return faults


def whole_list(items: Sequence[object]) -> Response:
    return Response(Page(items, None))
