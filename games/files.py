"""Opening the files that people name, with a plain answer when that cannot be done."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO

from rules.core.errors import Refused


def opened(path: Path) -> BufferedReader:
    try:
        return path.open("rb")
    except OSError as error:
        raise Refused("unreadable_file", f"Cannot read {path}: {error.strerror}.") from error


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """Give a file that takes the place of `path` only once it is complete."""
    if path.exists() and not path.is_file():
        raise Refused("unwritable_file", f"Cannot write {path}: it is not an ordinary file.")
    draft = None
    try:
        with NamedTemporaryFile(dir=path.parent, prefix=".commish-", delete=False) as file:
            draft = Path(file.name)
            yield file
        draft.replace(path)
    except OSError as error:
        raise Refused("unwritable_file", f"Cannot write {path}: {error.strerror}.") from error
    finally:
        if draft:
            draft.unlink(missing_ok=True)
