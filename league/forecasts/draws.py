"""Random numbers in bulk. They come from SHAKE-256, since numpy may change its own generators."""

from hashlib import shake_256

import numpy as np
from numpy.typing import NDArray


def deal(key: bytes, *, seasons: int, games: int, samples: int) -> NDArray[np.intp]:
    """Return which sample of each game each season gets, by season and then by game.

    A game's samples are dealt out evenly and shuffled, so none counts for more by chance.
    """
    words = np.frombuffer(shake_256(key).digest(8 * seasons * games), dtype=">u8")
    shuffled: NDArray[np.intp] = words.reshape(seasons, games).argsort(axis=0, kind="stable")
    return shuffled % samples
