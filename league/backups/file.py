"""A backup's file: a zip of a manifest, the secret key, and each table as JSON Lines."""

import os
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import IO, Annotated, Any, NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from games.files import opened, replacing
from league import release
from rules.core.errors import Refused

FORMAT = "commish-backup"
VERSION = 1

_MANIFEST, _KEY = "manifest.json", "secret-key"
_DAMAGE = (BadZipFile, EOFError, KeyError, OSError, RuntimeError, ValueError, zlib.error)
_decode_row = msgspec.json.Decoder(list[Any]).decode


class _Title(Struct, frozen=True, kw_only=True):
    """The part of a manifest that no release may change."""

    format: str = ""
    version: int
    release: Annotated[str, Meta(pattern=r"^[0-9]+(\.[0-9]+)*$")]


class Contents(Struct, frozen=True):
    columns: list[str]
    rows: int


class Manifest(_Title, frozen=True, kw_only=True):
    taken_at: Annotated[datetime, Meta(tz=True)]
    migrations: dict[str, str]
    """The last of each app, which says what shape the tables have."""
    leagues: list[str]
    tables: dict[str, Contents] = {}


class Table(NamedTuple):
    name: str
    columns: list[str]
    rows: Iterable[Sequence[object]]


class Backup:
    """A file that has been read from end to end, and found whole."""

    def __init__(self, file: IO[bytes], name: str) -> None:
        self.name = name
        title = _title_of(file)
        if title is None:
            problem = f"{name} is not a Commish backup, or it is cut short."
            raise Refused("not_a_backup", f"{problem} For an archive, use `commish restore`.")
        if title.version > VERSION or release.is_later(title.release):
            problem = f"{name} was made by Commish {title.release}, and this is {release.VERSION}."
            raise Refused("newer_backup", f"{problem} Upgrade Commish to restore it.")
        try:
            self._zip = ZipFile(file)
            self.manifest = msgspec.json.decode(self._zip.read(_MANIFEST), type=Manifest)
            self.secret_key = self._zip.read(_KEY).decode()
            for table in self.tables():
                whole = sum(len(row) == len(table.columns) for row in table.rows)
                if whole != self.manifest.tables[table.name].rows:
                    raise ValueError(f"The rows of {table.name} are not those that were written.")
        except _DAMAGE as error:
            raise self.damaged(error) from error

    def tables(self) -> Iterator[Table]:
        for name, contents in self.manifest.tables.items():
            with self._zip.open(_member(name)) as lines:
                yield Table(name, contents.columns, map(_decode_row, lines))

    def damaged(self, cause: object) -> Refused:
        return Refused("damaged_backup", f"{self.name} is damaged: {cause}")


@contextmanager
def read_backup(path: Path) -> Iterator[Backup]:
    with opened(path) as file:
        yield Backup(file, path.name)


def is_backup(path: Path) -> bool:
    if not path.is_file():
        return False
    with opened(path) as file:
        return _title_of(file) is not None


def write_backup(path: Path, about: Manifest, secret_key: str, tables: Iterable[Table]) -> Manifest:
    """Write a file that only its owner can read. It gets its name once it has been read back."""
    if path.is_file() and not is_backup(path):
        raise Refused("not_a_backup", f"{path} exists and is no backup. Name another file.")
    with replacing(path) as file:
        with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as zipped:
            contents = {table.name: _write_table(zipped, table) for table in tables}
            zipped.writestr(_KEY, secret_key)
            zipped.writestr(_MANIFEST, msgspec.json.encode(replace(about, tables=contents)))
        file.flush()
        os.fsync(file.fileno())
        return Backup(file, path.name).manifest


def _write_table(zipped: ZipFile, table: Table) -> Contents:
    rows = 0
    with zipped.open(_member(table.name), "w", force_zip64=True) as lines:
        for row in table.rows:
            lines.write(msgspec.json.encode(row) + b"\n")
            rows += 1
    return Contents(table.columns, rows)


def _title_of(file: IO[bytes]) -> _Title | None:
    try:
        title = msgspec.json.decode(ZipFile(file).read(_MANIFEST), type=_Title)
    except _DAMAGE:
        return None
    return title if title.format == FORMAT else None


def _member(table: str) -> str:
    return f"tables/{table}.jsonl"
