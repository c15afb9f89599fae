"""Whatever is done to an archive, `verify` answers in one document and never with a traceback."""

import gzip
import json
import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rules.core.limits import LONGEST_GAME
from tests.games.forgery import GAME, SLUG, TITLE, honest, line_of
from tests.league.world import Commish

seeded = settings(
    derandomize=True,
    deadline=None,
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", "30")),
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
NONSENSE = st.sampled_from([None, True, 0, -1, 10**30, 1.5, "", "NaN", "1e99999", "\0", [], {}])


@pytest.fixture
def verify(tmp_path, capsys):
    def verify(content):
        (tmp_path / "archive").write_bytes(content)
        ran = Commish(capsys)("verify", tmp_path / "archive", "--json")
        answer = json.loads(ran.out)
        if ran.status == 1:
            assert (answer["ok"], answer["seq"] >= 0, answer["problem"] > "") == (False, True, True)
        return ran.status, answer

    return verify


def spoil(data, value):
    """Return the value with nonsense somewhere inside it."""
    if not (value and isinstance(value, dict | list)) or data.draw(st.integers(0, 9)) == 9:
        return data.draw(NONSENSE)
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    value[key] = spoil(data, value[key])
    return value


@seeded
@given(start=st.sampled_from([b"", b"\x1f\x8b", TITLE + b"\n"]), noise=st.binary())
def test_noise_is_refused(verify, start, noise):
    assert verify(start + noise)[0] == 2


@seeded
@given(data=st.data(), zipped=st.booleans())
def test_an_archive_that_is_cut_short_never_passes(verify, data, zipped):
    content = gzip.compress(bytes(honest()), 1) if zipped else bytes(honest()).rstrip()

    assert verify(content[: -data.draw(st.integers(1, len(content)))])[0] in (1, 2)


@seeded
@given(data=st.data(), noise=st.binary(min_size=1).filter(lambda noise: noise.strip(b"\r\n")))
def test_noise_among_the_events_is_a_failed_check(verify, data, noise):
    archive = honest()
    lines = archive.lines[data.draw(st.sampled_from(sorted(archive.lines)))]
    seq = data.draw(st.integers(0, len(lines) - 1))
    at = data.draw(st.integers(0, len(lines[seq])))
    lines[seq] = lines[seq][:at] + noise + lines[seq][at:]

    assert verify(bytes(archive))[0] == 1


@settings(seeded, max_examples=seeded.max_examples + 50)
@given(data=st.data(), stream=st.sampled_from([SLUG, GAME]))
def test_a_senseless_input_with_sound_hashes_gets_a_verdict(verify, data, stream):
    archive = honest() if stream == SLUG else honest().alone(GAME)
    earlier = archive.headings[stream]["head"]
    firsts = {event["type"]: event for event in reversed(archive.events(stream))}
    event = data.draw(st.sampled_from([each for each in firsts.values() if "rule" not in each]))
    at = event["seq"] - 1
    archive.lines[stream][at] = line_of(spoil(data, event))
    archive.rehash()

    status, answer = verify(bytes(archive))

    assert status in (0, 1)
    assert answer["head"] != earlier or archive.lines[stream] == honest().lines[stream]


def test_a_line_nested_without_end_is_named(verify):
    archive = honest().alone(GAME)
    archive.lines[GAME][4] = b'{"seq":5,"type":' + b"[" * 100_000

    assert verify(bytes(archive))[1]["seq"] == 5


@pytest.mark.parametrize(("length", "lines"), [(2 * LONGEST_GAME, 1), (2**20, 40)])
def test_a_small_file_that_unpacks_without_end_is_stopped(verify, length, lines):
    opening = b"".join(bytes(honest().alone(GAME)).splitlines(keepends=True)[:3])
    megabytes = gzip.compress(b"0" * 2**20) * (length // 2**20) + gzip.compress(b"\n")

    status, answer = verify(gzip.compress(opening) + megabytes * lines)

    assert status == 1
    assert "longer than any" in answer["problem"]
