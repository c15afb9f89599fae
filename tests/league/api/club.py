"""Rovers' manager, and the orders that he sends."""

from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from league.queries.leagues import summary
from tests.league.world import Api


class Manager(Api):
    @classmethod
    def of(cls, viewer, club="rovers"):
        manager = cls.with_role(viewer, "manager", club)
        manager.club, manager.game = club, manager.open_game(club)
        manager.path = f"games/{manager.game}/orders/{club}/"
        manager.standing = f"clubs/{club}/standing-orders/"
        manager.draft = manager.get(f"{manager.path}draft/")
        return manager

    def put(self, query="", *, nonce="first", **headers):
        return self.send("PUT", self.path + query, self.draft | {"nonce": nonce}, **headers)

    def stored_nonce(self):
        return self.get(self.path)["nonce"]


def outcome(response):
    return response.status_code, response.json().get("code")


def fields_at_fault(response):
    assert response.status_code == 400, response.content
    return [error["field"] for error in response.json()["errors"]]


def events_in(viewer):
    return summary(viewer).events


def upload(api, path, boundary=BOUNDARY, *, headers=(), **fields):
    """Post a form. A field is a file if it is a path, or a list of them."""
    form = {name: _as_part(value) for name, value in fields.items()}
    kind = MULTIPART_CONTENT.replace(BOUNDARY, boundary)
    body = encode_multipart(boundary, form)
    return api.send("POST", path, body, content_type=kind, **dict(headers))


def _as_part(value):
    if isinstance(value, list):
        return [_as_part(each) for each in value]
    return SimpleUploadedFile(value.name, value.read_bytes()) if isinstance(value, Path) else value
