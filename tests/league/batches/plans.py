"""A plan that other processes can import, and that can be made to misbehave in them."""

import multiprocessing
import os
import time
from pathlib import Path

from league.batches.plan import Plan


class Squares(Plan[tuple[int, int]], frozen=True):
    part_type = tuple[int, int]

    count: int
    folder: str
    helpers_do: str = "play"

    @property
    def chunks(self):
        return self.count

    def play(self, chunk):
        """The caller dawdles until a helper has had a chunk, so that one does."""
        joined = Path(self.folder, "joined")
        if multiprocessing.parent_process():
            joined.touch()
            if self.helpers_do == "die":
                os._exit(9)
        elif not joined.exists():
            time.sleep(0.05)
        if self.helpers_do == "raise" and joined.exists():
            raise ZeroDivisionError(chunk)
        return chunk**2, os.getpid()
