"""Kinds of field that several routes take."""

from typing import Any

import msgspec
from django.core.files.uploadedfile import UploadedFile
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from league.importers.upload import Upload
from rules.core.documents import TOO_DEEP, is_too_deep
from rules.core.events import Json
from rules.core.limits import LARGEST_FILE

_LONGEST_SEED = 200


@extend_schema_field(OpenApiTypes.OBJECT)
class OptionValues(serializers.Field[Json, object, Json, Any]):
    """Options by name. A form gives them as JSON text."""

    def to_internal_value(self, data: object) -> Json:
        try:
            values = msgspec.json.decode(data) if isinstance(data, str) else data
        except (ValueError, RecursionError):
            values = None
        if not isinstance(values, dict):
            raise serializers.ValidationError('It must be a JSON object, like {"meetings": 2}.')
        if is_too_deep(values):
            raise serializers.ValidationError(TOO_DEEP)
        return values


def seed_field(help_text: str = "") -> serializers.CharField:
    """Return the field for a batch's seed. Its spaces count, as they do on the command line."""
    return serializers.CharField(
        required=False,
        allow_blank=True,
        trim_whitespace=False,
        max_length=_LONGEST_SEED,
        help_text=help_text or "The same seed gives the same answer, and another gives new dice.",
    )


def name_of(file: "UploadedFile[bytes]") -> str:
    return file.name or "The file"


def upload_of(file: "UploadedFile[bytes]") -> Upload:
    return Upload(name_of(file), file.read(LARGEST_FILE + 1))
