"""Compressing what is stored. Nothing is hashed in this form, so it may differ between installs."""

import zstandard

_LEVEL = 1
"""On a log this packs as tightly as zlib's default, in a sixth of the time."""


class Damaged(ValueError):
    """The bytes are not what `pack` gave."""


def pack(plain: bytes) -> bytes:
    return zstandard.ZstdCompressor(level=_LEVEL, write_checksum=True).compress(plain)


def unpack(packed: bytes) -> bytes:
    try:
        return zstandard.decompress(packed)
    except (zstandard.ZstdError, MemoryError) as error:
        # A damaged heading can claim any size.
        raise Damaged(str(error)) from error
