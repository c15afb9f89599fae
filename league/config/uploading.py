"""Stops an upload that is too large before any of it is stored, whoever sends it."""

from django.core.exceptions import RequestDataTooBig
from django.core.files.uploadhandler import TemporaryFileUploadHandler

from rules.core.limits import LARGEST_UPLOAD, megabytes


class UploadTooLarge(RequestDataTooBig):
    def __init__(self) -> None:
        super().__init__(f"An upload may have at most {megabytes(LARGEST_UPLOAD)}.")


class LimitedUploadHandler(TemporaryFileUploadHandler):
    def handle_raw_input(
        self,
        input_data: object,
        META: object,  # noqa: N803
        content_length: int,
        boundary: object,
        encoding: str | None = None,
    ) -> None:
        if content_length > LARGEST_UPLOAD:
            raise UploadTooLarge
