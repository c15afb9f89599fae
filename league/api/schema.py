"""The OpenAPI document. What a route returns is described by the very struct that it returns."""

from collections.abc import Callable, Mapping
from http import HTTPStatus
from inspect import cleandoc
from typing import Any, NamedTuple, TypeAlias, TypeVar

import msgspec
from drf_spectacular.drainage import warn
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.permissions import SAFE_METHODS
from rest_framework.serializers import Serializer

from games.rulebooks import installed, rulebook
from league.api import idempotency
from league.api.problems import MEDIA_TYPE, Problem

F = TypeVar("F", bound=Callable[..., Any])

GZIP = "application/gzip"

_JSON = "application/json"
_REFERENCE = "#/components/schemas/{name}"


class SportsOrders:
    """Stands for the orders of any installed sport: JSON with an optional nonce, or plain text."""


Body: TypeAlias = (
    type[Serializer[Any] | SportsOrders | msgspec.Struct]
    | Serializer[Any]
    | dict[str, type[Serializer[Any]]]
)
"""A dictionary has one for each media type."""


class Download(NamedTuple):
    """Stands for an answer that is not JSON."""

    media_type: str
    zipped: bool = False
    """Whether it can also be had compressed."""


class Description(NamedTuple):
    answers: Mapping[int, object]
    query: type[Serializer[Any]] | None
    body: object
    gives: Mapping[str, str]


def route(
    name: str,
    *,
    returns: object,
    status: int = 200,
    also: Mapping[int, object] = {},
    query: type[Serializer[Any]] | None = None,
    body: Body | None = None,
    takes: Mapping[str, str] = {},
    gives: Mapping[str, str] = {},
) -> Callable[[F], F]:
    """Describe a view's method.

    `returns` is a type that msgspec knows, a `Download`, or None for no body. `also` has the
    same for other statuses. `takes` and `gives` say what each header means, in and out.
    """

    def describe(method: F) -> F:
        description = Description({status: returns, **also}, query, body, gives)
        method.description = description  # type: ignore[attr-defined]
        headers = [_header(header, meaning) for header, meaning in takes.items()]
        parameters: list[Any] = [query, *headers] if query else headers
        return extend_schema(operation_id=name, parameters=parameters, request=body)(method)

    return describe


def description_of(view: object, method: str) -> Description | None:
    return getattr(getattr(view, method.lower(), None), "description", None)


class Schema(AutoSchema):
    @property
    def _description(self) -> Description:
        description = description_of(self.view, self.method)
        assert description, f"{self.method} {self.path} has no @route"
        return description

    def get_tags(self) -> list[str]:
        return [type(self.view).__module__.rpartition(".")[2]]

    def get_description(self) -> str:  # type: ignore[override]
        """Only the method's own words. Those of its view, or of a base, are for maintainers."""
        return cleandoc(getattr(self.view, self.method.lower()).__doc__ or "")

    def get_override_parameters(self) -> list[Any]:
        meaning = "Makes a repeat safe: for 24 hours, the same request gets the first answer again."
        key = _header(idempotency.HEADER, meaning, pattern=idempotency.KEY_PATTERN)
        return [] if self.method in SAFE_METHODS else [key]

    def _get_serializer(self) -> None:
        """There is none to guess at: `route` has said it all."""

    def _get_request_body(self, direction: str = "request") -> Any:
        body = self._description.body
        if isinstance(body, type) and issubclass(body, SportsOrders | msgspec.Struct):
            return {"required": True, "content": self._content(body)}
        return super()._get_request_body(direction)  # type: ignore[no-untyped-call]

    def _get_response_bodies(self, direction: str = "response") -> dict[str, Any]:
        refusal = {MEDIA_TYPE: {"schema": self._schema(Problem)}}
        return {
            **{str(status): self._answer(status) for status in self._description.answers},
            "4XX": {"description": "Refused.", "content": refusal},
        }

    def _answer(self, status: int) -> dict[str, Any]:
        answer: dict[str, Any] = {"description": HTTPStatus(status).phrase}
        if (kind := self._description.answers[status]) is not None:
            answer["content"] = self._content(kind)
        if gives := self._description.gives:
            answer["headers"] = {
                header: {"description": meaning, "schema": {"type": "string"}}
                for header, meaning in gives.items()
            }
        return answer

    def _content(self, kind: object) -> dict[str, Any]:
        if isinstance(kind, Download):
            kinds = [kind.media_type, GZIP] if kind.zipped else [kind.media_type]
            return {each: {"schema": {"type": "string", "format": "binary"}} for each in kinds}
        if kind is not SportsOrders:
            return {_JSON: {"schema": self._schema(kind)}}
        kinds_of_orders = (rulebook(name).orders_type for name in installed())
        shapes = [self._schema(each) for each in kinds_of_orders if each]
        nonce = {"type": "string", "description": "Any text. It is mixed into the dice key."}
        return {
            _JSON: {"schema": {"anyOf": shapes, "properties": {"nonce": nonce}}},
            "text/plain": {"schema": {"type": "string", "description": "A typed team sheet."}},
        }

    def _schema(self, kind: object) -> dict[str, Any]:
        (schema,), components = msgspec.json.schema_components(
            [kind], schema_hook=_anything, ref_template=_REFERENCE
        )
        for name, shape in components.items():
            component = ResolvedComponent(name, ResolvedComponent.SCHEMA, shape, name)
            self.registry.register_on_missing(component)
            if self.registry[component].schema != shape:
                warn(f"Two different types are named {name}. Rename one of them.")
        return schema


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = "league.api.authentication.BearerAuthentication"
    name = "token"

    def get_security_definition(self, auto_schema: AutoSchema) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


def _anything(kind: type) -> dict[str, Any]:
    """Describe a field of type `object`, for which msgspec has no word of its own."""
    if kind is not object:
        raise NotImplementedError
    return {"description": "Any JSON value."}


def _header(name: str, meaning: str, pattern: str | None = None) -> OpenApiParameter:
    return OpenApiParameter(name, str, "header", description=meaning, pattern=pattern)
