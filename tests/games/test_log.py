import pytest
from django.db import IntegrityError, transaction

from games import log
from games.models import Block
from rules.core.codec import Codec, Unreadable
from rules.core.events import Roll
from tests.games.forgery import head_of

pytestmark = pytest.mark.django_db

LINES = [b'{"seq":%d}' % seq for seq in range(1, 601)]


def append(stream, lines, *, after=None):
    appender = log.Appender("cup")
    tip = appender.add_lines(after or log.tip(stream), lines)
    appender.save()
    return tip


def test_a_block_holds_at_most_256_lines_and_starts_where_the_last_one_ended():
    append("cup", LINES)

    blocks = list(Block.objects.order_by("first"))
    assert [(block.first, block.last) for block in blocks] == [(1, 256), (257, 512), (513, 600)]
    assert [bytes(block.start) for block in blocks[1:]] == [bytes(b.head) for b in blocks[:-1]]


def test_the_head_does_not_depend_on_how_the_lines_were_split_into_appends():
    for part in (LINES[:1], LINES[1:300], LINES[300:]):
        append("cup", part)

    tip = log.tip("cup")
    assert (tip.events, tip.head.hex()) == (600, head_of("cup", LINES))


def test_any_window_gives_just_its_lines():
    append("cup", LINES[:10])
    append("cup", LINES[10:])
    edges = (0, 1, 9, 10, 11, 265, 266, 267, 599, 600, 700)

    for after in edges:
        for until in (None, *edges):
            assert list(log.read("cup", after=after, until=until)) == LINES[after:until]


def test_a_stream_of_more_blocks_than_one_query_reads_is_read_whole():
    for line in LINES[:101]:
        append("cup", [line])

    assert list(log.read("cup")) == LINES[:101]


def test_there_is_no_line_outside_a_stream():
    append("cup", LINES[:3])

    assert [log.line("cup", seq) for seq in (0, 1, 3, 4)] == [None, LINES[0], LINES[2], None]
    assert log.line("shield", 1) is None


def test_two_writers_cannot_both_continue_from_one_place():
    tip = append("cup", LINES[:2])
    append("cup", [b"first"], after=tip)

    with pytest.raises(IntegrityError), transaction.atomic():
        append("cup", [b"second"], after=tip)

    assert list(log.read("cup", after=2)) == [b"first"]


def test_an_event_that_could_not_be_read_back_is_never_stored():
    roll = Roll(purpose="booking", sides=6, value="one")

    with pytest.raises(Unreadable):
        log.Appender("cup").add_events(log.Tip.empty("cup"), [roll], Codec([]))


def test_a_history_up_to_a_tip_leaves_out_games_that_were_opened_later():
    append("cup.1.1", LINES[:2])
    earlier = append("cup", LINES[:5])
    append("cup.1.2", LINES[:2])
    append("cup", LINES[5:9])

    def told(**until):
        return [(each.id, len(list(each.lines))) for each in log.history("cup", **until)]

    assert told(until=earlier) == [("cup", 5), ("cup.1.1", 2)]
    assert told() == [("cup", 9), ("cup.1.1", 2), ("cup.1.2", 2)]
