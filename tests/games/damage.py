"""What someone with the database's password can do. A test's rollback undoes it."""

from django.db import connection

from games.models import Block
from rules.core.packing import pack, unpack


def drop_triggers():
    on_table = " ON games_block" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        for verb in ("update", "delete", "truncate"):
            cursor.execute(f"DROP TRIGGER IF EXISTS games_block_no_{verb}{on_table}")


def rewrite(stream, seq, change):
    """Put `change(line)` in the place of one stored line."""
    drop_triggers()
    block = Block.objects.get(stream=stream, first__lte=seq, last__gte=seq)
    lines = unpack(block.lines).split(b"\n")
    lines[seq - block.first] = change(lines[seq - block.first])
    block.lines = pack(b"\n".join(lines))
    block.save()


def scramble(stream, seq):
    """Leave the block that holds an event unreadable, as a bad disk might."""
    drop_triggers()
    Block.objects.filter(stream=stream, first__lte=seq, last__gte=seq).update(lines=b"noise")
