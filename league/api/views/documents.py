"""The API's description of itself."""

from functools import cache
from typing import Any

from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.views import SpectacularJSONAPIView
from rest_framework.request import Request
from rest_framework.response import Response


class Document(SpectacularJSONAPIView):
    """Anyone may ask for it, it is the same for all, and it is slow to make. So it is made once."""

    def _get_schema_response(self, request: Request) -> Response:
        return Response(_document())


@cache
def _document() -> Any:
    return SchemaGenerator().get_schema(request=None, public=True)
