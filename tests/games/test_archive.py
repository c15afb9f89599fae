import gzip
import os
from codecs import BOM_UTF8
from pathlib import Path

import pytest

from games.archive import archive_file, read_archive
from games.streams import Stream
from rules.core.errors import Refused
from tests.games.forgery import TITLE

CUP = Stream(id="cup", events=2, head="ab", lines=[b'{"seq":1}', '{"seq":2,"é": 1}'.encode()])
TIE = Stream(id="cup.1.1", events=1, head="cd", lines=[b'{"seq":1}'])
WRITTEN = """\
{"format":"commish-log","version":1}
{"stream":"cup","events":2,"head":"ab"}
{"seq":1}
{"seq":2,"é": 1}
{"stream":"cup.1.1","events":1,"head":"cd"}
{"seq":1}
""".encode()


def written(path, streams=(CUP, TIE)):
    with archive_file(path) as write:
        write(streams)
    return path.read_bytes()


def read(path):
    with read_archive(path) as streams:
        return [
            Stream(id=each.id, events=each.events, head=each.head, lines=list(each.lines))
            for each in streams
        ]


def test_an_archive_is_a_title_then_each_stream_under_its_heading(tmp_path):
    assert written(tmp_path / "cup.jsonl") == WRITTEN


def test_a_name_that_ends_in_gz_is_compressed_to_the_same_bytes_every_time(tmp_path):
    content = written(tmp_path / "cup.jsonl.gz")

    assert gzip.decompress(content) == WRITTEN
    assert content == written(tmp_path / "AGAIN.GZ")


@pytest.mark.parametrize(
    "content",
    [
        WRITTEN,
        gzip.compress(WRITTEN),
        BOM_UTF8 + WRITTEN.replace(b"\n", b"\r\n"),
        WRITTEN.replace(b"\n", b"\n\n").rstrip(),
    ],
    ids=["plain", "compressed under another name", "saved by Notepad", "with blank lines"],
)
def test_an_archive_reads_the_same_however_it_travelled(tmp_path, content):
    (tmp_path / "cup").write_bytes(content)

    assert read(tmp_path / "cup") == [CUP, TIE]


@pytest.mark.skipif(not Path("/dev/fd").is_dir(), reason="Pipes have no names here.")
def test_an_archive_can_come_through_a_pipe():
    out, into = os.pipe()
    os.write(into, gzip.compress(WRITTEN))
    os.close(into)

    assert read(Path(f"/dev/fd/{out}")) == [CUP, TIE]
    os.close(out)


@pytest.mark.parametrize(
    ("content", "answer"),
    [
        (b"", "not a Commish archive"),
        (b"Home,Away,Score\n", "not a Commish archive"),
        (b'{"format":"other","version":1}\n', "not a Commish archive"),
        (b"\x1f\x8bnoise", "not a Commish archive"),
        (b'{"format":"commish-log","version":2}\n', "Upgrade Commish"),
        (TITLE, "has no stream"),
    ],
)
def test_a_file_that_is_no_archive_is_refused(tmp_path, content, answer):
    (tmp_path / "cup").write_bytes(content)

    with pytest.raises(Refused, match=answer):
        read(tmp_path / "cup")


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(tmp_path):
    def streams():
        yield CUP
        raise KeyboardInterrupt

    written(tmp_path / "cup")
    with pytest.raises(KeyboardInterrupt):
        written(tmp_path / "cup", streams())

    assert [path.read_bytes() for path in tmp_path.iterdir()] == [WRITTEN]


@pytest.mark.parametrize("name", [".", "no-folder/cup"])
def test_a_place_that_cannot_be_written_is_refused(tmp_path, name):
    with pytest.raises(Refused, match="Cannot write"):
        written(tmp_path / name)
