"""The OpenAPI document. What a route returns is described by the very struct that it returns."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import msgspec
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent
from drf_spectacular.utils import extend_schema
from rest_framework.serializers import Serializer

from games.rulebooks import installed, rulebook
from league.api.problems import MEDIA_TYPE, Problem

F = TypeVar("F", bound=Callable[..., Any])

_JSON = "application/json"
_REFERENCE = "#/components/schemas/{name}"


class SportsOrders:
    """Stands for the orders of any installed sport, with the manager's optional nonce."""


class Description(NamedTuple):
    status: int
    returns: object
    body: object


def route(
    name: str,
    *,
    returns: object,
    status: int = 200,
    query: type[Serializer[Any]] | None = None,
    body: type[Serializer[Any] | SportsOrders] | None = None,
) -> Callable[[F], F]:
    """Describe a view's method. `returns` is a type that msgspec knows, or None for no body."""

    def describe(method: F) -> F:
        _DESCRIPTIONS[name] = Description(status, returns, body)
        parameters = [query] if query else None
        return extend_schema(operation_id=name, parameters=parameters, request=body)(method)

    return describe


_DESCRIPTIONS: dict[str, Description] = {}


class Schema(AutoSchema):
    def get_tags(self) -> list[str]:
        return [type(self.view).__module__.rpartition(".")[2]]

    def _get_request_body(self, direction: str = "request") -> Any:
        if _DESCRIPTIONS[self.get_operation_id()].body is SportsOrders:
            return {"required": True, "content": self._content(_JSON, SportsOrders)}
        return super()._get_request_body(direction)  # type: ignore[no-untyped-call]

    def _get_response_bodies(self, direction: str = "response") -> dict[str, Any]:
        status, returns, _ = _DESCRIPTIONS[self.get_operation_id()]
        done = {} if returns is None else {"content": self._content(_JSON, returns)}
        return {
            str(status): {"description": "Done.", **done},
            "4XX": {"description": "Refused.", "content": self._content(MEDIA_TYPE, Problem)},
        }

    def _content(self, media_type: str, kind: object) -> dict[str, Any]:
        if kind is SportsOrders:
            shapes = [self._schema(rulebook(name).orders_type) for name in installed()]
            nonce = {"type": "string", "description": "Any text. It is mixed into the dice key."}
            return {media_type: {"schema": {"anyOf": shapes, "properties": {"nonce": nonce}}}}
        return {media_type: {"schema": self._schema(kind)}}

    def _schema(self, kind: object) -> dict[str, Any]:
        (schema,), components = msgspec.json.schema_components([kind], ref_template=_REFERENCE)
        for name, component in components.items():
            self.registry.register_on_missing(
                ResolvedComponent(name, ResolvedComponent.SCHEMA, component, name)
            )
        return schema


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = "league.api.authentication.BearerAuthentication"
    name = "token"

    def get_security_definition(self, auto_schema: AutoSchema) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
