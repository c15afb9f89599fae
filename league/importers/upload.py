"""A file as it arrived, and the text in it."""

import codecs
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from league.importers.signatures import foreign_format
from rules.core.errors import Fault, NotFound, Refused
from rules.core.limits import LARGEST_FILE, MOST_FILES, MOST_LINES, megabytes

# UTF-32 comes first because its little-endian mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
    codecs.BOM_UTF8: "UTF-8",
}
_FALLBACK = "Windows-1252"
_REMEDY = "Save the file as UTF-8, or name its encoding."
_LINE_END = re.compile(r"\r\n|\r|\n")
_NOT_TEXT = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_ODD_SPACES = re.compile("[\u00a0\u2007\u202f]")
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_END_OF_FILE = "\x1a"


class Upload(Struct, frozen=True):
    name: str
    content: bytes

    def __post_init__(self) -> None:
        if len(self.content) > LARGEST_FILE:
            raise too_large(self, f"is larger than {megabytes(LARGEST_FILE)}")


class Decoded(Struct, frozen=True):
    text: str
    """Every line ends in a line feed, whatever it ended in before."""
    encoding: str
    notes: tuple[str, ...]
    """Names the encoding, unless it is UTF-8."""


def read_files(paths: Sequence[Path]) -> list[Upload]:
    if len(paths) > MOST_FILES:
        problem = f"One import may have at most {MOST_FILES} files, and this has {len(paths):,}."
        raise Refused("too_many_files", problem)
    return [read_file(path) for path in paths]


def read_file(path: Path) -> Upload:
    """Read a file from disk, or raise `Refused`."""
    try:
        if path.is_dir():
            raise Refused("unreadable_file", f"{path} is a folder. Name a file in it.")
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except FileNotFoundError as error:
        raise NotFound("no_such_file", f"There is no file {path}. Check its name.") from error
    except PermissionError as error:
        message = f"You have no permission to read {path}, or another program has it open."
        raise Refused("unreadable_file", message) from error
    except OSError as error:
        raise Refused("unreadable_file", f"{path} cannot be read: {error.strerror}.") from error
    return Upload(path.name.encode(errors="replace").decode(), content)


def decode(upload: Upload, encoding: str | None = None, *, remedy: str = _REMEDY) -> Decoded:
    """Return the text of a file, or raise `Refused`.

    A byte-order mark settles the encoding. Without one it is `encoding`, or else UTF-8, or else
    Windows-1252.
    """
    if kind := foreign_format(upload.content):
        raise unreadable(upload, [Fault(upload.name, f"This is {kind}, not a text file.")])
    if max(map(upload.content.count, (b"\n", b"\r"))) > MOST_LINES:
        raise too_large(upload, f"has more than {MOST_LINES:,} lines")
    encoding = _marked(upload.content) or encoding or _detected(upload.content)
    text = _LINE_END.sub("\n", _text(upload, encoding, remedy))
    text = text.lstrip("\ufeff").rstrip(_END_OF_FILE)
    if character_problem(text):
        raise unreadable(upload, _stray_characters(upload, text))
    is_utf8 = codecs.lookup(encoding).name == "utf-8"
    notes = () if is_utf8 else (f"{upload.name} was read as {encoding} text.",)
    return Decoded(text, encoding, notes)


def unpasted(text: str) -> str:
    """Drop the fences and odd spaces that text brings from a web page or a chat."""
    return _CODE_FENCE.sub("", _ODD_SPACES.sub(" ", text))


def unreadable(upload: Upload, faults: Iterable[Fault]) -> Refused:
    return Refused("unreadable_file", f"{upload.name} cannot be read.", faults)


def too_large(upload: Upload, reason: str) -> Refused:
    advice = "Save a copy without what is not needed."
    return Refused("file_too_large", f"{upload.name} {reason}, which is the limit. {advice}")


def line_place(upload: Upload, number: int) -> str:
    return f"{upload.name}, line {number}"


def character_problem(text: str) -> str | None:
    """Say what is wrong if `text` holds a control character or half of a surrogate pair."""
    found = _NOT_TEXT.search(text)
    if found is None:
        return None
    return f"It holds a hidden character that is not text (U+{ord(found[0]):04X}). Retype it."


def _marked(content: bytes) -> str | None:
    return next((name for mark, name in _MARKS.items() if content.startswith(mark)), None)


def _detected(content: bytes) -> str:
    if re.match(rb"([^\0]\0){4}", content):
        return "UTF-16-LE"
    if re.match(rb"(\0[^\0]){4}", content):
        return "UTF-16-BE"
    # One sound line is enough: the fallback would garble it without a word.
    valid = [_is_utf8(line) for line in content.splitlines() if not line.isascii()]
    return "UTF-8" if any(valid) or not valid else _FALLBACK


def _is_utf8(line: bytes) -> bool:
    try:
        line.decode()
    except UnicodeDecodeError:
        return False
    return True


def _text(upload: Upload, encoding: str, remedy: str) -> str:
    try:
        return upload.content.decode(encoding)
    except UnicodeDecodeError as error:
        before = upload.content[: error.start].decode(encoding, errors="replace")
        place = line_place(upload, len(_LINE_END.findall(before)) + 1)
        fault = Fault(place, f"This line is not {encoding} text. {remedy}")
        raise unreadable(upload, [fault]) from error
    except (LookupError, ValueError) as error:
        message = f'"{encoding}" is not a text encoding. Try utf-8, cp1252, cp1250 or mac-roman.'
        raise Refused("unknown_encoding", message) from error


def _stray_characters(upload: Upload, text: str) -> Iterator[Fault]:
    return (
        Fault(line_place(upload, number), problem)
        for number, line in enumerate(text.split("\n"), start=1)
        if (problem := character_problem(line))
    )
