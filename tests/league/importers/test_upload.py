import os

import pytest

from league.importers.upload import Upload, decode, read_file
from rules.core.errors import Refused
from rules.core.limits import LARGEST_FILE
from tests.league.importers.files import only_fault

TEXT = "Club\nAtlético\n"


def test_a_file_is_read_with_its_name(tmp_path):
    (tmp_path / "a.csv").write_bytes(b"Club")

    assert read_file(tmp_path / "a.csv") == Upload("a.csv", b"Club")


@pytest.mark.parametrize(
    ("name", "reason"),
    [("lost.csv", "There is no file"), (".", "is a folder"), ("x" * 300, "cannot be read")],
)
def test_a_path_that_is_no_file_is_refused(tmp_path, name, reason):
    with pytest.raises(Refused, match=reason):
        read_file(tmp_path / name)


def test_a_file_without_permission_is_refused(tmp_path):
    path = tmp_path / "a.csv"
    path.touch(mode=0)
    if os.access(path, os.R_OK):
        pytest.skip("this user may read every file")

    with pytest.raises(Refused, match="no permission"):
        read_file(path)


def test_a_file_may_reach_the_size_limit_but_not_pass_it(tmp_path):
    path = tmp_path / "a.csv"
    path.write_bytes(b"x" * LARGEST_FILE)
    assert len(read_file(path).content) == LARGEST_FILE

    path.write_bytes(b"x" * (LARGEST_FILE + 1))
    with pytest.raises(Refused, match="larger than 10 MB"):
        read_file(path)


@pytest.mark.parametrize(
    ("written", "reported"),
    [
        ("utf-8", "UTF-8"),
        ("utf-8-sig", "UTF-8"),
        ("utf-16", "UTF-16"),
        ("utf-16-le", "UTF-16-LE"),
        ("utf-16-be", "UTF-16-BE"),
        ("utf-32", "UTF-32"),
        ("cp1252", "Windows-1252"),
    ],
)
def test_the_encoding_is_found_and_named(written, reported):
    decoded = decode(Upload("a.csv", TEXT.encode(written)))

    assert (decoded.text, decoded.encoding) == (TEXT, reported)
    assert bool(decoded.notes) == (reported != "UTF-8")


def test_a_given_encoding_is_used():
    assert decode(Upload("a.csv", "Łódź".encode("cp1250")), "cp1250").text == "Łódź"


def test_a_byte_order_mark_outranks_a_given_encoding():
    assert decode(Upload("a.csv", TEXT.encode("utf-8-sig")), "cp1252").text == TEXT


@pytest.mark.parametrize("encoding", ["klingon", "hex"])
def test_an_unknown_encoding_is_refused(encoding):
    with pytest.raises(Refused, match="is not a text encoding"):
        decode(Upload("a.csv", b"Club"), encoding)


def test_a_file_in_two_encodings_is_refused_rather_than_garbled():
    with pytest.raises(Refused) as refusal:
        decode(Upload("a.csv", TEXT.encode() + "Málaga\n".encode("cp1252")))

    assert only_fault(refusal.value).startswith("a.csv, line 3: This line is not UTF-8")


def test_every_line_with_a_control_character_is_named():
    with pytest.raises(Refused, match=r"U\+0000") as refusal:
        decode(Upload("a.csv", b"Club\r\nRov\0ers\r\nTown\r\n\x1bCity\r\n"))

    assert [fault.place for fault in refusal.value.faults] == ["a.csv, line 2", "a.csv, line 4"]


def test_a_lone_surrogate_is_refused_with_its_line():
    content = "Club\n\ud800x".encode("utf-16", errors="surrogatepass")

    with pytest.raises(Refused, match=r"a\.csv, line 2"):
        decode(Upload("a.csv", content))
